// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/frame_tables.h"

#include <dwarf.h>
#include <stdlib.h>

#include "core/cfi.h"

/* The file's bytes from a link-time address to the end of its segment. */
static struct sp_reader bytes_at(Elf *elf, GElf_Addr address)
{
	size_t size = 0;
	const sp_u8 *bytes = (const sp_u8 *)elf_rawfile(elf, &size);
	struct sp_reader file = { bytes, bytes + size, false };
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD || address - segment.p_vaddr >= segment.p_filesz)
			continue;
		sp_reader_take(&file, segment.p_offset);
		file = sp_reader_take(&file, segment.p_filesz);
		sp_reader_take(&file, address - segment.p_vaddr);
		return file;
	}
	return (struct sp_reader){ bytes, bytes, true };
}

/* A file with no table of sections still has the header through which exceptions find the rules. */
static GElf_Addr header_follow(Elf *elf)
{
	enum { VERSION = 1, ENCODING = DW_EH_PE_pcrel | DW_EH_PE_sdata4, POINTER_AT = 4 };
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
		struct sp_reader header = bytes_at(elf, segment.p_vaddr);

		if (segment.p_type == PT_GNU_EH_FRAME &&
		    (sp_reader_unsigned(&header, POINTER_AT) & 0xffff) == (ENCODING << 8 | VERSION))
			return segment.p_vaddr + POINTER_AT + sp_reader_signed(&header, 4);
	}
	return 0;
}

static void eh_frame_add(struct table_writer *writer, Elf *elf)
{
	GElf_Shdr header = { .sh_size = G_MAXINT32 };
	Elf_Scn *section = elf_section(elf, ".eh_frame");
	struct sp_reader bytes;

	if (!section || !gelf_getshdr(section, &header))
		header.sh_addr = header_follow(elf);
	bytes = bytes_at(elf, header.sh_addr);
	if (!header.sh_addr || bytes.failed)
		return;
	writer->head.eh_frame_address = header.sh_addr;
	writer->head.eh_frame_size = MIN((GElf_Xword)(bytes.end - bytes.at), header.sh_size);
	table_writer_add(writer, SP_PART_FRAMES, bytes.at, writer->head.eh_frame_size);
}

/* Go has only this, as does C that is built with -g and no unwind tables. */
static void debug_frame_add(struct table_writer *writer, Elf *elf)
{
	Elf_Scn *section = elf_section(elf, ".debug_frame");
	GElf_Shdr header;
	Elf_Data *data;

	if (!section || !gelf_getshdr(section, &header) ||
	    (header.sh_flags & SHF_COMPRESSED && elf_compress(section, 0, 0) < 0))
		return;
	data = elf_getdata(section, NULL);
	if (data && data->d_buf && data->d_size < G_MAXINT32)
		table_writer_add(writer, SP_PART_FRAMES, data->d_buf, data->d_size);
}

static void entries_add(struct table_writer *writer, const struct sp_cfi *cfi, sp_ulong offset)
{
	do {
		struct sp_mark mark = { .offset = offset };
		struct sp_fde fde;

		/* The linker leaves the entries of code that it discards at 0. */
		if (sp_fde_read(cfi, offset, &fde, &offset) && fde.start && fde.size &&
		    table_writer_place(writer, fde.start, &mark.place))
			table_writer_add(writer, SP_PART_ENTRIES, &mark, sizeof(mark));
	} while (offset);
}

static int mark_compare(const void *left, const void *right)
{
	const struct sp_mark *a = left, *b = right;

	if (a->place != b->place)
		return a->place < b->place ? -1 : 1;
	/* A search finds the last, which is to be the one in .eh_frame. */
	return (a->offset < b->offset) - (a->offset > b->offset);
}

void table_writer_add_frames(struct table_writer *writer, Elf *elf)
{
	const GString *frames = writer->parts[SP_PART_FRAMES];
	const GString *marks = writer->parts[SP_PART_ENTRIES];
	struct sp_cfi cfi;

	eh_frame_add(writer, elf);
	debug_frame_add(writer, elf);
	cfi = (struct sp_cfi){ (const sp_u8 *)frames->str, frames->len, writer->head.eh_frame_size,
			       writer->head.eh_frame_address, writer->head.word };
	if (cfi.eh_frame_size)
		entries_add(writer, &cfi, 0);
	entries_add(writer, &cfi, cfi.eh_frame_size);
	qsort(marks->str, marks->len / sizeof(struct sp_mark), sizeof(struct sp_mark),
	      mark_compare);
}
