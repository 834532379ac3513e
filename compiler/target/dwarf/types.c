// SPDX-License-Identifier: GPL-2.0-or-later
/* Entries as C types. Each is made once, and what it points at only when that is asked for. */
#include "target/dwarf/types.h"

#include <dwarf.h>
#include <string.h>

#include "abi/handler.h"

/* In bytes. Nothing real comes near it, and below it offsets in bits cannot overflow. */
#define SIZE_MOST (1LL << 48)

struct described {
	struct c_type type;
	struct binary *binary;
	Dwarf_Die written, bare; /* with and without typedefs and qualifiers */
	int dimension;		 /* of an array: how many of its bounds have been indexed */
};

static const struct c_source source;

static struct described *own(const struct c_type *type)
{
	return (struct described *)type;
}

static bool binary_is_users(const struct binary *binary)
{
	return !binary->home && !binary->has_kernel_types;
}

bool entry_type(struct binary *binary, Dwarf_Die *die, Dwarf_Die *type)
{
	Dwarf_Attribute attribute;

	if (!dwarf_attr_integrate(die, DW_AT_type, &attribute))
		return false;
	if (!dwarf_formref_die(&attribute, type) || dwarf_tag(type) == DW_TAG_invalid) {
		binary_report_damage(binary, "an entry refers to a type that is not there");
		return false;
	}
	/* With -fdebug-types-section, a stub stands for a type that has a unit of its own. */
	if (dwarf_attr(type, DW_AT_signature, &attribute))
		dwarf_formref_die(&attribute, type);
	return true;
}

bool attribute_constant(Dwarf_Attribute *attribute, gint64 *value)
{
	unsigned int form = dwarf_whatform(attribute);
	Dwarf_Word word;

	if (form == DW_FORM_sdata || form == DW_FORM_implicit_const)
		return !dwarf_formsdata(attribute, value);
	if (dwarf_formudata(attribute, &word))
		return false;
	*value = (gint64)word;
	return true;
}

bool entry_number(Dwarf_Die *die, unsigned int attribute, gint64 *number)
{
	Dwarf_Attribute found;

	return dwarf_attr(die, attribute, &found) && attribute_constant(&found, number);
}

static bool is_transparent(Dwarf_Die *die)
{
	int tag = dwarf_tag(die);

	return tag == DW_TAG_typedef || tag == DW_TAG_const_type || tag == DW_TAG_volatile_type ||
	       tag == DW_TAG_restrict_type || tag == DW_TAG_atomic_type ||
	       tag == DW_TAG_immutable_type;
}

static void base_describe(struct c_type *type, Dwarf_Die *die)
{
	const char *name = dwarf_diename(die);
	gint64 encoding = 0;

	entry_number(die, DW_AT_encoding, &encoding);
	type->is_signed = encoding == DW_ATE_signed || encoding == DW_ATE_signed_char;
	if (encoding == DW_ATE_float) {
		type->kind = C_FLOAT;
		type->is_extended = type->size > 8 && !g_strcmp0(name, "long double");
	} else if (type->size &&
		   (type->is_signed || encoding == DW_ATE_unsigned || encoding == DW_ATE_boolean ||
		    encoding == DW_ATE_unsigned_char || encoding == DW_ATE_UTF)) {
		type->kind = C_INTEGER;
		type->is_character = type->size == 1 && encoding != DW_ATE_boolean;
	}
}

static void enum_describe(struct described *made)
{
	const struct c_type *underlying = dwarf_type_of(made->binary, &made->bare);
	struct c_type *type = &made->type;
	gint64 value;

	type->size = type->size ? type->size : underlying->size;
	type->is_enum = type->size > 0;
	type->kind = type->is_enum ? C_INTEGER : C_OPAQUE;
	type->is_signed = underlying->is_signed;
	entry_each(child, &made->bare)
		if (underlying->kind == C_VOID && entry_number(&child, DW_AT_const_value, &value))
			type->is_signed |= value < 0;
}

/* Gives 0 for a bound that is missing, or known only at run time. */
static gint64 bound_length(Dwarf_Die *bound)
{
	gint64 length = 0, lower = 0;

	entry_number(bound, DW_AT_lower_bound, &lower);
	if (!entry_number(bound, DW_AT_count, &length) &&
	    entry_number(bound, DW_AT_upper_bound, &length))
		length = (gint64)((guint64)length - lower + 1);
	return length > 0 && length < SIZE_MOST ? length : 0;
}

static void array_describe(struct described *made)
{
	const struct c_type *element = dwarf_type_of(made->binary, &made->bare);
	struct c_type *type = &made->type;
	int dimension = 0;

	type->kind = element->kind == C_VOID ? C_OPAQUE : C_ARRAY;
	type->is_vector = dwarf_hasattr(&made->bare, DW_AT_GNU_vector);
	type->size = element->size;
	entry_each(bound, &made->bare) {
		gint64 length = bound_length(&bound);

		if (dimension == made->dimension)
			type->length = length;
		if (dimension++ >= made->dimension)
			type->size =
				length && type->size < SIZE_MOST / length ? type->size * length : 0;
	}
	type->size = dimension ? type->size : 0;
}

static void bare_describe(struct described *made)
{
	struct c_type *type = &made->type;
	int tag = dwarf_tag(&made->bare);

	if (!entry_number(&made->bare, DW_AT_byte_size, &type->size) || type->size < 0 ||
	    type->size >= SIZE_MOST)
		type->size = 0;
	type->kind = C_OPAQUE;
	switch (tag) {
	case DW_TAG_base_type:
		base_describe(type, &made->bare);
		break;
	case DW_TAG_enumeration_type:
		enum_describe(made);
		break;
	case DW_TAG_pointer_type:
	case DW_TAG_reference_type:
	case DW_TAG_rvalue_reference_type:
	case DW_TAG_unspecified_type: /* of nullptr */
		type->kind = C_POINTER;
		type->size = sizeof(void *);
		type->is_reference =
			tag == DW_TAG_reference_type || tag == DW_TAG_rvalue_reference_type;
		break;
	case DW_TAG_array_type:
		array_describe(made);
		break;
	case DW_TAG_structure_type:
	case DW_TAG_class_type:
	case DW_TAG_union_type:
		if (dwarf_hasattr(&made->bare, DW_AT_declaration))
			break;
		type->kind = C_RECORD;
		type->is_union = tag == DW_TAG_union_type;
		type->is_pinned = record_is_pinned(made->binary, &made->bare);
		break;
	case DW_TAG_subroutine_type:
	case DW_TAG_subprogram:
		type->kind = C_FUNCTION;
		break;
	default:
		break;
	}
}

static void describe(struct described *made)
{
	gint64 alignment;

	for (int steps = 0; steps < ENTRY_DEPTH_MAX; steps++) {
		if (!made->type.alignment &&
		    entry_number(&made->bare, DW_AT_alignment, &alignment) && alignment > 0 &&
		    alignment < SIZE_MOST)
			made->type.alignment = alignment;
		if (!is_transparent(&made->bare)) {
			entry_complete(made->binary, &made->bare);
			bare_describe(made);
			return;
		}
		if (!entry_type(made->binary, &made->bare, &made->bare))
			return;
	}
	binary_report_damage(made->binary, "a type is defined in terms of itself");
}

/* A type that holds itself would make every walk over it endless, so that member becomes void. */
const struct c_type *dwarf_type(struct binary *binary, Dwarf_Die *die)
{
	static GHashTable *known;
	static int depth;
	struct described *made;

	if (!known)
		known = g_hash_table_new(NULL, NULL);
	made = g_hash_table_lookup(known, die->addr);
	if (made && made->type.source)
		return &made->type;
	if (made || depth >= ENTRY_DEPTH_MAX) {
		binary_report_damage(binary, "a type is defined in terms of itself");
		return c_type_basic(C_VOID, 0, false, binary_is_users(binary));
	}
	made = arena_new(struct described, { .is_user = binary_is_users(binary) }, binary, *die,
			 *die);
	g_hash_table_insert(known, die->addr, made);
	depth++;
	describe(made);
	depth--;
	made->type.source = &source;
	return &made->type;
}

const struct c_type *dwarf_type_of(struct binary *binary, Dwarf_Die *die)
{
	Dwarf_Die type;

	return entry_type(binary, die, &type) ?
		       dwarf_type(binary, &type) :
		       c_type_basic(C_VOID, 0, false, binary_is_users(binary));
}

static const char *type_spelling(const struct c_type *type)
{
	struct described *made = own(type);

	return entry_spelling(made->binary, made->dimension ? &made->bare : &made->written,
			      made->dimension);
}

static const struct c_type *type_target(const struct c_type *type)
{
	struct described *made = own(type), *row;
	int dimensions = 0;

	if (type->kind == C_ARRAY)
		entry_each(bound, &made->bare)
			dimensions++;
	if (made->dimension + 1 >= MIN(dimensions, ENTRY_DEPTH_MAX))
		return dwarf_type_of(made->binary, &made->bare);
	row = arena_copy(made, sizeof(*made));
	row->dimension++;
	array_describe(row);
	return &row->type;
}

die_list entry_parameters(Dwarf_Die *function)
{
	die_list parameters = { 0 };

	entry_each(child, function) {
		if (dwarf_tag(&child) == DW_TAG_formal_parameter)
			vec_push(&parameters, child);
		if (dwarf_tag(&child) == DW_TAG_GNU_formal_parameter_pack)
			entry_each(packed, &child)
				vec_push(&parameters, packed);
	}
	return parameters;
}

static c_member_list type_members(const struct c_type *type, const char *wanted)
{
	struct described *made = own(type);
	c_member_list members = { 0 };
	die_list parameters;

	if (type->kind != C_FUNCTION)
		return record_members(made->binary, &made->bare);
	parameters = entry_parameters(&made->bare);
	vec_each(parameter, parameters) {
		const char *name = dwarf_diename(&parameter);

		vec_push(&members, ((struct c_member){ name ? name : "",
						       dwarf_type_of(made->binary, &parameter) }));
	}
	return members;
}

static c_enumerator_list type_enumerators(const struct c_type *type)
{
	c_enumerator_list enumerators = { 0 };
	gint64 value;

	entry_each(child, &own(type)->bare)
		if (dwarf_diename(&child) && entry_number(&child, DW_AT_const_value, &value))
			vec_push(&enumerators,
				 ((struct c_enumerator){ dwarf_diename(&child),
							 sp_bits(value, 0,
								 (int)MIN(type->size, 8) * 8,
								 type->is_signed) }));
	return enumerators;
}

static const struct c_source source = { type_spelling, type_target, type_members,
					type_enumerators };
