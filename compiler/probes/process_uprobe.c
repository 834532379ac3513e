// SPDX-License-Identifier: GPL-2.0-or-later
/* Sites in the code of programs and libraries, whichever family found them. */
#include <string.h>

#include "abi/process.h"
#include "probes/process.h"
#include "target/code.h"

static const char *uprobe_describe(const struct site *site)
{
	return arena_printf("a %s at offset %#" G_GINT64_MODIFIER "x of %s%s",
			    site->is_return ? "uretprobe" : "uprobe", site->args[SP_UPROBE_OFFSET],
			    site->binary->path,
			    site->args[SP_UPROBE_SEMAPHORE] ? ", with a semaphore" : "");
}

static const struct attachment attachment = {
	"sp_family_uprobe",	    41, PHASE_EVENT, true, .may_sleep = true, .disarms = true,
	.describe = uprobe_describe
};

const char *uprobe_arguments(struct binary *binary, struct uprobe_place place, gint64 *args)
{
	size_t size = 0;
	const char *bytes = elf_rawfile(binary->elf, &size);
	guint64 offset, semaphore = 0;

	if (!binary_offset(binary, place.address, &offset) || offset >= size)
		return "the file has no code there";
	if (place.semaphore &&
	    (!binary_offset(binary, place.semaphore, &semaphore) || semaphore % 2))
		return "its semaphore is not among the file's data";
	args[SP_UPROBE_ADDRESS] = (gint64)place.address;
	args[SP_UPROBE_OFFSET] = (gint64)offset;
	args[SP_UPROBE_SEMAPHORE] = (gint64)semaphore;
	args[SP_UPROBE_OPTIONS] = place.is_return ? SP_UPROBE_RETURN : 0;
	memcpy(&args[SP_UPROBE_CODE], bytes + offset, MIN(size - offset, sizeof(*args)));
	return instruction_hazard((const guint8 *)bytes + offset, size - offset, binary->is_narrow);
}

struct site *uprobe_site_add(struct resolution *resolution, const struct family *family,
			     const struct subject *subject, component_list components,
			     struct uprobe_place place)
{
	gint64 args[SP_SITE_ARGS] = { 0 };
	const char *hazard =
		place.is_return ? return_hazard(subject->binary, place, resolution->guru) : NULL;
	site_list escorts = { 0 };
	struct site *site;

	if (!hazard)
		hazard = uprobe_arguments(subject->binary, place, args);
	if (hazard) {
		struct problem *problem = problem_new(components.at[0].loc, "cannot probe %s: %s",
						      components_text(components), hazard);

		/* A wildcard misses nothing by leaving out what has no return. */
		if (!place.is_return || function_is_called(subject->binary, place.address))
			vec_push(&resolution->refusals, problem);
		resolution->problem =
			resolution->refusals.count ? resolution->refusals.at[0] : problem;
		return NULL;
	}
	site = site_add(resolution, family, &attachment, components);
	site->is_return = place.is_return;
	site->binary = subject->binary;
	site->subject = subject;
	memcpy(site->args, args, sizeof(args));
	if (place.is_return)
		escorts = unwinders_find(subject);
	vec_each(escort, escorts)
		vec_push(&site->escorts, escort);
	return site;
}

const char *subjects_title(subject_list subjects)
{
	const char *first = subjects.at[0]->binary->path;

	return subjects.count == 1 ?
		       first :
		       arena_printf("%s or %d other file%s", first, subjects.count - 1,
				    subjects.count == 2 ? "" : "s");
}

void uprobes_warn(const struct point *point, const struct resolution *resolution)
{
	int count = resolution->refusals.count;

	if (!count || !resolution->sites.count)
		return;
	diag_warning(point->loc, "%s", resolution->refusals.at[0]->message);
	if (count > 1)
		diag_hint("%d such places are left out; -l lists the %d that are probed", count,
			  resolution->sites.count);
}
