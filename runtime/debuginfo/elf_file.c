// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "debuginfo/elf_file.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zstd.h>

#include "debuginfo/consult.h"

enum { COMPRESSED_WITH_ZSTD = 2 }; /* ELFCOMPRESS_ZSTD, which older headers lack */

const char *elf_section_name(Elf *elf, Elf_Scn *section)
{
	const char *name = NULL;
	GElf_Shdr header;
	size_t names;

	if (!elf_getshdrstrndx(elf, &names) && gelf_getshdr(section, &header))
		name = elf_strptr(elf, names, header.sh_name);
	return name ? name : "";
}

Elf_Scn *elf_section(Elf *elf, const char *name)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
		if (gelf_getshdr(section, &header) && header.sh_type != SHT_NOBITS &&
		    header.sh_size && !strcmp(elf_section_name(elf, section), name))
			return section;
	return NULL;
}

bool elf_section_header(Elf *elf, const char *name, GElf_Shdr *header)
{
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));)
		if (!strcmp(elf_section_name(elf, section), name))
			return gelf_getshdr(section, header);
	return false;
}

GElf_Addr elf_text_start(Elf *elf)
{
	GElf_Shdr header;

	return elf_section_header(elf, ".text", &header) ? header.sh_addr : 0;
}

bool elf_is_static(Elf *elf)
{
	GElf_Phdr header;
	int count = 0;

	for (; gelf_getphdr(elf, count, &header); count++)
		if (header.p_type == PT_INTERP)
			return false;
	return count;
}

bool elf_has_dwarf(Elf *elf)
{
	return elf_section(elf, ".debug_info") || elf_section(elf, ".zdebug_info");
}

const char *elf_strings_objection(Elf *elf)
{
	static const char *const tables[] = { ".debug_str", ".debug_line_str", ".debug_str.dwo",
					      ".zdebug_str", ".zdebug_line_str" };

	for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
		const Elf_Data *data = elf_getdata(elf_section(elf, tables[i]), NULL);

		if (data && data->d_size && ((const char *)data->d_buf)[data->d_size - 1])
			return "the last string of its DWARF has no end";
	}
	return NULL;
}

char *build_id_text(const void *bytes, size_t size)
{
	GString *hex = g_string_new(NULL);

	for (size_t i = 0; i < size; i++)
		g_string_append_printf(hex, "%02x", ((const guchar *)bytes)[i]);
	return g_string_free(hex, FALSE);
}

char *notes_build_id(const void *notes, size_t size)
{
	const char *bytes = notes;

	for (size_t at = 0; at + sizeof(Elf64_Nhdr) <= size;) {
		size_t name = at + sizeof(Elf64_Nhdr), content;
		Elf64_Nhdr note;

		memcpy(&note, bytes + at, sizeof(note));
		content = name + ((note.n_namesz + 3UL) & ~3UL);
		at = content + ((note.n_descsz + 3UL) & ~3UL);
		/* A type means nothing without its owner: Xen has a note of the same number. */
		if (at <= size && note.n_type == NT_GNU_BUILD_ID &&
		    note.n_namesz == sizeof(ELF_NOTE_GNU) &&
		    !memcmp(bytes + name, ELF_NOTE_GNU, sizeof(ELF_NOTE_GNU)))
			return build_id_text(bytes + content, note.n_descsz);
	}
	return g_strdup("");
}

static char *cut_short(const char *part, size_t size)
{
	return g_strdup_printf(ELF_DAMAGED "%s goes past its %zu bytes", part, size);
}

/* libelf shows a file whose section table is cut off as one that has no sections. */
char *elf_layout_objection(Elf *elf)
{
	GElf_Ehdr header;
	size_t size = 0;

	if (!gelf_getehdr(elf, &header) || !elf_rawfile(elf, &size))
		return g_strdup_printf(ELF_DAMAGED "%s", elf_errmsg(-1));
	if (header.e_shoff &&
	    !range_fits(size, header.e_shoff,
			gelf_fsize(elf, ELF_T_SHDR, MAX(header.e_shnum, 1), EV_CURRENT)))
		return cut_short("its table of sections", size);
	if (header.e_phnum != PN_XNUM &&
	    !range_fits(size, header.e_phoff,
			gelf_fsize(elf, ELF_T_PHDR, header.e_phnum, EV_CURRENT)))
		return cut_short("its table of segments", size);
	for (Elf_Scn *section = NULL; (section = elf_nextscn(elf, section));) {
		g_autofree char *part = NULL;
		GElf_Shdr place;
		size_t names;

		if (!gelf_getshdr(section, &place) || elf_getshdrstrndx(elf, &names) ||
		    (names && !elf_strptr(elf, names, place.sh_name)))
			return g_strdup_printf(ELF_DAMAGED "section %zu has no readable name",
					       elf_ndxscn(section));
		if (place.sh_type == SHT_NOBITS || range_fits(size, place.sh_offset, place.sh_size))
			continue;
		part = g_strdup_printf("its section %s", elf_section_name(elf, section));
		return cut_short(part, size);
	}
	return NULL;
}

struct elf_file *elf_file_adopt(Elf *elf, const char *path, char **why_not)
{
	char *objection = elf_layout_objection(elf);
	struct elf_file *file;
	const void *id = NULL;
	ssize_t size;

	if (objection) {
		*why_not = objection;
		elf_end(elf);
		return NULL;
	}
	size = dwelf_elf_gnu_build_id(elf, &id);
	file = g_new(struct elf_file, 1);
	*file = (struct elf_file){ g_strdup(path), build_id_text(id, MAX(size, 0)), elf, -1,
				   .buffers = g_ptr_array_new_with_free_func(g_free) };
	return file;
}

/* Takes over @fd. */
static struct elf_file *file_of_fd(int fd, const char *path, char **why_not)
{
	char magic[SELFMAG] = { 0 };
	bool is_plain = pread(fd, magic, SELFMAG, 0) == SELFMAG && !memcmp(magic, ELFMAG, SELFMAG);
	struct elf_file *file = NULL;
	Elf *elf;

	elf_version(EV_CURRENT);
	elf = dwelf_elf_begin(fd);
	if (elf_kind(elf) == ELF_K_ELF) {
		file = elf_file_adopt(elf, path, why_not);
	} else {
		*why_not = g_strdup(is_plain ? ELF_DAMAGED "its ELF header is not valid" :
					       "it is not an ELF file");
		elf_end(elf);
	}
	if (!file) {
		close(fd);
		return NULL;
	}
	file->fd = fd;
	file->is_packed = !is_plain;
	return file;
}

struct elf_file *elf_file_open(const char *path, char **why_not)
{
	struct stat info;
	int fd;

	/* Merely opening a device or a pipe may block, or have an effect. */
	if (!consult_stat(path, &info) && !S_ISREG(info.st_mode)) {
		*why_not = g_strdup(S_ISDIR(info.st_mode) ? "it is a folder" :
							    "it is not a regular file");
		return NULL;
	}
	fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	if (fd >= 0)
		return file_of_fd(fd, path, why_not);
	*why_not = g_strdup(g_strerror(errno));
	return NULL;
}

struct elf_file *elf_file_mini(const struct elf_file *file, char **why_not)
{
	Elf_Scn *section = elf_section(file->elf, ".gnu_debugdata");
	Elf_Data *data = section ? elf_rawdata(section, NULL) : NULL;
	g_autofree char *reason = NULL;
	struct elf_file *mini;
	int fd;

	if (!data)
		return NULL;
	/* libdw unpacks xz only from a file. */
	fd = memfd_create("gnu_debugdata", MFD_CLOEXEC);
	if (fd < 0 || write(fd, data->d_buf, data->d_size) != (ssize_t)data->d_size) {
		*why_not = g_strdup_printf("its section .gnu_debugdata cannot be unpacked: %s",
					   g_strerror(errno));
		if (fd >= 0)
			close(fd);
		return NULL;
	}
	mini = file_of_fd(fd, file->path, &reason);
	if (!mini)
		*why_not = g_strdup("its section .gnu_debugdata cannot be unpacked");
	return mini;
}

/* libelf learnt zstd in 0.189, after the compilers and linkers of its time. */
static const char *section_unpack_zstd(struct elf_file *file, Elf_Scn *section, GElf_Shdr header,
				       const GElf_Chdr *packing)
{
	size_t skip = gelf_fsize(file->elf, ELF_T_CHDR, 1, EV_CURRENT), size;
	Elf_Data *views[] = { elf_rawdata(section, NULL), elf_getdata(section, NULL) };
	void *bytes = g_try_malloc(MAX(packing->ch_size, 1));

	g_ptr_array_add(file->buffers, bytes);
	if (!bytes || !views[0] || !views[1] || views[0]->d_size < skip)
		return "its size is impossible";
	size = ZSTD_decompress(bytes, packing->ch_size, (char *)views[0]->d_buf + skip,
			       views[0]->d_size - skip);
	if (size != packing->ch_size)
		return ZSTD_isError(size) ? ZSTD_getErrorName(size) : "its size is wrong";
	for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
		views[i]->d_buf = bytes;
		views[i]->d_size = size;
		views[i]->d_type = ELF_T_BYTE;
	}
	header.sh_flags &= ~(GElf_Xword)SHF_COMPRESSED;
	return gelf_update_shdr(section, &header) ? NULL : elf_errmsg(-1);
}

static const char *section_unpack(struct elf_file *file, Elf_Scn *section, const char *name)
{
	GElf_Chdr packing;
	GElf_Shdr header;

	if (!gelf_getshdr(section, &header) || header.sh_type == SHT_NOBITS)
		return NULL;
	if (g_str_has_prefix(name, ".zdebug_"))
		return elf_compress_gnu(section, 0, 0) < 0 ? elf_errmsg(-1) : NULL;
	if (!g_str_has_prefix(name, ".debug_") || !(header.sh_flags & SHF_COMPRESSED))
		return NULL;
	if (gelf_getchdr(section, &packing) && packing.ch_type == COMPRESSED_WITH_ZSTD)
		return section_unpack_zstd(file, section, header, &packing);
	return elf_compress(section, 0, 0) < 0 ? elf_errmsg(-1) : NULL;
}

bool elf_file_unpack(struct elf_file *file, char **why_not)
{
	for (Elf_Scn *section = NULL; (section = elf_nextscn(file->elf, section));) {
		const char *name = elf_section_name(file->elf, section);
		const char *trouble = section_unpack(file, section, name);

		if (trouble) {
			*why_not = g_strdup_printf("its section %s cannot be unpacked: %s", name,
						   trouble);
			return false;
		}
	}
	return true;
}

void elf_file_close(struct elf_file *file)
{
	if (!file)
		return;
	elf_end(file->elf);
	if (file->fd >= 0)
		close(file->fd);
	g_ptr_array_unref(file->buffers);
	g_free(file->path);
	g_free(file->build_id);
	g_free(file);
}
