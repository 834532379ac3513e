// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/tables.h"

#include <dwarf.h>
#include <libiberty/demangle.h>
#include <stdlib.h>
#include <string.h>

#include "debuginfo/lines.h"

enum { PAGE = 4096 };

struct row {
	sp_u32 place, line, file;
	sp_u32 order; /* 0 for the end of a sequence, which yields to the start of the next */
};

void table_writer_init(struct table_writer *writer, GElf_Addr base, sp_u32 word)
{
	*writer = (struct table_writer){ { .base = base, .word = word } };
	for (int kind = 0; kind < SP_PARTS; kind++)
		writer->parts[kind] = g_string_new(NULL);
	table_writer_add(writer, SP_PART_STRINGS, "", 1);
}

void table_writer_add(struct table_writer *writer, enum sp_part_kind kind, const void *bytes,
		      size_t size)
{
	g_string_append_len(writer->parts[kind], bytes, (gssize)size);
}

bool table_writer_place(const struct table_writer *writer, GElf_Addr address, sp_u32 *place)
{
	*place = address - writer->head.base;
	return *place == address - writer->head.base;
}

static sp_u32 string_add(struct table_writer *writer, const char *text)
{
	size_t offset = writer->parts[SP_PART_STRINGS]->len;

	table_writer_add(writer, SP_PART_STRINGS, text, strlen(text) + 1);
	return offset;
}

GElf_Addr elf_base(Elf *elf)
{
	GElf_Addr base = G_MAXUINT64;
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(elf, i, &segment); i++)
		if (segment.p_type == PT_LOAD)
			base = MIN(base, segment.p_vaddr);
	return base - base % PAGE;
}

void table_writer_add_segments(struct table_writer *writer, Elf *elf)
{
	GElf_Phdr header;

	for (int i = 0; gelf_getphdr(elf, i, &header); i++) {
		struct sp_segment segment = { header.p_offset, 0, MIN(header.p_memsz, G_MAXUINT32),
					      !!(header.p_flags & PF_X) };

		if (header.p_type == PT_LOAD &&
		    table_writer_place(writer, header.p_vaddr, &segment.place))
			table_writer_add(writer, SP_PART_SEGMENTS, &segment, sizeof(segment));
	}
}

char *symbol_demangled(const char *name)
{
	return g_str_has_prefix(name, "_Z") || g_str_has_prefix(name, "_R") ?
		       cplus_demangle(name, DMGL_AUTO | DMGL_PARAMS | DMGL_ANSI) :
		       NULL;
}

void table_writer_add_symbols(struct table_writer *writer, struct debug_symbols symbols,
			      bool demangles)
{
	for (int i = 0; i < symbols.count; i++) {
		const struct binary_symbol *best = &symbols.at[i];
		struct sp_symbol symbol;
		char *demangled;

		/* The first at an address has the best name, but may have been given no size. */
		for (; i + 1 < symbols.count && symbols.at[i + 1].address == best->address; i++)
			best = best->size ? best : &symbols.at[i + 1];
		if (!table_writer_place(writer, best->address, &symbol.place))
			continue;
		demangled = demangles ? symbol_demangled(best->name) : NULL;
		symbol.size = MIN(best->size, G_MAXUINT32);
		symbol.name = string_add(writer, best->name);
		symbol.demangled = demangled ? string_add(writer, demangled) : symbol.name;
		table_writer_add(writer, SP_PART_SYMBOLS, &symbol, sizeof(symbol));
		free(demangled);
	}
}

/* Signed, which also reads as unsigned. */
static void number_add(GString *to, gint64 number)
{
	for (; number < -64 || number > 63; number >>= 7)
		g_string_append_c(to, (char)(number | 0x80));
	g_string_append_c(to, (char)(number & 0x7f));
}

static sp_u32 file_add(struct table_writer *writer, GHashTable *files, char *path)
{
	sp_u32 offset = GPOINTER_TO_UINT(g_hash_table_lookup(files, path));

	if (!offset)
		offset = string_add(writer, path);
	g_hash_table_insert(files, path, GUINT_TO_POINTER(offset));
	return offset;
}

static void unit_rows_add(struct table_writer *writer, Dwarf_Die *unit, GHashTable *files,
			  GArray *rows)
{
	g_autoptr(GHashTable) own = g_hash_table_new(NULL, NULL);
	Dwarf_Lines *lines;
	size_t count;

	if (dwarf_getsrclines(unit, &lines, &count))
		return;
	for (size_t i = 0; i < count; i++) {
		Dwarf_Line *line = dwarf_onesrcline(lines, i);
		const char *name = dwarf_linesrc(line, NULL, NULL);
		struct row row = { 0 };
		Dwarf_Addr address;
		bool is_end;
		int number;

		if (!name || dwarf_lineaddr(line, &address) || dwarf_lineno(line, &number) ||
		    dwarf_lineendsequence(line, &is_end) ||
		    !table_writer_place(writer, address, &row.place))
			continue;
		if (!g_hash_table_contains(own, name))
			g_hash_table_insert(
				own, (gpointer)name,
				GUINT_TO_POINTER(file_add(writer, files, source_path(unit, name))));
		if (!is_end)
			row = (struct row){ row.place, MAX(number, 0),
					    GPOINTER_TO_UINT(g_hash_table_lookup(own, name)),
					    rows->len + 1 };
		g_array_append_val(rows, row);
	}
}

static int row_compare(gconstpointer left, gconstpointer right)
{
	const struct row *a = left, *b = right;

	if (a->place != b->place)
		return a->place < b->place ? -1 : 1;
	return (a->order > b->order) - (a->order < b->order);
}

/* Of several rows at one place, the last is the one whose code is there. */
static void rows_write(struct table_writer *writer, const struct row *rows, guint count)
{
	GString *to = writer->parts[SP_PART_ROWS];
	struct row last = { 0 };
	guint written = 0;

	for (const struct row *row = rows; row != rows + count; row++) {
		if ((row + 1 != rows + count && row[1].place == row->place) ||
		    (row->line == last.line && row->file == last.file))
			continue;
		if (written++ % SP_BLOCK_ROWS == 0) {
			struct sp_mark block = { row->place, to->len };

			table_writer_add(writer, SP_PART_BLOCKS, &block, sizeof(block));
			last = (struct row){ row->place };
		}
		number_add(to, row->place - last.place);
		number_add(to, 2 * ((gint64)row->line - last.line) + (row->file != last.file));
		if (row->file != last.file)
			number_add(to, row->file);
		last = *row;
	}
}

void table_writer_add_lines(struct table_writer *writer, Dwarf *dwarf)
{
	g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(struct row));
	Dwarf_CU *each = NULL;
	Dwarf_Die unit;
	uint8_t type;

	while (dwarf && !dwarf_get_units(dwarf, each, &each, NULL, &type, &unit, NULL))
		if (type == DW_UT_compile || type == DW_UT_skeleton)
			unit_rows_add(writer, &unit, files, rows);
	g_array_sort(rows, row_compare);
	if (rows->len)
		rows_write(writer, &g_array_index(rows, struct row, 0), rows->len);
}

GString *table_writer_finish(struct table_writer *writer)
{
	GString *tables = g_string_new_len((const char *)&writer->head, sizeof(writer->head));

	for (int kind = 0; kind < SP_PARTS; kind++) {
		GString *part = writer->parts[kind];

		while (tables->len % 8)
			g_string_append_c(tables, '\0');
		writer->head.parts[kind].offset = tables->len;
		writer->head.parts[kind].size = part->len;
		g_string_append_len(tables, part->str, (gssize)part->len);
		g_string_free(part, TRUE);
	}
	memcpy(tables->str, &writer->head, sizeof(writer->head));
	return tables->len > G_MAXUINT32 ? g_string_truncate(tables, 0) : tables;
}
