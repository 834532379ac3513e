// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Feeds the preprocessed tokens to the grammar, and words its errors. After an
 * error it passes over the rest of that declaration, so that each message is
 * about a mistake of its own.
 */
#include <string.h>

#include "support/names.h"
#include "syntax/parser.h"

#include "syntax/grammar.h"

static const char *const at_operators[] = {
	"@avg",	      "@cast",	   "@const",	   "@count",	  "@defined", "@entry",
	"@enum",      "@enumname", "@hist_linear", "@hist_log",	  "@kderef",  "@kregister",
	"@max",	      "@min",	   "@perf",	   "@probewrite", "@sum",     "@uderef",
	"@uregister", "@var",	   "@variance",	   NULL,
};

bool at_operator_exists(const char *name)
{
	return g_strv_contains(at_operators, name);
}

void at_operators_offer(struct nearest *nearest)
{
	for (const char *const *name = at_operators; *name; name++)
		nearest_offer(nearest, *name);
}

bool token_is_keyword(const struct token *token)
{
	return token->kind >= TOKEN_BREAK && token->kind <= TOKEN_WHILE;
}

bool token_starts_declaration(const struct token *token, const struct token *first)
{
	if (token != first && (token[-1].kind == '.' || token[-1].kind == TOKEN_ARROW))
		return false;
	return token->kind == TOKEN_PROBE || token->kind == TOKEN_GLOBAL ||
	       token->kind == TOKEN_PRIVATE || token->kind == TOKEN_FUNCTION;
}

/* Each literal has had its escapes read, so "\1" "01" is three bytes. */
static void strings_join(struct parser *parser, struct token *token)
{
	g_autoptr(GString) text = NULL;

	if (parser->at == parser->end || parser->at->kind != TOKEN_STRING)
		return;
	text = g_string_new_len(token->text, token->number);
	for (; parser->at != parser->end && parser->at->kind == TOKEN_STRING; parser->at++)
		g_string_append_len(text, parser->at->text, parser->at->number);
	token->text = arena_strdup(text->str);
}

static struct loc end_of_input(const struct parser *parser)
{
	struct loc loc = parser->end[-1].loc;

	loc.offset += loc.length;
	loc.length = 0;
	return loc;
}

int grammar_lex(GRAMMAR_STYPE *value, struct loc *loc, struct parser *parser)
{
	while (parser->lost && parser->at != parser->end &&
	       !token_starts_declaration(parser->at, parser->first))
		parser->at++;
	if (parser->at == parser->end) {
		parser->last = NULL;
		*loc = parser->first == parser->end ? LOC_NONE : end_of_input(parser);
		return TOKEN_YYEOF;
	}
	parser->lost = false;
	parser->last = parser->at;
	value->TOKEN_NAME = *parser->at++;
	*loc = parser->last->loc;
	if (parser->last->kind == TOKEN_STRING)
		strings_join(parser, &value->TOKEN_NAME);
	if (parser->last->kind != TOKEN_BAD)
		return parser->last->kind;
	diag_problem(token_problem(parser->last));
	return TOKEN_GRAMMAR_error;
}

static bool expects(string_list expected, const char *name)
{
	vec_each(each, expected)
		if (!strcmp(each, name))
			return true;
	return false;
}

/* The grammar would list every operator and keyword. People think in larger pieces. */
static const char *expected_text(string_list expected)
{
	static const char *const closers[] = { "')'", "']'", "','", "':'", "';'", "'{'", "'}'" };
	GString *text;

	if (expects(expected, "end of file"))
		return "'probe', 'function' or 'global'";
	if (expects(expected, "'while'") && expects(expected, "a number") &&
	    expects(expected, "'~'"))
		return "a statement";
	if (expects(expected, "'~'"))
		return "an expression";
	if (expects(expected, "'while'") && !expects(expected, "'.'"))
		return expects(expected, "'*'") ? "a probe point" : "a member's name";
	if (expected.count > 4) {
		string_list few = { 0 };

		for (size_t i = 0; i < G_N_ELEMENTS(closers); i++)
			if (expects(expected, closers[i]))
				vec_push(&few, closers[i]);
		expected = few;
	}
	text = g_string_new(NULL);
	for (int i = 0; i < expected.count; i++)
		g_string_append_printf(text, "%s%s",
				       !i		       ? "" :
				       i + 1 == expected.count ? " or " :
								 ", ",
				       expected.at[i]);
	return arena_finish(text);
}

/* The last bracket before @token that has not been closed. */
static const struct token *innermost_open(const struct parser *parser, const struct token *token)
{
	for (int depth = 0; token-- != parser->first;) {
		depth += token->kind == ')' || token->kind == ']' || token->kind == '}';
		if ((token->kind == '(' || token->kind == '[' || token->kind == '{') && !depth--)
			return token;
		if (token_starts_declaration(token, parser->first))
			break;
	}
	return NULL;
}

/* For a mistake at @token, just inside the bracket @open, that is right in another language. */
static const char *bracket_hint(const struct parser *parser, const struct token *open,
				const struct token *token, string_list expected)
{
	if (open->kind != '(' || open == parser->first)
		return NULL;
	if (open[-1].kind == TOKEN_FOR && token->kind == ')' && token[-2].kind == TOKEN_IN)
		return "a loop over an array is written 'foreach (key in array)'";
	if (token == open + 2 && token->kind == '.' && open[1].kind == TOKEN_NUMBER)
		return "numbers are whole; use a smaller unit, as in timer.ms(500)";
	if (token == open + 1 && token->kind != ')' && expects(expected, "a string") &&
	    !expects(expected, "'~'"))
		return "a name goes in double quotes; in a shell, put single quotes around the whole";
	return NULL;
}

static void report_advise(const struct parser *parser, string_list expected)
{
	const struct token *token = parser->last;
	const struct token *open = innermost_open(parser, token ? token : parser->end);
	bool declaration = token && token_starts_declaration(token, parser->first);
	bool as_variable = token && token_is_keyword(token) && expects(expected, "a name") &&
			   token + 1 != parser->end && token[1].kind != TOKEN_NAME &&
			   token[1].kind != '{' && token->kind != TOKEN_ELSE;
	const char *habit = open && token ? bracket_hint(parser, open, token, expected) : NULL;

	if (habit) {
		diag_hint("%s", habit);
	} else if (as_variable) {
		diag_hint("'%s' is a keyword, so it cannot be a name", token->text);
	} else if (token && token->kind == TOKEN_ELSE && token != parser->first &&
		   token[-1].kind == ';') {
		diag_hint("the ';' before 'else' ends the if; remove it");
	} else if (open && (!token || declaration || open->kind != '{') &&
		   !expects(expected, "'~'")) {
		diag_note(open->loc, "this '%c' is still open", open->kind);
	} else if (open && (!token || declaration) && expects(expected, "'}'")) {
		diag_note(open->loc, "this '%c' is still open", open->kind);
		diag_hint("%s",
			  declaration ?
				  "close it first: declarations go outside handlers and functions" :
				  "add the missing '}'");
	} else if (token && token + 1 != parser->end && token[1].kind == ':' &&
		   expects(expected, "end of file")) {
		diag_hint("a probe is written as in 'probe kernel.function(\"vfs_read\") { ... }'");
	} else if (token && token->kind == TOKEN_NAME && expects(expected, "end of file")) {
		struct nearest nearest = { .wanted = token->text };

		nearest_offer(&nearest, "probe");
		nearest_offer(&nearest, "function");
		nearest_offer(&nearest, "global");
		diag_hint("%s",
			  nearest_hint(
				  &nearest,
				  "statements go inside a handler, as in 'probe begin { ... }'"));
	}
}

void parse_report(struct parser *parser, struct loc loc, string_list expected)
{
	const struct token *token = parser->last;

	diag_error(loc, "expected %s, but found %s", expected_text(expected),
		   token ? arena_printf("'%.30s'",
					g_strdelimit((char *)token_spelling(token), "\n", ' ')) :
			   "the end of the script");
	report_advise(parser, expected);
}

/* Goes on from the next declaration, which may be the very token that was not expected. */
static bool parse_recover(struct parser *parser)
{
	const struct token *token = parser->last;

	if (token && token_starts_declaration(token, parser->first) && token + 1 != parser->end &&
	    token[1].kind == TOKEN_NAME && token != parser->restart && token->kind != TOKEN_GLOBAL)
		parser->at = parser->restart = token;
	parser->lost = true;
	return token;
}

struct unit *parse(struct source *source, const struct environment *environment)
{
	GHashTable **macros = arena_alloc(sizeof(GHashTable *));
	token_list tokens = macros_expand(lex(source), environment, macros);
	struct parser parser = { .unit = arena_new(struct unit, .source = source) };

	tokens = conditionals_resolve(tokens, environment);
	parser.first = parser.at = tokens.at;
	parser.end = tokens.at + tokens.count;
	while (grammar_parse(&parser) && parse_recover(&parser))
		;
	return parser.unit;
}
