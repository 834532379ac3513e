// SPDX-License-Identifier: GPL-2.0-or-later
/* Reading and writing variables, wherever the storage plan has put them. */
#include "emit/emitter.h"

const char *global_name(const char *prefix, const struct variable *variable)
{
	return arena_printf("%s%d_%s", prefix, variable->global->id, variable->name);
}

static const char *shard_text(const struct variable *variable)
{
	return arena_printf("SP_SHARDS(c, struct shards)->%s", global_name("v", variable));
}

static const char *pick(const struct emitter *e, const struct variable *variable,
			const char *master, const char *shard)
{
	if (!global_is_sharded(variable->global) || !e->frame.sharded)
		return master;
	return e->frame.direct ? arena_printf("SP_PICK(c, %s, %s)", master, shard) : shard;
}

static const char *array_table(const struct emitter *e, const struct expr *element,
			       const struct value *keys)
{
	const struct variable *variable = element->variable;
	int key = variable->global->thread_key;

	if (variable->global->storage != SP_STORAGE_PER_THREAD)
		return pick(e, variable, arena_printf("&%s.table", global_name("v", variable)),
			    arena_printf("%s.active", shard_text(variable)));
	if (!element->operands.count || operand(element, key)->kind == EXPR_WILDCARD)
		return "SP_NULL";
	return arena_printf("sp_stripe_table(c, &%s, %s)", global_name("g", variable),
			    keys[key].text);
}

/* An lvalue for a number, and an address for anything else. */
static const char *scalar_text(const struct emitter *e, const struct variable *variable)
{
	const char *master, *shard;

	if (variable->kind == VARIABLE_SAVED)
		return arena_printf("saved->%s", variable->name);
	if (!variable->global)
		return g_hash_table_lookup(e->frame.locals, variable);
	master = global_name("v", variable);
	shard = arena_printf("%s%s", shard_text(variable),
			     variable->global->latest ? ".value" : "");
	if (variable->type == TYPE_STAT)
		return arena_printf("(struct sp_stat *)%s", pick(e, variable, master, shard));
	if (variable->type == TYPE_LONG && global_is_sharded(variable->global) && e->frame.direct &&
	    e->frame.sharded)
		return arena_printf("(*SP_PICK(c, &%s, &%s))", master, shard);
	return pick(e, variable, master, shard);
}

const char *array_text(const struct emitter *e, const struct expr *element,
		       const struct value *keys)
{
	return arena_printf("&%s, %s", global_name("g", element->variable),
			    array_table(e, element, keys));
}

/* The same, and then the keys. */
static const char *keyed_text(const struct emitter *e, const struct expr *element,
			      const struct value *keys)
{
	return arena_printf("%s, %s", array_text(e, element, keys),
			    values_text(element->operands, keys));
}

static const char *find_text(const struct emitter *e, const struct expr *element,
			     const struct value *keys)
{
	return arena_printf("sp_element_find(%s)", keyed_text(e, element, keys));
}

static const char *element_text(const struct emitter *e, const struct expr *element,
				const struct value *keys)
{
	return arena_printf("sp_cell_%s(%s)", type_word(element->variable->type),
			    find_text(e, element, keys));
}

static guint fixed_keys(const struct expr *element)
{
	guint fixed = 0;

	for (int i = 0; i < element->operands.count; i++)
		fixed |= (guint)(operand(element, i)->kind != EXPR_WILDCARD) << i;
	return fixed;
}

static bool is_slice(const struct expr *element)
{
	return fixed_keys(element) != (1U << element->operands.count) - 1;
}

const char *slice_text(const struct expr *element, const struct value *keys)
{
	guint fixed = fixed_keys(element);

	return arena_printf("(struct sp_slice){ %s, %#x }",
			    fixed ? values_text(element->operands, keys) : "SP_NULL", fixed);
}

struct value variable_emit(struct emitter *e, const struct expr *expr)
{
	const struct variable *variable = expr->variable;

	if (!expr->operands.count)
		return (struct value){ scalar_text(e, variable),
				       !variable->global && !variable->writes };
	return (struct value){ element_text(e, expr, exprs_emit(e, expr->operands, 0)), false };
}

struct value contains_emit(struct emitter *e, const struct expr *expr)
{
	const struct value *keys = exprs_emit(e, expr->operands, 0);
	struct value value = { NULL, false };

	if (!is_slice(expr))
		return (struct value){ arena_printf("(sp_long)!!%s", find_text(e, expr, keys)),
				       false };
	value.text = arena_printf("sp_array_has_slice(c, %s, %s)", array_text(e, expr, keys),
				  slice_text(expr, keys));
	value = value_keep(e, value, TYPE_LONG);
	emit_check(e, expr->loc);
	return value;
}

const char *aggregate_text(const struct emitter *e, const struct expr *expr,
			   const struct value *keys)
{
	return expr->operands.count ? find_text(e, expr, keys) : scalar_text(e, expr->variable);
}

void scalar_set(struct emitter *e, const struct variable *variable, const char *value)
{
	if (variable->type == TYPE_STRING)
		emit_line(e, "sp_str_set(%s, %s);", scalar_text(e, variable), value);
	else
		emit_line(e, "%s = %s;", scalar_text(e, variable), value);
	if (variable->global && variable->global->latest && e->frame.sharded)
		emit_line(e, "%s%s.stamp = sp_sequence(c);",
			  e->frame.direct ? "if (!c->direct) " : "", shard_text(variable));
}

/* One assignment, with its keys and its value evaluated. */
struct assignment {
	const struct expr *expr, *target;
	const struct value *keys;
	struct value value;
	bool used;
};

static const char *touch_emit(struct emitter *e, const struct assignment *a, const char *type)
{
	const char *name = fresh_name(e, "cell");

	emit_line(e, "struct %s *%s = sp_element_touch(c, %s);", type, name,
		  keyed_text(e, a->target, a->keys));
	emit_check(e, a->target->loc);
	return name;
}

static void set_emit(struct emitter *e, const struct assignment *a, const char *value)
{
	if (!a->keys) {
		scalar_set(e, a->target->variable, value);
		return;
	}
	emit_line(e, "sp_element_set_%s(c, %s, %s);", type_word(a->target->type),
		  keyed_text(e, a->target, a->keys), value);
	emit_check(e, a->target->loc);
}

static const char *old_text(const struct emitter *e, const struct assignment *a)
{
	return a->keys ? element_text(e, a->target, a->keys) : scalar_text(e, a->target->variable);
}

static struct value append_emit(struct emitter *e, const struct assignment *a)
{
	const char *joined;

	if (!a->keys) {
		emit_line(e, "sp_str_append(%s, %s);", old_text(e, a), a->value.text);
		return (struct value){ old_text(e, a), false };
	}
	joined = frame_string(e);
	emit_line(e, "sp_str_join(%s, (const char *const[]){ %s, %s }, 2);", joined, old_text(e, a),
		  a->value.text);
	set_emit(e, a, joined);
	return (struct value){ joined, true };
}

static struct value add_emit(struct emitter *e, const struct assignment *a)
{
	const char *place = a->keys ?
				    arena_printf("%s->value.number", touch_emit(e, a, "sp_cell")) :
				    old_text(e, a);
	const char *op = op_spelling(a->expr->op);
	struct value result = { NULL, false };

	if (a->expr->kind == EXPR_STEP && !a->expr->prefix)
		result.text = arena_printf("%s%s%s", place, op, op);
	else
		result.text = arena_printf("%s %s= %s", place, op, a->value.text);
	if (a->used)
		return value_keep(e, result, TYPE_LONG);
	emit_line(e, "%s;", result.text);
	return result;
}

static struct value assignment_finish(struct emitter *e, const struct assignment *a)
{
	struct value result;

	switch (a->expr->op) {
	case OP_NONE:
		set_emit(e, a, a->value.text);
		return a->value;
	case OP_SAMPLE:
		emit_line(e, "sp_stat_add(%s, &%s.shape, %s);",
			  a->keys ? touch_emit(e, a, "sp_stat") : old_text(e, a),
			  global_name("g", a->target->variable), a->value.text);
		return a->value;
	case OP_CONCAT:
		return append_emit(e, a);
	case OP_ADD:
	case OP_SUBTRACT:
		return add_emit(e, a);
	default:
		result = arithmetic_emit(e, a->expr->op, (struct value){ old_text(e, a), false },
					 a->value, a->expr);
		result = value_keep(e, result, TYPE_LONG);
		set_emit(e, a, result.text);
		return result;
	}
}

struct value assignment_emit(struct emitter *e, const struct expr *expr, bool used)
{
	struct assignment a = { expr, operand(expr, 0), .value = { "1", true }, .used = used };
	const struct expr *value = expr->kind == EXPR_ASSIGN ? operand(expr, 1) : NULL;
	expr_list keys = a.target->operands;

	if (keys.count)
		a.keys = exprs_emit(e, keys, value ? value->effects : 0);
	if (value)
		a.value = expr_emit(e, value);
	/* Adding an element changes what "in" says, and may push the oldest one out. */
	if (value && (used || (keys.count && value->type != TYPE_STRING &&
			       value->effects & EFFECT_READS_GLOBAL)))
		a.value = value_keep(e, a.value, value->type);
	return assignment_finish(e, &a);
}

void delete_emit(struct emitter *e, const struct expr *target)
{
	const struct variable *variable = target->variable;
	const struct value *keys = exprs_emit(e, target->operands, 0);

	if (variable->type == TYPE_STAT && !variable_is_array(variable)) {
		emit_line(e, "sp_stat_clear(%s, &%s.shape);", scalar_text(e, variable),
			  global_name("g", variable));
	} else if (!variable_is_array(variable)) {
		scalar_set(e, variable, variable->type == TYPE_STRING ? "\"\"" : "0");
	} else if (!fixed_keys(target)) {
		emit_line(e, "sp_array_clear(c, %s);", array_text(e, target, keys));
	} else if (!is_slice(target)) {
		emit_line(e, "sp_element_delete(%s);", keyed_text(e, target, keys));
	} else {
		struct value *kept = arena_copy(keys, target->operands.count * sizeof(*keys));

		/* A key may be the value of an element that is about to go. */
		for (int i = 0; i < target->operands.count; i++)
			if (operand(target, i)->effects & EFFECT_READS_GLOBAL)
				kept[i] = value_keep(e, keys[i], operand(target, i)->type);
		emit_line(e, "sp_array_delete_slice(c, %s, %s);", array_text(e, target, kept),
			  slice_text(target, kept));
		emit_check(e, target->loc);
	}
}
