// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "target/dwarf/directory.h"

#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "support/cache.h"
#include "support/files.h"
#include "target/dwarf/entry.h"

/* Part of the cache key: raise it when the text changes. */
#define DIRECTORY_VERSION "3"
#define DIRECTORY_FILE "names"

/* In bytes of DWARF's entries, of which about 30 MB are read in a second. */
enum { WORTH_KEEPING = 1 << 20, WORTH_PROGRESS = 32 << 20 };

struct directory {
	const char *start, *end;
};

static bool directory_save(const char *folder, void *data)
{
	struct binary *binary = data;
	g_autoptr(GString) text =
		binary_dwarf(binary) ?
			directory_text(binary, directory_source_size(binary) > WORTH_PROGRESS) :
			NULL;

	return text && !binary->is_damaged &&
	       file_write(path_join(folder, DIRECTORY_FILE), text->str, text->len);
}

static void directory_load(struct binary *binary, const char *identity)
{
	string_list inputs = { 0 };
	const char *folder, *start;
	GMappedFile *file;
	size_t size;

	vec_push(&inputs, DIRECTORY_VERSION);
	vec_push(&inputs, file_stamp(binary->file ? binary->file : ""));
	vec_push(&inputs, identity);
	folder = cache_entry("dwarf", cache_key(inputs), directory_save, binary);
	if (!folder)
		return;
	file = g_mapped_file_new(path_join(folder, DIRECTORY_FILE), FALSE, NULL);
	start = file ? g_mapped_file_get_contents(file) : NULL;
	size = file ? g_mapped_file_get_length(file) : 0;
	if (file && (!size || start[size - 1] == '\n')) {
		*binary->directory = (struct directory){ start, size ? start + size : start };
		return;
	}
	cache_report_damage(folder);
}

/* Split units are in files of their own, which may come and go. */
static bool has_split_units(struct binary *binary)
{
	Dwarf_CU *unit = NULL;
	uint8_t type;

	while (!dwarf_get_units(binary->dwarf, unit, &unit, NULL, &type, NULL, NULL))
		if (type == DW_UT_skeleton)
			return true;
	return false;
}

static struct directory directory_of(struct binary *binary)
{
	size_t size;

	if (binary->directory)
		return *binary->directory;
	binary->directory = arena_alloc(sizeof(*binary->directory));
	/* Most scripts ask the kernel's only whether a function is inlined, and never open its DWARF. */
	if (binary->home && home_has_debuginfo(binary->home) && binary->file) {
		directory_load(binary, binary->home->folder);
		return *binary->directory;
	}
	size = binary_dwarf(binary) ? directory_source_size(binary) : 0;
	if (size > WORTH_KEEPING && !has_split_units(binary)) {
		directory_load(binary, arena_printf("%s %zu", binary->build_id, size));
	} else if (size) {
		const char *text = arena_finish(directory_text(binary, false));

		*binary->directory = (struct directory){ text, text + strlen(text) };
	}
	return *binary->directory;
}

static void lines_visit(struct binary *binary, enum name_kind kind, const char *prefix,
			void (*visit)(const struct function_entry *entry, void *data), void *data)
{
	struct directory directory = directory_of(binary);
	const char *start = arena_printf("%c%s", kind, prefix);
	g_autoptr(GString) line = g_string_new(NULL);
	size_t length = strlen(start);

	for (const char *at = lines_seek(directory.start, directory.end, start, length);
	     at < directory.end &&
	     !strncmp(at, start, MIN(length, (size_t)(directory.end - at)));) {
		const char *end = memchr(at, '\n', directory.end - at);
		char *rest = g_string_append_len(g_string_truncate(line, 0), at, end - at)->str + 1;
		const char *fields[4];

		for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
			fields[i] = strsep(&rest, "\t");
		if (rest)
			visit(&(struct function_entry){ fields[0], fields[1], fields[2],
							(int)strtol(fields[3], NULL, 10), rest },
			      data);
		at = end + 1;
	}
}

void directory_visit(struct binary *binary, const char *prefix,
		     void (*visit)(const struct function_entry *entry, void *data), void *data)
{
	lines_visit(binary, NAME_FUNCTION, prefix, visit, data);
}

static int number_compare(const void *left, const void *right)
{
	return (*(const int *)left > *(const int *)right) -
	       (*(const int *)left < *(const int *)right);
}

void entry_units_add(const struct function_entry *entry, unit_number_list *units)
{
	for (char *at = (char *)entry->units; g_ascii_isdigit(*at); at += *at == ',') {
		int number = (int)strtol(at, &at, 10), place = units->count;

		if (place && bsearch(&number, units->at, place, sizeof(number), number_compare))
			continue;
		vec_push(units, number);
		for (; place && units->at[place - 1] > number; place--)
			units->at[place] = units->at[place - 1];
		units->at[place] = number;
	}
}

struct lookup {
	enum name_kind kind;
	const char *name;
	unit_number_list units;
	die_list found, placeless;
};

static void units_take(const struct function_entry *entry, void *lookup)
{
	entry_units_add(entry, &((struct lookup *)lookup)->units);
}

static void definition_take(Dwarf_Die *die, enum name_kind kind, void *data)
{
	struct lookup *lookup = data;
	const char *name = kind == lookup->kind ? dwarf_diename(die) : NULL;

	if (!name || !g_str_has_suffix(lookup->name, name) ||
	    strcmp(entry_qualified_name(die), lookup->name) != 0)
		return;
	vec_each(known, lookup->found)
		if (kind == NAME_TYPE && dwarf_tag(&known) == dwarf_tag(die) &&
		    definition_size(&known) == definition_size(die))
			return;
	if (kind == NAME_TYPE || entry_has_value(die))
		vec_push(&lookup->found, *die);
	else
		vec_push(&lookup->placeless, *die);
}

die_list directory_definitions(struct binary *binary, enum name_kind kind, const char *name)
{
	struct lookup lookup = { kind, name };
	Dwarf_Die unit;

	lines_visit(binary, kind, arena_printf("%s\t", name), units_take, &lookup);
	vec_each(number, lookup.units)
		if (unit_numbered(binary, number, &unit))
			definitions_walk(&unit, definition_take, &lookup);
	/* With LTO a variable is declared in one unit, and given its place in another. */
	return lookup.found.count ? lookup.found : lookup.placeless;
}

static void name_offer(const struct function_entry *entry, void *data)
{
	struct nearest *nearest = data;

	nearest_offer(nearest, entry->name);
	if (nearest->best == entry->name)
		nearest->best = arena_strdup(entry->name);
}

void directory_offer(struct binary *binary, enum name_kind kind, struct nearest *nearest)
{
	lines_visit(binary, kind, "", name_offer, nearest);
}
