// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/code_files.h"

#include <string.h>
#include <sys/stat.h>

#include "debuginfo/lines.h"
#include "debuginfo/tables.h"

/* Each has up to three descriptors open. */
enum { FILES_MOST = 200 };

struct code_file {
	struct debuginfo *info; /* null if it was not found */
	struct stat state;
	GElf_Addr base;
	GArray *ranges;
	char *source;
};

static void file_free(gpointer data)
{
	struct code_file *file = data;

	debuginfo_close(file->info);
	if (file->ranges)
		g_array_unref(file->ranges);
	g_free(file->source);
	g_free(file);
}

GHashTable *code_files_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
}

static struct debuginfo *file_find(const char *path, const char *build_id)
{
	g_autofree char *trouble = NULL;
	g_autoptr(GString) notes = g_string_new(NULL);
	struct debuginfo *info = *path == '/' ? debuginfo_open(path, NULL, &trouble) : NULL;
	struct debug_search search = { path, NULL, build_id, .takes_any = true, .notes = notes };

	if (info && (!build_id || !strcmp(info->own->build_id, build_id)))
		return info;
	debuginfo_close(info);
	if (!build_id)
		return NULL;
	debug_search_build_id(&search);
	return search.found ? debuginfo_of_file(search.found) : NULL;
}

/* It is mapped, so once it has been written over it shows other bytes, or none. */
static bool file_has_changed(const struct code_file *file)
{
	struct stat now;

	return file->info && !fstat(file->info->own->fd, &now) &&
	       (now.st_size != file->state.st_size ||
		memcmp(&now.st_mtim, &file->state.st_mtim, sizeof(now.st_mtim)) != 0);
}

struct code_file *code_file_get(GHashTable *files, const char *path, const char *build_id)
{
	g_autofree char *key = g_strconcat(path, "\n", build_id, NULL);
	struct code_file *file = g_hash_table_lookup(files, key);

	if (file && !file_has_changed(file))
		return file->info ? file : NULL;
	if (g_hash_table_size(files) >= FILES_MOST)
		g_hash_table_remove_all(files);
	file = g_new0(struct code_file, 1);
	g_hash_table_insert(files, g_steal_pointer(&key), file);
	file->info = file_find(path, build_id);
	if (!file->info)
		return NULL;
	file->info->asks_server = true;
	file->info->skips_units = true;
	file->base = elf_base(file->info->own->elf);
	fstat(file->info->own->fd, &file->state);
	return file;
}

bool code_file_place(const struct code_file *file, sp_ulong offset, sp_ulong *place)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(file->info->own->elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD || offset - segment.p_offset >= segment.p_filesz)
			continue;
		*place = offset - segment.p_offset + segment.p_vaddr - file->base;
		return true;
	}
	return false;
}

void code_file_symbol(struct code_file *file, sp_ulong place, struct level_name *name)
{
	const struct binary_symbol *symbol =
		debug_symbol_at(debuginfo_symbols(file->info), file->base + place);

	if (!symbol)
		return;
	name->symbol = symbol->name;
	name->offset = file->base + name->place - symbol->address;
	name->size = symbol->size;
}

void code_file_source(struct code_file *file, sp_ulong place, struct level_name *name)
{
	if (!file->ranges)
		file->ranges = unit_ranges_new(debuginfo_dwarf(file->info));
	g_free(file->source);
	name->source = file->source = source_at(file->ranges, file->base + place, &name->line);
}
