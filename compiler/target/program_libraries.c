// SPDX-License-Identifier: GPL-2.0-or-later
/* The libraries that a program needs, by the rules of ld.so(8). ldd would run the program's loader. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "support/files.h"
#include "support/names.h"
#include "target/program.h"

#define CACHE_MAGIC "glibc-ld.so.cache1.1"
#define USUAL_FOLDERS                                                        \
	"/lib/x86_64-linux-gnu:/usr/lib/x86_64-linux-gnu:/lib64:/usr/lib64:" \
	"/lib/i386-linux-gnu:/usr/lib/i386-linux-gnu:/lib32:/usr/lib32:/lib:/usr/local/lib:/usr/lib"

/* What a file tells the loader. */
struct object {
	struct program_file file;
	const struct object *loader; /* the one that needed it */
	int machine;
	bool is_shared, is_pie;
	const char *interpreter, *soname, *rpath, *runpath;
	string_list needed;
};

static Elf_Data *bytes_at(Elf *elf, GElf_Addr address, size_t size)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++)
		if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz)
			return elf_getdata_rawchunk(
				elf, (int64_t)(address - segment.p_vaddr + segment.p_offset), size,
				ELF_T_BYTE);
	return NULL;
}

static const char *text_at(const Elf_Data *data, size_t offset)
{
	const char *text =
		data && offset < data->d_size ? (const char *)data->d_buf + offset : NULL;

	return text ? arena_strndup(text, strnlen(text, data->d_size - offset)) : NULL;
}

static void dynamic_read(struct object *object, Elf *elf, Elf_Data *entries)
{
	GElf_Xword address = 0, size = 0;
	Elf_Data *strings;
	GElf_Dyn entry;

	for (int i = 0; gelf_getdyn(entries, i, &entry) && entry.d_tag != DT_NULL; i++) {
		address = entry.d_tag == DT_STRTAB ? entry.d_un.d_ptr : address;
		size = entry.d_tag == DT_STRSZ ? entry.d_un.d_val : size;
	}
	strings = bytes_at(elf, address, size);
	for (int i = 0; gelf_getdyn(entries, i, &entry) && entry.d_tag != DT_NULL; i++) {
		const char *text = text_at(strings, entry.d_un.d_val);

		if (entry.d_tag == DT_FLAGS_1)
			object->is_pie = entry.d_un.d_val & DF_1_PIE;
		else if (entry.d_tag == DT_NEEDED && text)
			vec_push(&object->needed, text);
		else if (entry.d_tag == DT_SONAME)
			object->soname = text;
		else if (entry.d_tag == DT_RPATH)
			object->rpath = text;
		else if (entry.d_tag == DT_RUNPATH)
			object->runpath = text;
	}
}

static struct object *object_read(struct program_file file, const struct object *loader)
{
	struct object *object = arena_new(struct object, file, loader);
	int fd = open(program_path_here(file), O_RDONLY | O_CLOEXEC);
	GElf_Ehdr header;
	GElf_Phdr segment;
	Elf *elf;

	if (fd < 0)
		return object;
	elf_version(EV_CURRENT);
	elf = elf_begin(fd, ELF_C_READ, NULL);
	if (gelf_getehdr(elf, &header)) {
		/* x32 has x86-64's number, and the other class. */
		object->machine = header.e_machine << 2 | gelf_getclass(elf);
		object->is_shared = header.e_type == ET_DYN;
	}
	for (int i = 0; gelf_getphdr(elf, i, &segment); i++) {
		int64_t at = (int64_t)segment.p_offset;

		if (segment.p_type == PT_INTERP)
			object->interpreter = text_at(
				elf_getdata_rawchunk(elf, at, segment.p_filesz, ELF_T_BYTE), 0);
		else if (segment.p_type == PT_DYNAMIC)
			dynamic_read(object, elf,
				     elf_getdata_rawchunk(elf, at, segment.p_filesz, ELF_T_DYN));
	}
	elf_end(elf);
	close(fd);
	return object;
}

bool program_is_library(struct program_file file)
{
	const struct object *object = object_read(file, NULL);

	return object->is_shared && !object->is_pie && (object->soname || !object->interpreter);
}

static struct object *path_try(const struct object *loader, const char *path)
{
	struct program_file file;
	struct object *object;
	const char *why_not;

	if (!program_resolve(loader->file.root, arena_take(g_canonicalize_filename(path, NULL)),
			     &file, &why_not))
		return NULL;
	object = object_read(file, loader);
	return object->machine == loader->machine ? object : NULL;
}

/* $ORIGIN is the folder of @owner. */
static struct object *folders_try(const struct object *loader, const struct object *owner,
				  const char *list, const char *name)
{
	g_auto(GStrv) folders = g_strsplit(list ? list : "", ":", -1);
	g_autofree char *origin = g_path_get_dirname(owner->file.path);
	struct object *found = NULL;

	for (char **folder = folders; *folder && !found; folder++) {
		g_autoptr(GString) path = g_string_new(*folder);

		g_string_replace(path, "${ORIGIN}", origin, 0);
		g_string_replace(path, "$ORIGIN", origin, 0);
		found = path_try(loader, path_join(path->str, name));
	}
	return found;
}

static struct object *cache_try(const struct object *loader, const char *name)
{
	enum { COUNT_AT = sizeof(CACHE_MAGIC) - 1, HEADER_SIZE = 48 };
	struct {
		guint32 flags, name, path, unused;
		guint64 hardware;
	} entry;
	struct program_file file;
	struct object *found = NULL;
	const char *why_not, *bytes = NULL, *cache = NULL;
	guint32 count;
	size_t size = 0;

	if (program_resolve(loader->file.root, "/etc/ld.so.cache", &file, &why_not))
		bytes = file_read(program_path_here(file), &size);
	/* A table in an older form may come first. */
	if (bytes)
		cache = memmem(bytes, size, CACHE_MAGIC, COUNT_AT);
	size = cache ? size - (cache - bytes) : 0;
	if (size < HEADER_SIZE)
		return NULL;
	memcpy(&count, cache + COUNT_AT, sizeof(count));
	for (size_t i = 0; i < MIN(count, (size - HEADER_SIZE) / sizeof(entry)) && !found; i++) {
		memcpy(&entry, cache + HEADER_SIZE + i * sizeof(entry), sizeof(entry));
		if (!entry.hardware && entry.name < size && entry.path < size &&
		    !strcmp(cache + entry.name, name))
			found = path_try(loader, cache + entry.path);
	}
	return found;
}

static struct object *library_search(const struct object *loader, const char *name)
{
	const struct object *program = loader;
	struct object *found = NULL;

	if (strchr(name, '/'))
		return path_try(loader, name);
	for (;; program = program->loader) {
		if (!found && !loader->runpath && !program->runpath)
			found = folders_try(loader, program, program->rpath, name);
		if (!program->loader)
			break;
	}
	if (!found)
		found = folders_try(loader, program, program_variable("LD_LIBRARY_PATH"), name);
	if (!found)
		found = folders_try(loader, loader, loader->runpath, name);
	if (!found)
		found = cache_try(loader, name);
	return found ? found : folders_try(loader, loader, USUAL_FOLDERS, name);
}

program_file_list program_libraries(struct program_file program)
{
	const struct object *first = object_read(program, NULL);
	const struct object *interpreter =
		first->interpreter ? path_try(first, first->interpreter) : NULL;
	VEC(const struct object *) objects = { 0 };
	g_autoptr(GHashTable) sought = NULL;
	program_file_list files = { 0 };

	vec_push(&objects, first);
	vec_each(object, objects) {
		vec_each(name, object->needed) {
			const struct object *found =
				names_get(sought, name) ? NULL : library_search(object, name);

			if (!found)
				continue;
			names_put(&sought, name, found);
			vec_push(&objects, found);
			program_files_add(&files, found->file);
		}
	}
	if (interpreter)
		program_files_add(&files, interpreter->file);
	return files;
}

bool program_library_named(struct program_file program, const char *name, struct program_file *file)
{
	const struct object *found = library_search(object_read(program, NULL), name);

	if (found)
		*file = found->file;
	return found;
}
