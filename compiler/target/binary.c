// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/binary.h"

#include <string.h>

#include "support/diag.h"
#include "support/files.h"
#include "support/names.h"
#include "target/debug_files.h"

static const char *program_objection(const struct elf_file *file)
{
	bool has_code = false;
	size_t size = 0;
	GElf_Phdr segment;
	GElf_Ehdr header;

	if (file->is_packed || !gelf_getehdr(file->elf, &header))
		return "it is not an ELF file";
	if (header.e_type != ET_EXEC && header.e_type != ET_DYN)
		return "it is not a program or a shared library";
	if (header.e_machine != (header.e_ident[EI_CLASS] == ELFCLASS64 ? EM_X86_64 : EM_386) ||
	    header.e_ident[EI_DATA] != ELFDATA2LSB)
		return "it is built for neither x86-64 nor i386";
	if (elf_has_dwarf(file->elf) && !elf_section(file->elf, ".text") &&
	    !elf_section(file->elf, ".dynamic"))
		return "it holds only debug information; name the program or library that it is for";
	elf_rawfile(file->elf, &size);
	for (int i = 0; gelf_getphdr(file->elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD || !segment.p_filesz)
			continue;
		if (segment.p_offset > size || segment.p_filesz > size - segment.p_offset)
			return arena_printf(ELF_DAMAGED "a segment goes past its %zu bytes", size);
		has_code = true;
	}
	return has_code ? NULL : ELF_DAMAGED "it has nothing to load";
}

struct binary *binary_of_any_width(const char *path, const char *root, const char **why_not)
{
	static GHashTable *known;
	const char *key = root ? path_join(root, path) : path;
	struct binary *binary = names_get(known, key);
	struct debuginfo *debug;
	const char *objection;
	char *trouble = NULL;

	if (binary)
		return binary;
	debug = debuginfo_open(path, root, &trouble);
	objection = debug ? program_objection(debug->own) : arena_take(trouble);
	if (!debug || objection) {
		debuginfo_close(debug);
		*why_not = objection;
		return NULL;
	}
	debug->asks_server = true;
	binary = arena_new(struct binary, path, debug->own->path, root, debug->own->build_id,
			   .elf = debug->own->elf, .debug = debug,
			   .is_narrow = gelf_getclass(debug->own->elf) == ELFCLASS32);
	names_put(&known, key, binary);
	return binary;
}

struct binary *binary_of_program(const char *path, const char *root, const char **why_not)
{
	struct binary *binary = binary_of_any_width(path, root, why_not);

	if (!binary || !binary->is_narrow)
		return binary;
	*why_not =
		"it has 32-bit code, of which only functions and statements can be probed, with no variables or types";
	return NULL;
}

struct binary *binary_of_home(struct index *home)
{
	const char *build_id;

	if (home->binary)
		return home->binary;
	build_id = file_read(path_join(home->folder, INDEX_BUILD_ID), NULL);
	home->binary = arena_new(struct binary, home->module ? home->module : "kernel",
				 .build_id = build_id ? build_id : "", .home = home);
	return home->binary;
}

bool home_has_debuginfo(struct index *home)
{
	struct binary *binary = binary_of_home(home);

	if (!binary->has_searched)
		home_find_debug_file(binary, false);
	binary->has_searched = true;
	return binary->file;
}

static void damage_report(struct binary *binary, const char *sentence)
{
	if (!sentence || binary->is_damaged)
		return;
	binary->is_damaged = true;
	diag_error(LOC_NONE, "%s", sentence);
	diag_hint("build it again, or reinstall its package");
}

void binary_report_damage(struct binary *binary, const char *what)
{
	damage_report(binary, arena_printf("%s is damaged: %s",
					   binary->dwarf ? debuginfo_file(binary->debug)->path :
					   binary->file	 ? binary->file :
							   binary->path,
					   what));
}

void binary_report_unit_damage(struct binary *binary, Dwarf_Die *unit, const char *what)
{
	damage_report(binary, arena_printf("%s is damaged: %s",
					   debuginfo_unit_file(binary->debug, unit), what));
}

void binary_report_own_damage(struct binary *binary, const char *what)
{
	damage_report(binary, arena_printf("%s is damaged: %s", binary->file, what));
}

static void home_load(struct binary *binary)
{
	g_autofree char *trouble = NULL;
	struct elf_file *file;

	home_find_debug_file(binary, true);
	binary->has_searched = true;
	file = binary->file ? home_open_debug_file(binary, &trouble) : NULL;
	if (trouble)
		damage_report(binary, arena_printf("cannot read %s: %s", binary->file, trouble));
	if (!file)
		return;
	binary->elf = file->elf;
	binary->debug = debuginfo_of_file(file);
	binary->debug->asks_server = true;
	binary->debug->skips_units = !binary->home->module;
}

static const char *lack_explain(const struct binary *binary)
{
	const struct debuginfo *debug = binary->debug;

	if (binary->is_damaged)
		return "the file that has it is damaged";
	if (debug && debug->lack)
		return arena_printf("%s%s", debug->notes->str, debug->lack);
	if (binary->home || !debug)
		return home_advice(binary);
	return arena_printf("%s%s", debug->notes->str, program_advice(binary));
}

Dwarf *binary_dwarf(struct binary *binary)
{
	if (binary->dwarf || binary->no_dwarf)
		return binary->dwarf;
	if (binary->home)
		home_load(binary);
	if (binary->debug) {
		binary->dwarf = debuginfo_dwarf(binary->debug);
		damage_report(binary, binary->debug->damage);
		/* A point may still match by symbols, and so find less than it should. */
		if (binary->debug->lack && !binary->is_damaged)
			diag_warning(LOC_NONE, "%s%s", binary->dwarf ? "part of " : "",
				     binary->debug->lack);
	}
	if (!binary->dwarf)
		binary->no_dwarf = lack_explain(binary);
	return binary->dwarf;
}

static struct debug_symbols symbols_load(struct binary *binary)
{
	struct debug_symbols symbols = { 0 };

	if (binary->home && !binary_dwarf(binary))
		return symbols;
	symbols = debuginfo_symbols(binary->debug);
	damage_report(binary, binary->debug->damage);
	return symbols;
}

binary_symbol_list binary_symbols(struct binary *binary)
{
	struct debug_symbols symbols = symbols_load(binary);

	return (binary_symbol_list){ symbols.at, symbols.count };
}

const struct binary_symbol *binary_symbol_at(struct binary *binary, Dwarf_Addr address)
{
	return debug_symbol_at(symbols_load(binary), address);
}

binary_symbol_list binary_symbols_starting(struct binary *binary, Dwarf_Addr address)
{
	struct debug_symbols all = symbols_load(binary);
	const struct binary_symbol *first = debug_symbol_at(all, address);
	int count = 0;

	while (first && first + count < all.at + all.count && first[count].address == address)
		count++;
	return (binary_symbol_list){ (struct binary_symbol *)first, count };
}

Dwarf_Frame *binary_frame(struct binary *binary, Dwarf_Addr address)
{
	Dwarf_Frame *frame;
	Dwarf_CFI *table;

	if (!binary->home && !binary->frames)
		binary->frames = dwarf_getcfi_elf(binary->elf);
	if (binary->frames && !dwarf_cfi_addrframe(binary->frames, address, &frame))
		return frame;
	table = binary_dwarf(binary) ? dwarf_getcfi(binary->dwarf) : NULL;
	return table && !dwarf_cfi_addrframe(table, address, &frame) ? frame : NULL;
}

bool binary_is_go(const struct binary *binary)
{
	return elf_section(binary->elf, ".go.buildinfo") ||
	       elf_section(binary->elf, ".gopclntab") ||
	       elf_section(binary->elf, ".note.go.buildid");
}

bool binary_offset(const struct binary *binary, Dwarf_Addr address, guint64 *offset)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD || address - segment.p_vaddr >= segment.p_filesz)
			continue;
		*offset = address - segment.p_vaddr + segment.p_offset;
		return true;
	}
	return false;
}
