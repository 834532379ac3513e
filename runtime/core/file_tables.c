// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/file_tables.h"

enum { SEGMENTS_MOST = 64 };

static const void *part_start(const struct sp_tables *tables, enum sp_part_kind kind)
{
	return (const char *)tables + tables->parts[kind].offset;
}

sp_bool sp_tables_check(const struct sp_tables *tables, sp_ulong size)
{
	const char *strings;

	if (size < sizeof(*tables) || (tables->word != 4 && tables->word != 8))
		return 0;
	for (int kind = 0; kind < SP_PARTS; kind++)
		if (tables->parts[kind].offset % 8 ||
		    (sp_ulong)tables->parts[kind].offset + tables->parts[kind].size > size)
			return 0;
	strings = part_start(tables, SP_PART_STRINGS);
	return tables->parts[SP_PART_STRINGS].size &&
	       !strings[tables->parts[SP_PART_STRINGS].size - 1] &&
	       tables->eh_frame_size <= tables->parts[SP_PART_FRAMES].size;
}

struct sp_reader sp_tables_reader(const struct sp_tables *tables, enum sp_part_kind kind,
				  sp_ulong offset)
{
	const sp_u8 *start = part_start(tables, kind);
	struct sp_reader reader = { start, start + tables->parts[kind].size, 0 };

	sp_reader_take(&reader, offset);
	return reader;
}

const char *sp_tables_string(const struct sp_tables *tables, sp_ulong offset)
{
	const char *strings = part_start(tables, SP_PART_STRINGS);

	return offset < tables->parts[SP_PART_STRINGS].size ? strings + offset : "";
}

/* For parts whose items start with their place. */
static const void *item_find(const struct sp_tables *tables, enum sp_part_kind kind, sp_ulong size,
			     sp_u32 place)
{
	const char *items = part_start(tables, kind);
	sp_ulong low = 0, high = tables->parts[kind].size / size;

	while (low < high) {
		sp_ulong middle = (low + high) / 2;

		if (*(const sp_u32 *)(items + middle * size) <= place)
			low = middle + 1;
		else
			high = middle;
	}
	return low ? items + (low - 1) * size : SP_NULL;
}

const struct sp_mark *sp_tables_mark(const struct sp_tables *tables, enum sp_part_kind kind,
				     sp_u32 place)
{
	return item_find(tables, kind, sizeof(struct sp_mark), place);
}

static sp_ulong segment_count(const struct sp_tables *tables)
{
	sp_ulong count = tables->parts[SP_PART_SEGMENTS].size / sizeof(struct sp_segment);

	return count < SEGMENTS_MOST ? count : SEGMENTS_MOST;
}

/* From the last, since the zeroed end of one segment may lie over the next one's bytes. */
sp_bool sp_tables_place(const struct sp_tables *tables, sp_ulong offset, sp_u32 *place)
{
	const struct sp_segment *segments = part_start(tables, SP_PART_SEGMENTS);

	for (sp_ulong i = segment_count(tables); i--;) {
		if (offset - segments[i].offset >= segments[i].size)
			continue;
		*place = offset - segments[i].offset + segments[i].place;
		return 1;
	}
	return 0;
}

const struct sp_segment *sp_tables_code(const struct sp_tables *tables, sp_ulong offset,
					sp_ulong size)
{
	const struct sp_segment *segments = part_start(tables, SP_PART_SEGMENTS);

	for (sp_ulong i = 0; i < segment_count(tables); i++)
		if (segments[i].is_code && (segments[i].offset - offset < size ||
					    offset - segments[i].offset < segments[i].size))
			return &segments[i];
	return SP_NULL;
}

const struct sp_symbol *sp_tables_symbol(const struct sp_tables *tables, sp_u32 place)
{
	const struct sp_symbol *symbol = item_find(tables, SP_PART_SYMBOLS, sizeof(*symbol), place);

	/* The nearest symbol of a stripped file is mostly some other function's. */
	return symbol && (place == symbol->place || place - symbol->place < symbol->size) ? symbol :
											    SP_NULL;
}

const char *sp_tables_line(const struct sp_tables *tables, sp_u32 place, sp_u32 *line)
{
	const struct sp_mark *block = sp_tables_mark(tables, SP_PART_BLOCKS, place);
	struct sp_reader rows = sp_tables_reader(tables, SP_PART_ROWS, block ? block->offset : 0);
	sp_ulong at = block ? block->place : 0, file = 0;

	*line = 0;
	for (int i = 0; block && i < SP_BLOCK_ROWS && sp_reader_has_more(&rows); i++) {
		sp_ulong change;

		at += sp_reader_uleb(&rows);
		if (at > place)
			break;
		change = sp_reader_sleb(&rows);
		*line += change >> 1;
		if (change & 1)
			file = sp_reader_uleb(&rows);
	}
	return *line && !rows.failed ? sp_tables_string(tables, file) : SP_NULL;
}
