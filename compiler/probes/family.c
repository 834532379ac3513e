// SPDX-License-Identifier: GPL-2.0-or-later
#include "probes/family.h"

#include <string.h>

#include "syntax/printer.h"

const struct family *const families[] = {
	&lifecycle_family, &timer_family,      &profile_family,
	&function_family,  &tracepoint_family, NULL,
};

struct site *site_add(struct resolution *resolution, const struct family *family,
		      const struct attachment *attachment, component_list components)
{
	struct site *site = arena_new(struct site, .family = family, .attachment = attachment,
				      .point = components_text(components));

	vec_push(&resolution->sites, site);
	return site;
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
