// SPDX-License-Identifier: GPL-2.0-or-later
/* The print functions, and the checking of printf's format against its arguments. */
#include <string.h>

#include "sema/scope.h"

#include "abi/conversion.h"

static const char *const print_functions[] = {
	"print",  "println",  "printd",	 "printdln",  "printf",	 "print_char",
	"sprint", "sprintln", "sprintd", "sprintdln", "sprintf", NULL,
};

void print_functions_offer(struct nearest *nearest)
{
	for (const char *const *name = print_functions; *name; name++)
		nearest_offer(nearest, *name);
}

struct builder {
	GString *format, *signature;
	struct expr *print;
	expr_list values;
	int wanted;
};

static void builder_take(struct builder *builder, char letter)
{
	g_string_append_c(builder->signature, letter);
	if (builder->wanted < builder->values.count)
		expr_add(builder->print, builder->values.at[builder->wanted]);
	builder->wanted++;
}

/*
 * The size of %m is its precision, or else 1. It is always passed as an
 * argument, so that the bytes can be recorded without the format.
 */
static void builder_add_memory(struct builder *builder, struct sp_conversion conv)
{
	int size = conv.precision;

	g_string_append_printf(builder->format, "%%%s%s", conv.flags & SP_FLAG_LEFT ? "-" : "",
			       conv.flags & SP_FLAG_ALTERNATE ? "#" : "");
	if (conv.width == SP_FIELD_ARGUMENT) {
		g_string_append_c(builder->format, '*');
		builder_take(builder, 'n');
	} else if (conv.width > 0) {
		g_string_append_printf(builder->format, "%d", conv.width);
	}
	g_string_append_printf(builder->format, ".*%c", conv.letter);
	if (size == SP_FIELD_ARGUMENT) {
		builder_take(builder, 'n');
	} else {
		g_string_append_c(builder->signature, 'n');
		expr_add(builder->print, expr_number(builder->print->loc, MAX(size, 1)));
	}
	builder_take(builder, sp_conversion_argument(&conv));
}

static struct expr *builder_add(struct builder *builder, const char **at, struct loc loc)
{
	struct sp_conversion conv;
	const char *start = *at;
	char argument;

	*at = sp_conversion_parse(start + 1, &conv);
	argument = sp_conversion_argument(&conv);
	if (!argument)
		return expr_invalid(
			loc,
			"the conversions are %b %c %d %i %m %M %o %p %s %u %x %X; write a percent sign as %%",
			"unknown conversion '%s'",
			arena_take(g_strescape(arena_strndup(start, *at - start), NULL)));
	if (argument == 'k' || argument == 'u') {
		builder_add_memory(builder, conv);
		return NULL;
	}
	g_string_append_len(builder->format, start, *at - start);
	if (conv.width == SP_FIELD_ARGUMENT)
		builder_take(builder, 'n');
	if (conv.precision == SP_FIELD_ARGUMENT)
		builder_take(builder, 'n');
	if (argument != '%')
		builder_take(builder, argument);
	return NULL;
}

struct expr *print_new(struct loc loc, bool to_string, const char *format, expr_list values)
{
	g_autoptr(GString) checked = g_string_new(NULL);
	g_autoptr(GString) signature = g_string_new(NULL);
	struct builder builder = { checked, signature, expr_new(EXPR_PRINT, loc), values, 0 };

	for (const char *at = format; *at;) {
		struct expr *problem = NULL;

		if (*at == '%')
			problem = builder_add(&builder, &at, loc);
		else
			g_string_append_c(checked, *at++);
		if (problem)
			return problem;
	}
	if (builder.wanted != values.count)
		return expr_invalid(
			loc, "give one argument for each conversion, and one more for each *",
			"the format takes %d argument%s, but is given %d", builder.wanted,
			builder.wanted == 1 ? "" : "s", values.count);
	builder.print->print = arena_new(struct print, .to_string = to_string,
					 .format = arena_strdup(checked->str),
					 .signature = arena_strdup(signature->str));
	return builder.print;
}

struct expr *print_elaborate(struct scope *scope, const struct expr *parsed)
{
	bool to_string = *parsed->text == 's';
	const char *kind = parsed->text + to_string + strlen("print");
	expr_list values = parsed->operands;
	const struct expr *first = values.count ? values.at[0] : parsed;
	struct print print = { .to_string = to_string, .delimiter = "" };
	struct expr *expr;

	if (!g_strv_contains(print_functions, parsed->text))
		return NULL;
	if (*kind == '_')
		return print_new(parsed->loc, false, "%c", exprs_elaborate(scope, values));
	if (*kind == 'f' || *kind == 'd') {
		if (first->kind != EXPR_STRING)
			return expr_invalid(
				first->loc,
				"to print a string that is computed, use print() or \"%s\"",
				"the %s of %s must be a string literal",
				*kind == 'f' ? "format" : "delimiter", parsed->text);
		values = (expr_list){ values.at + 1, values.count - 1 };
		print.delimiter = first->text;
	}
	if (*kind == 'f')
		return print_new(parsed->loc, to_string, first->text,
				 exprs_elaborate(scope, values));
	print.newline = g_str_has_suffix(kind, "ln");
	expr = expr_new(EXPR_PRINT, parsed->loc);
	expr->print = arena_copy(&print, sizeof(print));
	if (*kind != 'd' && values.count == 1 && expr_is_histogram(first))
		expr_add(expr, histogram_elaborate(scope, first));
	else
		expr_with(expr, exprs_elaborate(scope, values));
	return expr;
}
