/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the JSON lines and the timeline both make with json-c. */
#ifndef SPILE_RUNNER_JSON_PARTS_H
#define SPILE_RUNNER_JSON_PARTS_H

#include <json-c/json_object.h>

#include "runner/hit.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* Every @key is a constant. */
void member_add(json_object *object, const char *key, json_object *value);
void member_add_number(json_object *object, const char *key, gint64 number);
void member_add_text(json_object *object, const char *key, const char *text);

json_object *json_of_text(const char *bytes, size_t size);
json_object *json_of_command(const struct sp_origin_record *origin);
json_object *json_of_value(const struct value *value);
/* Appends what a record prints to @text, and its values to the array @values. */
bool json_take_print(struct renderer *renderer, const struct sp_record *record, GString *text,
		     json_object *values);
/* Writes @lead and the object as one line. */
void json_put(const struct view *view, sp_u32 ring, const char *lead, json_object *object);

#endif
