// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/names.h"

#include <stdlib.h>
#include <string.h>

#include "debuginfo/tables.h"
#include "runner/code_files.h"

enum { ANCESTORS_MOST = 64 };

struct mapping {
	struct sp_mapping_record where;
	const char *path;
};

struct process {
	GArray *mappings; /* oldest first */
	guint parent;	  /* whose mappings it started with */
};

static void process_free(gpointer process)
{
	g_array_unref(((struct process *)process)->mappings);
	g_free(process);
}

void names_init(struct names *names)
{
	names->processes = g_hash_table_new_full(NULL, NULL, NULL, process_free);
	names->files = code_files_new();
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

/* One level of a stack, on its way to being printed. */
struct level {
	sp_ulong address;
	bool is_return, is_inexact;
	const char *build_id;
	struct level_name name;
};

static struct code_file *level_locate(struct names *names, guint pid, struct level *level)
{
	struct level_name *name = &level->name;
	const struct mapping *mapping;
	struct code_file *file;

	if (name->path)
		return code_file_get(names->files, name->path, level->build_id);
	mapping = mapping_find(names, pid, level->address - level->is_return);
	if (!mapping)
		return NULL;
	name->path = mapping->path;
	name->place = level->address - mapping->where.start + mapping->where.offset;
	file = code_file_get(names->files, name->path, NULL);
	if (!file || !code_file_place(file, name->place - level->is_return, &name->place))
		return NULL;
	name->place += level->is_return;
	return file;
}

/* A return address may be just past the end of the function that made the call. */
static void level_complete(struct names *names, guint pid, struct level *level, bool wants_source)
{
	struct level_name *name = &level->name;
	struct code_file *file;

	if (!level->address || (name->symbol && (name->source || !wants_source)))
		return;
	file = level_locate(names, pid, level);
	if (file && !name->symbol)
		code_file_symbol(file, name->place - level->is_return, name);
	if (file && !name->source && wants_source)
		code_file_source(file, name->place - level->is_return, name);
}

static void folded_show(GString *to, const struct level *level, const char *symbol)
{
	const char *path = level->name.path, *slash = path ? strrchr(path, '/') : NULL;
	size_t start = to->len + 1;

	if (symbol)
		g_string_append_printf(to, ";%s", symbol);
	else if (slash)
		g_string_append_printf(to, ";[%s]", slash + 1);
	else if (level->address)
		g_string_append_printf(to, ";%s", path ? path : "[unknown]");
	else
		g_string_append(to, ";[cut short]");
	/* Rust has semicolons in the names of its arrays, and a file's name may hold anything. */
	g_strdelimit(to->str + start, ";", ':');
	g_strdelimit(to->str + start, "\r\n", '?');
}

static void source_show(GString *to, const struct level_name *name)
{
	if (name->source)
		g_string_append_printf(to, " at %s:%d", name->source, name->line);
}

static void full_show(GString *to, const struct level *level, const char *symbol,
		      enum sp_naming naming)
{
	const struct level_name *name = &level->name;

	g_string_append_printf(to, " 0x%llx", level->address);
	if (symbol)
		g_string_append_printf(to, " : %s+0x%llx/0x%llx", symbol, name->offset, name->size);
	if (naming == SP_NAMING_LINES)
		source_show(to, name);
	if (symbol)
		g_string_append_printf(to, " [%s]", name->path);
	else if (name->path)
		g_string_append_printf(to, " [%s+0x%llx]", name->path, name->place);
	if (naming != SP_NAMING_LINES)
		source_show(to, name);
}

static void level_show(GString *to, const struct level *level, enum sp_naming naming)
{
	char *demangled = level->name.symbol ? symbol_demangled(level->name.symbol) : NULL;
	const char *symbol = demangled ? demangled : level->name.symbol;

	if (naming == SP_NAMING_FOLDED)
		folded_show(to, level, symbol);
	else if (naming != SP_NAMING_BRIEF)
		full_show(to, level, symbol, naming);
	else if (symbol)
		g_string_append_printf(to, "%s+0x%llx", symbol, level->name.offset);
	else
		g_string_append_printf(to, "0x%llx", level->address);
	free(demangled);
	if (naming == SP_NAMING_FOLDED)
		return;
	if (!level->address || level->is_inexact)
		g_string_append(to, level->address ? SP_INEXACT_MARK : SP_CUT_MARK);
	g_string_append_c(to, '\n');
}

static sp_ulong level_number(const struct sp_stack_record *stack, sp_ulong shown)
{
	return stack->naming == SP_NAMING_FOLDED ? stack->count - 1 - shown : shown;
}

void names_show_stack(struct names *names, const struct sp_stack_record *stack,
		      const sp_ulong *frames, GString *to)
{
	for (sp_ulong i = 0; i < stack->count; i++) {
		struct level level = { frames[level_number(stack, i)], level_number(stack, i) > 0 };

		level_complete(names, stack->pid, &level, false);
		level_show(to, &level, stack->naming);
	}
}

static bool text_take(const struct sp_stack_record *stack, size_t size, sp_u32 offset,
		      const char **text)
{
	const char *payload = (const char *)stack;

	if (offset >= size || (offset && !memchr(payload + offset, '\0', size - offset)))
		return false;
	*text = offset ? payload + offset : NULL;
	return true;
}

bool names_show_levels(struct names *names, const struct sp_stack_record *stack, size_t size,
		       GString *to)
{
	const struct sp_level_record *records = (const void *)(stack + 1);

	for (sp_ulong i = 0; i < stack->count; i++) {
		const struct sp_level_record *record = &records[level_number(stack, i)];
		struct level level = {
			record->address,
			record->flags & SP_LEVEL_RETURN,
			record != records && record[-1].flags & SP_LEVEL_NO_RULES,
			.name = { .place = record->place,
				  .offset = record->offset,
				  .size = record->size,
				  .line = (int)record->line },
		};

		if (!text_take(stack, size, record->path, &level.name.path) ||
		    !text_take(stack, size, record->build_id, &level.build_id) ||
		    !text_take(stack, size, record->symbol, &level.name.symbol) ||
		    !text_take(stack, size, record->source, &level.name.source) ||
		    (level.name.symbol && !level.name.path))
			return false;
		if (!(record->flags & SP_LEVEL_AMBIGUOUS))
			level_complete(names, stack->pid, &level,
				       stack->naming == SP_NAMING_FULL ||
					       stack->naming == SP_NAMING_LINES);
		level_show(to, &level, stack->naming);
	}
	return true;
}
