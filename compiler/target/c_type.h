/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The types of the traced program. Nothing that uses this interface knows where
 * they came from; btf.c answers it today.
 */
#ifndef SPILE_TARGET_C_TYPE_H
#define SPILE_TARGET_C_TYPE_H

#include "support/names.h"

struct btf;

enum c_kind { C_VOID, C_INTEGER, C_FLOAT, C_POINTER, C_ARRAY, C_RECORD, C_FUNCTION, C_OPAQUE };

/* Typedefs and qualifiers are looked through, and show only in the spelling. */
struct c_type {
	enum c_kind kind;
	gint64 size;
	gint64 length; /* of an array */
	bool is_signed, is_enum, is_union, is_character;
	const struct c_type *target; /* of a pointer that is not in the program itself */
	const struct btf *btf;
	guint32 written_id, id;
};

struct c_member {
	const char *name; /* "" for an anonymous one */
	const struct c_type *type;
	gint64 bit_offset;
	int bit_width; /* 0 unless it is a bit field */
};

struct c_enumerator {
	const char *name;
	gint64 value;
};

typedef VEC(struct c_member) c_member_list;
typedef VEC(struct c_enumerator) c_enumerator_list;

const char *c_type_spelling(const struct c_type *type);
/* What a pointer points at, an array holds, or a function returns. */
const struct c_type *c_type_target(const struct c_type *type);
const struct c_type *c_type_pointer_to(const struct c_type *type);
/* An unsigned number of 64 bits, for values that no program declares. */
const struct c_type *c_type_word(void);
/* A record's members, or a function's parameters. */
c_member_list c_type_members(const struct c_type *type);
/* These two look inside anonymous members as well. */
bool c_type_member(const struct c_type *type, const char *name, struct c_member *member);
string_list c_type_member_names(const struct c_type *type);
c_enumerator_list c_type_enumerators(const struct c_type *type);

/* @name may start with struct, union or enum. */
const struct c_type *btf_find_type(const struct btf *btf, const char *name);
/* Returns null if there is none. @ambiguous says whether others of that name have other types. */
const struct c_type *btf_find_function(const struct btf *btf, const char *name, bool *ambiguous);
bool btf_find_enumerator(const struct btf *btf, const char *name, gint64 *value);
void btf_offer_types(const struct btf *btf, struct nearest *nearest);
/* The rest of each typedef's name that starts with @prefix. */
string_list btf_typedefs_after(const struct btf *btf, const char *prefix);

#endif
