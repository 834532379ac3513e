// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/dwarf/machine.h"

#include <dwarf.h>

#include "target/dwarf/types.h"

enum { NODES_MAX = 1000 };

struct expr *evaluation_fail(struct evaluation *evaluation, const char *reason)
{
	const struct viewpoint *view = evaluation->view;

	if (reason && !evaluation->has_failed)
		evaluation->problem =
			expr_problem(EXPR_UNAVAILABLE,
				     problem_new(view->loc, "%s cannot be read at %s: %s",
						 view->subject, view->point, reason),
				     NULL);
	evaluation->has_failed = true;
	return NULL;
}

void machine_break(struct machine *machine)
{
	if (!machine->evaluation->has_failed)
		binary_report_damage(machine->evaluation->binary,
				     "a variable's location is not a valid expression");
	evaluation_fail(machine->evaluation, "its location is damaged");
}

struct expr *machine_number(const struct machine *machine, guint64 value)
{
	return expr_number(machine->evaluation->view->loc, (gint64)value);
}

struct expr *machine_formula(const struct machine *machine, const char *text, struct expr *first,
			     struct expr *second)
{
	return expr_native(machine->evaluation->view->loc, 0, text, first, second);
}

static bool is_number(const struct expr *expr)
{
	return expr->kind == EXPR_NUMBER;
}

/* Keeps an address as one base and one offset, which is what layouts can share. */
struct expr *machine_plus(const struct machine *machine, struct expr *base, guint64 offset)
{
	if (base && is_number(base))
		return machine_number(machine, base->number + offset);
	if (base && base->kind == EXPR_BINARY && base->op == OP_ADD &&
	    is_number(operand(base, 1))) {
		offset += operand(base, 1)->number;
		base = operand(base, 0);
	}
	return base && offset ? expr_op(EXPR_BINARY, OP_ADD, machine->evaluation->view->loc, base,
					machine_number(machine, offset)) :
				base;
}

struct item machine_pop(struct machine *machine)
{
	if (machine->depth)
		return machine->stack[--machine->depth];
	machine_break(machine);
	return (struct item){ machine_number(machine, 0) };
}

void machine_push_item(struct machine *machine, struct item item)
{
	if (!item.expr)
		evaluation_fail(machine->evaluation, NULL);
	else if (machine->depth == STACK_MAX || item.nodes > NODES_MAX)
		evaluation_fail(machine->evaluation, "its location is too involved");
	else
		machine->stack[machine->depth++] = item;
}

/* A value of a narrow type is kept extended to a word. */
void machine_push(struct machine *machine, struct expr *expr, const struct c_type *type, int nodes)
{
	if (expr && type && type->size < WORD)
		expr = machine_formula(machine,
				       arena_printf("sp_bits($0, 0, %d, %d)", (int)type->size * 8,
						    type->is_signed),
				       expr, NULL);
	machine_push_item(machine, (struct item){ expr, type, nodes + 1 });
}

struct item machine_peek(struct machine *machine, guint64 below)
{
	if (below < (guint64)machine->depth)
		return machine->stack[machine->depth - 1 - below];
	machine_break(machine);
	return (struct item){ 0 };
}

const struct c_type *machine_type(struct machine *machine, const Dwarf_Op *op)
{
	const struct c_type *type;
	Dwarf_Die die;

	if (dwarf_getlocation_die(&machine->location->attribute, op, &die)) {
		machine_break(machine);
		return NULL;
	}
	type = dwarf_type(machine->evaluation->binary, &die);
	if ((type->kind == C_INTEGER || type->kind == C_FLOAT) && type->size && type->size <= WORD)
		return type;
	evaluation_fail(machine->evaluation, "it is worked out from a value wider than 64 bits");
	return NULL;
}

static bool is_float(struct item item)
{
	return item.type && item.type->kind == C_FLOAT;
}

static void floats_refuse(struct machine *machine)
{
	evaluation_fail(machine->evaluation, "it would have to be worked out in floating point");
}

void machine_convert(struct machine *machine, const Dwarf_Op *op, bool keeps_bits)
{
	struct item item = machine_pop(machine),
		    result = { .type = op->number ? machine_type(machine, op) : NULL };

	if (keeps_bits || (!is_float(item) && !is_float(result)))
		machine_push(machine, item.expr, result.type, item.nodes);
	else
		floats_refuse(machine);
}

/* C for the operators, with a signed and an unsigned form where the two differ. */
static const struct operator_form {
	int atom, operands;
	const char *text, *unsigned_text;
	bool compares;
} operators[] = {
	{ DW_OP_abs, 1, "($0 < 0 ? -$0 : $0)", "$0" },
	{ DW_OP_neg, 1, "(-$0)" },
	{ DW_OP_not, 1, "(~$0)" },
	{ DW_OP_and, 2, "($0 & $1)" },
	{ DW_OP_or, 2, "($0 | $1)" },
	{ DW_OP_xor, 2, "($0 ^ $1)" },
	{ DW_OP_plus, 2, "($0 + $1)" },
	{ DW_OP_minus, 2, "($0 - $1)" },
	{ DW_OP_mul, 2, "($0 * $1)" },
	{ DW_OP_div, 2, "sp_divide(c, $0, $1)", "sp_divide_unsigned(c, $0, $1, 0)" },
	{ DW_OP_mod, 2, "sp_modulo(c, $0, $1)", "sp_divide_unsigned(c, $0, $1, 1)" },
	{ DW_OP_shl, 2, "((sp_ulong)$1 > 63 ? 0 : sp_shift_left($0, $1))" },
	{ DW_OP_shr, 2, "((sp_ulong)$1 > 63 ? 0 : (sp_ulong)$0 >> ($1 & 63))" },
	{ DW_OP_shra, 2, "sp_shift_right($0, (sp_ulong)$1 > 63 ? 63 : $1)" },
	{ DW_OP_eq, 2, "($0 == $1)", NULL, true },
	{ DW_OP_ne, 2, "($0 != $1)", NULL, true },
	{ DW_OP_lt, 2, "($0 < $1)", "((sp_ulong)$0 < (sp_ulong)$1)", true },
	{ DW_OP_le, 2, "($0 <= $1)", "((sp_ulong)$0 <= (sp_ulong)$1)", true },
	{ DW_OP_gt, 2, "($0 > $1)", "((sp_ulong)$0 > (sp_ulong)$1)", true },
	{ DW_OP_ge, 2, "($0 >= $1)", "((sp_ulong)$0 >= (sp_ulong)$1)", true },
};

static int uses_count(const char *text, char operand)
{
	int count = 0;

	for (; *text; text++)
		count += text[0] == '$' && text[1] == operand;
	return count;
}

static void operator_apply(struct machine *machine, const struct operator_form *form)
{
	struct item right = form->operands == 2 ? machine_pop(machine) : (struct item){ 0 };
	struct item left = machine_pop(machine);
	/* The generic word is signed, except to DW_OP_mod. */
	bool is_unsigned = left.type ? !left.type->is_signed : form->atom == DW_OP_mod;
	const char *text = is_unsigned && form->unsigned_text ? form->unsigned_text : form->text;
	struct expr *result;

	if (is_float(left) || is_float(right)) {
		floats_refuse(machine);
		return;
	}
	if ((form->atom == DW_OP_shr || form->atom == DW_OP_shra) && left.type)
		left.expr = machine_formula(machine,
					    arena_printf("sp_bits($0, 0, %d, %d)",
							 (int)left.type->size * 8,
							 form->atom == DW_OP_shra),
					    left.expr, NULL);
	result = machine_formula(machine, text, left.expr, right.expr);
	if (form->atom == DW_OP_div || form->atom == DW_OP_mod)
		result->own_effects = EFFECT_FAILS;
	machine_push(machine, result, form->compares ? NULL : left.type,
		     uses_count(text, '0') * left.nodes + uses_count(text, '1') * right.nodes);
}

bool machine_operate(struct machine *machine, const Dwarf_Op *op)
{
	for (size_t i = 0; i < G_N_ELEMENTS(operators); i++) {
		if (operators[i].atom == op->atom) {
			operator_apply(machine, &operators[i]);
			return true;
		}
	}
	return false;
}
