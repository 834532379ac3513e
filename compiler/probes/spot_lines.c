// SPDX-License-Identifier: GPL-2.0-or-later
/* Spots inside functions: at lines, at labels and at addresses. */
#include <dwarf.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "probes/spot_search.h"
#include "target/code.h"

/* A statement that the pattern's name and file allow. */
struct candidate {
	struct routine *routine;
	struct statement statement;
	const char *name;
	int line; /* as the pattern counts it */
};

typedef VEC(struct candidate) candidate_list;

static int pattern_line(const struct spot_pattern *pattern, const struct routine *routine, int line)
{
	return pattern->relative ? line - routine->line : line;
}

static int routine_last_line(struct routine *routine)
{
	statement_list statements = routine_statements(routine);
	int last = routine->line;

	vec_each(statement, statements)
		if (statement.file == routine->file)
			last = MAX(last, statement.line);
	return last;
}

bool routine_spans(struct routine *routine, const struct spot_pattern *pattern)
{
	int first = pattern_line(pattern, routine, routine->line);

	vec_each(range, pattern->lines)
		if (range.last >= first &&
		    (range.first <= first ||
		     range.first <= pattern_line(pattern, routine, routine_last_line(routine))))
			return true;
	return false;
}

static void candidates_add(candidate_list *candidates, const struct spot_pattern *pattern,
			   struct routine *routine, const char *name)
{
	statement_list statements = routine_statements(routine);

	vec_each(statement, statements)
		if (pattern_has_file(pattern, statement.file))
			vec_push(candidates, ((struct candidate){ routine, statement, name,
								  pattern_line(pattern, routine,
									       statement.line) }));
}

static bool routine_is_within(const struct routine *routine, const struct routine *outer)
{
	while (routine && routine != outer)
		routine = routine->outer;
	return routine;
}

static void candidate_take(struct spot_search *search, struct candidate candidate)
{
	struct spot *spot = routine_spot(candidate.routine, candidate.statement.address);

	spot->function = candidate.name;
	spot->file = candidate.statement.file;
	spot->line = candidate.statement.line;
	spot_add(search, spot);
}

static bool pattern_has_line(const struct spot_pattern *pattern, int line)
{
	vec_each(range, pattern->lines)
		if (pattern->all_lines || (line >= range.first && line <= range.last))
			return true;
	return false;
}

/* Of two lines as near, the later is the one that would run next. */
static int line_nearest(candidate_list candidates, int wanted, int side)
{
	int best = G_MININT;

	vec_each(candidate, candidates) {
		int distance = abs(candidate.line - wanted);

		if ((gint64)side * (candidate.line - wanted) >= 0 &&
		    (best == G_MININT || distance < abs(best - wanted) ||
		     (distance == abs(best - wanted) && candidate.line > best)))
			best = candidate.line;
	}
	return best;
}

/* Only the ends of a range can have a nearest line that is outside it. */
static void nearest_take(struct spot_search *search, candidate_list candidates)
{
	vec_each(range, search->pattern.lines) {
		int first = line_nearest(candidates, range.first, 0);
		int last = line_nearest(candidates, range.last, 0);

		vec_each(candidate, candidates)
			if (candidate.line == first || candidate.line == last)
				candidate_take(search, candidate);
	}
}

static void lines_refuse(struct spot_search *search, candidate_list candidates)
{
	const struct spot_pattern *pattern = &search->pattern;
	const char *sign = pattern->relative ? "+" : "";
	int before = line_nearest(candidates, pattern->lines.at[0].first, -1);
	int after = line_nearest(candidates, pattern->lines.at[0].first, 1);

	if (!candidates.count)
		search_refuse(search, NULL, "'%s' has no line of its own with code in '%s'",
			      pattern->whole_name, pattern->file);
	else
		search_refuse(
			search,
			before == G_MININT || after == G_MININT ?
				arena_printf(
					"the nearest line that has some is %s%d; .nearest takes it",
					sign, MAX(before, after)) :
				arena_printf(
					"the nearest lines that have some are %s%d and %s%d; .nearest takes the nearer",
					sign, before, sign, after),
			"there is no code at '%s'", pattern->written->text);
}

static int spot_compare(const void *left, const void *right)
{
	const struct spot *a = *(struct spot *const *)left, *b = *(struct spot *const *)right;

	if (a->address != b->address)
		return a->address < b->address ? -1 : 1;
	return a->is_inlined != b->is_inlined ? a->is_inlined - b->is_inlined : a->line - b->line;
}

void statements_search(struct spot_search *search)
{
	const struct spot_pattern *pattern = &search->pattern;
	struct spot_pattern functions = *pattern;
	bool is_named = !name_is_pattern(pattern->name);
	candidate_list own = { 0 }, inlined = { 0 };
	match_list matches;

	/* A function that is named outright may have lines from other files. */
	functions.file = is_named ? NULL : pattern->file;
	matches = matches_find(search->binary, &functions);
	vec_each(match, matches) {
		if (!match.routine)
			continue;
		candidates_add(&own, pattern, match.routine, match.name);
		vec_each(inner, match.routine->host->inner)
			if (is_named && !pattern->all_lines && !pattern->relative &&
			    inner != match.routine && routine_is_within(inner, match.routine))
				candidates_add(&inlined, pattern, inner, inner->name);
	}
	vec_each(candidate, own)
		if (pattern_has_line(pattern, candidate.line))
			candidate_take(search, candidate);
	if (point_component(search->point, "nearest"))
		nearest_take(search, own);
	vec_each(candidate, inlined)
		if (pattern_has_line(pattern, candidate.line))
			candidate_take(search, candidate);
	if (search->spots.count)
		qsort(search->spots.at, search->spots.count, sizeof(struct spot *), spot_compare);
	else if (own.count || matches_find(search->binary, pattern).count)
		lines_refuse(search, own);
	else
		matches_refuse(search, pattern);
}

struct labelling {
	struct spot_search *search;
	struct match match;
	string_list names, codeless;
};

/* clang gives a label the address before its alignment, where nothing ever arrives. */
static Dwarf_Addr label_address(const struct routine *routine, Dwarf_Addr address)
{
	Dwarf_Addr after = code_after_padding(routine->binary, address);

	return after != address && routine_may_jump_to(routine, after) &&
			       !routine_may_jump_to(routine, address) ?
		       after :
		       address;
}

static void label_visit(Dwarf_Die *label, void *data)
{
	struct labelling *labelling = data;
	const char *wanted = point_component(labelling->search->point, "label")->argument->text;
	const char *name = dwarf_diename(label);
	bool matches = name && !fnmatch(wanted, name, 0);
	Dwarf_Addr address;
	struct spot *spot;

	if (dwarf_lowpc(label, &address) ||
	    !routine_holds(labelling->match.routine->host, address)) {
		if (matches)
			vec_push(&labelling->codeless, name);
		return;
	}
	if (name)
		vec_push(&labelling->names, name);
	if (!matches)
		return;
	spot = routine_spot(labelling->match.routine,
			    label_address(labelling->match.routine, address));
	spot->function = labelling->match.name;
	spot->label = name;
	spot->line = entry_line(label);
	spot_add(labelling->search, spot);
}

void labels_search(struct spot_search *search, match_list matches)
{
	struct labelling labelling = { search };

	vec_each(match, matches) {
		labelling.match = match;
		if (match.routine)
			routine_visit(match.routine, DW_TAG_label, label_visit, &labelling);
	}
	if (labelling.codeless.count)
		search_refuse(search, "probe a line after it with statement()",
			      "the label '%s' was optimised out", labelling.codeless.at[0]);
	search_refuse(search,
		      labelling.names.count ?
			      arena_printf("its labels are %s", names_join(labelling.names)) :
			      "it has no labels",
		      "no label in '%s' matches '%s'", search->pattern.whole_name,
		      point_component(search->point, "label")->argument->text);
}

/* A module has no addresses until it is loaded, so its are offsets in .text. */
static Dwarf_Addr text_start(const struct binary *binary)
{
	return binary->home && binary->home->module ? elf_text_start(binary->elf) : 0;
}

static void statement_address_search(struct spot_search *search, Dwarf_Addr address,
				     Dwarf_Addr base)
{
	struct routine *routine = routine_at(search->binary, address);
	struct statement statement = { 0 };

	if (!routine || !routine_line_at(routine, address, &statement))
		search_refuse(search, NULL, "%s has no source line at that address",
			      binary_title(search->binary));
	else if (statement.address != address)
		search_refuse(
			search,
			arena_printf(
				"the one that it is in, at %s:%d, starts at 0x%" G_GINT64_MODIFIER
				"x",
				statement.file, statement.line, statement.address - base),
			"no statement starts at that address");
	else
		spot_add(search, spot_at(search->binary, address));
}

void address_search(struct spot_search *search, const struct component *component)
{
	struct binary *binary = search->binary;
	bool is_statement = !strcmp(component->name, "statement");
	const struct binary_symbol *symbol;
	struct routine *routine;
	Dwarf_Addr base, address;
	struct match match;

	if (binary->home && !search_needs_dwarf(search, "addresses"))
		return;
	base = text_start(binary);
	address = base + component->argument->number;
	symbol = binary_symbol_at(binary, address);
	routine = binary_dwarf(binary) ? routine_at(binary, address) : NULL;
	if (!routine && (!symbol || !symbol->is_function)) {
		search_refuse(search, "give an address as the file has it, which nm shows",
			      "%s has no function at that address", binary_title(binary));
		return;
	}
	match = routine ? (struct match){ routine->host, NULL, routine->host->name } :
			  (struct match){ NULL, symbol, symbol->name };
	if (!is_statement && search_allows(search, match))
		spot_add(search,
			 match_spot(binary, match, !point_component(search->point, "return")));
	else if (is_statement && symbol && symbol->address == address)
		spot_add(search, spot_at(binary, address));
	else if (is_statement && search_needs_dwarf(search, "addresses inside a function"))
		statement_address_search(search, address, base);
}
