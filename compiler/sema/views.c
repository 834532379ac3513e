// SPDX-License-Identifier: GPL-2.0-or-later
/* The code that --format and --metrics add to a script. abi/views.h says what it prints. */
#include "sema/passes.h"

static const struct attachment scrape = { "sp_family_scrape", 15, PHASE_REPORT };

void empty_probes_fill(unit_list units)
{
	struct stmt *mark = probe_written("<--format>", "probe never { printf(\"\") }")->body;

	vec_each(unit, units)
		vec_each(probe, unit->probes)
			if (!probe->loc.source->library && stmt_is_empty(probe->body))
				probe->body = mark;
}

const char *global_listing(const struct variable *variable)
{
	const struct global *global = variable->global;

	return arena_printf("%c%d%s",
			    global->shape.histogram.buckets ? SP_LISTED_HISTOGRAM :
			    variable->type == TYPE_STAT	    ? SP_LISTED_AGGREGATE :
			    variable->type == TYPE_STRING   ? SP_LISTED_STRING :
							      SP_LISTED_NUMBER,
			    global->keys, variable->name);
}

static void aggregate_code(GString *code, const struct sp_histogram *shape, const char *head,
			   const char *element)
{
	g_string_append_printf(
		code,
		"if (!@count(%2$s)) print(%1$s) else { print(%1$s, @count(%2$s), @min(%2$s), @max(%2$s), @sum(%2$s), @avg(%2$s))",
		head, element);
	if (shape->step)
		g_string_append_printf(
			code, " print(@hist_linear(%s, %lld, %lld, %lld))", element, shape->low,
			(sp_long)(shape->low + (sp_ulong)(shape->buckets - 3) * shape->step),
			shape->step);
	else if (shape->buckets)
		g_string_append_printf(code, " print(@hist_log(%s))", element);
	g_string_append(code, " }");
}

static void metric_code(GString *code, const struct variable *variable, int row)
{
	const char *keys = keys_written(variable->global, arena_printf("__key%d_", row));
	const char *element = variable->name, *head = arena_printf("%d", row);

	if (variable->global->keys > 0) {
		g_string_append_printf(code, "foreach ([%s] in %s) ", keys, variable->name);
		element = arena_printf("%s[%s]", variable->name, keys);
		head = arena_printf("%d, %s", row, keys);
	}
	if (variable->type == TYPE_STAT)
		aggregate_code(code, &variable->global->shape.histogram, head, element);
	else
		g_string_append_printf(code, "print(%s, %s)", head, element);
	g_string_append(code, ";\n");
}

/* One handler prints them all, so that a scrape sees them as they were at one moment. */
void scrape_add(struct script *script)
{
	g_autoptr(GString) code = g_string_new("probe never {\n");
	string_list listings = { 0 };
	struct probe_decl *probe;
	struct unit *unit = NULL;
	struct site *site;

	vec_each(variable, script->globals) {
		if (variable->loc.source->library || variable->global->decl->is_private ||
		    !(variable->reads || variable->writes))
			continue;
		metric_code(code, variable, listings.count);
		vec_push(&listings, global_listing(variable));
		unit = variable->global->decl->unit;
	}
	if (!listings.count) {
		diag_error(LOC_NONE, "--metrics serves the script's globals, and it has none");
		diag_hint("those that are private, unused or a tapset's are left out");
		return;
	}
	g_string_append_c(code, '}');
	probe = probe_written("<--metrics>", code->str);
	/* So that the names mean the user's globals, even where the library has the same. */
	probe->unit = unit;
	site = probe_written_add(script, probe, NULL);
	site->attachment = &scrape;
	site->point = site->name = "--metrics";
	site->metrics = listings;
}
