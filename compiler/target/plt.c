// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Linkers order and size the stubs in several ways, but each stub jumps through a slot of the
 * global offset table, and a relocation names that slot.
 */
#include "target/plt.h"

#include <string.h>

#include "target/dynamic.h"

enum { STUB_ALIGNMENT = 8 };

struct slot {
	Dwarf_Addr address;
	const char *name; /* null if only the address of its chooser is known */
	Dwarf_Addr chooser;
	bool is_function, needs_stub, has_stub;
};

typedef VEC(struct slot) slot_list;

static slot_list slots_read(struct binary *binary)
{
	relocation_list relocations = dynamic_relocations(binary);
	slot_list slots = { 0 };

	vec_each(each, relocations) {
		if (each.type == R_X86_64_IRELATIVE)
			vec_push(&slots, ((struct slot){ each.slot, .chooser = each.addend }));
		else if (each.type == R_X86_64_JUMP_SLOT || each.type == R_X86_64_GLOB_DAT)
			vec_push(&slots,
				 ((struct slot){ each.slot, each.name,
						 .is_function = GELF_ST_TYPE(each.symbol.st_info) ==
								STT_FUNC,
						 .needs_stub = each.type == R_X86_64_JUMP_SLOT }));
	}
	return slots;
}

/* Skips an instruction's first bytes if they are there, and then @rest more. */
static bool code_take(const char **at, const char *end, const char *bytes, size_t rest)
{
	size_t length = strlen(bytes);

	if ((size_t)(end - *at) < length + rest || memcmp(*at, bytes, length) != 0)
		return false;
	*at += length + rest;
	return true;
}

/* Gives a stub's length, or 0 if it is none, and the distance from its end to its slot. */
static size_t stub_decode(const char *start, const char *end, gint32 *distance)
{
	const char *at = start;

	code_take(&at, end, "\xf3\x0f\x1e\xfa", 0); /* endbr64 */
	code_take(&at, end, "\x41\xbb", 4);	    /* mov $NUMBER, %r11d, from mold */
	code_take(&at, end, "\xf2", 0);		    /* bnd */
	/* jmp *SLOT(%rip), or the load of lld's retpoline */
	if (!code_take(&at, end, "\xff\x25", 4) && !code_take(&at, end, "\x4c\x8b\x1d", 4))
		return 0;
	memcpy(distance, at - sizeof(*distance), sizeof(*distance));
	return at - start;
}

/* A file also calls its own functions through a stub, if their version is picked as it starts. */
static const char *chooser_name(struct binary *binary, Dwarf_Addr address)
{
	binary_symbol_list symbols = binary_symbols_starting(binary, address);

	vec_each(symbol, symbols)
		if (symbol.is_indirect)
			return symbol.name;
	return arena_printf("%#" G_GINT64_MODIFIER "x", address);
}

static void stubs_read(struct binary *binary, Elf_Scn *section, const GElf_Shdr *header,
		       GHashTable *slots, plt_entry_list *entries)
{
	const Elf_Data *data = elf_rawdata(section, NULL);
	const char *code = data ? data->d_buf : NULL;

	for (size_t at = 0, length; code && at < data->d_size;
	     at += (MAX(length, 1) + STUB_ALIGNMENT - 1) / STUB_ALIGNMENT * STUB_ALIGNMENT) {
		gint32 distance = 0;
		Dwarf_Addr address;
		struct slot *slot;

		length = stub_decode(code + at, code + data->d_size, &distance);
		address = header->sh_addr + at + length + distance;
		slot = length ? g_hash_table_lookup(slots, &address) : NULL;
		if (!slot)
			continue;
		slot->has_stub = true;
		vec_push(entries,
			 ((struct plt_entry){ slot->name ? slot->name :
							   chooser_name(binary, slot->chooser),
					      header->sh_addr + at }));
	}
}

static const char *entries_read(struct binary *binary, plt_entry_list *entries)
{
	static const char *const tables[] = { ".plt",	  ".plt.sec", ".plt.got",
					      ".plt.bnd", ".iplt",    NULL };
	g_autoptr(GHashTable) by_address = g_hash_table_new(g_int64_hash, g_int64_equal);
	slot_list slots = slots_read(binary);
	GElf_Shdr header;

	for (int i = 0; i < slots.count; i++)
		g_hash_table_insert(by_address, &slots.at[i].address, &slots.at[i]);
	for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section));)
		if (gelf_getshdr(section, &header) &&
		    g_strv_contains(tables, elf_section_name(binary->elf, section)))
			stubs_read(binary, section, &header, by_address, entries);
	vec_each(slot, slots) {
		if (!slot.has_stub && slot.needs_stub)
			return arena_printf("its PLT has no stub of a known form for %s",
					    slot.name);
		if (!slot.has_stub && slot.is_function)
			vec_push(entries, (struct plt_entry){ slot.name });
	}
	return NULL;
}

plt_entry_list plt_entries(struct binary *binary)
{
	plt_entry_list entries = { 0 };
	const char *trouble = entries_read(binary, &entries);

	if (!trouble)
		return entries;
	binary_report_own_damage(binary, trouble);
	return (plt_entry_list){ 0 };
}
