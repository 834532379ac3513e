/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Text to tokens. The whole file is lexed at once, ahead of the preprocessor. */

%option reentrant 8bit never-interactive nodefault warn
%option noyywrap noinput nounput extra-type="struct scan *"

%top{
#include "syntax/scan.h"

#include "syntax/grammar.h"
}

%{
#define YY_USER_ACTION                                                            \
	yyextra->token = (struct token){ .loc = { yyextra->source, yyextra->offset, yyleng } }; \
	yyextra->offset += yyleng;

#define NAMED(kind) return scan_text(yyextra, kind, 0)
#define BAD(length, message, hint) return scan_bad(yyextra, length, message, hint)
%}

NAME		[A-Za-z0-9_$]
IN_STRING	([^"\\\n]|\\(.|\n))
IN_COMMENT	([^*]|\*+[^*/])
IN_C		([^%]|%+[^%}])
CURLY		(\xe2\x80[\x98-\x9f])

%%

[ \t\n\f\v]+			;
("#"|"//").*			;
"/*"{IN_COMMENT}*\*+"/"		;
"/*"{IN_COMMENT}*\**		BAD(2, "the comment is never closed", "end it with */");

"%{"{IN_C}*%+"}"		return scan_text(yyextra, TOKEN_EMBEDDED, 2);
"%{"{IN_C}*%*			BAD(2, "the embedded C is never closed", "end it with %}");

\"{IN_STRING}*\"		return scan_string(yyextra);
\"{IN_STRING}*{CURLY}{IN_STRING}*	BAD(1, "the string has no closing quote", "a curly quote does not end it; retype that as a straight quote, \"");
\"{IN_STRING}*			BAD(1, "the string has no closing quote", "end it with \" on the same line; write a line break as \\n");

	/* Each is taken with its partner, so that the pair makes one error. */
{CURLY}([^\n\xe2"]*({CURLY}|\"))?	return scan_stray(yyextra);
[\x91-\x94]([^\n\x91-\x94"]*[\x91-\x94"])?	return scan_stray(yyextra);
'([^\n']*')?			return scan_stray(yyextra);

[0-9][A-Za-z0-9_]*		return scan_number(yyextra);
"$"([0-9]+|"#")			return scan_argument(yyextra, TOKEN_ARGUMENT);
"@"([0-9]+|"#")			return scan_argument(yyextra, TOKEN_QUOTED_ARGUMENT);

"break"				NAMED(TOKEN_BREAK);
"catch"				NAMED(TOKEN_CATCH);
"continue"			NAMED(TOKEN_CONTINUE);
"delete"			NAMED(TOKEN_DELETE);
"else"				NAMED(TOKEN_ELSE);
"for"				NAMED(TOKEN_FOR);
"foreach"			NAMED(TOKEN_FOREACH);
"function"			NAMED(TOKEN_FUNCTION);
"global"			NAMED(TOKEN_GLOBAL);
"if"				NAMED(TOKEN_IF);
"in"				NAMED(TOKEN_IN);
"limit"				NAMED(TOKEN_LIMIT);
"next"				NAMED(TOKEN_NEXT);
"private"			NAMED(TOKEN_PRIVATE);
"probe"				NAMED(TOKEN_PROBE);
"return"			NAMED(TOKEN_RETURN);
"try"				NAMED(TOKEN_TRY);
"while"				NAMED(TOKEN_WHILE);

[A-Za-z_]{NAME}*		NAMED(TOKEN_NAME);
"$"|"$$"			NAMED(TOKEN_PRETTY);
"$"{NAME}*			NAMED(TOKEN_CONTEXT);
"@"[A-Za-z_$]{NAME}*		NAMED(TOKEN_AT);

"%("				return TOKEN_OPEN;
"%?"				return TOKEN_THEN;
"%:"				return TOKEN_OTHERWISE;
"%)"				return TOKEN_CLOSE;

"<<<"				return TOKEN_SAMPLE;
"+="				return TOKEN_ADD_ASSIGN;
"-="				yyextra->token.number = OP_SUBTRACT; return TOKEN_ASSIGN;
"*="				yyextra->token.number = OP_MULTIPLY; return TOKEN_ASSIGN;
"/="				yyextra->token.number = OP_DIVIDE; return TOKEN_ASSIGN;
"%="				yyextra->token.number = OP_MODULO; return TOKEN_ASSIGN;
"<<="				yyextra->token.number = OP_SHIFT_LEFT; return TOKEN_ASSIGN;
">>="				yyextra->token.number = OP_SHIFT_RIGHT; return TOKEN_ASSIGN;
"&="				yyextra->token.number = OP_BIT_AND; return TOKEN_ASSIGN;
"|="				yyextra->token.number = OP_BIT_OR; return TOKEN_ASSIGN;
"^="				yyextra->token.number = OP_BIT_XOR; return TOKEN_ASSIGN;
".="				yyextra->token.number = OP_CONCAT; return TOKEN_ASSIGN;
"=="				yyextra->token.number = OP_EQUAL; return TOKEN_COMPARE;
"!="				yyextra->token.number = OP_UNEQUAL; return TOKEN_COMPARE;
"<"				yyextra->token.number = OP_LESS; return TOKEN_COMPARE;
"<="				yyextra->token.number = OP_LESS_EQUAL; return TOKEN_COMPARE;
">"				yyextra->token.number = OP_GREATER; return TOKEN_COMPARE;
">="				yyextra->token.number = OP_GREATER_EQUAL; return TOKEN_COMPARE;
"=~"				yyextra->token.number = OP_MATCH; return TOKEN_COMPARE;
"!~"				yyextra->token.number = OP_MISMATCH; return TOKEN_COMPARE;
"<<"				yyextra->token.number = OP_SHIFT_LEFT; return TOKEN_SHIFT;
">>"				yyextra->token.number = OP_SHIFT_RIGHT; return TOKEN_SHIFT;
"++"				yyextra->token.number = OP_ADD; return TOKEN_STEP;
"--"				yyextra->token.number = OP_SUBTRACT; return TOKEN_STEP;
"&&"				return TOKEN_AND;
"||"				return TOKEN_OR;
"->"				return TOKEN_ARROW;
[-+*/%&|^~!?:=.,;(){}\[\]]	return yytext[0];

[\xc2-\xf4][\x80-\xbf]{1,3}	|
.				return scan_stray(yyextra);

%%

token_list lex(struct source *source)
{
	struct scan scan = { .source = source };
	token_list tokens = { 0 };
	yyscan_t scanner;

	yylex_init_extra(&scan, &scanner);
	yy_scan_bytes(source->text, (int)source->size, scanner);
	for (int kind; (kind = yylex(scanner));) {
		scan.token.kind = kind;
		vec_push(&tokens, scan.token);
	}
	yylex_destroy(scanner);
	return tokens;
}
