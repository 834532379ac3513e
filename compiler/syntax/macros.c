// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The preprocessor's first pass: script arguments and @define. A mistake
 * becomes a bad token, which is harmless if a conditional then drops it.
 */
#include <string.h>

#include "support/names.h"
#include "syntax/token.h"

#include "syntax/grammar.h"

enum { EXPANSION_DEPTH_MAX = 200, EXPANSION_TOKENS_MAX = 2000000 };

struct macro {
	struct loc loc;
	string_list parameters;
	token_list body;
	GHashTable **scope; /* the macros of the file that defines it */
	bool active;
};

/* Tokens being read, and the macro whose body they are. */
struct input {
	const struct token *at, *end;
	const struct macro *macro;
	const token_list *arguments;
	const struct loc *use;
	GHashTable **scope;
};

struct expander {
	const struct environment *environment;
	int depth, work;
	bool stopped;
};

static void expand(struct expander *expander, struct input *input, token_list *output);

static struct token input_take(struct input *input)
{
	struct token token = *input->at++;

	if (input->use)
		token.loc.expansion = input->use;
	return token;
}

static bool input_accept(struct input *input, int kind)
{
	if (input->at == input->end || input->at->kind != kind)
		return false;
	input->at++;
	return true;
}

static void output_problem(token_list *output, struct problem *problem, const char *hint)
{
	problem->hint = hint;
	vec_push(output, ((struct token){ TOKEN_BAD, problem->loc, (const char *)problem, 0 }));
}

static bool expander_charge(struct expander *expander, struct loc loc, int tokens)
{
	expander->work += tokens;
	if (!expander->stopped && expander->work > EXPANSION_TOKENS_MAX) {
		diag_error(loc, "macros expand to more than the limit of %d tokens",
			   EXPANSION_TOKENS_MAX);
		diag_hint("use a function or a loop instead");
		expander->stopped = true;
	}
	return !expander->stopped;
}

static void expand_argument(struct expander *expander, struct token use, token_list *output)
{
	const struct environment *environment = expander->environment;
	const struct loc *from = arena_copy(&use.loc, sizeof(use.loc));
	int count = environment->arguments.count;
	struct source *source;
	token_list tokens;
	const char *text;

	if (!use.number || use.number > count) {
		output_problem(output,
			       problem_new(use.loc,
					   "%s needs argument %d, but the script was given %d",
					   token_spelling(&use), (int)use.number, count),
			       use.number ? "put arguments after the script on the command line" :
					    "arguments count from 1");
		return;
	}
	text = use.number < 0 ? arena_printf("%d", count) :
				environment->arguments.at[use.number - 1];
	if (use.number > 0 && !use.loc.source->library)
		environment->argument_used[use.number - 1] = true;
	if (use.kind == TOKEN_QUOTED_ARGUMENT) {
		vec_push(output,
			 ((struct token){ TOKEN_STRING, use.loc, text, (gint64)strlen(text) }));
		return;
	}
	source = source_new(arena_printf("<argument %d>", (int)use.number), text, strlen(text),
			    false);
	if (source && use.number > 0)
		source->argument = (int)use.number;
	tokens = source ? lex(source) : (token_list){ 0 };
	if (!expander_charge(expander, use.loc, tokens.count))
		return;
	vec_each(token, tokens) {
		token.loc.expansion = from;
		if (token.kind == TOKEN_ARGUMENT || token.kind == TOKEN_QUOTED_ARGUMENT)
			output_problem(
				output,
				problem_new(token.loc, "an argument cannot refer to another"),
				"to pass it as text, use @N in the script");
		else
			vec_push(output, token);
	}
}

static bool define_parameters(struct input *input, struct macro *macro)
{
	if (!input_accept(input, '(') || input_accept(input, ')'))
		return true;
	do {
		if (input->at == input->end || input->at->kind != TOKEN_NAME)
			return false;
		vec_push(&macro->parameters, arena_printf("@%s", input->at++->text));
	} while (input_accept(input, ','));
	return input_accept(input, ')');
}

static bool define_body(struct input *input, struct macro *macro)
{
	for (int depth = 1; input->at != input->end;) {
		struct token token = *input->at++;

		depth += (token.kind == TOKEN_OPEN) - (token.kind == TOKEN_CLOSE);
		if (!depth)
			return true;
		vec_push(&macro->body, token);
	}
	return false;
}

static void define(struct input *input, struct token keyword)
{
	struct macro *macro = arena_new(struct macro, .loc = keyword.loc, .scope = input->scope);
	const char *name = NULL;
	struct macro *earlier;

	if (input->at != input->end &&
	    (input->at->kind == TOKEN_NAME || token_is_keyword(input->at))) {
		macro->loc = input->at->loc;
		name = arena_printf("@%s", input->at++->text);
	}
	if (!name || !define_parameters(input, macro) || !input_accept(input, TOKEN_OPEN)) {
		diag_error(input->at == input->end ? keyword.loc : input->at->loc,
			   "the macro's definition is malformed");
		diag_hint("write @define NAME %%( BODY %%) or @define NAME(A, B) %%( BODY %%)");
		return;
	}
	if (!define_body(input, macro)) {
		diag_error(macro->loc, "the body of %s is never closed", name);
		diag_hint("end it with %%)");
	}
	earlier = names_get(*input->scope, name);
	if (earlier) {
		diag_error(macro->loc, "the macro %s is defined twice", name);
		diag_note(earlier->loc, "first defined here");
		diag_hint(
			"macros are defined before conditionals are resolved; put the conditional inside the macro");
	} else if (!strcmp(name, "@define")) {
		diag_error(macro->loc, "a macro cannot be named 'define'");
	} else {
		names_put(input->scope, name, macro);
	}
}

static int nesting_change(int kind)
{
	if (kind == '(' || kind == '[' || kind == '{' || kind == TOKEN_OPEN)
		return 1;
	return kind == ')' || kind == ']' || kind == '}' || kind == TOKEN_CLOSE ? -1 : 0;
}

/* Expands each argument where it is written. Returns their number, or -1 if the list never ends. */
static int arguments_take(struct expander *expander, struct input *input, token_list *arguments,
			  int most)
{
	struct input part = *input;
	int count = 0, depth = 0;

	if (!most && input_accept(input, ')'))
		return 0;
	for (; input->at != input->end && expander_charge(expander, input->at->loc, 1);
	     input->at++) {
		depth += nesting_change(input->at->kind);
		if (depth > 0 || (depth == 0 && input->at->kind != ','))
			continue;
		part.end = input->at;
		if (count < most)
			expand(expander, &part, &arguments[count]);
		count++;
		part.at = input->at + 1;
		if (depth < 0) {
			input->at++;
			return count;
		}
	}
	return -1;
}

static void expand_macro(struct expander *expander, struct input *input, struct token use,
			 struct macro *macro, token_list *output)
{
	int wanted = macro->parameters.count, given = 0;
	token_list *arguments = arena_alloc(wanted * sizeof(*arguments));
	struct input body = {
		.at = macro->body.at,
		.end = macro->body.at + macro->body.count,
		.macro = macro,
		.arguments = arguments,
		.use = arena_copy(&use.loc, sizeof(use.loc)),
		.scope = macro->scope,
	};

	/* Parentheses after a macro without parameters are its own only when they are empty. */
	if ((wanted || (input->end - input->at > 1 && input->at[1].kind == ')')) &&
	    input_accept(input, '('))
		given = arguments_take(expander, input, arguments, wanted);
	if (given < 0) {
		output_problem(
			output,
			problem_new(use.loc, "the arguments of %s are never closed", use.text),
			"add the missing )");
	} else if (given != wanted) {
		output_problem(
			output,
			problem_new(use.loc, "the macro %s takes %d argument%s, not %d", use.text,
				    wanted, wanted == 1 ? "" : "s", given),
			arena_printf("its parameters are %s", names_join(macro->parameters)));
	} else if (macro->active) {
		output_problem(output,
			       problem_new(use.loc, "the macro %s expands to itself", use.text),
			       "macros cannot be recursive; use a function");
	} else if (expander_charge(expander, use.loc, macro->body.count + 1)) {
		macro->active = true;
		expand(expander, &body, output);
		macro->active = false;
	}
}

static const token_list *input_argument(const struct input *input, const char *name)
{
	for (int i = 0; input->macro && i < input->macro->parameters.count; i++)
		if (!strcmp(input->macro->parameters.at[i], name))
			return &input->arguments[i];
	return NULL;
}

static void expand_unknown(const struct input *input, struct token use, token_list *output)
{
	struct nearest nearest = { .wanted = use.text };

	nearest_offer_keys(&nearest, *input->scope);
	at_operators_offer(&nearest);
	output_problem(output, problem_new(use.loc, "unknown macro or operator %s", use.text),
		       nearest_hint(&nearest,
				    "a macro must be defined before its use, or in a .stpm file"));
}

static void expand_name(struct expander *expander, struct input *input, struct token use,
			token_list *output)
{
	const token_list *argument = input_argument(input, use.text);
	struct macro *macro = names_get(*input->scope, use.text);

	if (argument) {
		if (expander_charge(expander, use.loc, argument->count))
			vec_each(token, *argument)
				vec_push(output, token);
		return;
	}
	if (!macro && !strcmp(use.text, "@define")) {
		if (expander->depth == 1) {
			define(input, use);
			return;
		}
		diag_error(use.loc, "@define cannot be inside a macro");
		diag_hint("move it to the top of the file");
		expander->stopped = true;
		return;
	}
	if (!macro && !at_operator_exists(use.text))
		macro = expander->environment->library_macro(use.text);
	if (macro)
		expand_macro(expander, input, use, macro, output);
	else if (at_operator_exists(use.text))
		vec_push(output, use);
	else
		expand_unknown(input, use, output);
}

static void expand(struct expander *expander, struct input *input, token_list *output)
{
	if (++expander->depth > EXPANSION_DEPTH_MAX && input->at != input->end) {
		diag_error(input_take(input).loc, "macros nest deeper than the limit of %d",
			   EXPANSION_DEPTH_MAX);
		expander->stopped = true;
	}
	while (input->at != input->end && !expander->stopped) {
		struct token token = input_take(input);

		if (token.kind == TOKEN_AT)
			expand_name(expander, input, token, output);
		else if (token.kind == TOKEN_ARGUMENT || token.kind == TOKEN_QUOTED_ARGUMENT)
			expand_argument(expander, token, output);
		else
			vec_push(output, token);
	}
	expander->depth--;
}

token_list macros_expand(token_list tokens, const struct environment *environment,
			 GHashTable **macros)
{
	struct input input = { .at = tokens.at, .end = tokens.at + tokens.count, .scope = macros };
	struct expander expander = { .environment = environment };
	token_list output = { 0 };

	expand(&expander, &input, &output);
	return expander.stopped ? (token_list){ 0 } : output;
}
