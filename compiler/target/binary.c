// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/binary.h"

#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/names.h"
#include "target/kernel.h"

static bool ignores_kernel_debuginfo;

static const Dwfl_Callbacks callbacks = { .find_elf = dwfl_build_id_find_elf,
					  .find_debuginfo = dwfl_standard_find_debuginfo,
					  .section_address = dwfl_offline_section_address };

static const char *module_build_id(Dwfl_Module *module)
{
	GString *hex = g_string_new(NULL);
	const unsigned char *bytes;
	GElf_Addr address;
	int size = dwfl_module_build_id(module, &bytes, &address);

	for (int i = 0; i < size; i++)
		g_string_append_printf(hex, "%02x", bytes[i]);
	return arena_finish(hex);
}

static Dwfl_Module *module_open(const char *file, bool relocatable)
{
	Dwfl *session = dwfl_begin(&callbacks);
	Dwfl_Module *module = relocatable ? dwfl_report_offline(session, file, file, -1) :
					    dwfl_report_elf(session, file, file, -1, 0, true);

	if (module)
		dwfl_report_end(session, NULL, NULL);
	return module;
}

struct binary *binary_of_program(const char *path, const char *root, const char **why_not)
{
	static GHashTable *known;
	const char *file = root ? path_join(root, path) : path;
	struct binary *binary = names_get(known, file);
	Dwfl_Module *module = binary ? NULL : module_open(file, false);
	GElf_Addr bias;

	if (binary)
		return binary;
	if (!module) {
		*why_not = dwfl_errmsg(-1);
		return NULL;
	}
	binary = arena_new(struct binary, path, file, root, .module = module,
			   .elf = dwfl_module_getelf(module, &bias));
	binary->build_id = module_build_id(module);
	names_put(&known, file, binary);
	return binary;
}

static const char *home_debug_file(const struct index *home)
{
	const char *folder = arena_printf("/usr/lib/debug/lib/modules/%s", kernel_get()->release);
	const char *file = home->module ? arena_printf("/usr/lib/debug%s", home->path) :
					  path_join(folder, "vmlinux");

	return !ignores_kernel_debuginfo && file_exists(file) ? file : NULL;
}

struct binary *binary_of_home(struct index *home)
{
	if (!home->binary)
		home->binary = arena_new(struct binary, home->module ? home->module : "kernel",
					 home_debug_file(home), .build_id = "", .home = home);
	return home->binary;
}

void binaries_ignore_kernel_debuginfo(void)
{
	ignores_kernel_debuginfo = true;
}

bool home_has_debuginfo(struct index *home)
{
	return binary_of_home(home)->file;
}

Dwarf *binary_dwarf(struct binary *binary)
{
	Dwarf_Addr bias;

	if (binary->dwarf || binary->no_dwarf)
		return binary->dwarf;
	if (!binary->module && binary->file)
		binary->module = module_open(binary->file, binary->home->module);
	binary->dwarf = binary->module ? dwfl_module_getdwarf(binary->module, &bias) : NULL;
	if (!binary->dwarf)
		binary->no_dwarf = binary->home ?
					   arena_printf("install the package linux-image-%s-dbg",
							kernel_get()->release) :
					   arena_printf("build %s with -g", binary->path);
	return binary->dwarf;
}

static int symbol_compare(const void *left, const void *right)
{
	const struct binary_symbol *a = left, *b = right;

	if (a->address != b->address)
		return a->address < b->address ? -1 : 1;
	return a->is_global != b->is_global ? b->is_global - a->is_global :
					      strcmp(a->name, b->name);
}

binary_symbol_list binary_symbols(struct binary *binary)
{
	int count;

	if (binary->symbols.count || (binary->home && !binary_dwarf(binary)))
		return binary->symbols;
	count = dwfl_module_getsymtab(binary->module);
	for (int i = 1; i < count; i++) {
		GElf_Addr address;
		GElf_Word section;
		GElf_Sym symbol;
		const char *name = dwfl_module_getsym_info(binary->module, i, &symbol, &address,
							   &section, NULL, NULL);
		int type = name ? GELF_ST_TYPE(symbol.st_info) : STT_NOTYPE;

		if ((type != STT_FUNC && type != STT_GNU_IFUNC && type != STT_OBJECT) ||
		    section == SHN_UNDEF || section == SHN_ABS)
			continue;
		vec_push(&binary->symbols,
			 ((struct binary_symbol){
				 strchr(name, '@') ? arena_strndup(name, strcspn(name, "@")) : name,
				 address, symbol.st_size, type != STT_OBJECT,
				 GELF_ST_BIND(symbol.st_info) != STB_LOCAL,
				 type == STT_GNU_IFUNC }));
	}
	if (binary->symbols.count)
		qsort(binary->symbols.at, binary->symbols.count, sizeof(*binary->symbols.at),
		      symbol_compare);
	return binary->symbols;
}

const struct binary_symbol *binary_symbol_at(struct binary *binary, Dwarf_Addr address)
{
	binary_symbol_list symbols = binary_symbols(binary);
	int low = 0, high = symbols.count;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (symbols.at[middle].address <= address)
			low = middle + 1;
		else
			high = middle;
	}
	while (low > 1 && symbols.at[low - 2].address == symbols.at[low - 1].address)
		low--;
	return low && address - symbols.at[low - 1].address < MAX(symbols.at[low - 1].size, 1) ?
		       &symbols.at[low - 1] :
		       NULL;
}

Dwarf_Frame *binary_frame(struct binary *binary, Dwarf_Addr address)
{
	Dwarf_CFI *(*const tables[])(Dwfl_Module *, Dwarf_Addr *) = { dwfl_module_eh_cfi,
								      dwfl_module_dwarf_cfi };

	for (size_t i = 0; binary->module && i < G_N_ELEMENTS(tables); i++) {
		Dwarf_Addr bias;
		Dwarf_CFI *table = tables[i](binary->module, &bias);
		Dwarf_Frame *frame;

		if (table && !dwarf_cfi_addrframe(table, address - bias, &frame))
			return frame;
	}
	return NULL;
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
