// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Runs a compiled regular expression on all its paths in step (Thompson and
 * Pike's method), so the time is the text's length times the program's. The
 * match is the leftmost, and of those the longest. Groups take the earliest
 * alternative and the longest repeat that lead to it.
 */
#include "core/context.h"

enum { STEPS_PER_ACTION = 512 };

/* A thread is its position in the program, then its slots. */
struct threads {
	int *at;
	int count;
};

struct machine {
	const struct sp_regex *regex;
	const char *text;
	int *marks; /* per step: the text position at which it was last reached */
	int *stack;
	int *slots;
};

static void slots_copy(int *to, const int *from, sp_u32 count)
{
	for (sp_u32 i = 0; i < count; i++)
		to[i] = from[i];
}

/*
 * Adds the threads that @start leads to without consuming text. A stack entry
 * is a step to visit, or when negative a slot to restore afterwards.
 */
static void threads_add(struct machine *m, struct threads *list, int start, int position)
{
	const struct sp_regex *regex = m->regex;
	int *top = m->stack;

	for (int pc = start;;) {
		const struct sp_regex_step *step = &regex->steps[pc];
		sp_bool goes_on = m->marks[pc] != position;

		m->marks[pc] = position;
		if (goes_on) {
			switch (step->op) {
			case SP_REGEX_FORK:
				top += 2;
				top[-1] = step->y;
				pc = step->x;
				continue;
			case SP_REGEX_JUMP:
				pc = step->x;
				continue;
			case SP_REGEX_SAVE:
				if (step->x < regex->slots) {
					*top++ = m->slots[step->x];
					*top++ = -1 - step->x;
					m->slots[step->x] = position;
				}
				break;
			case SP_REGEX_START:
				goes_on = position == 0;
				break;
			case SP_REGEX_END:
				goes_on = !m->text[position];
				break;
			default: {
				int *thread =
					list->at + (sp_long)list->count++ * (regex->slots + 1);

				thread[0] = pc;
				slots_copy(thread + 1, m->slots, regex->slots);
				goes_on = 0;
			}
			}
		}
		if (goes_on) {
			pc++;
			continue;
		}
		for (; top != m->stack && top[-1] < 0; top -= 2)
			m->slots[-1 - top[-1]] = top[-2];
		if (top == m->stack)
			return;
		pc = top[-1];
		top -= 2;
	}
}

static sp_bool step_takes(const struct sp_regex *regex, const struct sp_regex_step *step,
			  sp_u8 byte)
{
	if (!byte)
		return 0;
	if (step->op == SP_REGEX_BYTE)
		return step->x == byte;
	return regex->sets[step->x][byte / 8] >> byte % 8 & 1;
}

static sp_bool machine_run(struct sp_ctx *c, struct machine *m, struct threads now,
			   struct threads next, int *best)
{
	const struct sp_regex *regex = m->regex;
	sp_bool found = 0;
	sp_long work = 0;

	for (int position = 0; !c->failed; position++) {
		struct threads done;

		if (!found) {
			for (sp_u32 i = 0; i < regex->slots; i++)
				m->slots[i] = -1;
			threads_add(m, &now, 0, position);
		}
		for (int i = 0; i < now.count; i++) {
			int *thread = now.at + (sp_long)i * (regex->slots + 1);
			const struct sp_regex_step *step = &regex->steps[thread[0]];

			/* Threads are in order of where they began. */
			if (found && thread[1] > best[0])
				break;
			if (step->op == SP_REGEX_MATCH) {
				if (!regex->slots)
					return 1;
				slots_copy(best, thread + 1, regex->slots);
				found = 1;
			} else if (step_takes(regex, step, m->text[position])) {
				slots_copy(m->slots, thread + 1, regex->slots);
				threads_add(m, &next, thread[0] + 1, position + 1);
			}
		}
		if (!m->text[position] || (found && !next.count))
			break;
		work += (sp_long)now.count * (regex->slots / 8 + 1);
		sp_spend(c, work / STEPS_PER_ACTION);
		work %= STEPS_PER_ACTION;
		done = now;
		now = next;
		next = done;
		next.count = 0;
	}
	return found;
}

sp_bool sp_regex_match(struct sp_ctx *c, const struct sp_regex *regex, const char *text)
{
	struct sp_context *context = sp_context_of(c);
	sp_long length = regex->length, list_size = length * (regex->slots + 1);
	struct threads now = { context->regex_scratch, 0 }, next = { now.at + list_size, 0 };
	struct machine m = { .regex = regex, .text = text, .marks = next.at + list_size };
	sp_bool found;

	m.stack = m.marks + length;
	m.slots = m.stack + 2 * length;
	for (sp_long i = 0; i < length; i++)
		m.marks[i] = -1;
	found = machine_run(c, &m, now, next, context->groups);
	if (regex->slots) {
		context->group_count = found ? regex->slots / 2 : 0;
		context->unfinished = 1;
		if (found)
			sp_str_set(context->matched, text);
	}
	return found;
}

sp_long sp_regex_groups(struct sp_ctx *c)
{
	if (!sp_context_of(c)->group_count)
		sp_fail(c, "Attempted to get subexpression count from failed match");
	return sp_context_of(c)->group_count;
}

void sp_regex_group(struct sp_ctx *c, char *to, sp_long group)
{
	struct sp_context *context = sp_context_of(c);

	*to = '\0';
	if (!context->group_count)
		sp_fail(c, "Attempted to get subexpression %lld from failed match", group);
	else if (group < 0 || group >= context->group_count)
		sp_fail(c, "Attempted to get nonexistent subexpression %lld", group);
	else
		sp_str_slice(to, context->matched, context->groups[2 * group],
			     context->groups[2 * group + 1] - context->groups[2 * group]);
}
