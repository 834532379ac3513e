// SPDX-License-Identifier: GPL-2.0-or-later
/* perf: samples of the kernel's performance counters, and counters that @perf reads. */
#include "abi/perf.h"

#include <string.h>

#include "debuginfo/consult.h"
#include "probes/family.h"

static const struct attachment attachment = {
	"sp_family_perf",
	12,
	PHASE_EVENT,
	true,
	true,
	.means = "a perf event on each CPU, or on each thread of a process"
};

enum { PERIOD_DEFAULT = 1000000 };

struct counter {
	const char *name;
	int number;
	struct loc read, declared;
};

static VEC(struct counter *) counters;

static struct counter *counter_named(const char *name)
{
	vec_each(counter, counters)
		if (!strcmp(counter->name, name))
			return counter;
	vec_push(&counters, arena_new(struct counter, name, counters.count + 1));
	return counters.at[counters.count - 1];
}

int perf_counter_use(const struct expr *name)
{
	struct counter *counter = counter_named(name->text);

	counter->read = name->loc;
	return counter->number;
}

void perf_counters_check(void)
{
	vec_each(counter, counters) {
		if (counter->declared.source)
			continue;
		diag_error(counter->read, "no probe declares the counter '%s'", counter->name);
		diag_hint("add one, as in 'probe perf.sw.page_faults.counter(\"%s\") { }'",
			  counter->name);
	}
}

static void perf_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *hz = point_component(point, "hz"),
			       *process = point_component(point, "process");
	const struct component *rate = hz ? hz : point_component(point, "sample"),
			       *named = point_component(point, "counter");
	struct counter *counter = named ? counter_named(named->argument->text) : NULL;
	const struct expr *whose = process ? process->argument : NULL;
	struct site *site;

	if (rate && rate->argument->number < 1) {
		resolution_refuse(resolution,
				  problem_new(rate->loc, "%s() is out of range", rate->name),
				  "it must be positive");
		return;
	}
	if (whose && whose->kind == EXPR_NUMBER &&
	    (whose->number < 1 || whose->number > G_MAXINT32)) {
		resolution_refuse(resolution, problem_new(whose->loc, "that is not a process id"),
				  "write .process alone for the process of -c or -x");
		return;
	}
	if (counter && counter->declared.source) {
		resolution_refuse(resolution,
				  problem_new(named->loc, "the counter '%s' is declared twice",
					      counter->name),
				  "give each event a name of its own");
		return;
	}
	site = site_add(resolution, &perf_family, &attachment, point->components);
	site->args[SP_PERF_TYPE] = point_component(point, "type")->argument->number;
	site->args[SP_PERF_CONFIG] = point_component(point, "config")->argument->number;
	site->args[SP_PERF_RATE] = counter ? 0 :
				   !rate   ? PERIOD_DEFAULT :
				   hz	   ? -rate->argument->number :
					     rate->argument->number;
	site->args[SP_PERF_PROCESS] = !process				  ? SP_PERF_ALL :
				      whose && whose->kind == EXPR_NUMBER ? whose->number :
									    SP_PERF_TARGET;
	if (whose && whose->kind == EXPR_STRING) {
		char *found = strchr(whose->text, '/') ?
				      NULL :
				      arena_take(g_find_program_in_path(whose->text));

		consult_unrepeatable();
		site->symbol =
			arena_take(g_canonicalize_filename(found ? found : whose->text, NULL));
	}
	if (counter) {
		counter->declared = named->loc;
		site->args[SP_PERF_COUNTER] = counter->number;
	}
}

static struct context perf_context(struct site *site)
{
	static const char *const names[] = { [SP_SAMPLE_PERIOD] = "$period",
					     [SP_SAMPLE_IP] = "$ip",
					     [SP_SAMPLE_ADDRESS] = "$addr",
					     [SP_SAMPLE_ENABLED] = "$enabled",
					     [SP_SAMPLE_RUNNING] = "$running" };
	struct context context = { 0 };

	for (int i = 0; i < SP_SAMPLE_WORDS; i++)
		vec_push(&context.variables,
			 ((struct context_variable){ .name = names[i],
						     .formula = place_word("c->args[%d]", i),
						     .place.type = c_type_word(),
						     .is_parameter = true }));
	return context;
}

#define EVENT "perf.type(number).config(number)"
#define WHERE(before, after)                                                                      \
	EVENT before after, EVENT before ".process" after, EVENT before ".process(string)" after, \
		EVENT before ".process(number)" after

const struct family perf_family = {
	.patterns = (const char *const[]){ WHERE("", ""), WHERE("", ".sample(number)"),
					   WHERE("", ".hz(number)"), WHERE("", ".counter(string)"),
					   WHERE(".sample(number)", ""), WHERE(".hz(number)", ""),
					   NULL },
	.resolve = perf_resolve,
	.context = perf_context,
};
