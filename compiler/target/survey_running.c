// SPDX-License-Identifier: GPL-2.0-or-later
/* A survey of the running kernel from its own lists, for when no image of it can be read. */
#include <stdio.h>
#include <string.h>

#include "support/files.h"
#include "support/names.h"
#include "target/index.h"
#include "target/survey.h"

static char *tracefs_read(const char *name)
{
	char *text = file_read(path_join("/sys/kernel/tracing", name), NULL);

	return text ? text : file_read(path_join("/sys/kernel/debug/tracing", name), NULL);
}

static char *line_take(char **text)
{
	return *text && **text ? strsep(text, "\n") : NULL;
}

static void survey_symbols(struct survey *survey, char *symbols, char *traceable)
{
	GHashTable *names = NULL;

	for (char *line; (line = line_take(&traceable));)
		names_put(&names, line, line);
	for (char *line, *rest; (line = line_take(&symbols));) {
		struct raw_symbol symbol = { .address = g_ascii_strtoull(line, &rest, 16) };

		/* The symbols of modules end with a tab and the module's name. */
		if (strlen(rest) < 4 || strchr(rest, '\t') || symbol.address >> 63 == 0)
			continue;
		symbol.type = rest[1];
		symbol.name = rest + 3;
		g_array_append_val(survey->symbols, symbol);
		if (names_get(names, symbol.name))
			g_array_append_val(survey->call_sites, symbol.address);
	}
}

static void survey_forbidden(struct survey *survey)
{
	char *list = file_read("/sys/kernel/debug/kprobes/blacklist", NULL);

	for (char *line, *rest; (line = line_take(&list));) {
		struct range range = { .start = g_ascii_strtoull(line, &rest, 16) };

		range.end = *rest ? g_ascii_strtoull(rest + 1, NULL, 16) : 0;
		g_array_append_val(survey->forbidden, range);
	}
}

const char *survey_running(const char *folder)
{
	struct span types = { NULL, 0, 0 }, notes = { NULL, 0, 0 };
	char *traceable = tracefs_read("available_filter_functions");
	char *events = tracefs_read("available_events");
	struct survey survey;

	types.bytes = (guchar *)file_read("/sys/kernel/btf/vmlinux", &types.size);
	notes.bytes = (guchar *)file_read("/sys/kernel/notes", &notes.size);
	if (!types.bytes)
		return "it has no BTF; it needs CONFIG_DEBUG_INFO_BTF";
	if (!events)
		return "neither its image in /boot nor its lists in /sys/kernel/tracing can be read; run as root, with tracefs mounted";
	survey_init(&survey);
	survey_symbols(&survey, file_read("/proc/kallsyms", NULL), traceable);
	if (!survey.symbols->len)
		return "its image in /boot cannot be read, and /proc/kallsyms hides addresses; run as root, with kernel.kptr_restrict below 2";
	survey_forbidden(&survey);
	g_string_append(survey.tracepoints, events);
	if (!file_write(path_join(folder, INDEX_TYPES), types.bytes, types.size))
		return "its index could not be written";
	return survey_save(&survey, folder, notes);
}
