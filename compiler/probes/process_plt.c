// SPDX-License-Identifier: GPL-2.0-or-later
/* process.plt: the calls that a program or a library makes to the functions of other files. */
#include <fnmatch.h>
#include <libiberty/demangle.h>

#include "probes/process.h"
#include "support/names.h"
#include "target/plt.h"

#define PLT_FORMS(start) \
	start ".plt", start ".plt.return", start ".plt(string)", start ".plt(string).return"

/* One search: what it asks for, and what it has come across. */
struct query {
	const char *name;
	struct loc loc;
	bool is_return;
	struct nearest nearest;
	const char *stubless; /* a function that matches, and is called without the table */
	int seen;
};

static struct context plt_context(struct site *site)
{
	struct context context = {
		.missing =
			"a stub has no types; use long_arg(N), pointer_arg(N) and their like, and returnval()"
	};

	context_add_text(&context, "$$name", site->data);
	return context;
}

static void entry_add(const struct query *query, const struct subject *subject,
		      struct plt_entry entry, struct resolution *resolution)
{
	struct site *site =
		uprobe_site_add(resolution, &process_plt_family, subject,
				components_with(subject->components, "plt", entry.name),
				(struct uprobe_place){ entry.address, 0, query->is_return,
						       .leads_to = entry.name });

	if (site)
		site->data = entry.name;
}

static void subject_search(struct query *query, const struct subject *subject,
			   struct resolution *resolution)
{
	plt_entry_list entries = plt_entries(subject->binary);

	vec_each(entry, entries) {
		g_autofree char *in_source = cplus_demangle(entry.name, DMGL_NO_OPTS);
		bool matches = !fnmatch(query->name, entry.name, 0) ||
			       (in_source && !fnmatch(query->name, in_source, 0));

		if (entry.address) {
			query->seen++;
			nearest_offer(&query->nearest, entry.name);
		}
		if (matches && entry.address)
			entry_add(query, subject, entry, resolution);
		else if (matches)
			query->stubless = entry.name;
	}
}

static void query_refuse(const struct query *query, const char *where,
			 struct resolution *resolution)
{
	const char *instead = "probe the function itself, with .library(\"NAME\").function";

	if (query->stubless && (query->seen || !name_is_pattern(query->name)))
		resolution_refuse(
			resolution,
			problem_new(query->loc,
				    "%s reaches '%s' without a PLT entry, as after -fno-plt", where,
				    query->stubless),
			instead);
	else if (query->seen)
		resolution_refuse(
			resolution,
			problem_new(query->loc, "no PLT entry in %s matches '%s'", where,
				    query->name),
			nearest_hint(
				&query->nearest,
				"only functions that it calls in other files have one; list them with -l and .plt"));
	else
		resolution_refuse(resolution,
				  problem_new(query->loc, "there are no PLT entries in %s", where),
				  instead);
}

static void plt_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *plt = point_component(point, "plt");
	const char *name = plt->argument ? plt->argument->text : "*";
	struct query query = { name,
			       plt->argument ? plt->argument->loc : plt->loc,
			       point_component(point, "return"),
			       { name } };
	subject_list subjects = subjects_with_code(point, resolution);

	vec_each(subject, subjects)
		subject_search(&query, subject, resolution);
	if (subjects.count && !resolution->sites.count && !resolution->problem)
		query_refuse(&query, subjects_title(subjects), resolution);
	uprobes_warn(point, resolution);
}

const struct family process_plt_family = {
	.patterns = (const char *const[]){ PROCESS_CODE_FORMS(PLT_FORMS), NULL },
	.resolve = plt_resolve,
	.context = plt_context,
};
