/* SPDX-License-Identifier: GPL-2.0-or-later */
/* An ELF file that is known to be whole, so that its tables can be trusted to lie within it. */
#ifndef SPILE_DEBUGINFO_ELF_FILE_H
#define SPILE_DEBUGINFO_ELF_FILE_H

#include <gelf.h>
#include <glib.h>
#include <stdbool.h>

/* How a reason starts if the file is ELF, and not sound. */
#define ELF_DAMAGED "it is cut short or damaged: "

struct elf_file {
	char *path;
	char *build_id; /* in hex, or "" */
	Elf *elf;
	int fd;		    /* -1 if it is in memory */
	bool is_packed;	    /* the file as a whole is compressed */
	GPtrArray *buffers; /* that its sections point into */
};

/*
 * On failure these return null or false, and set @why_not to a sentence about "it", which the
 * caller frees.
 */
struct elf_file *elf_file_open(const char *path, char **why_not);
/* Takes over @elf, even on failure. */
struct elf_file *elf_file_adopt(Elf *elf, const char *path, char **why_not);
/* The small ELF file of symbols inside a stripped one. With none, @why_not stays as it is. */
struct elf_file *elf_file_mini(const struct elf_file *file, char **why_not);
/* Decompresses the debug sections. libdw would pass over those that it cannot. */
bool elf_file_unpack(struct elf_file *file, char **why_not);
void elf_file_close(struct elf_file *file);

/* Why a file that was opened some other way is not whole, or null. The caller frees it. */
char *elf_layout_objection(Elf *elf);
/* A section that has bytes in the file, or null. */
Elf_Scn *elf_section(Elf *elf, const char *name);
/* Also finds one that has none, as the code of a debug file may not. */
bool elf_section_header(Elf *elf, const char *name, GElf_Shdr *header);
/* The address of .text, or 0. */
GElf_Addr elf_text_start(Elf *elf);

static inline bool range_fits(size_t size, guint64 offset, guint64 length)
{
	return offset <= size && length <= size - offset;
}

/* Returns "" if it has none. */
const char *elf_section_name(Elf *elf, Elf_Scn *section);
/* Whether it is a program that needs no loader. @elf may be null. */
bool elf_is_static(Elf *elf);
bool elf_has_dwarf(Elf *elf);
/* libdw would read past the end of a table of strings that is cut. Returns null if none is. */
const char *elf_strings_objection(Elf *elf);
char *build_id_text(const void *bytes, size_t size);
/* Finds the build id among bare ELF notes, as in /sys/kernel/notes. Returns it in hex, or "". */
char *notes_build_id(const void *notes, size_t size);

#endif
