// SPDX-License-Identifier: GPL-2.0-or-later
/* The one pass over all of a binary's DWARF that makes its directory. */
#include <dwarf.h>
#include <gelf.h>
#include <stdio.h>
#include <string.h>

#include "debuginfo/progress.h"
#include "target/dwarf/directory.h"
#include "target/dwarf/routine.h"
#include "target/dwarf/verify.h"

struct tally {
	GString *units;
	int last_unit, inlined;
};

struct census {
	GHashTable *tallies;   /* by the start of their line */
	GHashTable *by_origin; /* those of this unit's functions, by their entries */
	GString *key;
	int unit;
};

static void tally_free(gpointer tally)
{
	g_string_free(((struct tally *)tally)->units, TRUE);
	g_free(tally);
}

static void key_add(GString *key, const char *field)
{
	g_string_append_len(key, field, field ? (gssize)strcspn(field, "\t\n") : 0);
	g_string_append_c(key, '\t');
}

static struct tally *tally_of(struct census *census, enum name_kind kind, const char *name,
			      const char *qualified, const char *file)
{
	struct tally *tally;

	g_string_append_c(g_string_truncate(census->key, 0), kind);
	key_add(census->key, name);
	key_add(census->key, qualified);
	key_add(census->key, file);
	tally = g_hash_table_lookup(census->tallies, census->key->str);
	if (!tally) {
		tally = g_new(struct tally, 1);
		*tally = (struct tally){ g_string_new(NULL), -1 };
		g_hash_table_insert(census->tallies, g_strdup(census->key->str), tally);
	}
	return tally;
}

static void tally_note(const struct census *census, struct tally *tally)
{
	if (tally->last_unit != census->unit)
		g_string_append_printf(tally->units, "%d,", census->unit);
	tally->last_unit = census->unit;
}

static void *routine_count(const struct nest *nest, void *data)
{
	struct census *census = data;
	Dwarf_Die *die = nest->die, origin = *die;
	Dwarf_Attribute attribute;
	struct tally *tally;

	if (nest->routine && dwarf_attr(die, DW_AT_abstract_origin, &attribute) &&
	    !dwarf_formref_die(&attribute, &origin))
		origin = *die;
	tally = g_hash_table_lookup(census->by_origin, origin.addr);
	if (!tally) {
		const char *name = dwarf_diename(die), *qualified = entry_qualified_name(die);

		tally = tally_of(census, NAME_FUNCTION, name ? name : entry_linkage_name(die),
				 qualified == name ? NULL : qualified,
				 routine_declaration(die).file);
		g_hash_table_insert(census->by_origin, origin.addr, tally);
		tally_note(census, tally);
	}
	tally->inlined += nest->routine != NULL;
	return tally;
}

int definition_size(Dwarf_Die *die)
{
	return entry_is_name_scope(die) ? dwarf_bytesize(die) : 0;
}

/* Every unit repeats the types of its headers, so only the first of each name, tag and size is noted. */
static void definition_count(Dwarf_Die *die, enum name_kind kind, void *data)
{
	const char *name = entry_qualified_name(die);
	struct tally *tally;
	char shape[16];

	snprintf(shape, sizeof(shape), "%c%d", 'A' + dwarf_tag(die) % 64, definition_size(die));
	tally = name ? tally_of(data, kind, name, shape, NULL) : NULL;
	if (tally && (kind == NAME_VARIABLE || !tally->units->len))
		tally_note(data, tally);
}

static void scope_walk(Dwarf_Die *scope,
		       void (*visit)(Dwarf_Die *die, enum name_kind kind, void *data), void *data,
		       bool nests_types, int depth)
{
	entry_each(child, scope) {
		int tag = dwarf_tag(&child);
		bool is_record = tag != DW_TAG_namespace && entry_is_name_scope(&child);

		if ((is_record || tag == DW_TAG_variable || tag == DW_TAG_enumeration_type ||
		     tag == DW_TAG_typedef || tag == DW_TAG_base_type) &&
		    !dwarf_hasattr(&child, DW_AT_declaration))
			visit(&child, tag == DW_TAG_variable ? NAME_VARIABLE : NAME_TYPE, data);
		if ((tag == DW_TAG_namespace || (is_record && nests_types)) &&
		    depth < ENTRY_DEPTH_MAX)
			scope_walk(&child, visit, data, nests_types, depth + 1);
	}
}

void definitions_walk(Dwarf_Die *scope,
		      void (*visit)(Dwarf_Die *die, enum name_kind kind, void *data), void *data)
{
	scope_walk(scope, visit, data, unit_has_name_scopes(scope), 0);
}

size_t directory_source_size(struct binary *binary)
{
	Dwarf_Off size = 0, next;

	while (!dwarf_nextcu(binary->dwarf, size, &next, NULL, NULL, NULL, NULL) && next > size)
		size = next;
	return size;
}

static int key_compare(gconstpointer a, gconstpointer b)
{
	return strcmp(a, b);
}

static GString *census_text(const struct census *census)
{
	GList *keys = g_list_sort(g_hash_table_get_keys(census->tallies), key_compare);
	GString *text = g_string_new(NULL);

	for (GList *key = keys; key; key = key->next) {
		const struct tally *tally = g_hash_table_lookup(census->tallies, key->data);

		g_string_append_printf(text, "%s%d\t%s\n", (const char *)key->data, tally->inlined,
				       tally->units->str);
	}
	g_list_free(keys);
	return text;
}

static int units_count(struct binary *binary)
{
	Dwarf_CU *unit = NULL;
	int count = 0;

	while (!dwarf_get_units(binary->dwarf, unit, &unit, NULL, NULL, NULL, NULL))
		count++;
	return count;
}

GString *directory_text(struct binary *binary, bool shows_progress)
{
	g_autoptr(GHashTable) tallies =
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, tally_free);
	g_autoptr(GHashTable) by_origin = g_hash_table_new(NULL, NULL);
	g_autoptr(GString) key = g_string_new(NULL);
	struct census census = { tallies, by_origin, key };
	bool counts = shows_progress && progress_is_drawn();
	int total = counts ? units_count(binary) : 0;
	Dwarf_Die unit;

	if (shows_progress)
		progress_announce("indexing the debug information of %s, once",
				  binary->home && !binary->home->module ? "the kernel" :
									  binary->path);
	for (; unit_numbered(binary, census.unit, &unit) &&
	       unit_verify(binary, &unit, !shows_progress);
	     census.unit++) {
		g_hash_table_remove_all(by_origin);
		routines_walk(&unit, routine_count, &census);
		definitions_walk(&unit, definition_count, &census);
		if (counts)
			progress_count(census.unit, total);
	}
	if (shows_progress)
		progress_end();
	return census_text(&census);
}
