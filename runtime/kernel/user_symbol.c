// SPDX-License-Identifier: GPL-2.0-or-later
/* Names for user addresses inside a handler, and the records from which the runner prints stacks. */
#include <linux/ptrace.h>
#include <linux/string.h>

#include "core/ring.h"
#include "kernel/processor.h"
#include "kernel/stack.h"
#include "kernel/user_stack.h"

enum { FILES_SHARED_MOST = 8 };

struct name {
	const char *symbol, *demangled, *source; /* null if unknown */
	sp_u32 offset, size, line;
};

static struct name name_find(const struct sp_level *level)
{
	sp_u32 place = level->place - !!(level->flags & SP_LEVEL_RETURN);
	const struct sp_symbol *symbol;
	struct name name = {};

	if (!level->image || !level->tables)
		return name;
	name.source = sp_tables_line(level->tables, place, &name.line);
	symbol = sp_tables_symbol(level->tables, place);
	if (symbol) {
		name.symbol = sp_tables_string(level->tables, symbol->name);
		name.demangled = sp_tables_string(level->tables, symbol->demangled);
		name.offset = level->place - symbol->place;
		name.size = symbol->size;
	}
	return name;
}

/*
 * What an address means in process @pid. That it was taken there counts for most, then what the
 * process has mapped now, and then that it was taken in another. The task that runs a report is
 * hardly ever the one that is meant.
 */
static struct sp_level level_find(struct sp_ctx *c, struct sp_user_stack *stack, sp_ulong address,
				  pid_t pid, bool is_from_earlier)
{
	struct sp_level seen = { address }, now = { address };
	enum sp_certainty certainty = stack && address ? sp_sighting_find(&seen, pid) : SP_UNSEEN;

	if (!stack || pid != current->tgid || (certainty && sp_context_of(c)->report) ||
	    (certainty == SP_SEEN_THERE && is_from_earlier))
		return seen;
	if (sp_ctx_may_sleep(c))
		sp_images_follow(true);
	if (!sp_user_locate(stack, address, &now)->is_mapped ||
	    (certainty && seen.image == now.image && seen.place == now.place))
		return seen;
	return now;
}

void sp_user_symbol(struct sp_ctx *c, char *to, sp_long address, enum sp_detail detail)
{
	struct sp_user_stack *stack = sp_user_stack_open(c);
	struct sp_level level = level_find(c, stack, address, current->tgid, false);
	sp_long size = sp_script.limits.string_size;
	struct name name;

	if (stack && stack->lacks_tables && !level.image)
		sp_context_lose(sp_context_of(c), SP_LOSS_TABLES);
	/* The answer is about this very address, whatever it was taken as. */
	level.flags = 0;
	name = name_find(&level);
	if (detail == SP_DETAIL_NAME && name.symbol)
		sp_str_set(to, name.symbol);
	else if (detail == SP_DETAIL_DATA && name.symbol)
		snprintf(to, size, "%s+0x%x/0x%x [%s]", name.symbol, name.offset, name.size,
			 level.image->path);
	else if (detail == SP_DETAIL_DATA && level.image)
		snprintf(to, size, "0x%llx [%s+0x%x]", address, level.image->path, level.place);
	else if (detail == SP_DETAIL_BUILD_ID && level.image && *level.image->build_id)
		sp_str_set(to, level.image->build_id);
	else if (detail == SP_DETAIL_BUILD_ID && level.image)
		sp_fail(c, "%s has no build id", level.image->path);
	else if (detail == SP_DETAIL_BUILD_ID)
		sp_fail(c, "module cannot be found");
	else
		sp_source_show(to, address, name.source, name.line, detail);
}

/* Goes through a backtrace's text, or with none through the stack itself. */
struct cursor {
	struct sp_ctx *c;
	struct sp_user_stack *stack;
	sp_u32 count;
	pid_t pid;
	bool is_text;
};

static struct cursor cursor_open(struct sp_ctx *c, const char *text, pid_t pid,
				 const struct pt_regs *start)
{
	struct cursor cursor = { c, sp_user_stack_open(c), .pid = pid, .is_text = text };

	cursor.count =
		text ? sp_frames_parse(c, text) : sp_user_walk(c, sp_script.limits.frames, start);
	for (sp_u32 i = 0; text && cursor.stack && i < cursor.count; i++) {
		struct sp_level *level = &cursor.stack->levels[i];

		*level = level_find(c, cursor.stack, sp_context_of(c)->frames[i], pid, true);
	}
	return cursor;
}

/* A script that only prints addresses has no tables, and leaves them all to the runner. */
static struct sp_level cursor_level(const struct cursor *cursor, sp_u32 index)
{
	struct sp_level level = { sp_context_of(cursor->c)->frames[index] };

	if (cursor->stack)
		level = cursor->stack->levels[index];
	if (cursor->is_text && !level.image && index)
		level.flags |= SP_LEVEL_RETURN;
	return level;
}

static sp_long level_show(char *to, sp_long size, const struct sp_level *level, bool is_inexact)
{
	struct name name = name_find(level);
	const char *end = is_inexact ? SP_INEXACT_MARK "\n" : "\n";

	if (!level->address)
		return scnprintf(to, size, "0x0" SP_CUT_MARK "\n");
	if (!level->image)
		return scnprintf(to, size, "0x%llx%s", level->address, end);
	if (!name.symbol)
		return scnprintf(to, size, "0x%llx [%s+0x%x]%s", level->address,
				 kbasename(level->image->path), level->place, end);
	return scnprintf(to, size, "%s+0x%x [%s]%s", name.demangled, name.offset,
			 kbasename(level->image->path), end);
}

void sp_user_stack_sprint(struct sp_ctx *c, char *to, const char *text)
{
	struct cursor cursor = cursor_open(c, text, current->tgid, NULL);
	sp_long size = sp_script.limits.string_size, length = 0;
	bool is_inexact = false;

	*to = '\0';
	for (sp_u32 i = 0; i < cursor.count && length < size - 1; i++) {
		struct sp_level level = cursor_level(&cursor, i);

		length += level_show(to + length, size - length, &level, is_inexact);
		is_inexact = level.flags & SP_LEVEL_NO_RULES;
	}
}

struct writer {
	char *record; /* null while the size is being measured */
	sp_u32 size;
	sp_u32 file_count;
	struct {
		const struct sp_image *image;
		sp_u32 path, build_id;
	} files[FILES_SHARED_MOST];
};

static sp_u32 text_write(struct writer *writer, const char *text)
{
	sp_u32 start = writer->size, length;

	if (!text)
		return 0;
	length = strnlen(text, SP_PATH_SIZE);
	if (writer->record) {
		memcpy(writer->record + start, text, length);
		writer->record[start + length] = '\0';
	}
	writer->size += length + 1;
	return start;
}

static void file_write(struct writer *writer, const struct sp_image *image,
		       struct sp_level_record *to)
{
	sp_u32 i = 0;

	while (i < writer->file_count && writer->files[i].image != image)
		i++;
	if (i == writer->file_count) {
		i = i < FILES_SHARED_MOST ? writer->file_count++ : i - 1;
		writer->files[i].image = image;
		writer->files[i].path = text_write(writer, image->path);
		writer->files[i].build_id = text_write(writer, image->build_id);
	}
	to->path = writer->files[i].path;
	to->build_id = writer->files[i].build_id;
}

/* Returns the size of the record. */
static sp_u32 levels_write(const struct cursor *cursor, struct sp_stack_record *record)
{
	struct writer writer = { (char *)record,
				 sizeof(*record) + cursor->count * sizeof(struct sp_level_record) };

	for (sp_u32 i = 0; i < cursor->count; i++) {
		struct sp_level level = cursor_level(cursor, i);
		struct name name = name_find(&level);
		struct sp_level_record out = { level.address, level.place, level.flags,
					       name.offset,   name.size,   name.line };

		if (level.image)
			file_write(&writer, level.image, &out);
		out.symbol = text_write(&writer, name.symbol);
		out.source = text_write(&writer, name.source);
		if (record)
			((struct sp_level_record *)(record + 1))[i] = out;
	}
	return writer.size;
}

static void cursor_print(struct cursor cursor, enum sp_naming naming)
{
	struct sp_stack_record *record =
		sp_record_add(cursor.c, SP_RECORD_USER_LEVELS, levels_write(&cursor, NULL));

	if (!record)
		return;
	*record = (struct sp_stack_record){ cursor.pid, naming, cursor.count };
	levels_write(&cursor, record);
}

void sp_user_stack_print(struct sp_ctx *c, const char *text, sp_long pid, enum sp_naming naming)
{
	cursor_print(cursor_open(c, text, pid, NULL), naming);
}

void sp_user_stack_print_from(struct sp_ctx *c, sp_long ip, sp_long sp, sp_long bp)
{
	struct pt_regs start = { .sp = sp };

	instruction_pointer_set(&start, ip);
	sp_frame_pointer_set(&start, bp);

	cursor_print(cursor_open(c, NULL, current->tgid, &start), SP_NAMING_FULL);
}
