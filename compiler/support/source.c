// SPDX-License-Identifier: GPL-2.0-or-later
#include "support/source.h"

#include <elf.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "debuginfo/consult.h"
#include "support/diag.h"

enum { EXCERPT_BEFORE = 70, EXCERPT_AFTER = 50 };

static bool looks_like_wide_text(const guchar *text, size_t size)
{
	if (size < 2)
		return false;
	if ((text[0] == 0xff && text[1] == 0xfe) || (text[0] == 0xfe && text[1] == 0xff))
		return true;
	return size >= 4 &&
	       ((!text[1] && !text[3] && text[0]) || (!text[0] && !text[2] && text[3]));
}

struct source *source_new(const char *name, const char *text, size_t size, bool library)
{
	static const char byte_order_mark[] = "\xef\xbb\xbf";
	char *clean;
	size_t length = 0;

	if (size > SOURCE_SIZE_MAX) {
		diag_error(LOC_NONE, "%s is larger than the limit of %d MiB", name,
			   SOURCE_SIZE_MAX >> 20);
		return NULL;
	}
	if (looks_like_wide_text((const guchar *)text, size)) {
		diag_error(LOC_NONE, "%s:1:1: the file is saved as UTF-16 or UTF-32", name);
		diag_hint("save it as UTF-8, or convert it with iconv -t UTF-8");
		return NULL;
	}
	if (size >= SELFMAG && !memcmp(text, ELFMAG, SELFMAG)) {
		diag_error(LOC_NONE, "%s is a compiled file, not a script", name);
		diag_hint("spile-run runs a built script, and -c runs a program to be traced");
		return NULL;
	}
	if (size >= 3 && !memcmp(text, byte_order_mark, 3)) {
		text += 3;
		size -= 3;
	}
	/* Every kind of line ending becomes a newline here, so nothing later has to know. */
	clean = arena_alloc(size + 1);
	for (size_t i = 0; i < size; i++)
		if (text[i] != '\r' || i + 1 == size || text[i + 1] != '\n')
			clean[length++] = (char)(text[i] == '\r' ? '\n' : text[i]);
	return arena_new(struct source, .name = name, .text = clean, .size = length,
			 .library = library);
}

static FILE *source_open(const char *path)
{
	if (!strcmp(path, "-")) {
		consult_unrepeatable();
		return stdin;
	}
	consult_file(path);
	return fopen(path, "re");
}

struct source *source_read(const char *path, bool library)
{
	bool standard_input = !strcmp(path, "-");
	FILE *file = source_open(path);
	g_autoptr(GString) text = g_string_new(NULL);
	int error = file ? 0 : errno;
	char bytes[65536];

	while (!error && !feof(file) && text->len <= SOURCE_SIZE_MAX) {
		g_string_append_len(text, bytes, (gssize)fread(bytes, 1, sizeof(bytes), file));
		if (ferror(file))
			error = errno;
	}
	if (file && !standard_input)
		fclose(file);
	if (error) {
		diag_error(LOC_NONE, "cannot read %s: %s", path, g_strerror(error));
		return NULL;
	}
	return source_new(standard_input ? "<input>" : path, text->str, text->len, library);
}

int loc_line(struct loc loc)
{
	struct source *source = loc.source;
	int low = 0, high;

	if (!source->line_starts.count) {
		vec_push(&source->line_starts, 0);
		for (size_t i = 0; i < source->size; i++)
			if (source->text[i] == '\n')
				vec_push(&source->line_starts, i + 1);
	}
	for (high = source->line_starts.count; high - low > 1;) {
		int middle = (low + high) / 2;

		if (source->line_starts.at[middle] <= loc.offset)
			low = middle;
		else
			high = middle;
	}
	return low + 1;
}

static const char *loc_line_start(struct loc loc)
{
	int line = loc_line(loc);

	return loc.source->text + loc.source->line_starts.at[line - 1];
}

/* A byte that is not part of valid UTF-8 is taken for a Latin-1 character. */
static const char *next_character(const char *at)
{
	return (gint32)g_utf8_get_char_validated(at, -1) > 0 ? g_utf8_next_char(at) : at + 1;
}

const char *loc_name(struct loc loc)
{
	/* Places are mostly asked for in order, and a script may be one long line. */
	static const char *counted_line, *counted_to;
	static int counted;
	const char *start = loc_line_start(loc), *end = loc.source->text + loc.offset;

	if (counted_line != start || end - start < counted_to - end) {
		counted_line = counted_to = start;
		counted = 1;
	}
	for (; counted_to > end; counted--)
		counted_to = MAX(g_utf8_prev_char(counted_to), end);
	for (; counted_to < end; counted++)
		counted_to = next_character(counted_to);
	return arena_printf("%s:%d:%d", loc.source->name, loc_line(loc), counted);
}

const char *loc_excerpt(struct loc loc)
{
	const char *at = loc.source->text + loc.offset, *start = loc_line_start(loc), *end = at;
	GString *text = g_string_new(NULL);
	g_autoptr(GString) caret = g_string_new(NULL);
	int line = loc_line(loc);

	g_string_printf(text, "%5d | ", line);
	g_string_printf(caret, "%*s| ", (int)text->len - 2, "");
	if (at - start > EXCERPT_BEFORE) {
		start = g_utf8_next_char(g_utf8_prev_char(at - EXCERPT_BEFORE));
		g_string_append(text, "...");
		g_string_append(caret, "   ");
	}
	while (*end && *end != '\n' &&
	       end - at < EXCERPT_AFTER + MAX(0, EXCERPT_BEFORE - (at - start)))
		end = next_character(end);
	for (const char *each = start; each < end; each = next_character(each)) {
		bool control = g_ascii_iscntrl(*each) && *each != '\t';

		g_string_append_len(text, control ? "?" : each, next_character(each) - each);
		if (each < at)
			g_string_append_c(caret, *each == '\t' ? '\t' : ' ');
		else if (each > at && each < at + loc.length)
			g_string_append_c(caret, '~');
		else if (each == at)
			g_string_append_c(caret, '^');
	}
	g_string_append_printf(text, "%s\n%s%s\n", *end && *end != '\n' ? "..." : "", caret->str,
			       at == end ? "^" : "");
	return arena_finish(text);
}

struct loc loc_user(struct loc loc)
{
	while (loc.source && loc.source->library)
		loc = loc.expansion ? *loc.expansion : LOC_NONE;
	return loc;
}

bool loc_same(struct loc a, struct loc b)
{
	return a.source == b.source && a.offset == b.offset;
}
