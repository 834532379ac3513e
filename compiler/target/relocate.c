// SPDX-License-Identifier: GPL-2.0-or-later
/* Gives a module's sections addresses and fills in its pointers, so that it reads like an image. */
#include <gelf.h>
#include <string.h>

#include "debuginfo/elf_file.h"
#include "target/image.h"

#include "target/processor.h"

static void relocations_apply(guchar *bytes, size_t size, const Elf64_Shdr *sections, size_t count,
			      const Elf64_Shdr *table)
{
	const Elf64_Shdr *target = &sections[table->sh_info], *symbols = &sections[table->sh_link];

	/* A debug file may keep the relocations of sections whose bytes it has dropped. */
	if (!target->sh_addr || target->sh_type == SHT_NOBITS ||
	    !range_fits(size, table->sh_offset, table->sh_size) ||
	    !range_fits(size, target->sh_offset, target->sh_size) ||
	    !range_fits(size, symbols->sh_offset, symbols->sh_size))
		return;
	for (size_t at = 0; at + sizeof(Elf64_Rela) <= table->sh_size; at += sizeof(Elf64_Rela)) {
		Elf64_Rela entry;
		Elf64_Sym symbol;
		guint64 value, place;

		memcpy(&entry, bytes + table->sh_offset + at, sizeof(entry));
		place = ELF64_R_SYM(entry.r_info) * sizeof(symbol);
		if (ELF64_R_TYPE(entry.r_info) != (guint)processor()->address_relocation ||
		    !range_fits(symbols->sh_size, place, sizeof(symbol)) ||
		    !range_fits(target->sh_size, entry.r_offset, sizeof(value)))
			continue;
		memcpy(&symbol, bytes + symbols->sh_offset + place, sizeof(symbol));
		if (!symbol.st_shndx || symbol.st_shndx >= count)
			continue;
		value = sections[symbol.st_shndx].sh_addr + symbol.st_value + entry.r_addend;
		memcpy(bytes + target->sh_offset + entry.r_offset, &value, sizeof(value));
	}
}

static void sections_place(Elf *elf, Elf64_Shdr *sections, size_t count)
{
	guint64 next[] = { 4096, IMAGE_INIT_START };
	size_t names = 0;

	elf_getshdrstrndx(elf, &names);
	for (size_t i = 0; i < count; i++) {
		const char *name = elf_strptr(elf, names, sections[i].sh_name);
		guint64 *address = &next[name && g_str_has_prefix(name, ".init")];

		sections[i].sh_addr = sections[i].sh_flags & SHF_ALLOC ? *address : 0;
		*address += sections[i].sh_addr ? sections[i].sh_size + 64 : 0;
	}
}

bool image_relocate(struct image *image)
{
	struct span whole = image_whole(image);
	Elf64_Shdr *sections;
	GElf_Ehdr header;
	guchar *bytes;

	if (!gelf_getehdr(image->elf, &header) || header.e_type != ET_REL ||
	    header.e_machine != processor()->machine || header.e_shoff % 8 ||
	    !range_fits(whole.size, header.e_shoff, header.e_shnum * sizeof(*sections)))
		return false;
	bytes = g_memdup2(whole.bytes, whole.size);
	sections = (Elf64_Shdr *)(bytes + header.e_shoff);
	sections_place(image->elf, sections, header.e_shnum);
	for (size_t i = 0; i < header.e_shnum; i++)
		if (sections[i].sh_type == SHT_RELA && sections[i].sh_info < header.e_shnum &&
		    sections[i].sh_link < header.e_shnum)
			relocations_apply(bytes, whole.size, sections, header.e_shnum,
					  &sections[i]);
	elf_end(image->elf);
	g_free(image->unpacked);
	image->unpacked = bytes;
	image->elf = elf_memory((char *)bytes, whole.size);
	return image->elf;
}
