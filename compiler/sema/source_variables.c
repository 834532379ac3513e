// SPDX-License-Identifier: GPL-2.0-or-later
/* The variables that DWARF adds to a site's context, and advice on those that cannot be read. */
#include <dwarf.h>
#include <stdlib.h>
#include <string.h>

#include "sema/access.h"
#include "target/dwarf/routine.h"
#include "target/dwarf/variables.h"
#include "target/home_address.h"

enum { LINES_TRIED = 200, LINES_NAMED = 5 };

static bool is_standard(const struct scope *scope, struct loc loc)
{
	return library_is_standard(loc.source ? loc.source : scope->unit->source);
}

const struct spot *scope_spot(struct scope *scope, struct loc loc)
{
	const struct context *context = scope->visit ? scope_context(scope) : NULL;

	if (!context || !context->locate ||
	    (is_standard(scope, loc) && !scope->visit->site->binary))
		return NULL;
	if (!scope->visit->spot)
		scope->visit->spot = context->locate(scope->visit->site);
	return scope->visit->spot;
}

struct binary *scope_program(struct scope *scope, struct loc loc)
{
	if (!scope->visit || !scope->visit->site->binary || is_standard(scope, loc))
		return NULL;
	scope->visit->depends = true;
	return scope->visit->site->binary;
}

/* The runtime compares the path that the process knows, which has no root before it. */
struct expr *user_bias_call(const struct binary *binary, struct loc loc)
{
	return expr_apply("__user_bias", loc, expr_text(EXPR_STRING, loc, binary->build_id),
			  expr_text(EXPR_STRING, loc, binary->path));
}

static struct expr *bias_of(struct scope *scope, struct binary *binary, struct loc loc)
{
	if (scope->visit)
		scope->visit->depends = true;
	if (scope->visit && scope->visit->site->binary == binary)
		return place_word("sp_site_bias(c)");
	return expr_elaborate(scope, user_bias_call(binary, loc));
}

static bool is_per_cpu(const struct binary *binary, Dwarf_Addr address)
{
	GElf_Shdr header;

	for (Elf_Scn *section = NULL; (section = elf_nextscn(binary->elf, section));)
		if (gelf_getshdr(section, &header) && address - header.sh_addr < header.sh_size &&
		    !strcmp(elf_section_name(binary->elf, section), ".data..percpu"))
			return true;
	return false;
}

/* With no scope the code is only looked at, and never run. */
static struct expr *run_address(const struct viewpoint *view, struct binary *binary,
				Dwarf_Addr address)
{
	struct expr *offset = expr_number(view->loc, (gint64)address);

	if (binary->home && is_per_cpu(binary, address))
		return expr_native(view->loc, EFFECT_TASK, PLACE_THIS_CPU,
				   home_address(binary, address, view->loc), NULL);
	if (binary->home)
		return home_address(binary, address, view->loc);
	return view->data ? expr_op(EXPR_BINARY, OP_ADD, view->loc,
				    bias_of(view->data, binary, view->loc), offset) :
			    offset;
}

static struct expr *entry_value(const struct viewpoint *view, struct expr *word, struct expr *frame)
{
	return entry_value_call(view->data, view->spot, word, frame, view->loc);
}

static struct viewpoint view_new(struct scope *scope, const struct site *site,
				 const struct spot *spot, const char *subject, struct loc loc)
{
	return (struct viewpoint){ spot,	loc,
				   subject,	site ? site->point : "any place",
				   run_address, entry_value,
				   scope };
}

static struct place place_seen(const struct viewpoint *view, const struct source_variable *variable)
{
	struct place place = place_narrow(variable_place(view, variable));
	struct expr *root = place.address ? place.address : place.words[0];

	if (root && !place.problem)
		place.problem = expr_find_problem(root);
	return place;
}

struct place global_place(struct scope *scope, const struct source_variable *variable,
			  const char *subject, struct loc loc)
{
	struct viewpoint view = view_new(scope, NULL, NULL, subject, loc);

	return place_seen(&view, variable);
}

struct place shared_member_place(struct scope *scope, const struct source_variable *member,
				 struct loc loc)
{
	Dwarf_Die die = member->die;
	struct global_search search = { member->binary, .name = entry_qualified_name(&die),
					.takes_statics = true };
	const struct source_variable *defined = global_search(&search);

	return global_place(scope, defined ? defined : member, search.name, loc);
}

static struct context_variable variable_make(struct scope *scope, const struct site *site,
					     const struct spot *spot,
					     const struct source_variable *variable, struct loc loc)
{
	const char *name = arena_printf("$%s", variable->name);
	/* A return probe sees the function as it was on entry, when no local had a value. */
	bool is_unborn = site->is_return && !variable->is_parameter;
	struct viewpoint view = view_new(scope, site, is_unborn ? NULL : spot, name, loc);
	struct place place = place_seen(&view, variable);

	if (is_unborn && place.problem)
		place.problem = expr_unavailable(
			loc, "probe the function's last line with statement()",
			"%s cannot be read in a return probe, which has only parameters and statics",
			name);
	return (struct context_variable){ name, place, .at_entry = site->is_return,
					  .is_parameter = variable->is_parameter,
					  .is_local = !variable->is_parameter };
}

static struct context_variable result_make(const struct site *site, const struct spot *spot,
					   struct loc loc)
{
	struct viewpoint view = view_new(NULL, site, spot, "$return", loc);

	return (struct context_variable){ "$return", site->is_return ? result_place(&view) :
								       (struct place){ 0 } };
}

static void variable_add(context_variable_list *variables, struct context_variable variable)
{
	vec_each(known, *variables)
		if (!strcmp(known.name, variable.name))
			return;
	if (variable.place.type)
		vec_push(variables, variable);
}

void source_variables_add(context_variable_list *variables, struct scope *scope,
			  const struct site *site, const struct spot *spot, struct loc loc)
{
	source_variable_list found;

	if (!spot || !spot->routine)
		return;
	found = spot_variables(spot);
	variable_add(variables, result_make(site, spot, loc));
	vec_each(variable, found)
		variable_add(variables, variable_make(scope, site, spot, &variable, loc));
}

static bool is_readable(const struct spot *spot, const char *name)
{
	const struct source_variable *variable = spot_local(spot, name);
	struct viewpoint view = view_new(NULL, NULL, spot, name, LOC_NONE);

	return variable && !place_seen(&view, variable).problem;
}

static int distance_compare(const void *left, const void *right, void *line)
{
	const struct statement *a = left, *b = right;
	int by_distance = abs(a->line - *(int *)line) - abs(b->line - *(int *)line);

	return by_distance ? by_distance : b->line - a->line;
}

static int line_compare(const void *left, const void *right)
{
	return *(const int *)left - *(const int *)right;
}

static const char *lines_hint(const struct spot *spot, const char *name)
{
	statement_list all = routine_statements(spot->routine), near = { 0 };
	const char *slash = spot->file ? strrchr(spot->file, '/') : NULL;
	int lines[LINES_NAMED], count = 0, line = spot->line, nearest;
	GString *text;

	vec_each(statement, all)
		if (statement.file == spot->file)
			vec_push(&near, statement);
	g_qsort_with_data(near.at, near.count, sizeof(*near.at), distance_compare, &line);
	for (int i = 0; i < MIN(near.count, LINES_TRIED) && count < LINES_NAMED; i++) {
		struct spot *there = routine_spot(spot->routine, near.at[i].address);
		bool is_new = true;

		there->line = near.at[i].line;
		for (int known = 0; known < count; known++)
			is_new &= lines[known] != there->line;
		if (is_new && there->address != spot->address && is_readable(there, name))
			lines[count++] = there->line;
	}
	if (!count)
		return NULL;
	nearest = lines[0];
	qsort(lines, count, sizeof(*lines), line_compare);
	text = g_string_new(count > 1 ? "it can be read at lines " : "it can be read at line ");
	for (int i = 0; i < count; i++)
		g_string_append_printf(text, "%s%d",
				       !i	     ? "" :
				       i < count - 1 ? ", " :
						       " and ",
				       lines[i]);
	g_string_append_printf(text, ", as in statement(\"%s@%s:%d\")", spot->function,
			       slash ? slash + 1 : spot->file, nearest);
	return arena_finish(text);
}

static void name_match(Dwarf_Die *die, void *wanted)
{
	if (*(const char **)wanted && !g_strcmp0(dwarf_diename(die), *(const char **)wanted))
		*(const char **)wanted = NULL;
}

const char *source_variable_hint(const struct spot *spot, const char *name)
{
	struct global_search search = { spot->binary, spot, name };
	const char *wanted = name;

	if (!spot->routine)
		return NULL;
	routine_visit(spot->routine, DW_TAG_variable, name_match, &wanted);
	if (!wanted)
		return lines_hint(spot, name);
	if (global_search(&search) || !search.others.count)
		return NULL;
	return arena_printf("another file has a static one; write @var(\"%s@%s\")", name,
			    search.others.at[0]);
}

static const struct context_variable *variable_search(struct scope *scope, const struct spot *spot,
						      const char *name, struct loc loc)
{
	const struct site *site = scope->visit->site;
	struct global_search search = { spot->binary, spot, name + 1 };
	const struct source_variable *local = spot->routine ? spot_local(spot, name + 1) : NULL;
	struct context_variable variable = { name, .at_entry = site->is_return, .is_extra = true };

	if (local) {
		variable = variable_make(scope, site, spot, local, loc);
	} else {
		const struct source_variable *global = global_search(&search);
		struct viewpoint view = view_new(scope, site, NULL, name, loc);

		if (!global)
			return NULL;
		variable.place = place_seen(&view, global);
	}
	if (variable.place.problem && !variable.place.problem->problem->hint && !scope->is_asking) {
		struct problem *problem = (struct problem *)variable.place.problem->problem;

		problem->hint = local ? lines_hint(spot, name + 1) : NULL;
		if (local && !problem->hint && !spot->binary->is_damaged)
			problem->hint =
				"it cannot be read at any line of this code; a build with -Og keeps more";
	}
	return arena_copy(&variable, sizeof(variable));
}

const struct context_variable *source_variable_find(struct scope *scope, const char *name,
						    struct loc loc)
{
	const char *key = arena_printf("%s %d %p %u %p", name, scope->is_asking, (void *)loc.source,
				       loc.offset, (void *)scope->body);
	bool is_result = !strcmp(name, "$return");
	const struct context_variable *found;
	struct context_variable result;
	const struct spot *spot;

	if (!scope->visit || g_str_has_prefix(name, "$$"))
		return NULL;
	/* Where BTF describes the function, it also knows that there is no result. */
	if (is_result && (!scope->visit->site->is_return || scope->at_entry ||
			  (!scope->visit->site->binary && !scope_context(scope)->missing)))
		return NULL;
	spot = scope_spot(scope, loc);
	if (!spot || !binary_dwarf(spot->binary))
		return NULL;
	if (is_result) {
		result = spot->routine ? result_make(scope->visit->site, spot, loc) :
					 (struct context_variable){ 0 };
		return result.place.type ? arena_copy(&result, sizeof(result)) : NULL;
	}
	found = names_get(scope->visit->variables, key);
	if (!found) {
		found = variable_search(scope, spot, name, loc);
		names_put(&scope->visit->variables, key, found);
	}
	return found;
}

struct expr *source_enumerator(struct scope *scope, const struct expr *name)
{
	const struct spot *spot = scope_spot(scope, name->loc);
	string_list meanings = spot_name_meanings(spot, name->text);

	vec_each(meaning, meanings) {
		const struct source_variable *found = spot ? spot_enumerator(spot, meaning) : NULL;

		if (found)
			return place_read(global_place(scope, found, name->text, name->loc),
					  name->loc);
	}
	return NULL;
}
