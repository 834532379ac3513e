// SPDX-License-Identifier: GPL-2.0-or-later
/* --format=json: an object for each print, histogram or listed global. See doc/output.md. */
#include "runner/json_parts.h"
#include "runner/options.h"

/* A stored format. Members may be added to a version, and never changed or taken away. */
enum { JSON_VERSION = 1 };

struct json_view {
	struct view view;
	const struct run_options *options;
};

static json_object *line_start(const struct view *view, const struct hit *hit, const char *type)
{
	const struct run_options *options = ((const struct json_view *)view)->options;
	const struct metadata *meta = view->renderer->meta;
	const struct sp_origin_record *origin = hit->origin;
	json_object *line = json_object_new_object();

	member_add_number(line, "version", JSON_VERSION);
	member_add_text(line, "type", type);
	if (options->remote_id >= 0)
		member_add_text(line, "remote", options->remote_uri);
	if (!origin)
		return line;
	member_add_number(line, "time", hit->time);
	member_add_number(line, "cpu", origin->cpu);
	member_add_number(line, "pid", origin->pid);
	member_add_number(line, "tid", origin->tid);
	member_add(line, "command", json_of_command(origin));
	member_add_text(line, "probe", meta->site_names->pdata[origin->site]);
	member_add_text(line, "point", meta->site_points->pdata[origin->site]);
	return line;
}

static bool print_show(struct view *view, const struct hit *hit, const struct sp_record *record)
{
	g_autoptr(json_object) line = line_start(view, hit, "print");
	g_autoptr(json_object) values = json_object_new_array();
	g_autoptr(GString) text = g_string_new(NULL);

	if (!json_take_print(view->renderer, record, text, values))
		return false;
	member_add(line, "text", json_of_text(text->str, text->len));
	member_add(line, "values", g_steal_pointer(&values));
	json_put(view, hit->ring, "", line);
	return true;
}

static bool histogram_show(struct view *view, const struct hit *hit, const struct sp_record *record)
{
	g_autoptr(json_object) line = line_start(view, hit, "histogram");
	g_autoptr(GArray) buckets = buckets_read(record);
	json_object *rows = json_object_new_array();

	member_add(line, "buckets", rows);
	if (!buckets)
		return false;
	for (guint i = 0; i < buckets->len; i++) {
		const struct bucket *bucket = &g_array_index(buckets, struct bucket, i);
		json_object *row;

		if (!bucket->count)
			continue;
		row = json_object_new_object();
		member_add_number(row, "min", bucket->least);
		member_add_number(row, "max", bucket->most);
		member_add_number(row, "count", bucket->count);
		json_object_array_add(rows, row);
	}
	json_put(view, hit->ring, "", line);
	return true;
}

static json_object *element_value(const struct value *values, guint count)
{
	static const char *const names[SP_LISTED_ALL] = { "count", "min", "max", "sum", "avg" };
	json_object *aggregate;

	if (count == 1)
		return json_of_value(values);
	aggregate = json_object_new_object();
	member_add_number(aggregate, names[SP_LISTED_COUNT], 0);
	for (guint i = 0; i < count && i < SP_LISTED_ALL; i++)
		member_add(aggregate, names[i], json_of_value(&values[i]));
	return aggregate;
}

static void element_add(json_object *elements, const struct value *keys, guint count,
			json_object *value)
{
	json_object *element = json_object_new_object(), *list = json_object_new_array();

	for (guint i = 0; i < count; i++)
		json_object_array_add(list, json_of_value(&keys[i]));
	member_add(element, "keys", list);
	member_add(element, "value", value);
	json_object_array_add(elements, element);
}

static bool global_show(struct view *view, const struct hit *hit, const struct listed *listed)
{
	g_autoptr(json_object) line = line_start(view, hit, "global");
	g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(struct value));
	json_object *elements = listed->keys ? json_object_new_array() : NULL;

	member_add_text(line, "name", listed->name);
	if (elements)
		member_add(line, "elements", elements);
	hit_each(record, hit) {
		const struct value *values;
		json_object *value;

		if (!values_read(view->renderer->meta, record, read) ||
		    !listed_fits(listed, read->len))
			return false;
		values = (const struct value *)read->data;
		value = element_value(read->len ? values + listed->keys : NULL,
				      read->len - listed->keys);
		if (elements)
			element_add(elements, values, listed->keys, value);
		else
			member_add(line, "value", value);
	}
	json_put(view, hit->ring, "", line);
	return true;
}

static bool json_show(struct view *view, const struct hit *hit)
{
	struct listed listed;
	bool good = true;

	if (hit->origin &&
	    listed_parse(&listed, view->renderer->meta->site_lists->pdata[hit->origin->site]))
		return global_show(view, hit, &listed);
	hit_each(record, hit)
		good &= (record->kind == SP_RECORD_HISTOGRAM ? histogram_show :
							       print_show)(view, hit, record);
	return good;
}

struct view *json_view_new(const struct run_options *options)
{
	struct json_view json = { { .show = json_show }, options };

	return g_memdup2(&json, sizeof(json));
}
