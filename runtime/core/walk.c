// SPDX-License-Identifier: GPL-2.0-or-later
#include "core/walk.h"

#include "core/intern.h"

enum step { STEP_TAKEN, STEP_END, STEP_FAILED };

/* The code that starts a process may have no rules, and pushes at most this much before its call. */
enum { BOTTOM_SLACK = 32 };

sp_bool sp_walk_read(sp_ulong address, sp_u32 size, sp_ulong *value)
{
	*value = 0;
	return sp_os_read(SP_USER, value, address, size);
}

sp_bool sp_walk_register(struct sp_walk *walk, sp_ulong column, sp_ulong *value)
{
	struct sp_registers *registers = &walk->registers;

	if (column >= SP_COLUMNS || !(registers->known & 1U << column))
		return 0;
	*value = registers->values[column];
	if (registers->saved & 1U << column && !sp_walk_read(*value, walk->word, value))
		return 0;
	registers->values[column] = *value;
	registers->saved &= ~(1U << column);
	return 1;
}

static void register_set(struct sp_registers *registers, sp_u32 column, sp_ulong value,
			 sp_bool is_saved)
{
	registers->values[column] = value;
	registers->known |= 1U << column;
	registers->saved = (registers->saved & ~(1U << column)) | (sp_u32)is_saved << column;
}

static void register_copy(struct sp_walk *walk, sp_u32 from, sp_u32 to)
{
	register_set(&walk->registers, to, walk->caller.values[from],
		     walk->caller.saved >> from & 1);
}

/* A file's tables may be dropped and loaded again, but its rows stay the same. */
static const struct sp_known_row *row_of(struct sp_walk *walk, const struct sp_level *level,
					 sp_u32 place)
{
	sp_ulong hash = ((sp_ulong)level->image + place) * SP_HASH_FACTOR;
	struct sp_known_row *known = &walk->rows[hash >> (64 - SP_WALK_ROW_BITS)];

	if (known->image == level->image && known->place == place && known->result != SP_ROW_FAILED)
		return known;
	known->image = level->image;
	known->place = place;
	known->result =
		sp_row_find(level->tables, place, &known->row, &walk->scratch, &walk->budget);
	return known;
}

static sp_bool rule_evaluate(struct sp_walk *walk, const struct sp_tables *tables,
			     struct sp_rule rule, const sp_ulong *cfa, sp_ulong *value)
{
	struct sp_reader bytes;

	switch (rule.kind) {
	case SP_RULE_AT_OFFSET:
	case SP_RULE_IS_OFFSET:
		*value = cfa ? *cfa + rule.value : 0;
		return cfa != SP_NULL;
	case SP_RULE_REGISTER:
		if (!sp_walk_register(walk, rule.column, value))
			return 0;
		*value += rule.value;
		return 1;
	case SP_RULE_AT_EXPRESSION:
	case SP_RULE_IS_EXPRESSION:
		bytes = sp_tables_reader(tables, SP_PART_FRAMES, rule.value);
		return sp_expression_run(walk, sp_reader_take(&bytes, sp_reader_uleb(&bytes)), cfa,
					 value);
	default:
		return 0;
	}
}

static enum step row_step(struct sp_walk *walk, const struct sp_tables *tables,
			  const struct sp_row *row)
{
	struct sp_registers *caller = &walk->caller;
	sp_u32 link = row->return_column, changed = 0;
	sp_ulong cfa, value;

	if (row->rules[link].kind == SP_RULE_UNDEFINED)
		return STEP_END;
	if (row->rules[link].kind == SP_RULE_SAME ||
	    !rule_evaluate(walk, tables, row->cfa, SP_NULL, &cfa))
		return STEP_FAILED;
	/* Every rule is in terms of this level's registers, so none may change until all are known. */
	caller->known = caller->saved = 0;
	for (sp_u32 left = row->touched; left; left &= left - 1) {
		sp_u32 column = __builtin_ctz(left);
		struct sp_rule rule = row->rules[column];

		changed |= (sp_u32)(rule.kind != SP_RULE_SAME) << column;
		if (rule_evaluate(walk, tables, rule, &cfa, &value))
			register_set(caller, column, value,
				     rule.kind == SP_RULE_AT_OFFSET ||
					     rule.kind == SP_RULE_AT_EXPRESSION);
	}
	if (!(caller->known & 1U << link))
		return STEP_FAILED;
	register_set(&walk->registers, sp_stack_column(walk), cfa, 0);
	walk->registers.known &= ~changed;
	for (sp_u32 left = caller->known; left; left &= left - 1)
		register_copy(walk, __builtin_ctz(left), __builtin_ctz(left));
	register_copy(walk, link, sp_code_column(walk));
	return STEP_TAKEN;
}

/* musl and Go return from a signal handler through code that has no rules. */
static sp_bool signal_step(struct sp_walk *walk, sp_ulong address, sp_ulong stack)
{
	/* mov $15, %rax; syscall */
	static const sp_u8 sigreturn[] = { 0x48, 0xc7, 0xc0, 0x0f, 0, 0, 0, 0x0f, 0x05 };
	/* The word of a ucontext that holds each column */
	static const sp_u8 words[SP_COLUMNS] = { 18, 17, 19, 16, 14, 13, 15, 20, 5,
						 6,  7,	 8,  9,	 10, 11, 12, 21 };
	sp_u8 code[sizeof(sigreturn)];

	if (walk->word != 8 || !sp_os_read(SP_USER, code, address, sizeof(code)) ||
	    __builtin_memcmp(code, sigreturn, sizeof(code)) != 0)
		return 0;
	for (sp_u32 column = 0; column < SP_COLUMNS; column++)
		register_set(&walk->registers, column, stack + 8ULL * words[column], 1);
	return 1;
}

/* Code without frame pointers keeps anything in that register, so the frame must be above the last. */
static enum step pointer_step(struct sp_walk *walk, sp_ulong stack, sp_bool is_in_chain)
{
	sp_ulong frame;

	if (!sp_walk_register(walk, sp_frame_column(walk), &frame))
		return STEP_FAILED;
	if (!frame && (is_in_chain || walk->bottom - stack <= BOTTOM_SLACK))
		return STEP_END;
	if (frame < stack || frame % walk->word)
		return STEP_FAILED;
	walk->registers.known = 0;
	register_set(&walk->registers, sp_frame_column(walk), frame, 1);
	register_set(&walk->registers, sp_code_column(walk), frame + walk->word, 1);
	register_set(&walk->registers, sp_stack_column(walk), frame + 2ULL * walk->word, 0);
	return STEP_TAKEN;
}

static enum step level_leave(struct sp_walk *walk, struct sp_level *level, sp_bool is_in_chain,
			     sp_bool *is_signal)
{
	const struct sp_known_row *known = SP_NULL;
	sp_ulong stack;

	if (level->tables && level->tables->word == walk->word && !walk->ignores_rules)
		known = row_of(walk, level, level->place - !!(level->flags & SP_LEVEL_RETURN));
	if (known && known->result == SP_ROW_FOUND) {
		*is_signal = known->row.is_signal;
		return row_step(walk, level->tables, &known->row);
	}
	if ((known && known->result == SP_ROW_FAILED) ||
	    !sp_walk_register(walk, sp_stack_column(walk), &stack))
		return STEP_FAILED;
	*is_signal = signal_step(walk, level->address, stack);
	if (*is_signal)
		return STEP_TAKEN;
	level->flags |= SP_LEVEL_NO_RULES;
	return pointer_step(walk, stack, is_in_chain);
}

static sp_bool address_take(struct sp_walk *walk, sp_ulong *address)
{
	sp_u32 column = sp_code_column(walk);
	sp_ulong slot = walk->registers.values[column];
	sp_bool is_saved = walk->registers.saved >> column & 1;

	if (!sp_walk_register(walk, column, address))
		return 0;
	if (is_saved)
		*address = walk->registers.values[column] = walk->restore(walk, slot, *address);
	return 1;
}

sp_u32 sp_walk_run(struct sp_walk *walk, struct sp_level *levels, sp_u32 most)
{
	enum step step = STEP_TAKEN;
	sp_bool is_return = 0;
	sp_u32 count = 0;

	walk->budget = SP_WALK_BUDGET;
	while (step == STEP_TAKEN && count < most) {
		struct sp_level *level = &levels[count];
		sp_bool is_code, is_signal = 0;

		*level = (struct sp_level){ .flags = is_return ? SP_LEVEL_RETURN : 0 };
		if (!address_take(walk, &level->address))
			break;
		if (!level->address && is_return && !(level[-1].flags & SP_LEVEL_NO_RULES))
			return count;
		/* A return address may be just past the end of the function that made the call. */
		is_code = walk->locate(walk, level->address - is_return, level);
		if (!is_code && (is_return || !level->address))
			break;
		level->place += is_return;
		count++;
		if (!is_code || count == most)
			break;
		step = level_leave(walk, level, count > 1 && level[-1].flags & SP_LEVEL_NO_RULES,
				   &is_signal);
		/* No call led to the code that ends a signal handler, nor to where the signal came. */
		if (is_signal)
			level->flags &= ~SP_LEVEL_RETURN;
		is_return = !is_signal;
	}
	if (step != STEP_END && count < most)
		levels[count++] = (struct sp_level){ 0 };
	return count;
}
