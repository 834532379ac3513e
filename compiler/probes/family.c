// SPDX-License-Identifier: GPL-2.0-or-later
#include "probes/family.h"

#include <string.h>

#include "syntax/printer.h"
#include "target/kernel.h"

const struct family *const families[] = {
	&lifecycle_family,
	&timer_family,
	&profile_family,
	&function_family,
	&tracepoint_family,
	&marker_family,
	&perf_family,
	&absolute_family,
	&netfilter_family,
	&procfs_family,
	&input_family,
	&watchpoint_family,
	&syscall_family,
	&process_family,
	&process_absolute_family,
	&process_life_family,
	&process_syscall_family,
	&process_mark_family,
	&process_plt_family,
	NULL,
};

struct site *site_add(struct resolution *resolution, const struct family *family,
		      const struct attachment *attachment, component_list components)
{
	struct site *site =
		arena_new(struct site, .family = family, .attachment = attachment,
			  .point = components_text(components),
			  .frame = attachment->has_registers ? SP_FRAME_EXACT : SP_FRAME_NONE);

	vec_push(&resolution->sites, site);
	return site;
}

void site_set_home(struct site *site, struct index *home)
{
	const char *prefix = g_str_has_prefix(site->point, "kprobe.") ? "kprobe." : "";

	site->home = home;
	if (home->module && g_str_has_prefix(site->point + strlen(prefix), "module("))
		site->point = arena_printf("%smodule(\"%s%s", prefix, home->module,
					   strstr(site->point, "\")."));
}

const char *site_home_text(const struct site *site)
{
	if (!site->home || !site->home->module)
		return "";
	return arena_printf(", while the module %s is loaded", site->home->module);
}

index_list point_homes(const struct point *point, struct resolution *resolution)
{
	const struct component *module = point_component(point, "module");
	struct nearest nearest = { module ? module->argument->text : NULL };
	int errors = diag_error_count();
	index_list homes = { 0 };

	if (!index_of_kernel())
		return homes;
	if (!module) {
		vec_push(&homes, index_of_kernel());
		return homes;
	}
	homes = modules_matching(nearest.wanted);
	if (homes.count || errors != diag_error_count())
		return homes;
	modules_offer(&nearest);
	resolution_refuse(
		resolution,
		problem_new(module->argument->loc, "no module matches '%s'", nearest.wanted),
		nearest_hint(
			&nearest,
			"if it is built into the kernel, write kernel instead; if it is not installed, give its file's path"));
	return homes;
}

void context_add_text(struct context *context, const char *name, const char *text)
{
	vec_push(&context->variables, ((struct context_variable){ .name = name, .text = text }));
}

bool kernel_offers(const char *option, const struct point *point, struct resolution *resolution)
{
	const char *setting = kernel_config(option);

	if (!setting || *setting)
		return true;
	resolution_refuse(resolution,
			  problem_new(point->loc, "this kernel was built without %s", option),
			  NULL);
	return false;
}

bool number_parse(const char *text, gint64 *value)
{
	char *rest;

	*value = g_ascii_strtoll(text, &rest, 0);
	return *text && !*rest && *value >= G_MININT32 && *value <= G_MAXINT32;
}

bool address_is_kernels(const struct expr *address, struct resolution *resolution)
{
	if (address->number >= 0)
		resolution_refuse(
			resolution, problem_new(address->loc, "that is not a kernel address"),
			"root can read addresses in /proc/kallsyms; they change at each boot");
	return address->number < 0;
}

void resolution_refuse(struct resolution *resolution, struct problem *problem, const char *hint)
{
	problem->hint = hint;
	resolution->problem = problem;
}

const struct component *point_component(const struct point *point, const char *name)
{
	for (int i = 0; i < point->components.count; i++)
		if (!strcmp(point->components.at[i].name, name))
			return &point->components.at[i];
	return NULL;
}

component_list components_with(component_list components, const char *name, const char *text)
{
	component_list copy = { 0 };

	vec_each(component, components) {
		if (!strcmp(component.name, name))
			component.argument = expr_text(EXPR_STRING, component.loc, text);
		vec_push(&copy, component);
	}
	return copy;
}
