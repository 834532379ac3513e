// SPDX-License-Identifier: GPL-2.0-or-later
/* What whole processes do, which takes no breakpoint: begin, end, and make system calls. */
#include "abi/calls.h"
#include "abi/process.h"
#include "probes/process.h"
#include "target/processor.h"

static const struct attachment life = { "sp_family_process", 40, PHASE_EVENT, true,
					.means = "the tracepoints of fork, exec and exit" };

static void life_resolve(const struct point *point, struct resolution *resolution)
{
	subject_list subjects = subjects_without_code(point, resolution);

	vec_each(subject, subjects) {
		struct site *site =
			site_add(resolution, &process_life_family, &life, subject->components);

		site->subject = subject;
		site->args[0] = (point_component(point, "end") ? SP_LIFE_END : 0) |
				(point_component(point, "thread") ? SP_LIFE_THREAD : 0);
		/* By then the task has lost the memory that its registers speak of. */
		if (point_component(point, "end"))
			site->frame = SP_FRAME_NONE;
	}
}

#define LIFE_FORMS(home) home ".begin", home ".end", home ".thread.begin", home ".thread.end"

const struct family process_life_family = {
	.patterns = (const char *const[]){ PROCESS_FORMS(LIFE_FORMS), NULL },
	.resolve = life_resolve,
};

static void call_resolve(const struct point *point, struct resolution *resolution)
{
	subject_list subjects = subjects_without_code(point, resolution);

	vec_each(subject, subjects) {
		struct site *site = site_add(resolution, &process_syscall_family,
					     &syscall_attachment, subject->components);

		site->subject = subject;
		site->is_return = point_component(point, "return");
		site->args[SP_CALL_NUMBER] = SP_CALL_ANY;
		site->args[SP_CALL_OPTIONS] =
			SP_CALL_SUBJECT | (site->is_return ? SP_CALL_RETURN : 0);
	}
}

static void word_add(struct context *context, const char *name, struct expr *word, bool writable,
		     bool is_parameter)
{
	struct context_variable variable = { name, .is_parameter = is_parameter };

	variable.place =
		(struct place){ c_type_word(), .words = { word }, .writable_words = writable };
	vec_push(&context->variables, variable);
}

static struct context call_context(struct site *site)
{
	struct context context = { 0 };

	word_add(&context, "$syscall", place_word("c->args[%d]", SP_CALL_ARGS), false, true);
	for (int i = 0; i < SP_CALL_ARGS; i++)
		word_add(&context, arena_printf("$arg%d", i + 1), place_word("c->args[%d]", i),
			 !site->is_return, true);
	for (int i = 0; i < context.variables.count; i++)
		context.variables.at[i].at_entry = site->is_return;
	if (site->is_return)
		word_add(&context, "$return",
			 place_word("c->regs[%d]", processor()->result_register), true, false);
	return context;
}

static void call_equip(struct site *site, bool shows, bool may_write)
{
	if (may_write)
		site->args[SP_CALL_OPTIONS] |= SP_CALL_WRITES;
}

#define CALL_FORMS(home) home ".syscall", home ".syscall.return"

const struct family process_syscall_family = {
	.patterns = (const char *const[]){ PROCESS_FORMS(CALL_FORMS), NULL },
	.resolve = call_resolve,
	.context = call_context,
	.equip = call_equip,
};
