// SPDX-License-Identifier: GPL-2.0-or-later
/* What holds for types from any source, and the types that need none. */
#include "target/c_type.h"

#include <string.h>

const char *c_type_spelling(const struct c_type *type)
{
	if (type->source)
		return type->source->spelling(type);
	if (type->target)
		return arena_printf("%s*", c_type_spelling(type->target));
	return type->name ? type->name : type->kind == C_VOID ? "void" : "long";
}

bool c_types_agree(const struct c_type *a, const struct c_type *b)
{
	return a->is_user == b->is_user && !strcmp(c_type_spelling(a), c_type_spelling(b));
}

const struct c_type *c_type_target(const struct c_type *type)
{
	return type->source ? type->source->target(type) : type->target;
}

const struct c_type *c_type_pointer_to(const struct c_type *type)
{
	return arena_new(struct c_type, .kind = C_POINTER, .size = sizeof(void *),
			 .is_user = type->is_user, .target = type);
}

const struct c_type *c_type_word(void)
{
	static const struct c_type word = { C_INTEGER, 8 };

	return &word;
}

const struct c_type *c_type_basic(enum c_kind kind, int size, bool is_signed, bool is_user)
{
	const char *name = size == 1 ? "char" : size == 2 ? "short" : size == 4 ? "int" : "long";

	if (kind == C_FLOAT)
		name = size == 2 ? "_Float16" : size == 4 ? "float" : "double";
	else if (kind == C_VOID)
		name = "void";
	else if (!is_signed)
		name = arena_printf("unsigned %s", name);
	return arena_new(struct c_type, kind, size, .is_signed = is_signed && kind == C_INTEGER,
			 .is_character = kind == C_INTEGER && size == 1, .is_user = is_user,
			 .name = name);
}

/* C lets the words of an integer type come in any order. Returns its size, or 0. */
static int integer_words(const char *name, bool *is_signed)
{
	g_auto(GStrv) words = g_strsplit(name, " ", 0);
	int size = *words ? (int)sizeof(int) : 0;

	*is_signed = !g_strv_contains((const char *const *)words, "unsigned");
	for (char **word = words; *word; word++) {
		if (!strcmp(*word, "char") || !strcmp(*word, "short") || !strcmp(*word, "long"))
			size = **word == 'c' ? 1 : **word == 's' ? 2 : 8;
		else if (!g_strv_contains(
				 (const char *const[]){ "int", "signed", "unsigned", NULL }, *word))
			return 0;
	}
	return size;
}

const struct c_type *c_type_builtin(const char *name, bool is_user)
{
	static const struct {
		const char *name;
		enum c_kind kind;
		int size;
		bool is_signed;
	} named[] = {
		{ "void", C_VOID, 0 },
		{ "float", C_FLOAT, 4 },
		{ "double", C_FLOAT, 8 },
		{ "bool", C_INTEGER, 1 },
		{ "_Bool", C_INTEGER, 1 },
		{ "size_t", C_INTEGER, 8 },
		{ "ssize_t", C_INTEGER, 8, true },
		{ "intptr_t", C_INTEGER, 8, true },
		{ "uintptr_t", C_INTEGER, 8 },
		{ "int8_t", C_INTEGER, 1, true },
		{ "uint8_t", C_INTEGER, 1 },
		{ "int16_t", C_INTEGER, 2, true },
		{ "uint16_t", C_INTEGER, 2 },
		{ "int32_t", C_INTEGER, 4, true },
		{ "uint32_t", C_INTEGER, 4 },
		{ "int64_t", C_INTEGER, 8, true },
		{ "uint64_t", C_INTEGER, 8 },
	};
	bool is_signed;
	int size = integer_words(name, &is_signed);

	for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
		if (!strcmp(name, named[i].name))
			return arena_new(struct c_type, named[i].kind, named[i].size,
					 .is_signed = named[i].is_signed, .is_user = is_user,
					 .name = named[i].name);
	return size ? c_type_basic(C_INTEGER, size, is_signed, is_user) : NULL;
}

c_member_list c_type_members(const struct c_type *type)
{
	return type->source->members(type, NULL);
}

/* Makes @inner, which is a member of @outer, a member of what holds @outer. */
static struct c_member member_within(struct c_member outer, struct c_member inner)
{
	struct c_member member = inner;

	member.hops.at = NULL;
	member.hops.count = 0;
	vec_each(hop, outer.hops)
		vec_push(&member.hops, hop);
	vec_each(hop, inner.hops) {
		hop.bit_offset += hop_at ? 0 : outer.bit_offset;
		vec_push(&member.hops, hop);
	}
	member.bit_offset += inner.hops.count ? 0 : outer.bit_offset;
	return member;
}

/* Two ways may lead to one member, through a virtual base that they share. */
static bool members_coincide(struct c_member a, struct c_member b)
{
	if (a.shared || b.shared)
		return a.shared == b.shared;
	return a.hops.count && b.hops.count && a.bit_offset == b.bit_offset && a.type == b.type;
}

bool c_type_member(const struct c_type *type, const char *name, struct c_member *member)
{
	c_member_list members = { 0 };
	struct c_member inner;
	bool found = false;

	if (type->kind == C_RECORD)
		members = type->source->members(type, name);
	/* A class's own names hide those of its bases. */
	vec_each(each, members) {
		if (!strcmp(each.base_name ? each.base_name : each.name, name)) {
			*member = each;
			return true;
		}
		if (!*each.name && !each.base_name && c_type_member(each.type, name, &inner)) {
			*member = member_within(each, inner);
			return true;
		}
	}
	vec_each(each, members) {
		if (!each.base_name || !c_type_member(each.type, name, &inner))
			continue;
		inner = member_within(each, inner);
		if (found)
			member->is_ambiguous |= !members_coincide(*member, inner);
		else
			*member = inner;
		found = true;
	}
	return found;
}

string_list c_type_member_names(const struct c_type *type)
{
	c_member_list members = c_type_members(type);
	string_list names = { 0 };

	vec_each(member, members) {
		string_list inner = { &member.name, name_is_identifier(member.name) };

		if (!*member.name && member.type->kind == C_RECORD)
			inner = c_type_member_names(member.type);
		vec_each(name, inner) {
			bool is_new = true;

			vec_each(known, names)
				is_new &= strcmp(known, name) != 0;
			if (is_new)
				vec_push(&names, name);
		}
	}
	return names;
}

c_enumerator_list c_type_enumerators(const struct c_type *type)
{
	return type->is_enum ? type->source->enumerators(type) : (c_enumerator_list){ 0 };
}
