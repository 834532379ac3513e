// SPDX-License-Identifier: GPL-2.0-or-later
/* The registers of x86-64, and its System V calling convention. */
#include "abi/x86_64.h"

#include "target/processor.h"

enum { WORD = 8, WORD_BITS = 64, IN_REGISTERS_MAX = 2 * WORD };
enum { DWARF_XMM0 = 17, VECTORS = 16, VECTOR_ARGUMENTS = 8 };

/* Of a word of an argument. Where members of two classes share a word, the later class wins. */
enum class { CLASS_NONE, CLASS_VECTOR, CLASS_INTEGER, CLASS_MEMORY, CLASS_UNKNOWN };

struct classes {
	enum class whole; /* of all its words, the one that wins */
	enum class words[2];
	bool has_x87;
};

static const int argument_registers[] = { SP_X86_64_ARGUMENTS };

struct expr *register_value(int index)
{
	struct expr *word = place_word("c->regs[%d]", index);
	bool is_always_saved = index == SP_REG_SP || index == SP_X86_64_RESULT;

	for (size_t i = 0; i < G_N_ELEMENTS(argument_registers); i++)
		is_always_saved |= index == argument_registers[i];
	word->own_effects = is_always_saved ? 0 : EFFECT_REGISTERS;
	return word;
}

static int dwarf_index(gint64 number)
{
	static const int registers[] = { SP_DWARF_REGISTERS };

	return number >= 0 && number < (gint64)G_N_ELEMENTS(registers) ? registers[number] : -1;
}

bool register_is_preserved(gint64 number)
{
	int index = dwarf_index(number);

	return index >= SP_REG_R15 && index <= SP_REG_BX;
}

static struct place place_in_general(int index)
{
	return (struct place){ .words[0] = register_value(index), .writable_words = true };
}

struct place place_in_register(gint64 number)
{
	struct place place = { 0 };

	if (dwarf_index(number) >= 0)
		return place_in_general(dwarf_index(number));
	if (number < DWARF_XMM0 || number >= DWARF_XMM0 + VECTORS)
		return place;
	place.writable_words = true;
	place.vector = (int)number - DWARF_XMM0 + 1;
	for (int half = 0; half < 2; half++) {
		place.words[half] = place_word("sp_vector(%d, %d)", place.vector - 1, half);
		place.words[half]->own_effects = EFFECT_TASK;
	}
	return place;
}

static void classes_mark(struct classes *classes, enum class class, gint64 bit_offset, gint64 bits)
{
	classes->whole = MAX(classes->whole, class);
	for (gint64 word = bit_offset / WORD_BITS; word < 2 && word * WORD_BITS < bit_offset + bits;
	     word++)
		classes->words[word] = MAX(classes->words[word], class);
}

static void classes_add(struct classes *classes, const struct c_type *type, gint64 bit_offset)
{
	c_member_list members = { 0 };
	enum class class = type->kind == C_FLOAT ? CLASS_VECTOR : CLASS_INTEGER;

	if (type->kind == C_RECORD)
		members = c_type_members(type);
	vec_each(member, members) {
		if (member.bit_width)
			classes_mark(classes, CLASS_INTEGER, bit_offset + member.bit_offset,
				     member.bit_width);
		else if (!member.shared)
			classes_add(classes, member.type, bit_offset + member.bit_offset);
	}
	if (type->kind == C_ARRAY && !type->is_vector)
		for (gint64 i = 0; type->size && i < MIN(type->length, IN_REGISTERS_MAX); i++)
			classes_add(classes, c_type_target(type),
				    bit_offset + i * 8 * c_type_target(type)->size);
	if (type->kind == C_RECORD || type->kind == C_VOID ||
	    (type->kind == C_ARRAY && !type->is_vector))
		return;
	classes->has_x87 |= type->is_extended;
	if (type->is_vector || type->kind == C_OPAQUE || !type->size ||
	    (type->kind == C_FLOAT && type->size > WORD && !type->is_extended))
		class = CLASS_UNKNOWN;
	/* A packed structure with a misaligned member goes in memory, whatever its size. */
	else if (type->is_extended || bit_offset % (type->size * 8))
		class = CLASS_MEMORY;
	classes_mark(classes, class, bit_offset, type->size * 8);
}

static struct classes classes_of(const struct c_type *type)
{
	struct classes classes = { 0 };

	if (type->kind == C_RECORD && type->size > IN_REGISTERS_MAX)
		classes.whole = CLASS_MEMORY;
	else
		classes_add(&classes, type, 0);
	return classes;
}

static gint64 alignment_of(const struct c_type *type)
{
	c_member_list members = { 0 };
	gint64 alignment = type->alignment;

	if (type->kind == C_ARRAY && !type->is_vector)
		return MAX(alignment, alignment_of(c_type_target(type)));
	if (type->kind != C_RECORD)
		return MAX(alignment, type->size);
	members = c_type_members(type);
	vec_each(member, members) {
		gint64 own = member.shared ? 0 : alignment_of(member.type);

		/* Or else the structure is packed. */
		if (own && member.bit_offset / 8 % own == 0 && type->size % own == 0)
			alignment = MAX(alignment, own);
	}
	return alignment;
}

/* Takes the registers for a value's words from @general and @vector on. */
static struct place place_in_words(const struct c_type *type, struct classes classes,
				   const int *general, int vector)
{
	struct place place = { .type = type };

	if (classes.words[0] == CLASS_INTEGER && classes.words[1] != CLASS_VECTOR) {
		place.writable_words = true;
		for (int i = 0; i < 2 && classes.words[i]; i++)
			place.words[i] = register_value(general[i]);
		return place;
	}
	for (gint64 i = 0; i < 2; i++) {
		struct piece piece = { i * WORD_BITS, WORD_BITS };

		/* What is only padding has no register. */
		if (classes.words[i] == CLASS_NONE)
			piece.place.words[0] = expr_number(LOC_NONE, 0);
		else if (classes.words[i] == CLASS_INTEGER)
			piece.place = place_in_general(*general++);
		else
			piece.place = place_in_register(DWARF_XMM0 + vector++);
		vec_push(&place.pieces, piece);
	}
	return place;
}

/* Such a result takes the first register for its address. */
static bool is_returned_in_memory(const struct c_type *type)
{
	struct classes classes = classes_of(type);

	return type->is_pinned || (classes.whole == CLASS_MEMORY && !classes.has_x87);
}

struct arguments {
	size_t general, vector;
	gint64 stack;
};

static struct place argument_place(struct arguments *used, const struct c_type *type)
{
	struct classes classes = classes_of(type);
	size_t general = (classes.words[0] == CLASS_INTEGER) + (classes.words[1] == CLASS_INTEGER);
	size_t vector = (classes.words[0] == CLASS_VECTOR) + (classes.words[1] == CLASS_VECTOR);
	struct place place = { .type = type };
	gint64 alignment;

	if (classes.whole == CLASS_UNKNOWN)
		return place;
	if (classes.whole != CLASS_MEMORY &&
	    used->general + general <= G_N_ELEMENTS(argument_registers) &&
	    used->vector + vector <= VECTOR_ARGUMENTS) {
		place = place_in_words(type, classes, argument_registers + used->general,
				       (int)used->vector);
		used->general += general;
		used->vector += vector;
		return place;
	}
	/* Compilers disagree on where a 128-bit integer goes once the registers run out. */
	if (type->is_user && type->kind == C_INTEGER && type->size > WORD)
		return place;
	alignment = MAX(alignment_of(type), WORD);
	used->stack = (used->stack + alignment - 1) / alignment * alignment;
	/* Past the return address */
	place.address = expr_op(EXPR_BINARY, OP_ADD, LOC_NONE, register_value(SP_REG_SP),
				expr_number(LOC_NONE, WORD + used->stack));
	used->stack += type->size;
	return place;
}

static struct place *parameters_place(const struct c_type *function)
{
	c_member_list parameters = c_type_members(function);
	struct place *places = arena_alloc(parameters.count * sizeof(*places));
	const struct c_type *result = c_type_target(function);
	struct arguments used = { is_returned_in_memory(result) };
	bool is_known = result->kind != C_OPAQUE || result->size;

	for (int i = 0; i < parameters.count; i++) {
		const struct c_type *type = places[i].type = parameters.at[i].type;

		if (is_known)
			places[i] = type->is_pinned ?
					    place_pointed_at(
						    argument_place(&used, c_type_pointer_to(type)),
						    type) :
					    argument_place(&used, type);
		is_known = place_is_known(places[i]);
	}
	return places;
}

static struct place result_place(const struct c_type *function)
{
	static const int registers[] = { SP_X86_64_RESULT, SP_REG_DX };
	struct place place = { .type = c_type_target(function) };
	struct classes classes = classes_of(place.type);

	if (is_returned_in_memory(place.type))
		place.address = register_value(SP_X86_64_RESULT);
	else if (classes.whole < CLASS_MEMORY)
		place = place_in_words(place.type, classes, registers, 0);
	return place;
}

static expr_list registers_list(void)
{
	static const int indexes[] = { SP_X86_64_ARGUMENTS, SP_REG_SP, SP_X86_64_RESULT };
	expr_list words = { 0 };

	for (size_t i = 0; i < G_N_ELEMENTS(indexes); i++)
		vec_push(&words, register_value(indexes[i]));
	return words;
}

const struct processor x86_64_processor = {
	.name = "x86_64",
	.gnu = "x86_64",
	.kbuild = "x86",
	.debian = "amd64",
	.qemu_package = "qemu-system-x86",
	.boot_image = "arch/x86/boot/bzImage",
	.machine = EM_X86_64,
	.address_relocation = R_X86_64_64,
	.call_sites = "__mcount_loc",
	.has_dwarf = true,
	.result_register = SP_X86_64_RESULT,
	.register_index = dwarf_index,
	.parameters = parameters_place,
	.result = result_place,
	.registers = registers_list,
};
