// SPDX-License-Identifier: GPL-2.0-or-later
/* The loader's answers are read from the slots that it filled in for the binary's own code. */
#include "target/program_data.h"

#include <gelf.h>
#include <string.h>

#include "target/dynamic.h"

enum { WORD = 8 };

static struct expr *sum(struct expr *base, struct expr *offset)
{
	return expr_op(EXPR_BINARY, OP_ADD, offset->loc, base, offset);
}

static struct expr *word_at(const struct viewpoint *view, struct expr *address)
{
	struct expr *load = expr_op(EXPR_LOAD, OP_NONE, view->loc, address, NULL);

	load->load = (struct load){ true, WORD, 0, 8 * WORD };
	return load;
}

static struct expr *slot_value(const struct viewpoint *view, struct binary *binary, Dwarf_Addr slot)
{
	return word_at(view, view->run_address(view, binary, slot));
}

struct expr *data_slot(const struct viewpoint *view, struct binary *binary, const char *symbol)
{
	Dwarf_Addr slot = dynamic_slot(binary, symbol);

	return slot ? slot_value(view, binary, slot) : NULL;
}

static bool is_program(struct binary *binary)
{
	Elf_Data *dynamic = elf_getdata(elf_section(binary->elf, ".dynamic"), NULL);
	GElf_Ehdr header;
	GElf_Dyn entry;

	for (int i = 0; gelf_getdyn(dynamic, i, &entry); i++)
		if (entry.d_tag == DT_FLAGS_1 && entry.d_un.d_val & DF_1_PIE)
			return true;
	return gelf_getehdr(binary->elf, &header) && header.e_type == ET_EXEC;
}

static bool uses_glibc(struct binary *binary)
{
	Elf_Data *names = elf_getdata(elf_section(binary->elf, ".dynstr"), NULL);

	for (size_t at = 0; names && names->d_buf && at + strlen("GLIBC_") <= names->d_size; at++)
		if (!memcmp((const char *)names->d_buf + at, "GLIBC_", strlen("GLIBC_")))
			return true;
	return false;
}

struct expr *thread_block(const struct viewpoint *view, struct binary *binary, const char **why_not)
{
	struct expr *pointer = place_word("sp_thread_pointer()");
	relocation_list relocations = { 0 };
	gint64 own;

	pointer->own_effects = EFFECT_TASK;
	*why_not = "it is thread-local, and its file does not show where a thread keeps it";
	if (!binary->home && is_program(binary))
		return dynamic_own_block(binary, &own) ? sum(pointer, expr_number(view->loc, own)) :
							 NULL;
	if (!binary->home)
		relocations = dynamic_relocations(binary);
	/* An exported symbol's slot may lead to another file's block, so those are the last choice. */
	for (int exported = 0; exported < 2; exported++) {
		vec_each(each, relocations) {
			guint64 offset = each.symbol.st_value + each.addend;

			if (*each.name && (!exported || each.symbol.st_shndx == SHN_UNDEF))
				continue;
			if (each.type == R_X86_64_TPOFF64)
				return sum(sum(pointer, slot_value(view, binary, each.slot)),
					   expr_number(view->loc, (gint64)-offset));
			if (each.type != R_X86_64_DTPMOD64 || !uses_glibc(binary))
				continue;
			return expr_native(view->loc, EFFECT_TASK | EFFECT_FAILS,
					   "sp_thread_block(c, $0)",
					   slot_value(view, binary, each.slot), NULL);
		}
	}
	return NULL;
}
