// SPDX-License-Identifier: GPL-2.0-or-later
/* The script's descriptor and what it points to: sites, regular expressions and metadata. */
#include <stdlib.h>

#include "abi/metadata.h"
#include "emit/images.h"
#include "emit/subjects.h"
#include "sema/regex.h"
#include "syntax/printer.h"
#include "target/index.h"
#include "target/kernel.h"

bool script_has_pragma(const struct script *script, enum pragma pragma)
{
	vec_each(function, script->functions)
		if (function_pragmas(function) & pragma)
			return true;
	return false;
}

static int regex_slots(const struct emitter *e, const struct regex *regex)
{
	return script_has_pragma(e->script, PRAGMA_GROUPS) ? 2 * regex->groups : 0;
}

void regexes_emit(struct emitter *e)
{
	for (int i = 0; i < e->regexes.count; i++) {
		const struct regex *regex = e->regexes.at[i];

		emit_open(e, "\nstatic const struct sp_regex regex%d = {", i);
		emit_open(e, "(const struct sp_regex_step[]){");
		vec_each(step, regex->steps)
			emit_line(e, "{ %d, %d, %d },", step.op, step.x, step.y);
		emit_close(e, "},");
		emit_open(e, "(const sp_u8[][32]){");
		vec_each(set, regex->sets) {
			g_autoptr(GString) bytes = g_string_new(NULL);

			for (size_t byte = 0; byte < sizeof(set.bits); byte++)
				g_string_append_printf(bytes, "%d,", set.bits[byte]);
			emit_line(e, "{ %s },", bytes->str);
		}
		emit_close(e, "},");
		emit_line(e, "%d, %d", regex->steps.count, regex_slots(e, regex));
		emit_close(e, "};");
	}
}

struct entry {
	const struct site *site;
	const struct handler *handler; /* null for an escort */
	struct loc loc;
	int sequence;
	const char *subject; /* as C */
};

typedef VEC(struct entry) entry_list;

static const char *site_module(const struct site *site)
{
	return site->home ? site->home->module : NULL;
}

/* Sites attach in groups, one for each way of attaching and each module. */
static int group_compare(const struct site *a, const struct site *b)
{
	return a->attachment != b->attachment ? a->attachment->rank - b->attachment->rank :
						g_strcmp0(site_module(a), site_module(b));
}

static int entry_compare(const void *left, const void *right)
{
	const struct entry *a = left, *b = right;
	int by_group = group_compare(a->site, b->site);

	if (by_group)
		return by_group;
	if (a->site->order != b->site->order)
		return a->site->order < b->site->order ? -1 : 1;
	return a->sequence - b->sequence;
}

static void site_emit(struct emitter *e, struct entry entry, int index)
{
	const struct site *site = entry.site;
	const struct handler *at_entry = entry.handler ? entry.handler->entry : NULL;
	g_autoptr(GString) rest = g_string_new("{");

	for (int i = 0; i < SP_SITE_ARGS; i++)
		g_string_append_printf(rest, " %s,", number_literal(site->args[i]));
	g_string_append(rest, site->layouts.count ? " }, (const char *const[]){" : "");
	vec_each(layout, site->layouts)
		g_string_append_printf(rest, " %s,", string_literal(layout));
	g_string_append(rest, " }");
	if (entry.subject)
		g_string_append_printf(rest, ", .subject = %s", entry.subject);
	if (entry.handler && entry.handler->gate)
		g_string_append_printf(rest, ", .gate = &gates[%d]", entry.handler->gate->id);
	g_string_append(rest, site->callers.count ? ", .callers = (const sp_long[]){" : "");
	vec_each(caller, site->callers)
		g_string_append_printf(rest, " %s,", number_literal(caller));
	g_string_append(rest, site->callers.count ? " 0 }" : "");
	emit_line(e, "{ %s, %s, %d, %d, %d, %s, %s, %s, %s, %s },",
		  entry.handler ? arena_printf("handler%d", entry.handler->id) : "0",
		  at_entry ? arena_printf("handler%d, sizeof(struct saved%d)", at_entry->id,
					  at_entry->id) :
			     "0, 0",
		  abs(place_number(e, entry.loc)), index, site->frame, string_literal(site->point),
		  string_literal(site->name),
		  e->script->settings.timing ? string_literal(loc_name(entry.loc)) : "0",
		  site->symbol ? string_literal(site->symbol) : "0", rest->str);
}

static void entry_add(struct emitter *e, entry_list *entries, struct entry entry)
{
	entry.sequence = entries->count;
	entry.subject = entry.site->subject ? subject_emit(e, entry.site->subject) : NULL;
	vec_push(entries, entry);
}

/* Many sites share an escort, which takes the place in the script of the first. */
static void escorts_add(struct emitter *e, entry_list *entries, GHashTable *added,
			const struct site *site, struct loc loc)
{
	vec_each(escort, site->escorts) {
		if (!g_hash_table_add(added, escort))
			continue;
		entry_add(e, entries, (struct entry){ escort, NULL, loc });
		escorts_add(e, entries, added, escort, loc);
	}
}

static entry_list sites_emit(struct emitter *e)
{
	g_autoptr(GHashTable) escorts = g_hash_table_new(NULL, NULL);
	entry_list entries = { 0 };

	vec_each(handler, e->script->handlers) {
		vec_each(site, handler->sites) {
			entry_add(e, &entries, (struct entry){ site, handler, site->loc });
			escorts_add(e, &entries, escorts, site, site->loc);
		}
	}
	if (entries.count)
		qsort(entries.at, entries.count, sizeof(*entries.at), entry_compare);
	emit_open(e, "\nstatic const struct sp_site sites[] = {");
	for (int i = 0; i < entries.count; i++)
		site_emit(e, entries.at[i], i);
	emit_close(e, "};");
	return entries;
}

static void groups_emit(struct emitter *e, entry_list entries)
{
	g_autoptr(GString) rows = g_string_new(NULL);

	/* First, so that its tables are there before any event, and until after the last. */
	if (script_table_needs(e->script)) {
		emit_line(e, "extern const struct sp_family sp_family_images;");
		g_string_append(rows,
				"\t{ &sp_family_images, sites, 0, &(struct sp_hold){ 0 } },\n");
	}
	for (int first = 0, end = 0; first < entries.count; first = end) {
		const struct site *site = entries.at[first].site;
		const char *family = site->attachment->runtime, *module = site_module(site);

		while (end < entries.count && !group_compare(entries.at[end].site, site))
			end++;
		emit_line(e, "extern const struct sp_family %s%s;", family,
			  module ? ", sp_family_module" : "");
		g_string_append_printf(
			rows, "\t{ &%s, sites + %d, %d, &(struct sp_hold){ 0 }%s },\n",
			module ? "sp_family_module" : family, first, end - first,
			module ? arena_printf(", %s, &%s", string_literal(module), family) : "");
	}
	if (e->script->gates.count) {
		emit_line(e, "extern const struct sp_family sp_family_gates;");
		g_string_append(rows,
				"\t{ &sp_family_gates, sites, 0, &(struct sp_hold){ 0 } },\n");
	}
	emit_line(e, "static const struct sp_group groups[] = {\n%s};", rows->str);
}

static void global_list_emit(struct emitter *e, const char *name,
			     bool (*belongs)(const struct variable *variable))
{
	emit_open(e, "static const struct sp_global *const %s[] = {", name);
	vec_each(variable, e->script->globals)
		if (belongs(variable))
			emit_line(e, "&%s,", global_name("g", variable));
	emit_close(e, "};");
}

static void pair_emit(struct emitter *e, const char *key, const char *value)
{
	emit_line(e, "\"%s\\0\" %s \"\\0\"", key, string_literal(value));
}

static bool script_hooks_functions(const struct script *script)
{
	vec_each(handler, script->handlers)
		if (handler->attachment->hooks_functions)
			return true;
	return false;
}

static bool script_reads_input(const struct script *script)
{
	vec_each(handler, script->handlers)
		if (handler->attachment->reads_input)
			return true;
	return false;
}

static void site_tables_emit(struct emitter *e, entry_list entries)
{
	vec_each(entry, entries) {
		vec_each(metric, entry.site->metrics)
			pair_emit(e, SP_META_METRIC, metric);
		if (!e->script->settings.origins)
			continue;
		pair_emit(e, SP_META_SITE_POINT, entry.site->point);
		pair_emit(e, SP_META_SITE_NAME, entry.site->name ? entry.site->name : "");
		pair_emit(e, SP_META_SITE_LISTS, entry.site->lists ? entry.site->lists : "");
	}
}

static void metadata_emit(struct emitter *e, entry_list entries)
{
	const struct settings *settings = &e->script->settings;

	emit_open(e,
		  "\nstatic const char metadata[] __attribute__((__section__(SP_META_SECTION))) =");
	pair_emit(e, SP_META_VERSION,
		  settings->origins || settings->scrapes ? G_STRINGIFY(SP_VIEWS_VERSION) : "1");
	pair_emit(e, SP_META_RUNTIME, settings->user_runtime ? "user" : "kernel");
	if (!settings->user_runtime)
		pair_emit(e, SP_META_RELEASE, kernel_get()->release);
	if (index_was_used())
		pair_emit(e, SP_META_BUILD_ID, index_build_id());
	if (settings->bulk)
		pair_emit(e, SP_META_BULK, "1");
	if (script_has_pragma(e->script, PRAGMA_USER_NAMES))
		pair_emit(e, SP_META_USER_NAMES, "1");
	if (script_table_needs(e->script))
		pair_emit(e, SP_META_TABLES, "1");
	if (script_hooks_functions(e->script))
		pair_emit(e, SP_META_HOOKS, "1");
	if (script_reads_input(e->script))
		pair_emit(e, SP_META_INPUT, "1");
	site_tables_emit(e, entries);
	vec_each(format, e->formats.texts)
		pair_emit(e, SP_META_FORMAT, format);
	vec_each(place, e->places.texts)
		pair_emit(e, SP_META_PLACE, place);
	vec_each(variable, e->script->globals)
		if (global_is_settable(variable))
			pair_emit(e, SP_META_GLOBAL,
				  arena_printf("%c%s", variable->type == TYPE_STRING ? 's' : 'n',
					       variable->name));
	emit_close(e, ";");
	for (int i = 0; i < settings->module_info.count; i++)
		emit_line(
			e,
			"static const char info%d[] __attribute__((__used__, __section__(\".modinfo\"), __aligned__(1))) = %s;",
			i, string_literal(settings->module_info.at[i]));
}

static void limits_emit(struct emitter *e, struct sp_limits limits)
{
	emit_open(e, ".limits = {");
#define LIMIT(name) emit_line(e, "." #name " = %s,", number_literal(limits.name))
	LIMIT(string_size);
	LIMIT(actions);
	LIMIT(report_actions);
	LIMIT(nesting);
	LIMIT(lock_tries);
	LIMIT(lock_delay_us);
	LIMIT(errors);
	LIMIT(skipped);
	LIMIT(stack_space);
	LIMIT(memory_kib);
	LIMIT(returns_active);
	LIMIT(overload_threshold);
	LIMIT(overload_interval);
	LIMIT(hash_bias);
	LIMIT(frames);
	LIMIT(stacks_kib);
	LIMIT(tables_kib);
	LIMIT(tables_wait_ms);
#undef LIMIT
	emit_close(e, "},");
}

void descriptor_emit(struct emitter *e, gint64 strings_size, gint64 nesting)
{
	const struct settings *settings = &e->script->settings;
	struct sp_limits limits = settings->limits;
	const char *kernel_lines = kernel_lines_emit(e);
	entry_list entries;
	sp_ulong scratch = 0;
	int slots = 0;

	vec_each(regex, e->regexes) {
		slots = MAX(slots, regex_slots(e, regex));
		scratch = MAX(scratch, sp_regex_scratch(regex->steps.count, regex_slots(e, regex)));
	}
	entries = sites_emit(e);
	groups_emit(e, entries);
	global_list_emit(e, "globals", global_is_emitted);
	global_list_emit(e, "settable", global_is_settable);
	metadata_emit(e, entries);
	limits.nesting = nesting;
	emit_open(e, "\nconst struct sp_script sp_script = {");
	limits_emit(e, limits);
	emit_line(
		e,
		".groups = groups, .group_count = SP_COUNT_OF(groups), .site_count = SP_COUNT_OF(sites),");
	emit_line(e, ".globals = globals, .global_count = SP_COUNT_OF(globals),");
	emit_line(e, ".settable = settable, .settable_count = SP_COUNT_OF(settable),");
	if (e->script->gates.count)
		emit_line(
			e,
			".gates = gates, .gate_count = SP_COUNT_OF(gates), .gates_set = gates_set,");
	emit_line(e, ".metadata = metadata, .metadata_size = sizeof(metadata),");
	emit_line(e, ".shards_size = sizeof(struct shards), .strings_size = %s,",
		  number_literal(strings_size));
	emit_line(e, ".regex_scratch = %llu, .regex_slots = %d, .tokenizes = %d,", scratch, slots,
		  script_has_pragma(e->script, PRAGMA_TOKENS));
	emit_line(e, ".unwinds = %d, .tables = %u, .kernel_lines = %s,",
		  script_has_pragma(e->script, PRAGMA_STACKS), script_table_needs(e->script),
		  kernel_lines);
	emit_line(e, ".timing = %d, .suppress_errors = %d,", settings->timing,
		  settings->suppress_errors);
	emit_close(e, "};");
}
