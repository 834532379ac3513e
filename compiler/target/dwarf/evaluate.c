// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * DWARF's stack machine, run on expressions in place of numbers. What comes out is code for the
 * handler. A branch runs both ways, and becomes a conditional.
 */
#include <dwarf.h>
#include <stdlib.h>

#include "abi/x86_64.h"
#include "target/dwarf/machine.h"
#include "target/dwarf/routine.h"
#include "target/program_data.h"

enum { STEPS_MAX = 4000, NESTING_MAX = 32 };

static struct expr *register_read(struct evaluation *evaluation, gint64 dwarf_number)
{
	struct place place = place_in_register(dwarf_number);

	if (!evaluation->spot)
		return evaluation_fail(evaluation, NULL);
	if (!place.words[0] || (place.vector && evaluation->binary->home))
		return evaluation_fail(evaluation,
				       "it is in a register that handlers cannot reach");
	/* The saved one is past the breakpoint, in a kprobe. */
	if (register_index(dwarf_number) == SP_REG_IP)
		return evaluation->view->run_address(evaluation->view, evaluation->binary,
						     evaluation->spot->address);
	return place.words[0];
}

/* The canonical frame address: the stack pointer as it was before the call. */
static struct expr *frame_address(struct machine *machine)
{
	struct evaluation *evaluation = machine->evaluation;
	struct location rule = { 0 };
	struct expr *address = NULL;
	Dwarf_Frame *frame;

	if (!evaluation->spot)
		return evaluation_fail(evaluation, NULL);
	if (evaluation->spot->starts_function)
		return machine_plus(machine, register_value(SP_REG_SP), WORD);
	frame = binary_frame(evaluation->binary, evaluation->spot->address);
	if (frame && !dwarf_frame_cfa(frame, &rule.ops, &rule.count) && rule.count)
		address = location_evaluate(evaluation, &rule, 0, rule.count);
	free(frame);
	return address ? address :
			 evaluation_fail(evaluation, "the file has no rules for the frame there");
}

static struct expr *frame_base(struct evaluation *evaluation)
{
	const struct spot *spot = evaluation->spot;
	struct location base = { 0 };

	if (spot && spot->routine)
		base = location_find(routine_die(spot->routine->host), DW_AT_frame_base,
				     spot->address, false);
	if (!base.count)
		return evaluation_fail(evaluation, spot ? "its function has no frame base" : NULL);
	if (base.count == 1 && op_register(base.ops) >= 0)
		return register_read(evaluation, op_register(base.ops));
	return location_evaluate(evaluation, &base, 0, base.count);
}

static void entry_value_push(struct machine *machine, const Dwarf_Op *op)
{
	struct evaluation *evaluation = machine->evaluation;
	const struct viewpoint *view = evaluation->view;
	struct location inner = { 0 };
	struct expr *frame, *value = NULL;
	const struct c_type *type = NULL;
	gint64 register_number;

	if (dwarf_getlocation_attr(&machine->location->attribute, op, &inner.attribute) ||
	    dwarf_getlocation(&inner.attribute, &inner.ops, &inner.count) || !inner.count ||
	    !evaluation->spot) {
		evaluation_fail(evaluation, NULL);
		return;
	}
	register_number = inner.count == 1 ? op_register(inner.ops) : -1;
	if (inner.count == 1 &&
	    (inner.ops->atom == DW_OP_regval_type || inner.ops->atom == DW_OP_GNU_regval_type)) {
		register_number = (gint64)MIN(inner.ops->number, G_MAXINT);
		type = machine_type(machine, inner.ops);
	}
	if (register_number >= 0) {
		value = register_read(evaluation, register_number);
		frame = value && !evaluation->spot->starts_function ? frame_address(machine) : NULL;
		if (frame)
			value = view->entry_value(view, value, frame);
	} else if (evaluation->spot->starts_function) {
		value = location_evaluate(evaluation, &inner, 0, inner.count);
	}
	machine_push(machine, value, type, 4 * (int)inner.count);
}

static void load_push(struct machine *machine, guint64 size, const struct c_type *type)
{
	struct item address = machine_pop(machine);
	struct expr *load =
		expr_op(EXPR_LOAD, OP_NONE, machine->evaluation->view->loc, address.expr, NULL);

	if (!size || size > WORD)
		machine_break(machine);
	load->load =
		(struct load){ !machine->evaluation->binary->home, (int)size, 0, (int)size * 8 };
	machine_push(machine, load, type, address.nodes);
}

/* An operand that is kept in another section. */
static bool op_operand(struct machine *machine, const Dwarf_Op *op, Dwarf_Attribute *operand)
{
	if (machine->location->attribute.cu &&
	    !dwarf_getlocation_attr(&machine->location->attribute, op, operand))
		return true;
	machine_break(machine);
	return false;
}

static void address_push(struct machine *machine, const Dwarf_Op *op)
{
	const struct viewpoint *view = machine->evaluation->view;
	struct binary *binary = machine->evaluation->binary;
	Dwarf_Addr address = op->number;
	Dwarf_Attribute operand;

	if (op->atom != DW_OP_addr &&
	    (!op_operand(machine, op, &operand) || dwarf_formaddr(&operand, &address)))
		machine_break(machine);
	/* Linkers give the data that they drop an address at one end of memory. */
	else if (!binary->home && (address <= 1 || address >= G_MAXUINT64 - 1))
		evaluation_fail(machine->evaluation, NULL);
	else
		machine_push(machine, view->run_address(view, binary, address), NULL, 4);
}

static void constant_push(struct machine *machine, const Dwarf_Op *op, const struct c_type *type)
{
	Dwarf_Attribute operand;
	Dwarf_Word value = 0;
	Dwarf_Block block;

	if (!op_operand(machine, op, &operand))
		return;
	if (!type && dwarf_formudata(&operand, &value))
		machine_break(machine);
	if (type && !dwarf_formblock(&operand, &block))
		for (size_t i = MIN(block.length, WORD); i--;)
			value = value << 8 | block.data[i];
	machine_push(machine, machine_number(machine, value), type, 0);
}

/* Moves the top item below the next @count - 1. */
static void rotate(struct machine *machine, int count)
{
	struct item top = machine_peek(machine, count - 1).expr ? machine_peek(machine, 0) :
								  (struct item){ 0 };

	for (int i = 1; top.expr && i <= count; i++)
		machine->stack[machine->depth - i] =
			i == count ? top : machine->stack[machine->depth - i - 1];
}

static void thread_local_push(struct machine *machine)
{
	const struct viewpoint *view = machine->evaluation->view;
	struct item offset = machine_pop(machine);
	const char *why_not = NULL;
	struct expr *block = thread_block(view, machine->evaluation->binary, &why_not);

	if (!block)
		evaluation_fail(machine->evaluation, why_not);
	else
		machine_push(machine, machine_formula(machine, "($0 + $1)", block, offset.expr),
			     NULL, offset.nodes + 8);
}

static bool range_step(struct machine *machine, const Dwarf_Op *op)
{
	struct evaluation *evaluation = machine->evaluation;

	if (op->atom >= DW_OP_lit0 && op->atom <= DW_OP_lit31) {
		machine_push(machine, machine_number(machine, op->atom - DW_OP_lit0), NULL, 0);
	} else if (op->atom >= DW_OP_const1u && op->atom <= DW_OP_consts) {
		machine_push(machine, machine_number(machine, op->number), NULL, 0);
	} else if (op->atom >= DW_OP_breg0 && op->atom <= DW_OP_breg31) {
		machine_push(machine,
			     machine_plus(machine,
					  register_read(evaluation, op->atom - DW_OP_breg0),
					  op->number),
			     NULL, 2);
	} else {
		return machine_operate(machine, op);
	}
	return true;
}

static void step(struct machine *machine, const Dwarf_Op *op)
{
	struct evaluation *evaluation = machine->evaluation;
	const struct c_type *type;
	struct item item;

	switch (op->atom) {
	case DW_OP_nop:
		break;
	case DW_OP_addr:
	case DW_OP_addrx:
	case DW_OP_GNU_addr_index:
		address_push(machine, op);
		break;
	case DW_OP_constx:
	case DW_OP_GNU_const_index:
		constant_push(machine, op, NULL);
		break;
	case DW_OP_const_type:
	case DW_OP_GNU_const_type:
		type = machine_type(machine, op);
		if (type)
			constant_push(machine, op, type);
		break;
	case DW_OP_bregx:
		machine_push(machine,
			     machine_plus(machine, register_read(evaluation, (gint64)op->number),
					  op->number2),
			     NULL, 2);
		break;
	case DW_OP_regval_type:
	case DW_OP_GNU_regval_type:
		machine_push(machine, register_read(evaluation, (gint64)op->number),
			     machine_type(machine, op), 1);
		break;
	case DW_OP_fbreg:
		machine_push(machine, machine_plus(machine, frame_base(evaluation), op->number),
			     NULL, 4);
		break;
	case DW_OP_call_frame_cfa:
		machine_push(machine, frame_address(machine), NULL, 4);
		break;
	case DW_OP_plus_uconst:
		item = machine_pop(machine);
		machine_push(machine, machine_plus(machine, item.expr, op->number), item.type,
			     item.nodes + 1);
		break;
	case DW_OP_deref:
	case DW_OP_deref_size:
		load_push(machine, op->atom == DW_OP_deref ? WORD : op->number, NULL);
		break;
	case DW_OP_deref_type:
	case DW_OP_GNU_deref_type:
		type = machine_type(machine, op);
		if (type)
			load_push(machine, op->number, type);
		break;
	case DW_OP_dup:
	case DW_OP_over:
	case DW_OP_pick:
		machine_push_item(machine, machine_peek(machine, op->atom == DW_OP_pick ?
									 op->number :
									 op->atom == DW_OP_over));
		break;
	case DW_OP_drop:
		machine_pop(machine);
		break;
	case DW_OP_swap:
	case DW_OP_rot:
		rotate(machine, op->atom == DW_OP_swap ? 2 : 3);
		break;
	case DW_OP_convert:
	case DW_OP_GNU_convert:
	case DW_OP_reinterpret:
	case DW_OP_GNU_reinterpret:
		machine_convert(machine, op,
				op->atom == DW_OP_reinterpret || op->atom == DW_OP_GNU_reinterpret);
		break;
	case DW_OP_entry_value:
	case DW_OP_GNU_entry_value:
		entry_value_push(machine, op);
		break;
	case DW_OP_form_tls_address:
	case DW_OP_GNU_push_tls_address:
		thread_local_push(machine);
		break;
	case DW_OP_GNU_parameter_ref: /* a parameter that callers no longer pass */
	case DW_OP_GNU_variable_value:
		evaluation_fail(evaluation, NULL);
		break;
	default:
		if (!range_step(machine, op))
			evaluation_fail(evaluation,
					arena_printf("spile does not know DWARF's operation %#x",
						     op->atom));
	}
}

/* The operation that a jump leads to. */
static size_t jump_target(struct machine *machine, size_t at, size_t end)
{
	const Dwarf_Op *ops = machine->location->ops;
	gint16 distance = (gint16)ops[at].number;
	Dwarf_Word offset = ops[at].offset + 3 + distance;

	if (distance < 0)
		evaluation_fail(machine->evaluation, "its location has a loop");
	while (++at < end && ops[at].offset < offset)
		continue;
	return at;
}

static struct item run(struct machine *machine, size_t at, size_t end);

static struct item branch(struct machine *machine, size_t at, size_t end)
{
	struct item condition = machine_pop(machine), taken, passed;
	g_autofree struct machine *other = g_memdup2(machine, sizeof(*machine));
	struct expr *both;

	taken = run(other, jump_target(machine, at, end), end);
	passed = run(machine, at + 1, end);
	if (machine->evaluation->has_failed)
		return (struct item){ 0 };
	both = expr_op(EXPR_TERNARY, OP_NONE, condition.expr->loc, condition.expr, taken.expr);
	expr_add(both, passed.expr);
	machine_push_item(machine, (struct item){ both, taken.type,
						  condition.nodes + taken.nodes + passed.nodes });
	return machine_pop(machine);
}

static struct item run(struct machine *machine, size_t at, size_t end)
{
	struct evaluation *evaluation = machine->evaluation;
	const Dwarf_Op *ops = machine->location->ops;

	while (at < end && !evaluation->has_failed) {
		if (++evaluation->steps > STEPS_MAX)
			evaluation_fail(evaluation, "its location is too involved");
		else if (ops[at].atom == DW_OP_bra)
			return branch(machine, at, end);
		else if (ops[at].atom == DW_OP_skip)
			at = jump_target(machine, at, end);
		else
			step(machine, &ops[at++]);
	}
	return machine_pop(machine);
}

struct expr *location_evaluate(struct evaluation *evaluation, struct location *location,
			       size_t first, size_t end)
{
	struct machine machine = { evaluation, location };
	struct expr *value = NULL;

	if (++evaluation->depth > NESTING_MAX)
		machine_break(&machine);
	else
		value = run(&machine, first, end).expr;
	evaluation->depth--;
	return evaluation->has_failed ? NULL : value;
}
