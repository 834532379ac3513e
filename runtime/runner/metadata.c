// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/metadata.h"

#include <string.h>

#include "abi/metadata.h"
#include "abi/views.h"
#include "runner/message.h"

static void metadata_take(struct metadata *meta, const char *key, char *value)
{
	if (!strcmp(key, SP_META_RUNTIME))
		meta->user = !strcmp(value, "user");
	else if (!strcmp(key, SP_META_RELEASE))
		meta->release = value;
	else if (!strcmp(key, SP_META_BUILD_ID) ||
		 (!strcmp(key, SP_META_FIRST_NOTE) && strcmp(value, SP_XEN_NOTE) != 0))
		meta->build_id = value;
	else if (!strcmp(key, SP_META_BULK))
		meta->bulk = true;
	else if (!strcmp(key, SP_META_HOOKS))
		meta->hooks = true;
	else if (!strcmp(key, SP_META_INPUT))
		meta->input = true;
	else if (!strcmp(key, SP_META_USER_NAMES))
		meta->user_names = true;
	else if (!strcmp(key, SP_META_TABLES))
		meta->tables = true;
	else if (!strcmp(key, SP_META_FORMAT))
		g_ptr_array_add(meta->formats, value);
	else if (!strcmp(key, SP_META_PLACE))
		g_ptr_array_add(meta->places, value);
	else if (!strcmp(key, SP_META_GLOBAL) && *value)
		g_ptr_array_add(meta->globals, value);
	else if (!strcmp(key, SP_META_SITE_POINT))
		g_ptr_array_add(meta->site_points, value);
	else if (!strcmp(key, SP_META_SITE_NAME))
		g_ptr_array_add(meta->site_names, value);
	else if (!strcmp(key, SP_META_SITE_LISTS))
		g_ptr_array_add(meta->site_lists, value);
	else if (!strcmp(key, SP_META_METRIC))
		g_ptr_array_add(meta->metrics, value);
}

bool metadata_parse(struct metadata *meta, const char *origin, const char *bytes, size_t size)
{
	guint64 version;
	char *at;

	*meta = (struct metadata){
		.bytes = g_malloc0(size + 2),
		.release = "",
		.build_id = "",
		.formats = g_ptr_array_new(),
		.places = g_ptr_array_new(),
		.globals = g_ptr_array_new(),
		.site_points = g_ptr_array_new(),
		.site_names = g_ptr_array_new(),
		.site_lists = g_ptr_array_new(),
		.metrics = g_ptr_array_new(),
	};
	at = memcpy(meta->bytes, bytes, size);
	if (strcmp(at, SP_META_VERSION) != 0 ||
	    !g_ascii_string_to_unsigned(at + sizeof(SP_META_VERSION), 10, 1, G_MAXINT32, &version,
					NULL)) {
		message_error("%s is damaged: its description has no version", origin);
		return false;
	}
	if (version > SP_MODULE_VERSION) {
		message_error(
			"%s is in format %d, and this spile-run reads up to %d; update spile-run",
			origin, (int)version, SP_MODULE_VERSION);
		return false;
	}
	while (at < meta->bytes + size && *at) {
		char *value = at + strlen(at) + 1;

		metadata_take(meta, at, value);
		at = value + strlen(value) + 1;
	}
	return true;
}

void metadata_clear(struct metadata *meta)
{
	g_clear_pointer(&meta->bytes, g_free);
	g_clear_pointer(&meta->formats, g_ptr_array_unref);
	g_clear_pointer(&meta->places, g_ptr_array_unref);
	g_clear_pointer(&meta->globals, g_ptr_array_unref);
	g_clear_pointer(&meta->site_points, g_ptr_array_unref);
	g_clear_pointer(&meta->site_names, g_ptr_array_unref);
	g_clear_pointer(&meta->site_lists, g_ptr_array_unref);
	g_clear_pointer(&meta->metrics, g_ptr_array_unref);
}
