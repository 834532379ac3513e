// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/dwarf/verify.h"

#include <dwarf.h>
#include <string.h>

#include "target/dwarf/entry.h"

struct verifier {
	bool with_members;
	Dwarf_Die entry; /* that is being looked at */
	const char *trouble;
};

static bool ranges_are_valid(Dwarf_Die *die)
{
	Dwarf_Addr base, start, end;
	ptrdiff_t at = 0;

	while ((at = dwarf_ranges(die, at, &base, &start, &end)) > 0)
		;
	return !at;
}

static const char *attribute_objection(Dwarf_Die *die, Dwarf_Attribute *attribute)
{
	Dwarf_Addr address;
	Dwarf_Die other;

	if (dwarf_whatattr(attribute) == DW_AT_ranges)
		return ranges_are_valid(die) ? NULL : "has ranges of code that cannot be read";
	switch (dwarf_whatform(attribute)) {
	case DW_FORM_strp:
	case DW_FORM_line_strp:
	case DW_FORM_strx:
	case DW_FORM_strx1:
	case DW_FORM_strx2:
	case DW_FORM_strx3:
	case DW_FORM_strx4:
	case DW_FORM_GNU_str_index:
	case DW_FORM_GNU_strp_alt:
		return dwarf_formstring(attribute) ? NULL : "has a name that cannot be read";
	case DW_FORM_addrx:
	case DW_FORM_addrx1:
	case DW_FORM_addrx2:
	case DW_FORM_addrx3:
	case DW_FORM_addrx4:
	case DW_FORM_GNU_addr_index:
		return !dwarf_formaddr(attribute, &address) ? NULL :
							      "has an address that cannot be read";
	case DW_FORM_ref1:
	case DW_FORM_ref2:
	case DW_FORM_ref4:
	case DW_FORM_ref8:
	case DW_FORM_ref_udata:
	case DW_FORM_ref_addr:
	case DW_FORM_GNU_ref_alt:
		/* A sibling may be the null entry that ends a list. */
		return dwarf_formref_die(attribute, &other) &&
				       (dwarf_whatattr(attribute) == DW_AT_sibling ||
					dwarf_tag(&other) != DW_TAG_invalid) ?
			       NULL :
			       "refers to one that does not exist";
	default:
		return NULL;
	}
}

static int attribute_verify(Dwarf_Attribute *attribute, void *data)
{
	struct verifier *verifier = data;

	verifier->trouble = attribute_objection(&verifier->entry, attribute);
	return verifier->trouble ? DWARF_CB_ABORT : DWARF_CB_OK;
}

static bool verifier_fail(struct verifier *verifier, const char *trouble)
{
	if (!verifier->trouble)
		verifier->trouble = trouble;
	return false;
}

/* Sets @end to the null entry after the last child, if there are children and they were walked. */
static bool entry_verify(struct verifier *verifier, Dwarf_Die *die, int depth, const char **end)
{
	int tag = dwarf_tag(die), result;
	Dwarf_Die child, next;

	verifier->entry = *die;
	if (tag == DW_TAG_invalid || dwarf_getattrs(die, attribute_verify, verifier, 0) != 1)
		return verifier_fail(verifier, "cannot be read");
	if (depth > ENTRY_DEPTH_MAX)
		return verifier_fail(verifier, "is nested too deeply");
	if (!verifier->with_members &&
	    (tag == DW_TAG_structure_type || tag == DW_TAG_union_type ||
	     tag == DW_TAG_enumeration_type || tag == DW_TAG_subroutine_type))
		return true;
	for (result = dwarf_child(die, &next); !result;) {
		const char *inner_end = NULL;

		child = next;
		if (!entry_verify(verifier, &child, depth + 1, &inner_end))
			return false;
		verifier->entry = child;
		result = dwarf_siblingof(&child, &next);
		if (result >= 0 && inner_end && next.addr && next.addr != inner_end + 1)
			return verifier_fail(verifier, "does not end where the next one starts");
		*end = result > 0 ? next.addr : NULL;
	}
	return result > 0 || verifier_fail(verifier, "is followed by one that cannot be read");
}

/* Returns null if the length in its header goes past its section, which libdw would put up with. */
static const char *unit_end(Dwarf_Die *unit)
{
	Dwarf_Off offset = dwarf_dieoffset(unit) - dwarf_cuoffset(unit), next = offset;
	Dwarf *dwarf = dwarf_cu_getdwarf(unit->cu);
	Dwarf_Half version = 0;
	guint64 signature;
	uint8_t type = 0;
	Dwarf_Die last;
	bool is_apart;
	char *end;

	dwarf_cu_info(unit->cu, &version, &type, NULL, NULL, NULL, NULL, NULL);
	is_apart = version < 5 && (type == DW_UT_type || type == DW_UT_split_type);
	dwarf_next_unit(dwarf, offset, &next, NULL, NULL, NULL, NULL, NULL,
			is_apart ? &signature : NULL, NULL);
	end = (char *)unit->addr - dwarf_cuoffset(unit) + (next - offset);
	return dwarf_die_addr_die(dwarf, end - 1, &last) && last.cu == unit->cu ? end : NULL;
}

/* A stray zero ends a list of entries, and would hide all that follows it. */
static bool is_padding(const char *at, const char *end)
{
	while (at < end && !*at)
		at++;
	return at >= end;
}

/* A split unit lists its files itself, and leaves its lines to its skeleton. */
static bool lines_are_valid(Dwarf_Die *unit)
{
	Dwarf_Die skeleton = { 0 };
	Dwarf_Files *files;
	uint8_t type = 0;
	size_t count;

	dwarf_cu_info(unit->cu, NULL, &type, NULL, &skeleton, NULL, NULL, NULL);
	if (type != DW_UT_split_compile)
		return !dwarf_hasattr(unit, DW_AT_stmt_list) ||
		       !dwarf_getsrcfiles(unit, &files, &count);
	return !dwarf_getsrcfiles(unit, &files, &count) &&
	       (!skeleton.addr || lines_are_valid(&skeleton));
}

static const char *unit_objection(Dwarf_Die *unit, bool with_members)
{
	struct verifier verifier = { with_members };
	const char *end = unit_end(unit), *last = NULL;

	if (!end)
		return "a unit of its DWARF is cut short";
	if (entry_verify(&verifier, unit, 0, &last)) {
		verifier.entry = *unit;
		if (last && !is_padding(last, end))
			verifier.trouble = "ends before its unit does";
		else if (!lines_are_valid(unit))
			verifier.trouble = "has a table of lines that cannot be read";
	}
	return verifier.trouble ?
		       arena_printf("the entry at %#" G_GINT64_MODIFIER "x of its DWARF %s",
				    dwarf_dieoffset(&verifier.entry), verifier.trouble) :
		       NULL;
}

bool unit_verify(struct binary *binary, Dwarf_Die *unit, bool with_members)
{
	Dwarf *own = dwarf_cu_getdwarf(unit->cu);
	/* libdw opens a .dwo file by itself, so nothing has looked at that yet. */
	const char *objection = own != binary->dwarf && own != binary->debug->alternate_dwarf ?
					elf_strings_objection(dwarf_getelf(own)) :
					NULL;

	if (!objection)
		objection = unit_objection(unit, with_members);
	if (objection)
		binary_report_unit_damage(binary, unit, objection);
	return !objection;
}
