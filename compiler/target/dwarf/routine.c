// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/dwarf/routine.h"

#include <dwarf.h>
#include <string.h>

#include "support/names.h"
#include "target/code.h"

struct walk {
	void *(*visit)(const struct nest *nest, void *data);
	void *data;
};

/* Linkers give the code that they drop an address at one end of memory. */
static Dwarf_Addr code_entry(Dwarf_Die *die)
{
	Dwarf_Addr entry = 0, base, end;

	if (dwarf_entrypc(die, &entry) && dwarf_ranges(die, 0, &base, &entry, &end) <= 0)
		return 0;
	return entry > 1 && entry < G_MAXUINT64 - 1 ? entry : 0;
}

struct statement routine_declaration(Dwarf_Die *die)
{
	struct statement declared = { code_entry(die), entry_file(die), entry_line(die) };
	Dwarf_Line *row;
	Dwarf_Die unit;

	if (declared.file || !dwarf_diecu(die, &unit, NULL, NULL))
		return declared;
	row = dwarf_getsrc_die(&unit, declared.address);
	if (row && !dwarf_lineno(row, &declared.line))
		declared.file = unit_path(&unit, dwarf_linesrc(row, NULL, NULL));
	return declared;
}

static void nest_walk(const struct walk *walk, const struct nest *nest, int depth)
{
	entry_each(child, nest->die) {
		struct nest inner = { &child, nest, nest->routine };
		int tag = dwarf_tag(&child);

		if (tag == DW_TAG_subprogram)
			inner.routine = NULL;
		if (tag == DW_TAG_subprogram ||
		    (tag == DW_TAG_inlined_subroutine && nest->routine)) {
			void *made = code_entry(&child) ? walk->visit(&inner, walk->data) : NULL;

			inner.routine = made ? made : inner.routine;
		} else if (tag != DW_TAG_lexical_block && tag != DW_TAG_try_block &&
			   tag != DW_TAG_catch_block && tag != DW_TAG_namespace &&
			   tag != DW_TAG_module &&
			   /* gcc defines a lambda, or a local class's method, inside its class. */
			   !(depth && entry_is_name_scope(&child))) {
			continue;
		}
		if (depth < ENTRY_DEPTH_MAX)
			nest_walk(walk, &inner, depth + 1);
	}
}

void routines_walk(Dwarf_Die *unit, void *(*visit)(const struct nest *nest, void *data), void *data)
{
	nest_walk(&(struct walk){ visit, data }, &(struct nest){ unit }, 0);
}

struct listing {
	struct binary *binary;
	routine_list routines;
};

static void *routine_add(const struct nest *nest, void *data)
{
	struct listing *listing = data;
	const char *name = dwarf_diename(nest->die);
	struct statement declared = routine_declaration(nest->die);
	struct routine *routine =
		arena_new(struct routine, listing->binary, .name = name, .file = declared.file,
			  .line = declared.line, .entry = declared.address, .outer = nest->routine);
	bool inside = true;
	struct code_range range;
	Dwarf_Addr base;

	if (!name)
		routine->name = entry_linkage_name(nest->die) ? entry_linkage_name(nest->die) : "";
	/* A function that is defined inside another does not run in that one's frame. */
	for (const struct nest *each = nest; each; each = each->outer) {
		if (inside || !each->outer || dwarf_tag(each->die) == DW_TAG_namespace)
			vec_push(&routine->scopes, *each->die);
		inside &= dwarf_tag(each->die) != DW_TAG_subprogram;
	}
	for (ptrdiff_t at = 0;
	     (at = dwarf_ranges(nest->die, at, &base, &range.start, &range.end)) > 0;)
		vec_push(&routine->ranges, range);
	routine->host = routine->outer ? routine->outer->host : routine;
	if (routine->outer)
		vec_push(&routine->host->inner, routine);
	vec_push(&listing->routines, routine);
	return routine;
}

routine_list unit_routines(struct binary *binary, int number)
{
	static GHashTable *known;
	struct listing *listing;
	Dwarf_Die unit;

	if (!unit_numbered(binary, number, &unit))
		return (routine_list){ 0 };
	if (!known)
		known = g_hash_table_new(NULL, NULL);
	listing = g_hash_table_lookup(known, unit.addr);
	if (!listing) {
		listing = arena_new(struct listing, binary);
		routines_walk(&unit, routine_add, listing);
		g_hash_table_insert(known, unit.addr, listing);
	}
	return listing->routines;
}

bool routine_may_jump_to(const struct routine *routine, Dwarf_Addr address)
{
	vec_each(range, routine->host->ranges)
		if (code_may_jump_to(routine->binary, range.start, range.end, address))
			return true;
	return false;
}

bool routine_holds(const struct routine *routine, Dwarf_Addr address)
{
	vec_each(range, routine->ranges)
		if (address >= range.start && address < range.end)
			return true;
	return false;
}

struct routine *routine_at(struct binary *binary, Dwarf_Addr address)
{
	routine_list routines = unit_routines(binary, unit_number_at(binary, address));

	vec_each(routine, routines) {
		struct routine *innermost = routine;

		if (routine->outer || !routine_holds(routine, address))
			continue;
		vec_each(inner, routine->inner)
			if (inner->outer == innermost && routine_holds(inner, address))
				innermost = inner;
		return innermost;
	}
	return NULL;
}

bool routine_is_remainder(const struct routine *routine)
{
	const struct binary_symbol *symbol =
		routine->outer ? NULL : binary_symbol_at(routine->binary, routine->entry);
	Dwarf_Attribute attribute;
	Dwarf_Word called;

	if (!routine->outer)
		return symbol && strstr(symbol->name, ".part.");
	/* When gcc inlines such a part again, it is called from the line of its own name. */
	return routine->outer->line == routine->line && routine->outer->file == routine->file &&
	       !strcmp(routine->outer->name, routine->name) &&
	       !dwarf_formudata(dwarf_attr(routine_die(routine), DW_AT_call_line, &attribute),
				&called) &&
	       called == (Dwarf_Word)routine->line;
}

static void block_visit(Dwarf_Die *block, int tag, void (*visit)(Dwarf_Die *die, void *data),
			void *data, int depth)
{
	entry_each(child, block) {
		if (dwarf_tag(&child) == tag)
			visit(&child, data);
		else if (dwarf_tag(&child) == DW_TAG_lexical_block && depth < ENTRY_DEPTH_MAX)
			block_visit(&child, tag, visit, data, depth + 1);
	}
}

void routine_visit(const struct routine *routine, int tag,
		   void (*visit)(Dwarf_Die *die, void *data), void *data)
{
	block_visit(routine_die(routine), tag, visit, data, 0);
}

/* Adds the blocks inside @scope that hold an address, innermost first. */
static bool blocks_add(die_list *scopes, Dwarf_Die *scope, Dwarf_Addr address, int depth)
{
	entry_each(child, scope) {
		int tag = dwarf_tag(&child);
		bool has_code;

		if ((tag != DW_TAG_lexical_block && tag != DW_TAG_try_block &&
		     tag != DW_TAG_catch_block) ||
		    depth >= ENTRY_DEPTH_MAX)
			continue;
		has_code =
			dwarf_hasattr(&child, DW_AT_low_pc) || dwarf_hasattr(&child, DW_AT_ranges);
		if (has_code && dwarf_haspc(&child, address) <= 0)
			continue;
		if (blocks_add(scopes, &child, address, depth + 1) || has_code) {
			vec_push(scopes, child);
			return true;
		}
	}
	return false;
}

struct spot *routine_spot(const struct routine *routine, Dwarf_Addr address)
{
	struct spot *spot =
		arena_new(struct spot, routine->binary, address, routine->name, routine->file,
			  routine->line, .starts_function = address == routine->host->entry,
			  .is_inlined = routine->outer, .routine = (struct routine *)routine);

	blocks_add(&spot->scopes, routine_die(routine), address, 0);
	vec_each(scope, routine->scopes)
		vec_push(&spot->scopes, scope);
	return spot;
}
