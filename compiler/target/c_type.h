/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The types of the traced program. Nothing that uses this interface knows where
 * they came from: btf.c and dwarf/types.c each answer it.
 */
#ifndef SPILE_TARGET_C_TYPE_H
#define SPILE_TARGET_C_TYPE_H

#include "support/names.h"

struct btf;
struct c_source;
struct source_variable;

enum c_kind { C_VOID, C_INTEGER, C_FLOAT, C_POINTER, C_ARRAY, C_RECORD, C_FUNCTION, C_OPAQUE };

/* Typedefs and qualifiers are looked through, and show only in the spelling. */
struct c_type {
	enum c_kind kind;
	gint64 size;
	gint64 length;	  /* of an array; 0 if it is not fixed */
	gint64 alignment; /* if the source asks for one */
	bool is_signed, is_enum, is_union, is_character;
	bool is_reference; /* a pointer that C++ follows by itself */
	bool is_vector;	   /* an array that fits a vector register */
	bool is_extended;  /* a float in the x87's format */
	bool is_pinned;	   /* a class that C++ may not copy into registers */
	bool is_user;	   /* its values, and all that they point at, are in user memory */
	/* A type that no program declares has one of the first two in place of a source. */
	const char *name;
	const struct c_type *target;
	const struct c_source *source;
};

/* The way to a virtual base: from the object at an offset, by the distance in its table's slot. */
struct c_hop {
	gint64 bit_offset, slot;
};

struct c_member {
	const char *name; /* "" for an anonymous one, or a base class */
	const struct c_type *type;
	gint64 bit_offset;     /* after any hops */
	int bit_width;	       /* 0 unless it is a bit field */
	const char *base_name; /* of a base class */
	VEC(struct c_hop) hops;
	const struct source_variable *shared; /* a static member, which is in no object */
	bool is_ambiguous;		      /* several bases have its name */
};

struct c_enumerator {
	const char *name;
	gint64 value;
};

typedef VEC(struct c_member) c_member_list;
typedef VEC(struct c_enumerator) c_enumerator_list;

struct c_source {
	const char *(*spelling)(const struct c_type *type);
	const struct c_type *(*target)(const struct c_type *type);
	/* Given a name, it may leave out the members that have another. */
	c_member_list (*members)(const struct c_type *type, const char *name);
	c_enumerator_list (*enumerators)(const struct c_type *type);
};

const char *c_type_spelling(const struct c_type *type);
bool c_types_agree(const struct c_type *a, const struct c_type *b);
/* What a pointer points at, an array holds, or a function returns. */
const struct c_type *c_type_target(const struct c_type *type);
const struct c_type *c_type_pointer_to(const struct c_type *type);
/* An unsigned number of 64 bits, for values that no program declares. */
const struct c_type *c_type_word(void);
/* An integer of 1, 2, 4 or 8 bytes, a float, or void. */
const struct c_type *c_type_basic(enum c_kind kind, int size, bool is_signed, bool is_user);
/* One of C's own types, such as "unsigned long" or "uint32_t", or null. */
const struct c_type *c_type_builtin(const char *name, bool is_user);
/* A record's members and bases, or a function's parameters. */
c_member_list c_type_members(const struct c_type *type);
/* These two look inside anonymous members and bases as well. */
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
