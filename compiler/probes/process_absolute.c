// SPDX-License-Identifier: GPL-2.0-or-later
/* An address in a running process. A uprobe is on a file, so it stands for what is mapped there now. */
#include "probes/process.h"

static bool address_of_offset(const struct binary *binary, guint64 offset, Dwarf_Addr *address)
{
	GElf_Phdr segment;

	for (int i = 0; gelf_getphdr(binary->elf, i, &segment); i++) {
		if (segment.p_type != PT_LOAD || offset - segment.p_offset >= segment.p_filesz)
			continue;
		*address = offset - segment.p_offset + segment.p_vaddr;
		return true;
	}
	return false;
}

static const char *place_find(struct subject *subject, guint64 address, struct uprobe_place *place)
{
	program_mapping_list mappings = process_mappings(subject->pid);
	const char *why_not = "the process has no code there";

	vec_each(mapping, mappings) {
		if (address < mapping.start || address >= mapping.end)
			continue;
		if (!mapping.file.path)
			return "the code there is not from a file, and a uprobe needs one";
		subject->binary =
			binary_of_any_width(mapping.file.path, mapping.file.root, &why_not);
		if (subject->binary &&
		    address_of_offset(subject->binary, address - mapping.start + mapping.offset,
				      &place->address))
			return NULL;
	}
	return why_not;
}

static void absolute_resolve(const struct point *point, struct resolution *resolution)
{
	const struct expr *address = point_component(point, "statement")->argument;
	struct uprobe_place place = { .is_return = point_component(point, "return") };
	struct subject *subject;
	const char *why_not;
	subject_list named;

	if (!resolution->guru) {
		resolution_refuse(resolution,
				  problem_new(point->loc, "probing an address needs guru mode"),
				  "pass -g, if you accept that it can crash the process");
		return;
	}
	named = subjects_of_any_width(point, resolution);
	if (!named.count)
		return;
	subject = arena_copy(named.at[0], sizeof(*subject));
	why_not = place_find(subject, address->number, &place);
	if (why_not)
		resolution->problem =
			problem_new(address->loc, "cannot probe %#" G_GINT64_MODIFIER "x: %s",
				    address->number, why_not);
	else
		uprobe_site_add(resolution, &process_absolute_family, subject, point->components,
				place);
}

const struct family process_absolute_family = {
	.patterns =
		(const char *const[]){ "process(number).statement(number).absolute",
				       "process(number).statement(number).absolute.return", NULL },
	.resolve = absolute_resolve,
};
