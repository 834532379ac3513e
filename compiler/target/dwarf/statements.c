// SPDX-License-Identifier: GPL-2.0-or-later
/* Source lines: which routine each row of a line table belongs to, and where each line starts. */
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "target/dwarf/routine.h"

struct table {
	Dwarf_Die *unit;
	Dwarf_Lines *rows; /* by address */
	size_t count;
};

struct row {
	struct statement statement;
	bool has_line, ends_prologue, ends_sequence;
};

static struct table table_of(const struct routine *routine)
{
	struct table table = { &routine->scopes.at[routine->scopes.count - 1] };

	if (dwarf_getsrclines(table.unit, &table.rows, &table.count))
		table.count = 0;
	return table;
}

static struct row row_at(struct table table, size_t index)
{
	Dwarf_Line *line = dwarf_onesrcline(table.rows, index);
	struct row row = { .statement.file =
				   unit_path(table.unit, dwarf_linesrc(line, NULL, NULL)) };

	dwarf_lineaddr(line, &row.statement.address);
	dwarf_lineno(line, &row.statement.line);
	dwarf_linecol(line, &row.statement.column);
	dwarf_linebeginstatement(line, &row.statement.is_marked);
	dwarf_lineprologueend(line, &row.ends_prologue);
	dwarf_lineendsequence(line, &row.ends_sequence);
	row.has_line = !row.ends_sequence && row.statement.line > 0 && row.statement.file;
	return row;
}

/* The first row that is not below an address. */
static size_t row_seek(struct table table, Dwarf_Addr address)
{
	size_t low = 0, high = table.count;

	while (low < high) {
		size_t middle = low + (high - low) / 2;
		Dwarf_Addr at = 0;

		dwarf_lineaddr(dwarf_onesrcline(table.rows, middle), &at);
		if (at < address)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* A statement that left no instruction of its own stands at the edge of its routine. */
static bool routine_touches(const struct routine *routine, Dwarf_Addr address)
{
	vec_each(range, routine->ranges)
		if (address >= range.start && address <= range.end)
			return true;
	return address == routine->entry;
}

/*
 * Several routines meet at one address in optimised code, so the source decides: a line belongs
 * to the function that is declared last before it. Lambdas are the exception, as they nest.
 */
static struct routine *statement_owner(struct routine *host, struct statement statement)
{
	struct routine *owner = NULL;
	int latest = 0;

	for (int i = -1; i < host->inner.count; i++) {
		struct routine *each = i < 0 ? host : host->inner.at[i];

		if (each->file != statement.file || each->line > statement.line ||
		    each->line < latest)
			continue;
		if (routine_touches(each, statement.address)) {
			if (!owner || owner->line < each->line ||
			    routine_holds(each, statement.address) ||
			    each->entry == statement.address)
				owner = each;
			latest = each->line;
		} else if (strcmp(each->name, "operator()") != 0) {
			latest = each->line;
		}
	}
	if (latest)
		return owner && owner->line == latest ? owner : NULL;
	/* The line was included from another file, or #line has renumbered it. */
	owner = host;
	vec_each(inner, host->inner)
		if (inner->outer == owner && routine_holds(inner, statement.address))
			owner = inner;
	return owner;
}

static int statement_compare(const void *left, const void *right, void *data)
{
	const struct statement *a = left, *b = right;
	const struct routine *routine = data;
	/* Cold code may be put before the entry, and is the worst place for a line. */
	Dwarf_Addr first = a->address - routine->host->entry,
		   second = b->address - routine->host->entry;

	if (a->file != b->file)
		return strcmp(a->file, b->file);
	if (a->line != b->line)
		return a->line < b->line ? -1 : 1;
	/* gcc leaves some lines with no marked row at all. */
	if (a->is_marked != b->is_marked)
		return b->is_marked - a->is_marked;
	return (first > second) - (first < second);
}

static bool is_same_line(struct statement a, struct statement b)
{
	return a.line == b.line && a.file == b.file;
}

static void repeats_find(statement_list rows)
{
	const struct statement *last = NULL;

	for (int i = 0; i < rows.count; i++) {
		struct statement *row = &rows.at[i];

		if (!row->is_marked)
			continue;
		row->is_repeat = last && is_same_line(*last, *row) && last->column == row->column;
		last = row;
	}
}

/*
 * Returns the column of a line's first statement, if each marked row there is a copy of that
 * statement, or else -1. All the statements of a macro have one column, and are no copies.
 */
static int copies_column(const struct statement *rows, int count)
{
	int column = G_MAXINT;

	for (int i = 0; i < count; i++)
		if (rows[i].is_marked)
			column = MIN(column, rows[i].column);
	for (int i = 0; i < count; i++)
		if (rows[i].is_repeat && rows[i].column == column)
			return -1;
	return column && column != G_MAXINT ? column : -1;
}

/* A line has rows for each of its parts, and a probe on all of them would fire several times. */
static void statements_thin(struct routine *routine, bool marks_statements)
{
	statement_list all = routine->statements;
	int kept = 0;

	repeats_find(all);
	if (all.count)
		g_qsort_with_data(all.at, all.count, sizeof(*all.at), statement_compare, routine);
	for (int first = 0, end = 0; first < all.count; first = end) {
		int column;

		while (end < all.count && is_same_line(all.at[end], all.at[first]))
			end++;
		column = marks_statements ? copies_column(all.at + first, end - first) : -1;
		for (int i = first; i < end; i++)
			if (column < 0 ? i == first :
					 all.at[i].is_marked && all.at[i].column == column)
				all.at[kept++] = all.at[i];
	}
	routine->statements.count = kept;
}

static bool unit_is_gccs(Dwarf_Die *unit)
{
	Dwarf_Attribute attribute;
	const char *producer = dwarf_formstring(dwarf_attr(unit, DW_AT_producer, &attribute));

	return producer && g_str_has_prefix(producer, "GNU ");
}

static void statements_share(struct routine *host)
{
	struct table table = table_of(host);
	Dwarf_Addr body = routine_body(host);
	bool marks_statements = false;

	vec_each(range, host->ranges) {
		for (size_t i = row_seek(table, range.start); i < table.count; i++) {
			struct row row = row_at(table, i);
			struct routine *owner;

			if (row.statement.address >= range.end)
				break;
			marks_statements |= row.has_line && !row.statement.is_marked;
			owner = row.has_line ? statement_owner(host, row.statement) : NULL;
			if (row.statement.address == host->entry)
				row.statement.address = body;
			if (owner)
				vec_push(&owner->statements, row.statement);
		}
	}
	/* Only optimising gcc marks just the rows where statements start, and each copy of those. */
	marks_statements &= unit_is_gccs(table.unit);
	statements_thin(host, marks_statements);
	vec_each(inner, host->inner)
		statements_thin(inner, marks_statements);
	host->has_statements = true;
}

statement_list routine_statements(struct routine *routine)
{
	if (!routine->host->has_statements)
		statements_share(routine->host);
	return routine->statements;
}

bool routine_line_at(const struct routine *routine, Dwarf_Addr address, struct statement *found)
{
	struct table table = table_of(routine);
	size_t after = row_seek(table, address + 1);
	struct row row = after ? row_at(table, after - 1) : (struct row){ .ends_sequence = true };

	*found = row.statement;
	return !row.ends_sequence && found->file;
}

/* Unoptimised code stores its parameters in its frame, and gives that as their only place. */
static void parameter_check(Dwarf_Die *parameter, void *is_stored)
{
	Dwarf_Attribute attribute;
	Dwarf_Block block;
	Dwarf_Op *ops;
	size_t count;

	if (!dwarf_formblock(dwarf_attr(parameter, DW_AT_location, &attribute), &block) &&
	    !dwarf_getlocation(&attribute, &ops, &count) && count)
		*(bool *)is_stored |= ops->atom == DW_OP_fbreg ||
				      (ops->atom >= DW_OP_breg0 && ops->atom <= DW_OP_breg31 &&
				       ops[count - 1].atom != DW_OP_stack_value);
}

/* clang marks the row. With gcc it is the second statement, if any code comes before that. */
Dwarf_Addr routine_prologue_end(const struct routine *routine)
{
	struct table table = table_of(routine);
	Dwarf_Addr second = 0;

	for (size_t i = row_seek(table, routine->entry), seen = 0; i < table.count; i++) {
		struct row row = row_at(table, i);

		if (!routine_holds(routine, row.statement.address))
			break;
		if (row.ends_prologue)
			return row.statement.address;
		if (row.has_line && row.statement.is_marked && ++seen == 2)
			second = row.statement.address;
	}
	return second ? second : routine->entry;
}

Dwarf_Addr routine_body(const struct routine *routine)
{
	bool is_stored = false;
	Dwarf_Addr body;

	if (routine->outer || routine->binary->home)
		return routine->entry;
	routine_visit(routine, DW_TAG_formal_parameter, parameter_check, &is_stored);
	/* Go runs a prologue again each time that it has grown the stack. */
	body = is_stored || binary_is_go(routine->binary) ? routine_prologue_end(routine) :
							    routine->entry;
	/* A function may start with a loop. The calling convention then has to do. */
	return body != routine->entry && routine_may_jump_to(routine, body) ? routine->entry : body;
}
