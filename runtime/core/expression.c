// SPDX-License-Identifier: GPL-2.0-or-later
/* The DWARF expressions in unwind rules, as signal frames, PLTs and realigned stacks have them. */
#include "core/walk.h"

/* DW_OP_* */
enum {
	OP_DEREF = 0x06,
	OP_CONST1U = 0x08,
	OP_CONST8S = 0x0f,
	OP_CONSTU,
	OP_CONSTS,
	OP_DUP,
	OP_DROP,
	OP_OVER,
	OP_PICK,
	OP_SWAP,
	OP_ROT,
	OP_ABS = 0x19,
	OP_AND,
	OP_DIV,
	OP_MINUS,
	OP_MOD,
	OP_MUL,
	OP_NEG,
	OP_NOT,
	OP_OR,
	OP_PLUS,
	OP_PLUS_UCONST,
	OP_SHL,
	OP_SHR,
	OP_SHRA,
	OP_XOR,
	OP_BRA,
	OP_EQ,
	OP_GE,
	OP_GT,
	OP_LE,
	OP_LT,
	OP_NE,
	OP_SKIP,
	OP_LIT0,
	OP_LIT31 = 0x4f,
	OP_BREG0 = 0x70,
	OP_BREG31 = 0x8f,
	OP_BREGX = 0x92,
	OP_DEREF_SIZE = 0x94,
	OP_NOP = 0x96,
};

/* A read of memory takes as long as several steps. */
enum { READ_COST = 4 };

struct machine {
	struct sp_walk *walk;
	const sp_u8 *start;
	struct sp_reader code;
	sp_u32 depth;
};

static void push(struct machine *machine, sp_ulong value)
{
	if (machine->depth < SP_EXPRESSION_DEPTH)
		machine->walk->operands[machine->depth++] =
			sp_extend(value, 8 * machine->walk->word);
	else
		machine->code.failed = 1;
}

static sp_ulong peek(struct machine *machine, sp_ulong below)
{
	if (below < machine->depth)
		return machine->walk->operands[machine->depth - 1 - below];
	machine->code.failed = 1;
	return 0;
}

static sp_ulong pop(struct machine *machine)
{
	sp_ulong value = peek(machine, 0);

	machine->depth -= machine->depth > 0;
	return value;
}

static sp_ulong pop_unsigned(struct machine *machine)
{
	return machine->walk->word == 4 ? (sp_u32)pop(machine) : pop(machine);
}

static sp_ulong binary_apply(struct machine *machine, sp_u8 op)
{
	sp_ulong b = pop(machine), a = op == OP_SHR ? pop_unsigned(machine) : pop(machine);

	switch (op) {
	case OP_AND:
		return a & b;
	case OP_OR:
		return a | b;
	case OP_XOR:
		return a ^ b;
	case OP_PLUS:
		return a + b;
	case OP_MINUS:
		return a - b;
	case OP_MUL:
		return a * b;
	case OP_SHL:
		return b < 64 ? a << b : 0;
	case OP_SHR:
		return b < 64 ? a >> b : 0;
	case OP_SHRA:
		return (sp_long)a >> (b < 64 ? b : 63);
	case OP_EQ:
		return a == b;
	case OP_NE:
		return a != b;
	case OP_GE:
		return (sp_long)a >= (sp_long)b;
	case OP_GT:
		return (sp_long)a > (sp_long)b;
	case OP_LE:
		return (sp_long)a <= (sp_long)b;
	case OP_LT:
		return (sp_long)a < (sp_long)b;
	}
	if (op == OP_MOD && b)
		return a % b;
	if (op == OP_DIV && b)
		return b == ~0ULL ? -a : (sp_ulong)((sp_long)a / (sp_long)b);
	machine->code.failed = 1;
	return 0;
}

static void register_push(struct machine *machine, sp_ulong column)
{
	sp_ulong value = 0;

	machine->code.failed |= !sp_walk_register(machine->walk, column, &value);
	push(machine, value + sp_reader_sleb(&machine->code));
}

static void memory_push(struct machine *machine, sp_ulong size)
{
	sp_ulong address = pop_unsigned(machine), value = 0;

	machine->walk->budget -= READ_COST;
	machine->code.failed |= size > machine->walk->word || !sp_walk_read(address, size, &value);
	push(machine, value);
}

static void jump(struct machine *machine, sp_bool is_taken)
{
	sp_ulong distance = sp_reader_signed(&machine->code, 2);
	sp_ulong target = machine->code.at - machine->start + distance;

	if (!is_taken)
		return;
	machine->code.at = machine->start;
	sp_reader_take(&machine->code, target);
}

/* Moves the top operand down past @count others. */
static void sink(struct machine *machine, sp_u32 count)
{
	sp_ulong top = peek(machine, 0), *operands = machine->walk->operands;

	if (count >= machine->depth) {
		machine->code.failed = 1;
		return;
	}
	for (sp_u32 i = 1; i <= count; i++)
		operands[machine->depth - i] = operands[machine->depth - i - 1];
	operands[machine->depth - 1 - count] = top;
}

static void machine_step(struct machine *machine)
{
	struct sp_reader *code = &machine->code;
	sp_u8 op = *code->at++;
	sp_ulong value;

	switch (op) {
	case OP_LIT0 ... OP_LIT31:
		push(machine, op - OP_LIT0);
		break;
	case OP_CONST1U ... OP_CONST8S:
		value = 1U << (op - OP_CONST1U) / 2;
		push(machine,
		     op & 1 ? sp_reader_signed(code, value) : sp_reader_unsigned(code, value));
		break;
	case OP_CONSTU:
	case OP_CONSTS:
		push(machine, sp_reader_leb(code, op == OP_CONSTS));
		break;
	case OP_BREG0 ... OP_BREG31:
	case OP_BREGX:
		register_push(machine,
			      op == OP_BREGX ? sp_reader_uleb(code) : (sp_ulong)op - OP_BREG0);
		break;
	case OP_DEREF:
	case OP_DEREF_SIZE:
		memory_push(machine,
			    op == OP_DEREF ? machine->walk->word : sp_reader_unsigned(code, 1));
		break;
	case OP_DUP:
	case OP_OVER:
	case OP_PICK:
		push(machine,
		     peek(machine, op == OP_PICK ? sp_reader_unsigned(code, 1) : op == OP_OVER));
		break;
	case OP_DROP:
		pop(machine);
		break;
	case OP_SWAP:
	case OP_ROT:
		sink(machine, op == OP_SWAP ? 1 : 2);
		break;
	case OP_ABS:
	case OP_NEG:
		value = pop(machine);
		push(machine, op == OP_NEG || (sp_long)value < 0 ? -value : value);
		break;
	case OP_NOT:
		push(machine, ~pop(machine));
		break;
	case OP_PLUS_UCONST:
		push(machine, pop(machine) + sp_reader_uleb(code));
		break;
	case OP_SKIP:
	case OP_BRA:
		jump(machine, op == OP_SKIP || pop(machine));
		break;
	case OP_NOP:
		break;
	default:
		push(machine, binary_apply(machine, op));
	}
}

sp_bool sp_expression_run(struct sp_walk *walk, struct sp_reader expression, const sp_ulong *cfa,
			  sp_ulong *result)
{
	struct machine machine = { walk, expression.at, expression, 0 };

	if (cfa)
		push(&machine, *cfa);
	while (sp_reader_has_more(&machine.code)) {
		if (--walk->budget < 0)
			return 0;
		machine_step(&machine);
	}
	*result = pop_unsigned(&machine);
	return !machine.code.failed;
}
