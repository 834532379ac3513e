// SPDX-License-Identifier: GPL-2.0-or-later
/* arm64: its calling convention, as far as the kernel uses it, and its kernel's image. */
#include "abi/arm64.h"

#include <string.h>

#include "target/processor.h"

enum { WORD = 8, PAIR = 2 * WORD, ARGUMENT_REGISTERS = 8 };
enum { IMAGE_ALIGNMENT = 2 << 20, RELOCATIONS_LEAST = 1000 };

static struct expr *saved_register(int index)
{
	return place_word("c->regs[%d]", index);
}

static int dwarf_index(gint64 number)
{
	return number >= 0 && number <= SP_ARM64_PC ? (int)number : -1;
}

/* The kernel has no floating point, so its structures go where integers do. */
static bool is_general(const struct c_type *type)
{
	return type->size && type->kind != C_FLOAT && type->kind != C_OPAQUE && !type->is_vector;
}

static struct place place_from(const struct c_type *type, int first)
{
	struct place place = { .type = type, .writable_words = true };

	for (int i = 0; i * (gint64)WORD < type->size; i++)
		place.words[i] = saved_register(first + i);
	return place;
}

static bool is_pair_aligned(const struct c_type *type)
{
	c_member_list members = { 0 };
	bool aligned = type->kind == C_INTEGER && type->size == PAIR;

	if (type->kind == C_RECORD)
		members = c_type_members(type);
	vec_each(member, members)
		aligned |= is_pair_aligned(member.type);
	return aligned;
}

struct arguments {
	int general;
	gint64 stack;
};

/* For a value of at most two words. */
static struct place argument_place(struct arguments *used, const struct c_type *type)
{
	int words = type->size > WORD ? 2 : 1;
	struct place place = { .type = type };

	if (is_pair_aligned(type)) {
		used->general += used->general % 2;
		if (used->general + words > ARGUMENT_REGISTERS)
			used->stack += used->stack % PAIR;
	}
	used->general += words;
	if (used->general <= ARGUMENT_REGISTERS)
		return place_from(type, used->general - words);
	place.address = expr_op(EXPR_BINARY, OP_ADD, LOC_NONE, saved_register(SP_ARM64_STACK),
				expr_number(LOC_NONE, used->stack));
	used->stack += words * (gint64)WORD;
	return place;
}

static struct place *parameters_place(const struct c_type *function)
{
	c_member_list parameters = c_type_members(function);
	struct place *places = arena_alloc(parameters.count * sizeof(*places));
	struct arguments used = { 0 };
	bool is_known = true;

	for (int i = 0; i < parameters.count; i++) {
		const struct c_type *type = places[i].type = parameters.at[i].type;

		is_known = is_known && is_general(type);
		if (is_known && type->size > PAIR)
			places[i] = place_pointed_at(argument_place(&used, c_type_pointer_to(type)),
						     type);
		else if (is_known)
			places[i] = argument_place(&used, type);
	}
	return places;
}

/* A larger one is at an address that the function need not keep. */
static struct place result_place(const struct c_type *function)
{
	const struct c_type *type = c_type_target(function);

	return is_general(type) && type->size <= PAIR ? place_from(type, SP_ARM64_RESULT) :
							(struct place){ .type = type };
}

static expr_list registers_list(void)
{
	expr_list words = { 0 };

	for (int i = 0; i < ARGUMENT_REGISTERS; i++)
		vec_push(&words, saved_register(i));
	vec_push(&words, saved_register(SP_ARM64_STACK));
	return words;
}

static size_t relocations_count(const Elf64_Rela *first, const guchar *end)
{
	size_t count = 0;

	while ((const guchar *)(first + count + 1) <= end &&
	       first[count].r_info == R_AARCH64_RELATIVE)
		count++;
	return count;
}

/* The image's pointers are zero until it has relocated itself, from a table that nothing points to. */
static struct span image_load(guchar *bytes, size_t size)
{
	const Elf64_Rela *table = NULL;
	guint64 base = G_MAXUINT64;
	size_t count = 0;

	if (size < SP_ARM64_IMAGE_MAGIC_AT + SP_ARM64_IMAGE_MAGIC_SIZE ||
	    memcmp(bytes + SP_ARM64_IMAGE_MAGIC_AT, SP_ARM64_IMAGE_MAGIC,
		   SP_ARM64_IMAGE_MAGIC_SIZE) != 0)
		return (struct span){ NULL, 0, 0 };
	for (size_t at = 0; at < size && count < RELOCATIONS_LEAST; at += WORD) {
		table = (const Elf64_Rela *)(bytes + at);
		count = relocations_count(table, bytes + size);
	}
	if (count < RELOCATIONS_LEAST)
		return (struct span){ NULL, 0, 0 };
	/* Some pointer is to the start of the code, and none is to anything far below that. */
	for (size_t i = 0; i < count; i++)
		if ((guint64)table[i].r_addend > table->r_offset - size)
			base = MIN(base, (guint64)table[i].r_addend);
	base -= base % IMAGE_ALIGNMENT;
	for (size_t i = 0; i < count; i++)
		if (table[i].r_offset - base <= size - WORD)
			memmove(bytes + (table[i].r_offset - base), &table[i].r_addend, WORD);
	/* So that nothing in it is taken for a structure of the kernel's. */
	memset((void *)table, 0, count * sizeof(*table));
	return (struct span){ bytes, size, base };
}

static bool starts_with_call_site(struct span code)
{
	static const guint32 landing_pad = 0xd503245f, room[] = { 0xd503201f, 0xd503201f };

	if (code.size < sizeof(landing_pad) + sizeof(room))
		return false;
	if (!memcmp(code.bytes, &landing_pad, sizeof(landing_pad)))
		code.bytes += sizeof(landing_pad);
	return !memcmp(code.bytes, room, sizeof(room));
}

const struct processor arm64_processor = {
	.name = "arm64",
	.gnu = "aarch64",
	.kbuild = "arm64",
	.debian = "arm64",
	.qemu_package = "qemu-system-arm",
	.boot_image = "arch/arm64/boot/Image",
	.machine = EM_AARCH64,
	.address_relocation = R_AARCH64_ABS64,
	.call_sites = "__patchable_function_entries",
	.lacks = (const char *const[]){ "process", "kernel.data", NULL },
	.result_register = SP_ARM64_RESULT,
	.register_index = dwarf_index,
	.parameters = parameters_place,
	.result = result_place,
	.registers = registers_list,
	.flat_image = image_load,
	.starts_with_call_site = starts_with_call_site,
};
