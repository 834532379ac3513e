/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Tokens, between the lexer, the preprocessor and the parser. */
#ifndef SPILE_SYNTAX_TOKEN_H
#define SPILE_SYNTAX_TOKEN_H

#include "support/names.h"
#include "syntax/tree.h"

struct token {
	int kind; /* a character, or a token of the grammar */
	struct loc loc;
	/* A name, a string's bytes or embedded C. A string may hold NULs until it is joined. */
	const char *text;
	gint64 number; /* a number's value, a string's length, or an argument's position */
};

typedef VEC(struct token) token_list;

/* Text that is no token becomes TOKEN_BAD, with a problem that is reported only if it is used. */
token_list lex(struct source *source);
const struct problem *token_problem(const struct token *token);
/* The token as it was written. */
const char *token_spelling(const struct token *token);

/* What conditionals and script arguments depend on. */
struct environment {
	string_list arguments;
	bool *argument_used;
	const char *release, *architecture, *runtime, *language_version;
	bool guru, check_version;
	/* Returns the empty string for an option that is not set, and null if there is no kernel. */
	const char *(*config)(const char *name);
	/* Returns the macro of a .stpm file, or null. */
	struct macro *(*library_macro)(const char *name);
};

/* The preprocessor's two passes. @macros gets the file's own. */
token_list macros_expand(token_list tokens, const struct environment *environment,
			 GHashTable **macros);
token_list conditionals_resolve(token_list tokens, const struct environment *environment);

struct unit *parse(struct source *source, const struct environment *environment);
/* Whether @name is one of the language's own, such as "@count". */
bool at_operator_exists(const char *name);
void at_operators_offer(struct nearest *nearest);
bool token_is_keyword(const struct token *token);
/* @first begins the list that @token is in. */
bool token_starts_declaration(const struct token *token, const struct token *first);

#endif
