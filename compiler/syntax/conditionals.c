// SPDX-License-Identifier: GPL-2.0-or-later
/* The preprocessor's second pass: %( CONDITION %? TOKENS %: TOKENS %). */
#define _GNU_SOURCE
#include <fnmatch.h>
#include <string.h>

#include "support/names.h"
#include "syntax/token.h"

#include "syntax/grammar.h"

struct reader {
	const struct token *at, *end;
	const struct environment *environment;
	struct loc opened; /* the innermost %( */
	bool broken;
};

static bool reader_sees(const struct reader *reader, int kind)
{
	return reader->at != reader->end && reader->at->kind == kind;
}

static bool reader_accept(struct reader *reader, int kind)
{
	bool seen = reader_sees(reader, kind);

	reader->at += seen;
	return seen;
}

static bool reader_refuse(struct reader *reader, const char *message, const char *hint)
{
	if (reader->broken)
		return false;
	reader->broken = true;
	if (reader_sees(reader, TOKEN_BAD)) {
		diag_problem(token_problem(reader->at));
		return false;
	}
	diag_error(reader->at == reader->end ? reader->opened : reader->at->loc, "%s", message);
	if (hint)
		diag_hint("%s", hint);
	return false;
}

static bool order_satisfies(int order, enum op op)
{
	switch (op) {
	case OP_EQUAL:
		return order == 0;
	case OP_UNEQUAL:
		return order != 0;
	case OP_LESS:
		return order < 0;
	case OP_LESS_EQUAL:
		return order <= 0;
	case OP_GREATER:
		return order > 0;
	default:
		return order >= 0;
	}
}

enum comparison { BY_NUMBER, BY_TEXT, BY_VERSION, BY_PATTERN };

struct side {
	enum comparison by;
	const char *text;
	gint64 number;
};

static bool side_of_name(struct reader *reader, const char *name, struct side *side)
{
	const struct environment *environment = reader->environment;
	const char *release = environment->release;
	const struct {
		const char *name;
		struct side side;
	} known[] = {
		{ "kernel_vr", { BY_VERSION, release, 0 } },
		{ "kernel_v", { BY_VERSION, arena_strndup(release, strcspn(release, "-")), 0 } },
		{ "systemtap_v", { BY_VERSION, environment->language_version, 0 } },
		{ "arch", { BY_PATTERN, environment->architecture, 0 } },
		{ "runtime", { BY_PATTERN, environment->runtime, 0 } },
		{ "systemtap_privilege", { BY_PATTERN, "stapdev", 0 } },
		{ "guru_mode", { BY_NUMBER, NULL, environment->guru } },
	};

	if (!strcmp(name, "systemtap_v") && environment->check_version)
		diag_warning(reader->at->loc,
			     "this depends on the language version, which --compatible sets");
	for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
		*side = known[i].side;
		if (!strcmp(name, known[i].name))
			return true;
	}
	if (!g_str_has_prefix(name, "CONFIG_"))
		return reader_refuse(
			reader, arena_printf("a conditional cannot test '%s'", name),
			"it can test kernel_v, kernel_vr, systemtap_v, systemtap_privilege, arch, runtime, guru_mode, CONFIG_*, numbers and strings");
	*side = (struct side){ BY_PATTERN, environment->config(name), 0 };
	return side->text ||
	       reader_refuse(reader,
			     arena_printf("no kernel configuration is at hand to give %s", name),
			     "install the kernel's headers, or name a kernel with -r");
}

static bool side_take(struct reader *reader, struct side *side)
{
	bool negative = reader_accept(reader, '-');

	if (reader_sees(reader, TOKEN_NUMBER))
		*side = (struct side){ BY_NUMBER, NULL,
				       (gint64)(negative ? 0 - (guint64)reader->at->number :
							   (guint64)reader->at->number) };
	else if (!negative && reader_sees(reader, TOKEN_STRING))
		*side = (struct side){ BY_TEXT, reader->at->text, 0 };
	else if (negative || !reader_sees(reader, TOKEN_NAME))
		return reader_refuse(
			reader, "expected a name, a number or a string in the condition",
			"a condition is a comparison, as in %( kernel_v >= \"6.1\" %? ... %)");
	else if (!side_of_name(reader, reader->at->text, side))
		return false;
	reader->at++;
	return true;
}

static bool comparison_take(struct reader *reader)
{
	struct side left, right;
	bool equality;
	enum op op;

	if (!side_take(reader, &left))
		return false;
	if (!reader_sees(reader, TOKEN_COMPARE) || !op_compares(reader->at->number))
		return reader_refuse(reader, "expected ==, !=, <, <=, > or >= in the condition",
				     NULL);
	op = reader->at++->number;
	equality = op == OP_EQUAL || op == OP_UNEQUAL;
	if (!side_take(reader, &right))
		return false;
	/* A configuration option may hold a number. */
	if (left.by == BY_PATTERN && right.by == BY_NUMBER)
		left = (struct side){ BY_NUMBER, NULL, g_ascii_strtoll(left.text, NULL, 0) };
	if ((left.by == BY_NUMBER) != (right.by == BY_NUMBER)) {
		reader->at--;
		return reader_refuse(
			reader, "the condition compares a string with a number",
			"versions are strings, as in \"6.1\"; @1 is a string and $1 is not");
	}
	if (left.by == BY_NUMBER)
		return order_satisfies((left.number > right.number) - (left.number < right.number),
				       op);
	if (equality && left.by != BY_TEXT && name_is_pattern(right.text))
		return order_satisfies(fnmatch(right.text, left.text, FNM_NOESCAPE), op);
	return order_satisfies((left.by == BY_TEXT ? strcmp : strverscmp)(left.text, right.text),
			       op);
}

static bool condition_take(struct reader *reader)
{
	bool any = false;

	do {
		bool all = true;

		do
			all &= comparison_take(reader);
		while (!reader->broken && reader_accept(reader, TOKEN_AND));
		any |= all;
	} while (!reader->broken && reader_accept(reader, TOKEN_OR));
	if (!reader_accept(reader, TOKEN_THEN))
		reader_refuse(reader, "expected %? after the condition", NULL);
	return any;
}

/* Moves past this conditional's %: or %), and returns which it was. */
static int branch_skip(struct reader *reader)
{
	for (int depth = 0; reader->at != reader->end;) {
		int kind = reader->at++->kind;

		if (!depth && (kind == TOKEN_OTHERWISE || kind == TOKEN_CLOSE))
			return kind;
		depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
	}
	return 0;
}

struct open {
	struct loc loc;
	bool in_otherwise;
};

token_list conditionals_resolve(token_list tokens, const struct environment *environment)
{
	struct reader reader = { tokens.at, tokens.at + tokens.count, environment, LOC_NONE,
				 false };
	g_autoptr(GArray) opens = g_array_new(FALSE, FALSE, sizeof(struct open));
	token_list output = { 0 };

	while (reader.at != reader.end && !reader.broken) {
		bool may_turn = opens->len &&
				!g_array_index(opens, struct open, opens->len - 1).in_otherwise;
		int kind = reader.at->kind, ended;

		if (kind == TOKEN_OPEN) {
			struct open open = { reader.opened = reader.at++->loc, false };

			open.in_otherwise = !condition_take(&reader);
			if (!open.in_otherwise || branch_skip(&reader) != TOKEN_CLOSE)
				g_array_append_val(opens, open);
		} else if (kind != TOKEN_THEN && kind != TOKEN_OTHERWISE && kind != TOKEN_CLOSE) {
			vec_push(&output, *reader.at++);
		} else if (!opens->len || kind == TOKEN_THEN ||
			   (kind == TOKEN_OTHERWISE && !may_turn)) {
			reader_refuse(&reader,
				      arena_printf("this %s belongs to no %%(",
						   token_spelling(reader.at)),
				      NULL);
		} else {
			for (ended = reader.at++->kind; ended == TOKEN_OTHERWISE;)
				ended = branch_skip(&reader);
			if (ended)
				g_array_set_size(opens, opens->len - 1);
		}
	}
	if (opens->len) {
		reader.opened = g_array_index(opens, struct open, opens->len - 1).loc;
		reader_refuse(&reader, "the conditional is never closed", "end it with %)");
	}
	return reader.broken ? (token_list){ 0 } : output;
}
