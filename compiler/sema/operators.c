// SPDX-License-Identifier: GPL-2.0-or-later
/* The @ operators, apart from extractors and histograms. */
#include <errno.h>
#include <string.h>

#include "sema/scope.h"
#include "target/index.h"
#include "target/processor.h"

static struct expr *defined_elaborate(struct scope *scope, const struct expr *parsed)
{
	struct scope inner = *scope;
	struct expr *problem;

	inner.is_asking = true;
	problem = expr_find_problem(expr_elaborate(&inner, operand(parsed, 0)));
	return problem && problem->kind == EXPR_INVALID ? problem :
							  expr_number(parsed->loc, !problem);
}

static struct expr *entry_operator(struct scope *scope, const struct expr *parsed)
{
	return entry_elaborate(scope, operand(parsed, 0), false);
}

/* Looks at the code that runs between this alias's prologue and its epilogue. */
static struct expr *probewrite_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *name = operand(parsed, 0);
	const struct route *route = scope->visit ? scope->visit->route : NULL;

	if ((name->kind != EXPR_NAME && name->kind != EXPR_CONTEXT) || !route)
		return expr_invalid(name->loc, "write @probewrite(name) in an alias",
				    "@probewrite needs a variable's name");
	while (route->outer)
		route = route->outer;
	return expr_number(parsed->loc, stmt_assigns(route->decl->body, name->text));
}

static struct expr *enumerator_named(struct scope *scope, const struct expr *name)
{
	const struct btf *btf = scope->script->settings.user_runtime ? NULL : index_types();
	gint64 value;

	return btf && btf_find_enumerator(btf, name->text, &value) ? expr_number(name->loc, value) :
								     NULL;
}

static struct expr *enum_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *name = operand(parsed, 0);
	const struct binary *program = scope_program(scope, name->loc);
	struct expr *value = program ? source_enumerator(scope, name) : NULL;

	if (!value && (!program || scope->function))
		value = enumerator_named(scope, name);
	return value ? value :
		       expr_unavailable(name->loc, "if it is a macro, use @const with -g",
					"%s has no enumerator '%s'",
					program ? "this source file" : "the kernel", name->text);
}

/* From -D, then from the kernel's types, and only then from its headers, which takes kbuild. */
static struct expr *const_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *name = operand(parsed, 0);
	const char *defined = names_get(scope->script->settings.defines, name->text);
	struct expr *value = defined ? NULL : enumerator_named(scope, name);
	char *end;

	if (defined) {
		guint64 number;

		errno = 0;
		number = g_ascii_strtoull(defined, &end, 0);
		if (!errno && !*end && end != defined)
			return expr_number(parsed->loc, (gint64)number);
	}
	if (value)
		return value;
	if (!scope->script->settings.guru && !parsed->loc.source->library)
		return expr_invalid(
			name->loc, "pass -g, or give its value with -D",
			"'%s' is no enumerator, and taking it from C headers needs guru mode",
			name->text);
	value = expr_new(EXPR_EMBEDDED, parsed->loc);
	value->embedded = embedded_new(parsed->loc, arena_printf("/* pure */ %s", name->text));
	return embedded_elaborate(scope, value);
}

static struct stmt *return_of(struct expr *value)
{
	return stmt_new(STMT_RETURN, value->loc, value, NULL, NULL);
}

/* A value that has no name comes out in decimal. */
static const struct function_decl *namer_new(struct scope *scope, const struct c_type *type,
					     struct loc loc)
{
	struct function_decl *decl =
		arena_new(struct function_decl, { loc, "enumname", TYPE_STRING }, scope->unit);
	struct expr *value = expr_text(EXPR_NAME, loc, "value"),
		    *decimal = expr_text(EXPR_APPLY, loc, "sprint");
	c_enumerator_list enumerators = c_type_enumerators(type);

	vec_push(&decl->parameters, ((struct parameter){ loc, "value", TYPE_LONG }));
	decl->body = stmt_block(loc);
	vec_each(each, enumerators)
		stmt_add(decl->body,
			 stmt_new(STMT_IF, loc,
				  expr_op(EXPR_BINARY, OP_EQUAL, loc, value,
					  expr_number(loc, each.value)),
				  return_of(expr_text(EXPR_STRING, loc, each.name)), NULL));
	expr_add(decimal, value);
	stmt_add(decl->body, return_of(decimal));
	return decl;
}

static struct expr *enumname_elaborate(struct scope *scope, const struct expr *parsed)
{
	static GHashTable *namers;
	struct expr *value = expr_elaborate(scope, operand(parsed, 0));
	const struct c_type *type = value->c_type;
	c_enumerator_list enumerators;
	const char *names;
	GString *key;

	if (expr_find_problem(value))
		return expr_find_problem(value);
	if (parsed->operands.count > 1) {
		struct expr *problem = type_find(scope, operand(parsed, 1), NULL, &type);

		if (problem)
			return problem;
	}
	if (!type || !type->is_enum)
		return expr_unavailable(parsed->loc,
					"name the type, as in @enumname(value, \"enum NAME\")",
					"@enumname needs a value of an enum type");
	enumerators = c_type_enumerators(type);
	key = g_string_new(NULL);
	vec_each(each, enumerators)
		g_string_append_printf(key, "%s=%" G_GINT64_FORMAT " ", each.name, each.value);
	names = arena_finish(key);
	if (!names_get(namers, names))
		names_put(&namers, names, namer_new(scope, type, parsed->loc));
	return call_made(scope, names_get(namers, names), parsed->loc, (expr_list){ &value, 1 });
}

static struct expr *deref_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *size = expr_elaborate(scope, operand(parsed, 0));
	struct expr *load;

	if (size->kind != EXPR_NUMBER ||
	    (size->number != 1 && size->number != 2 && size->number != 4 && size->number != 8))
		return expr_invalid(size->loc, NULL, "the size must be 1, 2, 4 or 8");
	load = expr_op(EXPR_LOAD, OP_NONE, parsed->loc, expr_elaborate(scope, operand(parsed, 1)),
		       NULL);
	load->load = (struct load){ parsed->text[1] == 'u', (int)size->number, 0,
				    (int)size->number * 8, false };
	return load;
}

static const char *registers_hint(void)
{
	int last = 0;

	while (register_index(last + 1) >= 0)
		last++;
	return arena_printf("registers go by their DWARF numbers, 0 to %d on %s", last,
			    processor()->name);
}

static struct expr *register_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct expr *number = expr_elaborate(scope, operand(parsed, 0));
	int index = number->kind == EXPR_NUMBER ? register_index(number->number) : -1;
	struct site *site = scope->visit ? scope->visit->site : NULL;

	if (index < 0)
		return expr_invalid(number->loc, registers_hint(), "there is no such register");
	if (parsed->text[1] == 'u' && !scope->script->settings.user_runtime)
		return expr_native(parsed->loc, EFFECT_TASK | EFFECT_FAILS,
				   arena_printf("sp_user_register(c, %d)", index), NULL, NULL);
	if (!site || !site->attachment->has_registers)
		return expr_unavailable(parsed->loc, "function probes and timer.profile have them",
					"this probe point has no registers");
	scope->visit->depends = true;
	if (site->family->keep_registers)
		site->family->keep_registers(site);
	return expr_native(parsed->loc, EFFECT_TASK, arena_printf("c->regs[%d]", index), NULL,
			   NULL);
}

static struct expr *perf_elaborate(struct scope *scope, const struct expr *parsed)
{
	return expr_native(
		parsed->loc, EFFECT_FAILS,
		arena_printf("sp_perf_read(c, %d)", perf_counter_use(operand(parsed, 0))), NULL,
		NULL);
}

static struct expr *bare_histogram(struct scope *scope, const struct expr *parsed)
{
	return expr_invalid(parsed->loc,
			    "print it alone, take a bucket with [N], or loop over it with foreach",
			    "a histogram is not a value");
}

static const struct at_operator {
	const char *name, *usage;
	int least, most;
	guint literals; /* bit N is set if argument N must be a string literal */
	struct expr *(*elaborate)(struct scope *scope, const struct expr *parsed);
} operators[] = {
	{ "@avg", "aggregate", 1, 1, 0, extractor_elaborate },
	{ "@cast", "address, \"TYPE\"[, \"MODULE\"]", 2, 3, 6, context_elaborate },
	{ "@const", "\"NAME\"", 1, 1, 1, const_elaborate },
	{ "@count", "aggregate", 1, 1, 0, extractor_elaborate },
	{ "@defined", "expression", 1, 1, 0, defined_elaborate },
	{ "@entry", "expression", 1, 1, 0, entry_operator },
	{ "@enum", "\"NAME\"", 1, 1, 1, enum_elaborate },
	{ "@enumname", "value[, \"TYPE\"]", 1, 2, 2, enumname_elaborate },
	{ "@hist_linear", "aggregate, LOW, HIGH, WIDTH", 4, 4, 0, bare_histogram },
	{ "@hist_log", "aggregate", 1, 1, 0, bare_histogram },
	{ "@kderef", "SIZE, address", 2, 2, 0, deref_elaborate },
	{ "@kregister", "NUMBER", 1, 1, 0, register_elaborate },
	{ "@max", "aggregate", 1, 1, 0, extractor_elaborate },
	{ "@min", "aggregate", 1, 1, 0, extractor_elaborate },
	{ "@perf", "\"NAME\"", 1, 1, 1, perf_elaborate },
	{ "@probewrite", "name", 1, 1, 0, probewrite_elaborate },
	{ "@sum", "aggregate", 1, 1, 0, extractor_elaborate },
	{ "@uderef", "SIZE, address", 2, 2, 0, deref_elaborate },
	{ "@uregister", "NUMBER", 1, 1, 0, register_elaborate },
	{ "@var", "\"NAME\"[, \"MODULE\"]", 1, 2, 3, context_elaborate },
	{ "@variance", "aggregate[, SHIFT]", 1, 2, 0, extractor_elaborate },
};

struct expr *operator_elaborate(struct scope *scope, const struct expr *parsed)
{
	const struct at_operator *at = operators;
	int count = parsed->operands.count;
	const char *usage;

	/* The preprocessor lets no other name through. */
	while (strcmp(at->name, parsed->text) != 0)
		at++;
	usage = arena_printf("write %s(%s)", at->name, at->usage);
	if (count < at->least || count > at->most)
		return expr_invalid(parsed->loc, usage, "%s does not take %d argument%s", at->name,
				    count, count == 1 ? "" : "s");
	for (int i = 0; i < count; i++)
		if (at->literals >> i & 1 && operand(parsed, i)->kind != EXPR_STRING)
			return expr_invalid(operand(parsed, i)->loc, usage,
					    "%s needs a string literal here", at->name);
	return at->elaborate(scope, parsed);
}
