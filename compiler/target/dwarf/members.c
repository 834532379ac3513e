// SPDX-License-Identifier: GPL-2.0-or-later
/* The members and bases of structures, unions and classes. */
#include <dwarf.h>
#include <string.h>

#include "target/dwarf/types.h"
#include "target/dwarf/variables.h"

/* Both compilers find a virtual base as: object + *(*object - N). */
static bool hop_parse(const Dwarf_Op *ops, size_t count, struct c_member *member)
{
	bool is_literal;

	if (count != 6 || ops[0].atom != DW_OP_dup || ops[1].atom != DW_OP_deref ||
	    ops[3].atom != DW_OP_minus || ops[4].atom != DW_OP_deref || ops[5].atom != DW_OP_plus)
		return false;
	is_literal = ops[2].atom >= DW_OP_lit0 && ops[2].atom <= DW_OP_lit31;
	vec_push(&member->hops,
		 ((struct c_hop){ 0, (gint64)(0 - (is_literal ? (guint64)ops[2].atom - DW_OP_lit0 :
								ops[2].number)) }));
	return true;
}

static bool member_place(Dwarf_Die *die, struct c_member *member)
{
	gint64 bytes = 0, width = 0, from_top, storage = member->type->size;
	Dwarf_Attribute attribute;
	Dwarf_Op *ops;
	size_t count;

	if (dwarf_attr(die, DW_AT_data_member_location, &attribute) &&
	    !attribute_constant(&attribute, &bytes)) {
		if (dwarf_getlocation(&attribute, &ops, &count))
			return false;
		if (count != 1 || ops->atom != DW_OP_plus_uconst)
			return hop_parse(ops, count, member);
		bytes = (gint64)ops->number;
	}
	entry_number(die, DW_AT_bit_size, &width);
	entry_number(die, DW_AT_byte_size, &storage);
	if ((guint64)bytes >= BITS_MOST || (guint64)width > G_MAXINT16 ||
	    (guint64)storage >= BITS_MOST)
		return false;
	member->bit_width = (int)width;
	member->bit_offset = bytes * 8;
	/* The older form counts from the top of the unit of storage, and may be negative. */
	if (entry_number(die, DW_AT_bit_offset, &from_top))
		member->bit_offset += storage * 8 - (gint32)from_top - width;
	entry_number(die, DW_AT_data_bit_offset, &member->bit_offset);
	return (guint64)member->bit_offset < BITS_MOST;
}

static void member_add(c_member_list *members, struct binary *binary, Dwarf_Die *die)
{
	const char *name = dwarf_diename(die);
	struct c_member member = { name ? name : "" };
	Dwarf_Die base;

	/* A class may have a static member of its own type. */
	if (dwarf_tag(die) == DW_TAG_variable || dwarf_hasattr(die, DW_AT_declaration)) {
		member.type = c_type_word();
		member.shared = arena_new(struct source_variable, binary, member.name, *die);
		if (name)
			vec_push(members, member);
		return;
	}
	member.type = dwarf_type_of(binary, die);
	if (dwarf_tag(die) == DW_TAG_inheritance) {
		name = entry_type(binary, die, &base) ? dwarf_diename(&base) : NULL;
		member.base_name = name ? arena_strndup(name, strcspn(name, "<")) : "";
	}
	if (member_place(die, &member))
		vec_push(members, member);
	else
		binary_report_damage(binary, "a member has no valid place in its structure");
}

c_member_list record_members(struct binary *binary, Dwarf_Die *record)
{
	static GHashTable *known;
	c_member_list *members, found = { 0 };

	if (!known)
		known = g_hash_table_new(NULL, NULL);
	members = g_hash_table_lookup(known, record->addr);
	if (members)
		return *members;
	entry_each(child, record) {
		int tag = dwarf_tag(&child);

		if (tag == DW_TAG_member || tag == DW_TAG_inheritance || tag == DW_TAG_variable)
			member_add(&found, binary, &child);
	}
	/* In a damaged file a member leads back here. That inner list is the one without the loop. */
	if (!g_hash_table_contains(known, record->addr))
		g_hash_table_insert(known, record->addr, arena_copy(&found, sizeof(found)));
	return *(c_member_list *)g_hash_table_lookup(known, record->addr);
}

/* Whether a method has one parameter besides "this", which is a reference to the class. */
static bool takes_own_class(struct binary *binary, Dwarf_Die *method, const char *class)
{
	die_list parameters = entry_parameters(method);
	Dwarf_Die type;

	if (parameters.count < 2 ||
	    !entry_type(binary, &parameters.at[parameters.count - 1], &type))
		return false;
	for (int i = 0; i < parameters.count - 1; i++)
		if (!entry_flag(&parameters.at[i], DW_AT_artificial))
			return false;
	if (dwarf_tag(&type) != DW_TAG_reference_type &&
	    dwarf_tag(&type) != DW_TAG_rvalue_reference_type)
		return false;
	return entry_type(binary, &type, &type) && !dwarf_peel_type(&type, &type) &&
	       !g_strcmp0(dwarf_diename(&type), class);
}

/* gcc does not say how a class is passed, so it has to be told from its special methods. */
static bool methods_pin(struct binary *binary, Dwarf_Die *record)
{
	const char *class = dwarf_diename(record);
	int copiers = 0, deleted = 0;

	entry_each(child, record) {
		const char *name =
			dwarf_tag(&child) == DW_TAG_subprogram ? dwarf_diename(&child) : NULL;
		gint64 defaulted = 0, virtuality = 0;
		bool copies;

		if (entry_number(&child, DW_AT_virtuality, &virtuality) && virtuality)
			return true;
		copies = name && class && !strncmp(name, class, strcspn(class, "<")) &&
			 !name[strcspn(class, "<")] && takes_own_class(binary, &child, class);
		if (!name || (!copies && *name != '~'))
			continue;
		copiers += copies;
		entry_number(&child, DW_AT_defaulted, &defaulted);
		if (entry_flag(&child, DW_AT_deleted))
			deleted += copies;
		else if (defaulted != DW_DEFAULTED_in_class &&
			 !entry_flag(&child, DW_AT_artificial))
			return true;
	}
	return copiers && deleted == copiers;
}

bool record_is_pinned(struct binary *binary, Dwarf_Die *record)
{
	c_member_list members = record_members(binary, record);
	gint64 convention;

	if (entry_number(record, DW_AT_calling_convention, &convention))
		return convention == DW_CC_pass_by_reference;
	vec_each(member, members) {
		const struct c_type *type = member.type;

		while (type->kind == C_ARRAY)
			type = c_type_target(type);
		if (type->is_pinned)
			return true;
	}
	return methods_pin(binary, record);
}
