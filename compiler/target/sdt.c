// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/sdt.h"

#include <string.h>

#define NOTE_OWNER "stapsdt"

enum { NOTE_TYPE = 3, NO_OP = 0x90, PAGE = 4096 };

/* Three strings follow: the provider, the name and the operands. */
struct note_head {
	guint64 address, base, semaphore;
};

static const char *string_take(const char **at, const char *end)
{
	const char *start = *at, *zero = memchr(start, '\0', end - start);

	*at = zero ? zero + 1 : end;
	return zero ? start : NULL;
}

static bool is_code(const struct binary *binary, Dwarf_Addr address)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section));)
		if (gelf_getshdr(section, &header) && (header.sh_flags & SHF_EXECINSTR) &&
		    address - header.sh_addr < header.sh_size)
			return true;
	return false;
}

static bool is_no_op(const struct binary *binary, Dwarf_Addr address)
{
	guint64 offset;

	return binary_offset(binary, address, &offset) &&
	       (guint8)elf_rawfile(binary->elf, NULL)[offset] == NO_OP;
}

/* Returns what is wrong with the note, or null. */
static const char *note_read(const struct binary *binary, const char *at, size_t size,
			     struct sdt_marker *marker)
{
	const char *end = at + size;
	struct note_head head;
	guint64 moved = 0;
	GElf_Shdr base;

	if (size < sizeof(head))
		return "the note of a marker is cut short";
	memcpy(&head, at, sizeof(head));
	at += sizeof(head);
	marker->provider = string_take(&at, end);
	marker->name = string_take(&at, end);
	marker->operands = string_take(&at, end);
	if (!marker->operands)
		return "the note of a marker is cut short";
	/* prelink moves a file and leaves its notes as they were, so each says where this section was. */
	if (head.base && gelf_getshdr(elf_section(binary->elf, ".stapsdt.base"), &base))
		moved = base.sh_addr - head.base;
	marker->address = head.address + moved;
	marker->semaphore = head.semaphore ? head.semaphore + moved : 0;
	/* For a function that they drop, linkers leave 0 or the offset in it. */
	marker->is_discarded =
		!is_code(binary, marker->address) || !is_no_op(binary, marker->address);
	return NULL;
}

static const char *notes_read(const struct binary *binary, Elf_Scn *section,
			      sdt_marker_list *markers)
{
	Elf_Data *data = elf_getdata(section, NULL);
	size_t name, content;
	GElf_Nhdr note;

	for (size_t at = 0; !data || at < data->d_size;) {
		struct sdt_marker marker;
		const char *trouble;

		at = data ? gelf_getnote(data, at, &note, &name, &content) : 0;
		if (!at)
			return "the notes of its markers cannot be read";
		if (note.n_namesz != sizeof(NOTE_OWNER) ||
		    memcmp((char *)data->d_buf + name, NOTE_OWNER, sizeof(NOTE_OWNER)) != 0 ||
		    note.n_type != NOTE_TYPE)
			return "its section .note.stapsdt has a note of an unknown kind";
		trouble = note_read(binary, (char *)data->d_buf + content, note.n_descsz, &marker);
		if (trouble)
			return trouble;
		vec_push(markers, marker);
	}
	return NULL;
}

sdt_marker_list sdt_markers(struct binary *binary)
{
	sdt_marker_list markers = { 0 };
	const char *trouble = NULL;

	for (Elf_Scn *section = NULL; !trouble && (section = elf_nextscn(binary->elf, section));)
		if (!strcmp(elf_section_name(binary->elf, section), ".note.stapsdt"))
			trouble = notes_read(binary, section, &markers);
	if (!trouble)
		return markers;
	binary_report_own_damage(binary, trouble);
	return (sdt_marker_list){ 0 };
}

static bool maps_page(const GElf_Phdr *segment, guint64 offset)
{
	return segment->p_type == PT_LOAD && segment->p_filesz &&
	       offset / PAGE >= segment->p_offset / PAGE &&
	       offset / PAGE <= (segment->p_offset + segment->p_filesz - 1) / PAGE;
}

/*
 * The kernel lowers a semaphore once for each read-only mapping of the marker's page. At load it
 * raises it only once, in the first writable mapping of the semaphore's page.
 */
int sdt_semaphore_shortfall(const struct binary *binary, const struct sdt_marker *marker)
{
	bool has_writable = false;
	guint64 code, semaphore;
	GElf_Phdr segment;
	int shortfall = 0;

	if (!marker->semaphore || !binary_offset(binary, marker->address, &code) ||
	    !binary_offset(binary, marker->semaphore, &semaphore))
		return 0;
	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		if (!(segment.p_flags & PF_W)) {
			shortfall += maps_page(&segment, code);
		} else if (!has_writable && maps_page(&segment, semaphore)) {
			has_writable = true;
			shortfall -=
				semaphore - segment.p_offset + segment.p_vaddr == marker->semaphore;
		}
	}
	return MAX(shortfall, 0);
}
