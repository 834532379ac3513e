// SPDX-License-Identifier: GPL-2.0-or-later
/* --check-tapset. A process for each kernel runs the trials, and this one makes the table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/author.h"
#include "author/trial.h"
#include "driver/inputs.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/jobs.h"
#include "support/temporary.h"
#include "target/kernel.h"

enum { NAME_WIDTH_MAX = 56 }; /* a longer one has a line to itself */

static const char *const grade_names[GRADES] = { "ok", "open", "partial", "absent", "FAILED" };

struct column {
	const struct options *options;
	const char *named; /* by -r, or null */
	int number;
	const char *title; /* null if the kernel could not be checked */
	int counts[GRADES];
	int width;
};

struct row {
	const char *name;
	struct finding
		*cells; /* one for each column, with no name where the kernel does not define it */
};

struct group {
	const char *file;
	VEC(struct row *) rows;
};

static VEC(struct column *) columns;
static VEC(struct group *) groups;

static void field_write(const char *text)
{
	fwrite(text, strlen(text) + 1, 1, stdout);
}

static const char *field_read(const char **at)
{
	const char *field = *at;

	*at += strlen(field) + 1;
	return field;
}

static bool column_work(int number, void *data)
{
	const struct column *column = data;
	struct options options = *column->options;
	finding_list findings;
	const char *title;

	options.release = column->named;
	inputs_choose_target(&options);
	title = options.settings.user_runtime ? "user runtime" : kernel_get()->release;
	/* Two trees may be of one release. */
	if (column->named && strchr(column->named, '/'))
		title = column->named;
	findings = trials_run(&options, options_paths(&options),
			      arena_printf("checking on %s", title));
	temporary_folder_finish();
	field_write(title);
	vec_each(finding, findings) {
		field_write(finding->name);
		field_write(finding->file);
		field_write(arena_printf("%d", finding->grade));
		field_write(finding->note);
		field_write(finding->messages);
	}
	return true;
}

static struct row *row_of(const struct finding *finding)
{
	static GHashTable *known_groups, *known_rows;
	const char *key = arena_printf("%s %s", finding->file, finding->name);
	struct group *group = names_get(known_groups, finding->file);
	struct row *row = names_get(known_rows, key);

	if (!group) {
		group = arena_new(struct group, finding->file);
		names_put(&known_groups, finding->file, group);
		vec_push(&groups, group);
	}
	if (!row) {
		row = arena_new(struct row, finding->name,
				arena_alloc(columns.count * sizeof(struct finding)));
		names_put(&known_rows, key, row);
		vec_push(&group->rows, row);
	}
	return row;
}

static const char *cell_text(const struct finding *cell)
{
	return cell->name ? grade_names[cell->grade] : "-";
}

static void column_take(int unused, struct outcome outcome, void *data)
{
	struct column *column = data;
	const char *at = outcome.output.at, *end = at + outcome.output.size;

	if (outcome.status > EXIT_FAILURE)
		diag_error(LOC_NONE, "the check ended with status %d", outcome.status);
	if (outcome.status)
		return;
	column->title = field_read(&at);
	column->width = (int)MAX(strlen(column->title), strlen(grade_names[GRADE_PARTIAL]));
	while (at < end) {
		struct finding finding;

		finding.name = field_read(&at);
		finding.file = field_read(&at);
		finding.grade = *field_read(&at) - '0';
		finding.note = field_read(&at);
		finding.messages = field_read(&at);
		row_of(&finding)->cells[column->number] = finding;
		column->counts[finding.grade]++;
	}
}

static void line_print(GString *line)
{
	puts(g_strchomp(arena_finish(line)));
}

/* The titles of the columns from @first on whose text is the same, or null if an earlier one's is. */
static const char *columns_sharing(string_list texts, int first)
{
	string_list titles = { 0 };

	for (int i = 0; i < columns.count; i++) {
		if (strcmp(texts.at[i], texts.at[first]) != 0)
			continue;
		if (i < first)
			return NULL;
		vec_push(&titles, columns.at[i]->title);
	}
	return titles.count == columns.count ? "" : arena_printf(" on %s", names_join(titles));
}

static void row_print(const struct row *row, int width)
{
	GString *line = g_string_new(NULL);
	string_list notes = { 0 };
	const char *separator = "  ";

	g_string_printf(line, "  %-*s", width, row->name);
	if (strlen(row->name) > NAME_WIDTH_MAX)
		g_string_append_printf(line, "\n  %*s", width, "");
	for (int i = 0; i < columns.count; i++) {
		g_string_append_printf(line, "  %-*s", columns.at[i]->width,
				       cell_text(&row->cells[i]));
		vec_push(&notes, row->cells[i].name ? row->cells[i].note : "");
	}
	for (int i = 0; i < columns.count; i++) {
		if (!*notes.at[i] || !columns_sharing(notes, i))
			continue;
		g_string_append_printf(line, "%s%s%s", separator, notes.at[i],
				       columns_sharing(notes, i));
		separator = "; ";
	}
	line_print(line);
}

static void table_print(void)
{
	GString *line = g_string_new(NULL);
	int width = 0;

	vec_each(group, groups)
		vec_each(row, group->rows)
			if (strlen(row->name) <= NAME_WIDTH_MAX)
				width = MAX(width, (int)strlen(row->name));
	g_string_printf(line, "  %*s", width, "");
	vec_each(column, columns)
		g_string_append_printf(line, "  %-*s", column->width, column->title);
	line_print(line);
	vec_each(group, groups) {
		puts(group->file);
		vec_each(row, group->rows)
			row_print(row, width);
	}
}

static void reasons_print(const struct row *row, enum grade least)
{
	string_list texts = { 0 };

	for (int i = 0; i < columns.count; i++)
		vec_push(&texts, row->cells[i].grade >= least ? row->cells[i].messages : "");
	for (int i = 0; i < columns.count; i++)
		if (*texts.at[i] && columns_sharing(texts, i))
			fprintf(stderr, "\n%s: %s%s\n%s", row->name, cell_text(&row->cells[i]),
				columns_sharing(texts, i), texts.at[i]);
}

/* Returns how many findings are of the grade @least or worse. */
static int totals_print(const struct column *column, enum grade least)
{
	string_list parts = { 0 };
	int bad = 0;

	for (enum grade grade = 0; grade < GRADES; grade++) {
		if (column->counts[grade] || grade == GRADE_OK || grade == GRADE_FAILED)
			vec_push(&parts,
				 arena_printf("%d %s", column->counts[grade],
					      arena_take(g_ascii_strdown(grade_names[grade], -1))));
		bad += grade >= least ? column->counts[grade] : 0;
	}
	printf("%s: %s\n", column->title, names_join(parts));
	return bad;
}

bool tapset_check(const struct options *options)
{
	enum grade least = options->is_strict ? GRADE_PARTIAL : GRADE_FAILED;
	bool good = true;
	int bad = 0;

	vec_each(release, options->releases)
		vec_push(&columns, arena_new(struct column, options, release, columns.count));
	if (!columns.count)
		vec_push(&columns, arena_new(struct column, options, options->release));
	vec_each(column, columns) {
		jobs_run((struct jobs){ 1, column_work, column_take, column,
					.shares_messages = true });
		good = good && column->title;
	}
	if (good && !groups.count) {
		diag_error(LOC_NONE, "%s has no alias or function to check",
			   names_join(options_paths(options)));
		diag_hint("--check-tapset takes .stp files, or folders of them");
	}
	if (!good || !groups.count)
		return false;
	table_print();
	fflush(stdout);
	vec_each(group, groups)
		vec_each(row, group->rows)
			reasons_print(row, options->verbosity[1] ? GRADE_PARTIAL : least);
	putchar('\n');
	vec_each(column, columns)
		bad += totals_print(column, least);
	return !bad;
}
