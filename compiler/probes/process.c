// SPDX-License-Identifier: GPL-2.0-or-later
/* Functions and statements of programs and libraries. */
#include "probes/process.h"

#include <string.h>

#include "abi/process.h"
#include "probes/spots.h"
#include "support/names.h"
#include "target/dwarf/routine.h"

static const struct spot *process_locate(const struct site *site)
{
	return site->spot;
}

static struct context process_context(struct site *site)
{
	if (site->binary->is_narrow)
		return (struct context){
			.missing =
				"those of 32-bit programs cannot be read; use int_arg() and its family, or returnval()"
		};
	return (struct context){ .locate = process_locate };
}

/* Without rules for the frame, only a function's first instruction has a known return address. */
static void callers_set(struct site *site, const struct spot *spot)
{
	gint64 offset = 0;
	int base = -1;

	if (spot->starts_function)
		base = SP_REG_SP;
	else if (!spot->binary->is_narrow &&
		 return_address_find(spot->binary, spot->address, &base, &offset))
		base = register_index(base);
	if (base < 0) {
		diag_error(site->subject->components.at[0].loc,
			   "cannot tell who calls %s, since %s has no rules for its frame",
			   spot->function, spot->binary->path);
		diag_hint("-DSTAP_CALLEE_MATCHALL probes it for every caller");
		return;
	}
	site->args[SP_UPROBE_OPTIONS] |= (gint64)base << SP_UPROBE_BASE_SHIFT |
					 (gint64)((guint64)offset << SP_UPROBE_OFFSET_SHIFT);
	vec_each(caller, spot->callers)
		vec_push(&site->callers, (gint64)caller);
}

static void spot_add(struct resolution *resolution, const struct subject *subject,
		     const struct spot *spot, const struct point *point)
{
	bool is_return = point_component(point, "return");
	struct site *site = uprobe_site_add(resolution, &process_family, subject,
					    spot_components(spot, subject->components),
					    (struct uprobe_place){ spot->address, 0, is_return });

	if (!site)
		return;
	site->spot = spot;
	site->is_past_prologue = spot->routine && !spot->starts_function && !spot->is_inlined &&
				 !spot->label && !point_component(point, "statement");
	site->is_dispensable = spot->is_inlined && !point_component(point, "inline");
	if (spot->callers.count && !names_get(resolution->defines, "STAP_CALLEE_MATCHALL"))
		callers_set(site, spot);
}

static void process_resolve(const struct point *point, struct resolution *resolution)
{
	subject_list subjects = subjects_of_any_width(point, resolution);

	vec_each(subject, subjects) {
		spot_list spots = spots_find(subject->binary, point, resolution);

		vec_each(spot, spots)
			spot_add(resolution, subject, spot, point);
	}
	if (resolution->refusals.count)
		resolution->problem = resolution->refusals.at[0];
	uprobes_warn(point, resolution);
}

/* A prologue may reuse the arguments' registers, and moves the stack pointer. */
static void process_rewind(struct site *site)
{
	gint64 args[SP_SITE_ARGS] = { 0 };
	struct spot *entry;

	if (!site->is_past_prologue)
		return;
	entry = routine_spot(site->spot->routine, site->spot->routine->entry);
	if (uprobe_arguments(site->binary, (struct uprobe_place){ entry->address }, args))
		return;
	entry->function = site->spot->function;
	entry->callers = site->spot->callers;
	site->spot = entry;
	memcpy(site->args, args, sizeof(args));
	if (site->callers.count) {
		site->callers.count = 0;
		callers_set(site, entry);
	}
}

const struct family process_family = {
	.patterns = (const char *const[]){ PROCESS_CODE_FORMS(SPOT_FORMS), NULL },
	.resolve = process_resolve,
	.context = process_context,
	.rewind = process_rewind,
};
