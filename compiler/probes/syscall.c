// SPDX-License-Identifier: GPL-2.0-or-later
/* kernel.syscall: the entries and returns of system calls, as the library's table has them. */
#include <fnmatch.h>
#include <string.h>

#include "probes/family.h"
#include "target/calls.h"
#include "target/index.h"
#include "target/processor.h"

const struct attachment syscall_attachment = {
	"sp_family_syscall",
	29,
	PHASE_EVENT,
	true,
	.disarms = true,
	.means = "the tracepoints that all system calls pass, by the number of the call"
};

static struct site *call_site_add(const struct point *point, struct resolution *resolution,
				  const char *name)
{
	struct site *site = site_add(resolution, &syscall_family, &syscall_attachment,
				     name ? components_with(point->components, "syscall", name) :
					    point->components);

	/* The registers are those of user space, and say nothing of where the kernel is. */
	site->frame = SP_FRAME_NONE;
	site->is_return = point_component(point, "return");
	site->args[SP_CALL_NUMBER] = SP_CALL_ANY;
	site->args[SP_CALL_OPTIONS] = site->is_return ? SP_CALL_RETURN : 0;
	return site;
}

static void view_add(const struct point *point, struct resolution *resolution,
		     struct call_view view)
{
	struct site *site = call_site_add(point, resolution, view.name);

	site->symbol = view.narrow || names_get(call_table()->calls_by_name, view.name) ?
			       view.call->shown_name :
			       view.name;
	site->data = view.call;
	site->event = arena_printf("system call %s %d", view.call->name, site->is_return);
	site->yielding = strcmp(view.name, view.call->name) == 0 ? 0 : 1 + view.narrow;
	site->args[SP_CALL_NUMBER] = view.narrow ? SP_CALL_NONE : view.call->number;
	for (int i = 0; i < view.call->forms.count; i++)
		site->args[SP_CALL_FORM + i] = view.call->forms.at[i].form.packed;
}

static bool name_matches(const char *pattern, bool wild, const char *name)
{
	return wild ? !fnmatch(pattern, name, 0) : !strcmp(pattern, name);
}

static void syscall_resolve(const struct point *point, struct resolution *resolution)
{
	const struct expr *pattern = point_component(point, "syscall")->argument;
	const struct call_table *table = call_table();
	bool wild = pattern && name_is_pattern(pattern->text);
	struct nearest nearest = { pattern ? pattern->text : NULL };

	if (!index_types())
		return;
	if (!pattern) {
		call_site_add(point, resolution, NULL);
		return;
	}
	vec_each(call, table->calls)
		if (!call->is_hidden && name_matches(pattern->text, wild, call->name))
			view_add(point, resolution, (struct call_view){ call->name, .call = call });
	vec_each(view, table->views)
		if (name_matches(pattern->text, wild, view.name))
			view_add(point, resolution, view);
	if (resolution->sites.count)
		return;
	nearest_offer_keys(&nearest, table->calls_by_name);
	resolution_refuse(resolution,
			  problem_new(pattern->loc, "no system call matches '%s'", pattern->text),
			  nearest_hint(&nearest, "list them with -l 'syscall.*'"));
}

/* A search of BTF takes long enough to matter for hundreds of calls. */
static const struct c_type *type_named(const char *name)
{
	static const struct c_type nothing = { C_VOID };
	static GHashTable *known;

	if (name && !names_get(known, name))
		names_put(&known, name, btf_find_type(index_types(), name));
	return name ? names_get(known, name) : &nothing;
}

static void variable_add(struct context *context, struct context_variable variable,
			 const struct c_type *type, struct expr *word)
{
	variable.place.type = type ? type : c_type_word();
	variable.place.words[0] = word;
	vec_push(&context->variables, variable);
}

static struct context syscall_context(struct site *site)
{
	const struct c_type *number = type_named("long int"), *regs = type_named("struct pt_regs");
	struct context_variable plain = { .place.writable_words = false },
				writable = { .place.writable_words = true };
	const struct call *call = site->data;
	struct context context = { 0 };

	for (int i = 0; call && i < call->arguments.count; i++) {
		const struct call_type *type = call->arguments.at[i].kind->type;
		const struct c_type *named = type_named(type->c_name);

		variable_add(
			&context,
			(struct context_variable){ arena_printf("$%s", call->arguments.at[i].name),
						   writable.place, .at_entry = site->is_return,
						   .is_parameter = true },
			type->is_pointer && named ? c_type_pointer_to(named) : named,
			place_word("c->args[%d]", i));
	}
	writable.name = "$return";
	if (site->is_return)
		variable_add(&context, writable, number,
			     place_word("c->regs[%d]", processor()->result_register));
	/* What the tracepoints offer, which is where SystemTap puts these probes on newer kernels. */
	plain.is_extra = true;
	plain.name = "$regs";
	variable_add(&context, plain, regs ? c_type_pointer_to(regs) : NULL,
		     place_word("(sp_long)c->regs"));
	plain.name = "$id";
	variable_add(&context, plain, number, place_word("c->args[%d]", SP_CALL_ARGS));
	plain.name = "$ret";
	if (site->is_return)
		variable_add(&context, plain, number,
			     place_word("c->regs[%d]", processor()->result_register));
	return context;
}

static void syscall_equip(struct site *site, bool shows, bool may_write)
{
	const struct call *call = site->data;
	string_list layouts = { 0 };

	if (may_write)
		site->args[SP_CALL_OPTIONS] |= SP_CALL_WRITES;
	if (shows && call && !(site->args[SP_CALL_OPTIONS] & SP_CALL_SHOWS)) {
		site->args[SP_CALL_OPTIONS] |= SP_CALL_SHOWS | (gint64)site->layouts.count
								       << SP_CALL_LAYOUTS_SHIFT;
		layouts = call_layouts(call_layout(call), call->loc);
	}
	vec_each(layout, layouts)
		vec_push(&site->layouts, layout);
}

const struct family syscall_family = {
	.patterns = (const char *const[]){ "kernel.syscall", "kernel.syscall.return",
					   "kernel.syscall(string)",
					   "kernel.syscall(string).return", NULL },
	.resolve = syscall_resolve,
	.context = syscall_context,
	.equip = syscall_equip,
};
