// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/json_parts.h"

void member_add(json_object *object, const char *key, json_object *value)
{
	json_object_object_add_ex(object, key, value, JSON_C_OBJECT_KEY_IS_CONSTANT);
}

void member_add_number(json_object *object, const char *key, gint64 number)
{
	member_add(object, key, json_object_new_int64(number));
}

void member_add_text(json_object *object, const char *key, const char *text)
{
	member_add(object, key, json_of_text(text, strlen(text)));
}

json_object *json_of_text(const char *bytes, size_t size)
{
	g_autofree char *text = text_as_utf8(bytes, size);

	return json_object_new_string(text);
}

json_object *json_of_command(const struct sp_origin_record *origin)
{
	return json_of_text(origin->command, strnlen(origin->command, sizeof(origin->command)));
}

json_object *json_of_value(const struct value *value)
{
	json_object *bytes;

	if (value->type == VALUE_SIGNED)
		return json_object_new_int64(value->number);
	if (value->type == VALUE_UNSIGNED)
		return json_object_new_uint64(value->number);
	if (value->type == VALUE_TEXT)
		return json_of_text(value->bytes, value->number);
	bytes = json_object_new_array();
	for (sp_long i = 0; i < value->number; i++)
		json_object_array_add(bytes, json_object_new_int((guchar)value->bytes[i]));
	return bytes;
}

bool json_take_print(struct renderer *renderer, const struct sp_record *record, GString *text,
		     json_object *values)
{
	g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(struct value));

	if (!values_read(renderer->meta, record, read) || !render_output(renderer, record, text))
		return false;
	for (guint i = 0; i < read->len; i++)
		json_object_array_add(values, json_of_value(&g_array_index(read, struct value, i)));
	return true;
}

void json_put(const struct view *view, sp_u32 ring, const char *lead, json_object *object)
{
	g_autofree char *line = g_strconcat(
		lead, json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE), "\n",
		NULL);

	view->put(view->owner, ring, line);
}
