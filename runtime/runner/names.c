// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/names.h"

#include <elfutils/libdwfl.h>
#include <string.h>

enum { ANCESTORS_MOST = 64 };

struct mapping {
	struct sp_mapping_record where;
	const char *path;
};

struct process {
	GArray *mappings; /* oldest first */
	guint parent;	  /* whose mappings it started with */
};

struct file {
	Dwfl *session;
	Dwfl_Module *module; /* null if it cannot be read */
};

struct name {
	const char *text, *path;
	GElf_Off offset, size;
};

static void process_free(gpointer process)
{
	g_array_unref(((struct process *)process)->mappings);
	g_free(process);
}

static void file_free(gpointer file)
{
	dwfl_end(((struct file *)file)->session);
	g_free(file);
}

void names_init(struct names *names)
{
	names->processes = g_hash_table_new_full(NULL, NULL, NULL, process_free);
	names->files = g_hash_table_new_full(NULL, NULL, NULL, file_free);
}

void names_clear(struct names *names)
{
	g_hash_table_unref(names->processes);
	g_hash_table_unref(names->files);
}

void names_add_mapping(struct names *names, const struct sp_mapping_record *record,
		       const char *path)
{
	struct process *process =
		g_hash_table_lookup(names->processes, GUINT_TO_POINTER(record->pid));
	struct mapping mapping = { *record, g_intern_string(path) };

	if (!process) {
		process = g_new0(struct process, 1);
		process->mappings = g_array_new(FALSE, FALSE, sizeof(mapping));
		g_hash_table_insert(names->processes, GUINT_TO_POINTER(record->pid), process);
	}
	if (record->size)
		g_array_append_val(process->mappings, mapping);
	else
		process->parent = record->parent;
}

static const struct mapping *mapping_find(const struct names *names, guint pid, sp_ulong address)
{
	for (int depth = 0; depth < ANCESTORS_MOST; depth++) {
		const struct process *process =
			g_hash_table_lookup(names->processes, GUINT_TO_POINTER(pid));

		if (!process)
			break;
		for (guint i = process->mappings->len; i--;) {
			const struct mapping *mapping =
				&g_array_index(process->mappings, struct mapping, i);

			if (address - mapping->where.start < mapping->where.size)
				return mapping;
		}
		pid = process->parent;
	}
	return NULL;
}

static Dwfl_Module *file_open(struct names *names, const char *path)
{
	static const Dwfl_Callbacks callbacks = { .find_elf = dwfl_build_id_find_elf,
						  .find_debuginfo = dwfl_build_id_find_debuginfo };
	struct file *file = g_hash_table_lookup(names->files, path);

	if (file)
		return file->module;
	file = g_new0(struct file, 1);
	file->session = dwfl_begin(&callbacks);
	if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
		file->module = dwfl_report_elf(file->session, path, path, -1, 0, true);
	dwfl_report_end(file->session, NULL, NULL);
	g_hash_table_insert(names->files, (gpointer)path, file);
	return file->module;
}

static struct name name_find(struct names *names, guint pid, sp_ulong address)
{
	const struct mapping *mapping = mapping_find(names, pid, address);
	Dwfl_Module *module = mapping ? file_open(names, mapping->path) : NULL;
	struct name name = { .path = mapping ? mapping->path : NULL };
	GElf_Addr bias = 0;
	Elf *elf = module ? dwfl_module_getelf(module, &bias) : NULL;
	GElf_Phdr segment;

	if (mapping)
		name.offset = address - mapping->where.start + mapping->where.offset;
	for (int i = 0; elf && gelf_getphdr(elf, i, &segment); i++) {
		GElf_Off offset;
		GElf_Sym symbol;

		if (segment.p_type != PT_LOAD || name.offset - segment.p_offset >= segment.p_filesz)
			continue;
		name.text = dwfl_module_addrinfo(
			module, name.offset - segment.p_offset + segment.p_vaddr + bias, &offset,
			&symbol, NULL, NULL, NULL);
		/* The nearest symbol of a stripped file is mostly some other function's. */
		if (name.text && offset < symbol.st_size)
			return (struct name){ name.text, name.path, offset, symbol.st_size };
		name.text = NULL;
	}
	return name;
}

static void frame_show(GString *to, sp_ulong address, struct name name, enum sp_naming naming)
{
	const char *slash = name.path ? strrchr(name.path, '/') : NULL;

	if (naming == SP_NAMING_FOLDED && name.text)
		g_string_append_printf(to, ";%.*s", (int)strcspn(name.text, "@"), name.text);
	else if (naming == SP_NAMING_FOLDED)
		g_string_append_printf(to, slash ? ";[%s]" : ";%s",
				       slash	 ? slash + 1 :
				       name.path ? name.path :
						   "[unknown]");
	else if (naming == SP_NAMING_BRIEF && name.text)
		g_string_append_printf(to, "%s+0x%lx\n", name.text, name.offset);
	else if (naming == SP_NAMING_BRIEF)
		g_string_append_printf(to, "0x%llx\n", address);
	else if (name.text)
		g_string_append_printf(to, " 0x%llx : %s+0x%lx/0x%lx [%s]\n", address, name.text,
				       name.offset, name.size, name.path);
	else if (name.path)
		g_string_append_printf(to, " 0x%llx [%s+0x%lx]\n", address, name.path, name.offset);
	else
		g_string_append_printf(to, " 0x%llx\n", address);
}

void names_show_stack(struct names *names, const struct sp_stack_record *stack,
		      const sp_ulong *frames, GString *to)
{
	for (sp_ulong i = 0; i < stack->count; i++) {
		sp_ulong level = stack->naming == SP_NAMING_FOLDED ? stack->count - 1 - i : i;
		/* A return address may be just past the end of the function that made the call. */
		struct name name = name_find(names, stack->pid, frames[level] - (level > 0));

		name.offset += level > 0;
		frame_show(to, frames[level], name, stack->naming);
	}
}
