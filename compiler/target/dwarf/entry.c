// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/dwarf/entry.h"

#include <dwarf.h>
#include <string.h>

#include "support/names.h"

struct unit_range {
	Dwarf_Addr start, end;
	int number;
};

/* Reading a unit's header costs a page of a file that may be very large, so this grows on demand. */
struct units {
	VEC(Dwarf_CU *) known;
	Dwarf *reading; /* null at the end */
	Dwarf_CU *last;
	VEC(struct unit_range) ranges;
	bool has_ranges;
};

static struct units *units_of(struct binary *binary)
{
	static GHashTable *all;
	struct units *units;

	if (!all)
		all = g_hash_table_new(NULL, NULL);
	units = g_hash_table_lookup(all, binary);
	if (!units) {
		units = arena_new(struct units, .reading = binary_dwarf(binary));
		g_hash_table_insert(all, binary, units);
	}
	return units;
}

static Dwarf_CU *unit_header(struct binary *binary, int number)
{
	struct units *units = units_of(binary);

	while (units->reading && number >= units->known.count) {
		if (!dwarf_get_units(units->reading, units->last, &units->last, NULL, NULL, NULL,
				     NULL)) {
			vec_push(&units->known, units->last);
			continue;
		}
		units->last = NULL;
		units->reading =
			units->reading == binary->dwarf ? dwarf_getalt(binary->dwarf) : NULL;
	}
	return number >= 0 && number < units->known.count ? units->known.at[number] : NULL;
}

bool unit_numbered(struct binary *binary, int number, Dwarf_Die *unit)
{
	Dwarf_CU *header = unit_header(binary, number);
	Dwarf_Die split;
	uint8_t type;

	if (!header || dwarf_cu_info(header, NULL, &type, unit, &split, NULL, NULL, NULL))
		return false;
	if (type == DW_UT_skeleton && split.addr)
		*unit = split;
	return true;
}

/* Not .debug_aranges, which clang leaves out. */
int unit_number_at(struct binary *binary, Dwarf_Addr address)
{
	struct units *units = units_of(binary);
	Dwarf_Die unit;

	for (int number = 0; !units->has_ranges && unit_header(binary, number); number++) {
		struct unit_range range = { .number = number };
		Dwarf_Addr base;

		if (dwarf_cu_info(unit_header(binary, number), NULL, NULL, &unit, NULL, NULL, NULL,
				  NULL))
			continue;
		for (ptrdiff_t at = 0;
		     (at = dwarf_ranges(&unit, at, &base, &range.start, &range.end)) > 0;)
			if (range.start > 1)
				vec_push(&units->ranges, range);
	}
	units->has_ranges = true;
	vec_each(range, units->ranges)
		if (address >= range.start && address < range.end)
			return range.number;
	return -1;
}

const char *unit_path(Dwarf_Die *unit, const char *path)
{
	static GHashTable *known;
	const char *spelling, *folder, *rest = path;
	g_autofree char *joined = NULL, *clean = NULL;
	Dwarf_Attribute attribute;
	size_t length;

	if (!known)
		known = g_hash_table_new(NULL, NULL);
	spelling = path ? g_hash_table_lookup(known, path) : NULL;
	if (spelling || !path)
		return spelling;
	folder = dwarf_formstring(dwarf_attr_integrate(unit, DW_AT_comp_dir, &attribute));
	length = folder ? strlen(folder) : 0;
	/* A reproducible build names its folder relative to nothing, which tells no one anything. */
	while (length && *folder != '/' && !strncmp(rest, folder, length) && rest[length] == '/')
		rest += length + 1;
	joined = g_build_filename("/", length && *folder == '/' && *rest != '/' ? folder : "", rest,
				  NULL);
	clean = g_canonicalize_filename(joined, NULL);
	spelling = g_intern_string(clean + (*rest != '/' && (!length || *folder != '/')));
	g_hash_table_insert(known, (void *)path, (void *)spelling);
	return spelling;
}

Dwarf_Die entry_origin(Dwarf_Die *die)
{
	Dwarf_Die origin = *die, next;
	Dwarf_Attribute attribute;

	for (int i = 0; i < ORIGINS_MAX; i++) {
		if ((!dwarf_attr(&origin, DW_AT_abstract_origin, &attribute) &&
		     !dwarf_attr(&origin, DW_AT_specification, &attribute)) ||
		    !dwarf_formref_die(&attribute, &next))
			break;
		origin = next;
	}
	return origin;
}

bool entry_flag(Dwarf_Die *die, unsigned int attribute)
{
	Dwarf_Attribute found;
	bool flag = false;

	return !dwarf_formflag(dwarf_attr_integrate(die, attribute, &found), &flag) && flag;
}

bool entry_has_value(Dwarf_Die *die)
{
	return dwarf_hasattr(die, DW_AT_location) || dwarf_hasattr(die, DW_AT_const_value);
}

const char *entry_linkage_name(Dwarf_Die *die)
{
	Dwarf_Attribute attribute;

	return dwarf_attr_integrate(die, DW_AT_linkage_name, &attribute) ||
			       dwarf_attr_integrate(die, DW_AT_MIPS_linkage_name, &attribute) ?
		       dwarf_formstring(&attribute) :
		       NULL;
}

bool entry_is_name_scope(Dwarf_Die *die)
{
	int tag = dwarf_tag(die);

	return tag == DW_TAG_namespace || tag == DW_TAG_class_type ||
	       tag == DW_TAG_structure_type || tag == DW_TAG_union_type;
}

/* An entry does not know its parent, so those inside namespaces and classes are listed. */
static void prefixes_note(GHashTable *prefixes, Dwarf_Die *scope, const char *prefix, int depth)
{
	entry_each(child, scope) {
		const char *name = entry_is_name_scope(&child) ? dwarf_diename(&child) : NULL;

		if (*prefix)
			g_hash_table_insert(prefixes, child.addr, (void *)prefix);
		if (entry_is_name_scope(&child) && dwarf_haschildren(&child) > 0 &&
		    depth < ENTRY_DEPTH_MAX)
			prefixes_note(prefixes, &child,
				      name ? arena_printf("%s%s::", prefix, name) : prefix,
				      depth + 1);
	}
}

bool unit_has_name_scopes(Dwarf_Die *unit)
{
	int language = dwarf_srclang(unit);

	return language != DW_LANG_C && language != DW_LANG_C89 && language != DW_LANG_C99 &&
	       language != DW_LANG_C11;
}

const char *entry_qualified_name(Dwarf_Die *die)
{
	static GHashTable *prefixes, *listed;
	const char *name = dwarf_diename(die), *prefix;
	Dwarf_Die origin = entry_origin(die), unit;

	if (!prefixes) {
		prefixes = g_hash_table_new(NULL, NULL);
		listed = g_hash_table_new(NULL, NULL);
	}
	if (name && g_hash_table_add(listed, origin.cu) &&
	    dwarf_diecu(&origin, &unit, NULL, NULL) && unit_has_name_scopes(&unit))
		prefixes_note(prefixes, &unit, "", 0);
	prefix = name ? g_hash_table_lookup(prefixes, origin.addr) : NULL;
	return prefix ? arena_printf("%s%s", prefix, name) : name;
}

/* dwarf_decl_file() of libdw 0.188 takes DWARF 5's file 0 for none, and fails on split units. */
const char *entry_file(Dwarf_Die *die)
{
	Dwarf_Attribute attribute;
	Dwarf_Files *files;
	Dwarf_Half version;
	Dwarf_Word number;
	Dwarf_Die unit;
	size_t count;

	if (dwarf_formudata(dwarf_attr_integrate(die, DW_AT_decl_file, &attribute), &number) ||
	    !dwarf_cu_die(attribute.cu, &unit, &version, NULL, NULL, NULL, NULL, NULL) ||
	    dwarf_getsrcfiles(&unit, &files, &count) || number >= count || (!number && version < 5))
		return NULL;
	return unit_path(&unit, dwarf_filesrc(files, number, NULL, NULL));
}

int entry_line(Dwarf_Die *die)
{
	Dwarf_Attribute attribute;
	Dwarf_Word line;

	return dwarf_formudata(dwarf_attr_integrate(die, DW_AT_decl_line, &attribute), &line) ?
		       0 :
		       (int)MIN(line, G_MAXINT / 2);
}
