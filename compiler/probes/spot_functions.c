// SPDX-License-Identifier: GPL-2.0-or-later
/* The functions that a pattern names, by DWARF and by symbols, or why it names none. */
#include <gelf.h>
#include <libiberty/demangle.h>
#include <string.h>

#include "probes/spot_search.h"
#include "target/dwarf/directory.h"

struct sifting {
	const struct spot_pattern *pattern;
	unit_number_list units;
	int inlined;
	string_list files; /* of the functions that have the name */
};

static void entry_sift(const struct function_entry *entry, void *data)
{
	struct sifting *sifting = data;

	if (!pattern_has_name(sifting->pattern, entry->name, entry->qualified) ||
	    !pattern_has_file(sifting->pattern, entry->file))
		return;
	entry_units_add(entry, &sifting->units);
	sifting->inlined += entry->inlined;
	vec_each(file, sifting->files)
		if (file_at == 10 || !strcmp(file, entry->file))
			return;
	if (*entry->file)
		vec_push(&sifting->files, arena_strdup(entry->file));
}

static struct sifting directory_sift(struct binary *binary, const struct spot_pattern *pattern)
{
	struct sifting sifting = { pattern };

	directory_visit(binary, pattern_prefix(pattern), entry_sift, &sifting);
	return sifting;
}

int spots_count_inlined(struct binary *binary, const struct point *point)
{
	struct spot_pattern pattern;

	return pattern_parse(point_component(point, "function")->argument, &pattern) ?
		       0 :
		       directory_sift(binary, &pattern).inlined;
}

static void routines_match(struct binary *binary, const struct spot_pattern *pattern,
			   match_list *matches, GHashTable *covered)
{
	unit_number_list units = directory_sift(binary, pattern).units;

	vec_each(number, units) {
		routine_list routines = unit_routines(binary, number);

		vec_each(routine, routines) {
			const char *qualified =
				pattern->scope ? entry_qualified_name(routine_die(routine)) : NULL;

			if (!pattern_has_name(pattern, routine->name, qualified ? qualified : "") ||
			    !pattern_has_file(pattern, routine->file))
				continue;
			/* Each unit describes its own copy of a template, of which the linker keeps one. */
			if (routine->outer || g_hash_table_add(covered, &routine->entry))
				vec_push(matches,
					 ((struct match){ routine, NULL,
							  qualified ? qualified : routine->name }));
		}
	}
}

/* The name under which a pattern matches a symbol, or null. */
static const char *symbol_name(const struct binary_symbol *symbol,
			       const struct spot_pattern *pattern)
{
	const char *name = symbol->name;

	if (!symbol->is_function || name_is_fragment(name, pattern->name))
		return NULL;
	if (g_str_has_prefix(name, "_Z") && !g_str_has_prefix(pattern->name, "_Z") &&
	    strcmp(pattern->whole_name, "*") != 0) {
		if (!g_str_has_prefix(pattern->name, "operator") && *pattern->name != '~' &&
		    !strstr(name, arena_strndup(pattern->name, strcspn(pattern->name, "*?[\\<"))))
			return NULL;
		name = arena_take(cplus_demangle(name, DMGL_NO_OPTS));
		if (!name || !pattern_has_name(pattern, name_unqualified(name), name))
			return NULL;
		return pattern->scope ? name : name_unqualified(name);
	}
	if (!pattern->scope && pattern_has_name(pattern, name, "") &&
	    (!strchr(name, '.') || strchr(pattern->name, '.')))
		return name;
	/* gcc numbers its clones, and other languages have dots in their own names. */
	if (g_ascii_isdigit(name[MAX(strlen(name), 1) - 1]) && strchr(name, '.'))
		name = arena_strndup(name, strcspn(name, "."));
	return !pattern->scope && pattern_has_name(pattern, name, "") ? name : NULL;
}

/* Symbols add the other names of a function, as "malloc" is, and code that has no DWARF. */
static void symbols_match(struct binary *binary, const struct spot_pattern *pattern,
			  match_list *matches, GHashTable *covered)
{
	binary_symbol_list symbols = binary_symbols(binary);

	for (int i = 0; i < symbols.count; i++) {
		struct binary_symbol *symbol = &symbols.at[i];
		const char *name = g_hash_table_contains(covered, &symbol->address) ?
					   NULL :
					   symbol_name(symbol, pattern);
		struct routine *routine =
			name && binary->dwarf ? routine_at(binary, symbol->address) : NULL;

		routine = routine && routine->host->entry == symbol->address ? routine->host : NULL;
		if (!name || !pattern_has_file(pattern, routine ? routine->file : NULL))
			continue;
		g_hash_table_add(covered, &symbol->address);
		vec_push(matches, ((struct match){ routine, symbol, name }));
	}
}

match_list matches_find(struct binary *binary, const struct spot_pattern *pattern)
{
	g_autoptr(GHashTable) covered = g_hash_table_new(g_int64_hash, g_int64_equal);
	match_list matches = { 0 };

	if (binary_dwarf(binary))
		routines_match(binary, pattern, &matches, covered);
	if (!binary->home && !(pattern->file && name_is_pattern(pattern->name)))
		symbols_match(binary, pattern, &matches, covered);
	return matches;
}

struct spot *match_spot(struct binary *binary, struct match match, bool in_body)
{
	/* A prologue is passed for the variables' sake, and 32-bit code has only numbered arguments. */
	struct spot *spot =
		match.routine ? routine_spot(match.routine, in_body && !binary->is_narrow ?
								    routine_body(match.routine) :
								    match.routine->entry) :
				arena_new(struct spot, binary, match.symbol->address,
					  .starts_function = true);

	spot->function = match.name;
	return spot;
}

static bool binary_imports(const struct binary *binary, const char *name)
{
	for (Elf_Scn *table = NULL; binary->elf && (table = elf_nextscn(binary->elf, table));) {
		GElf_Shdr header;
		GElf_Sym symbol;

		if (!gelf_getshdr(table, &header) || header.sh_type != SHT_DYNSYM)
			continue;
		for (int i = 1; gelf_getsym(elf_getdata(table, NULL), i, &symbol); i++)
			if (symbol.st_shndx == SHN_UNDEF &&
			    !g_strcmp0(elf_strptr(binary->elf, header.sh_link, symbol.st_name),
				       name))
				return true;
	}
	return false;
}

static void file_offer(const struct function_entry *entry, void *data)
{
	struct nearest *nearest = data;
	const char *slash = strrchr(entry->file, '/'), *name = slash ? slash + 1 : entry->file;

	nearest_offer(nearest, name);
	if (nearest->best == name)
		nearest->best = arena_strdup(name);
}

/* Returns false unless the file is what is wrong. */
static bool file_refuse(struct spot_search *search, const struct spot_pattern *pattern)
{
	struct spot_pattern anywhere = *pattern, anything = { .name = "*", .file = pattern->file };
	const char *slash = strrchr(pattern->file, '/');
	struct nearest nearest = { slash ? slash + 1 : pattern->file };
	string_list files = { 0 };

	anywhere.file = NULL;
	if (!name_is_pattern(pattern->name))
		files = directory_sift(search->binary, &anywhere).files;
	if (files.count) {
		search_refuse(search, arena_printf("it is in %s", names_join(files)),
			      "'%s' is not in a file that matches '%s'", pattern->whole_name,
			      pattern->file);
	} else if (!directory_sift(search->binary, &anything).units.count) {
		directory_visit(search->binary, "", file_offer, &nearest);
		search_refuse(
			search,
			nearest_hint(&nearest, "only files that have code in it can be named"),
			"no source file of %s matches '%s'", binary_title(search->binary),
			pattern->file);
	}
	return search->resolution->problem;
}

void matches_refuse(struct spot_search *search, const struct spot_pattern *pattern)
{
	struct binary *binary = search->binary;
	struct nearest nearest = { pattern->name };
	binary_symbol_list symbols = { 0 };
	bool thorough = !search->resolution->optional;

	if (thorough && pattern->file && file_refuse(search, pattern))
		return;
	if (binary_imports(binary, pattern->name))
		search_refuse(
			search,
			"name that library with .library(\"NAME\"), or probe the calls with .plt(\"NAME\")",
			"%s takes '%s' from a library", binary->path, pattern->name);
	if (thorough && !binary->home)
		symbols = binary_symbols(binary);
	vec_each(symbol, symbols) {
		if (symbol.is_function)
			nearest_offer(&nearest, symbol.name);
		else if (!strcmp(symbol.name, pattern->name))
			search_refuse(search, NULL, "'%s' is data, not a function", symbol.name);
	}
	if (thorough && binary->dwarf)
		directory_offer(binary, NAME_FUNCTION, &nearest);
	search_refuse(
		search,
		nearest_hint(
			&nearest,
			binary->dwarf ?
				"a function that the compiler left no code of cannot be probed; list the rest with -l" :
				arena_printf(
					"without DWARF only functions that have a symbol are known; %s",
					binary->no_dwarf)),
		"no function of %s matches '%s'", binary_title(binary),
		pattern->file ? arena_printf("%s@%s", pattern->whole_name, pattern->file) :
				pattern->whole_name);
}
