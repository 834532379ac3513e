// SPDX-License-Identifier: GPL-2.0-or-later
/* process.mark: the markers of programs and libraries that were built with sys/sdt.h. */
#include <fnmatch.h>
#include <string.h>

#include "abi/process.h"
#include "probes/process.h"
#include "support/names.h"
#include "target/sdt.h"
#include "target/spot.h"

#define MARK_FORMS(start) start ".mark(string)", start ".provider(string).mark(string)"

/* One search: what it asks for, and what it has come across. */
struct query {
	const struct point *point;
	const struct expr *name, *provider;
	struct nearest nearest;
	string_list other_providers;
	const struct binary *discarding; /* it has a note that matches, and no marker for it */
	int seen;
};

static const struct spot *mark_locate(const struct site *site)
{
	return spot_at(site->binary, ((const struct sdt_marker *)site->data)->address);
}

static struct context mark_context(struct site *site)
{
	const struct sdt_marker *marker = site->data;
	string_list operands = sdt_operands(marker);
	struct context context = { .is_user_marker = true, .locate = mark_locate };

	vec_each(text, operands) {
		struct context_variable variable = { arena_printf("$arg%d", text_at + 1),
						     .is_parameter = true };
		struct sdt_argument argument = sdt_argument_parse(site->binary, text);

		variable.place.type = argument.why_not ? c_type_word() :
							 c_type_basic(C_INTEGER, argument.size,
								      argument.is_signed, true);
		variable.formula = argument.value;
		if (argument.why_not)
			variable.formula = variable.place.problem = expr_problem(
				EXPR_UNAVAILABLE,
				problem_new(LOC_NONE, "%s of %s is at '%s', which cannot be read",
					    variable.name, site->point, text),
				argument.why_not);
		vec_push(&context.variables, variable);
	}
	context_add_text(&context, "$$name", marker->name);
	context_add_text(&context, "$$provider", marker->provider);
	return context;
}

/* A name in C cannot have DTrace's dashes, so it has two underscores for each. */
static bool name_matches(const char *pattern, const char *name)
{
	g_autoptr(GString) spelt = g_string_new(NULL);
	bool in_class = false;

	for (const char *at = pattern; *at; at++) {
		in_class = *at == '[' || (in_class && *at != ']');
		if (*at == '-' && !in_class)
			g_string_append(spelt, "__");
		else
			g_string_append_c(spelt, *at);
	}
	return !fnmatch(pattern, name, 0) || !fnmatch(spelt->str, name, 0);
}

static bool query_match(struct query *query, const struct sdt_marker *marker)
{
	query->seen++;
	nearest_offer(&query->nearest, marker->name);
	if (!name_matches(query->name->text, marker->name))
		return false;
	if (!query->provider || name_matches(query->provider->text, marker->provider))
		return true;
	vec_each(known, query->other_providers)
		if (!strcmp(known, marker->provider))
			return false;
	vec_push(&query->other_providers, marker->provider);
	return false;
}

/* uprobe_semaphore.c in the runtime says why. Returns false if the binary has no place for one. */
static bool semaphore_escort(struct site *site, const struct sdt_marker *marker, int shortfall)
{
	static const struct attachment attachment = { "sp_family_semaphore", 38, PHASE_EVENT,
						      true };
	static GHashTable *known;
	const struct subject *subject = site->subject;
	const char *key = arena_printf(
		"%s %s %" G_GINT64_FORMAT " %" G_GINT64_MODIFIER "x", subject->binary->file,
		subject->program ? subject->program : "", subject->pid, marker->address);
	struct site *escort = names_get(known, key);
	GElf_Shdr start;

	if (!escort) {
		escort = arena_new(struct site, .attachment = &attachment, .subject = subject);
		if (!gelf_getshdr(elf_section(subject->binary->elf, ".init"), &start) ||
		    uprobe_arguments(subject->binary, (struct uprobe_place){ start.sh_addr },
				     escort->args))
			return false;
		escort->args[SP_UPROBE_OPTIONS] =
			(gint64)((marker->semaphore - start.sh_addr) << SP_UPROBE_OFFSET_SHIFT) |
			(gint64)MIN(shortfall, G_MAXUINT8) << SP_UPROBE_BASE_SHIFT;
		escort->point = escort->name = arena_printf("the semaphore of %s", site->point);
		names_put(&known, key, escort);
	}
	vec_push(&site->escorts, escort);
	return true;
}

static void marker_add(struct query *query, const struct subject *subject,
		       const struct sdt_marker *marker, struct resolution *resolution)
{
	component_list components =
		components_with(components_with(subject->components, "mark", marker->name),
				"provider", marker->provider);
	int shortfall = sdt_semaphore_shortfall(subject->binary, marker);
	struct site *site =
		uprobe_site_add(resolution, &process_mark_family, subject, components,
				(struct uprobe_place){ marker->address, marker->semaphore });

	if (!site)
		return;
	site->data = arena_copy(marker, sizeof(*marker));
	if (shortfall && !semaphore_escort(site, marker, shortfall))
		diag_warning(
			query->name->loc,
			"the kernel cannot raise this marker's semaphore in a process that loads %s later; link it with -z separate-loadable-segments",
			subject->binary->path);
}

static void subject_search(struct query *query, const struct subject *subject,
			   struct resolution *resolution)
{
	sdt_marker_list markers = sdt_markers(subject->binary);
	GHashTable *taken = NULL;

	vec_each(marker, markers) {
		/* A linker that folds equal functions into one keeps the notes of them all. */
		const char *key = arena_printf("%" G_GINT64_MODIFIER "x %s %s", marker.address,
					       marker.provider, marker.name);

		if (!query_match(query, &marker) || names_get(taken, key))
			continue;
		names_put(&taken, key, key);
		if (marker.is_discarded)
			query->discarding = subject->binary;
		else
			marker_add(query, subject, &marker, resolution);
	}
}

static void query_refuse(const struct query *query, subject_list subjects,
			 struct resolution *resolution)
{
	const char *where = subjects_title(subjects);

	if (query->discarding)
		resolution_refuse(
			resolution,
			problem_new(query->name->loc,
				    "%s has a note for the marker '%s', but not its code",
				    query->discarding->path, query->name->text),
			"the linker left out a function that nothing calls, or the file is damaged");
	else if (query->other_providers.count)
		resolution_refuse(resolution,
				  problem_new(query->provider->loc,
					      "no marker '%s' in %s has this provider",
					      query->name->text, where),
				  arena_printf("it is of %s", names_join(query->other_providers)));
	else if (query->seen)
		resolution_refuse(
			resolution,
			problem_new(query->name->loc, "no marker in %s matches '%s'", where,
				    query->name->text),
			nearest_hint(&query->nearest, "list them with -l and mark(\"*\")"));
	else
		resolution_refuse(
			resolution,
			problem_new(query->name->loc, "there are no markers in %s", where),
			point_component(query->point, "library") ?
				"markers come from sys/sdt.h, often by a build option such as --enable-dtrace" :
				"those of its libraries need .library(\"*\") before .mark");
}

static void mark_resolve(const struct point *point, struct resolution *resolution)
{
	const struct component *provider = point_component(point, "provider");
	const struct expr *name = point_component(point, "mark")->argument;
	struct query query = { point, name, provider ? provider->argument : NULL, { name->text } };
	subject_list subjects = subjects_with_code(point, resolution);

	vec_each(subject, subjects)
		subject_search(&query, subject, resolution);
	if (subjects.count && !resolution->sites.count && !resolution->problem)
		query_refuse(&query, subjects, resolution);
	uprobes_warn(point, resolution);
}

const struct family process_mark_family = {
	.patterns = (const char *const[]){ PROCESS_CODE_FORMS(MARK_FORMS), NULL },
	.resolve = mark_resolve,
	.context = mark_context,
};
