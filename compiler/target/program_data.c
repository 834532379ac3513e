// SPDX-License-Identifier: GPL-2.0-or-later
/* The loader's answers are read from the slots that it filled in for the binary's own code. */
#include "target/program_data.h"

#include <gelf.h>
#include <string.h>

enum { WORD = 8 };

struct relocation {
	GElf_Rela entry;
	GElf_Sym symbol;
	const char *name; /* "" if it has no symbol */
};

typedef VEC(struct relocation) relocation_list;

static void table_read(Elf *elf, Elf_Scn *table, GElf_Word link, relocation_list *relocations)
{
	Elf_Data *entries = elf_getdata(table, NULL);
	Elf_Scn *symbols = elf_getscn(elf, link);
	struct relocation each;
	GElf_Shdr header;

	for (int i = 0; gelf_getshdr(symbols, &header) && gelf_getrela(entries, i, &each.entry);
	     i++) {
		if (GELF_R_TYPE(each.entry.r_info) == R_X86_64_RELATIVE ||
		    !gelf_getsym(elf_getdata(symbols, NULL), (int)GELF_R_SYM(each.entry.r_info),
				 &each.symbol))
			continue;
		each.name = elf_strptr(elf, header.sh_link, each.symbol.st_name);
		if (each.name)
			vec_push(relocations, each);
	}
}

static relocation_list relocations_of(struct binary *binary)
{
	static GHashTable *known;
	relocation_list *relocations = names_get(known, binary->file);
	GElf_Shdr header;

	if (relocations)
		return *relocations;
	relocations = arena_alloc(sizeof(*relocations));
	names_put(&known, binary->file, relocations);
	for (Elf_Scn *table = NULL; (table = elf_nextscn(binary->elf, table));)
		if (gelf_getshdr(table, &header) && header.sh_type == SHT_RELA &&
		    header.sh_flags & SHF_ALLOC)
			table_read(binary->elf, table, header.sh_link, relocations);
	return *relocations;
}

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

static struct expr *slot_value(const struct viewpoint *view, struct binary *binary,
			       struct relocation relocation)
{
	return word_at(view, view->run_address(view, binary, relocation.entry.r_offset));
}

struct expr *data_slot(const struct viewpoint *view, struct binary *binary, const char *symbol)
{
	relocation_list relocations = relocations_of(binary);

	vec_each(each, relocations)
		if (GELF_R_TYPE(each.entry.r_info) == R_X86_64_GLOB_DAT &&
		    !strcmp(each.name, symbol))
			return slot_value(view, binary, each);
	return NULL;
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

/* A program's own block ends where the thread pointer points, less what aligns its start. */
static struct expr *program_block(const struct viewpoint *view, struct binary *binary,
				  struct expr *pointer)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		guint64 mask = MAX(segment.p_align, 1) - 1;
		guint64 distance = segment.p_memsz + (-(segment.p_vaddr + segment.p_memsz) & mask);

		if (segment.p_type == PT_TLS)
			return sum(pointer, expr_number(view->loc, (gint64)-distance));
	}
	return NULL;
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
	struct expr *pointer = place_word("sp_thread_pointer()"), *block;
	relocation_list relocations = { 0 };

	pointer->own_effects = EFFECT_TASK;
	*why_not = "it is thread-local, and its file does not show where a thread keeps it";
	if (!binary->home && is_program(binary))
		return program_block(view, binary, pointer);
	if (!binary->home)
		relocations = relocations_of(binary);
	/* An exported symbol's slot may lead to another file's block, so those are the last choice. */
	for (int exported = 0; exported < 2; exported++) {
		vec_each(each, relocations) {
			GElf_Word type = GELF_R_TYPE(each.entry.r_info);
			guint64 offset = each.symbol.st_value + each.entry.r_addend;

			if (*each.name && (!exported || each.symbol.st_shndx == SHN_UNDEF))
				continue;
			if (type == R_X86_64_TPOFF64)
				return sum(sum(pointer, slot_value(view, binary, each)),
					   expr_number(view->loc, (gint64)-offset));
			if (type != R_X86_64_DTPMOD64 || !uses_glibc(binary))
				continue;
			block = expr_op(EXPR_NATIVE, OP_NONE, view->loc,
					slot_value(view, binary, each), NULL);
			block->text = "sp_thread_block(c, $0)";
			block->own_effects = EFFECT_TASK | EFFECT_FAILS;
			return block;
		}
	}
	return NULL;
}
