/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The grammar of SystemTap's language.
 *
 * Semicolons are optional and newlines mean nothing, so a statement ends only
 * where the next token cannot continue it: in "a = b ++ c" the ++ is b's. The
 * rules marked %prec SHORT are the ones that such a token cuts short, and
 * every token that could continue them ranks higher. That settles every
 * conflict, and %expect 0 keeps it so.
 */

%require "3.6"
%expect 0
%define api.pure full
%define api.prefix {grammar_}
%define api.token.prefix {TOKEN_}
%define api.value.type union
%define api.location.type {struct loc}
%define parse.error custom
%define parse.lac full
%locations
%param {struct parser *parser}

%code requires {
#include "syntax/parser.h"
}

%code provides {
int grammar_lex(GRAMMAR_STYPE *value, struct loc *loc, struct parser *parser);
}

%code {
#define YYMAXDEPTH (10 * TREE_DEPTH_MAX)
#define YYLLOC_DEFAULT(current, parts, count) ((current) = YYRHSLOC(parts, (count) ? 1 : 0))

#define UNARY(op, loc, value) parse_checked(expr_op(EXPR_UNARY, op, loc, value, NULL))
#define BINARY(op, loc, left, right) parse_checked(expr_op(EXPR_BINARY, op, loc, left, right))
#define ASSIGN(op, loc, left, right) parse_checked(expr_op(EXPR_ASSIGN, op, loc, left, right))
#define STMT(...) parse_checked_stmt(stmt_new(__VA_ARGS__))
#define NAMED(kind, token) expr_text(kind, (token).loc, (token).text)

/* Only running out of the parser's stack comes here. */
static void grammar_error(const struct loc *loc, struct parser *parser, const char *message)
{
	diag_error(*loc, "the script nests deeper than the limit of %d", TREE_DEPTH_MAX);
}
}

%token <struct token> NAME "a name" CONTEXT "a $variable" AT "an @operator"
%token <struct token> NUMBER "a number" STRING "a string" EMBEDDED "embedded C"
%token <struct token> BREAK "'break'" CATCH "'catch'" CONTINUE "'continue'" DELETE "'delete'"
%token <struct token> ELSE "'else'" FOR "'for'" FOREACH "'foreach'" FUNCTION "'function'"
%token <struct token> GLOBAL "'global'" IF "'if'" IN "'in'" LIMIT "'limit'" NEXT "'next'"
%token <struct token> PRIVATE "'private'" PROBE "'probe'" RETURN "'return'" TRY "'try'"
%token <struct token> WHILE "'while'"
%token <struct token> ASSIGN "an assignment" COMPARE "a comparison" SHIFT "a shift" STEP "'++'"
%token <struct token> PRETTY "'$'"
%token <struct token> '*'
%token ADD_ASSIGN "'+='" SAMPLE "'<<<'" AND "'&&'" OR "'||'" ARROW "'->'"
/* These never get past the preprocessor. */
%token ARGUMENT QUOTED_ARGUMENT OPEN THEN OTHERWISE CLOSE BAD

%type <struct token> word piece pattern
%type <struct expr *> expr optional_expr literal key initial size priority condition
%type <struct expr *> catch_name sort_by limit source
%type <expr_list> arguments argument_list keys
%type <struct stmt *> block statements statement
%type <point_list> points point path step
%type <struct parameter> typed_name
%type <parameter_list> parameters parameter_list
%type <struct sorted> sorted_name direction
%type <sorted_list> loop_keys sorted_names
%type <struct function_decl> function_body
%type <int> mark wraps privacy

%precedence SHORT
%precedence ELSE ';' NAME CONTEXT AT NUMBER STRING EMBEDDED
%right '=' ASSIGN ADD_ASSIGN SAMPLE
%precedence '?'
%left OR
%left AND
%left '|'
%left '^'
%left '&'
%precedence IN
%left COMPARE
%left SHIFT
%left '.'
%left '+' '-'
%left '*' '/' '%'
%precedence UNARY '!' '~'
%precedence STEP PRETTY ARROW '[' '('

%%

script:
	%empty
	| script ';'
	| script declaration
	;

declaration:
	PROBE points block
		{ parse_probe(parser, (struct probe_decl){ .loc = @1, .points = $2, .body = $3 }); }
	| PROBE points priority '=' points block
		{ parse_alias(parser, (struct probe_decl){ @1, NULL, $2, $5, $6, NULL }, $3); }
	| PROBE points priority '=' points block ',' block
		{ parse_alias(parser, (struct probe_decl){ @1, NULL, $2, $5, $6, $8 }, $3); }
	| PROBE points priority ADD_ASSIGN points block
		{ parse_alias(parser, (struct probe_decl){ @1, NULL, $2, $5, NULL, $6 }, $3); }
	| global_keyword globals
	| privacy typed_name '(' parameters ')' priority function_body
		{
			$7.head = $2;
			$7.is_private = $1;
			$7.parameters = $4;
			parse_function(parser, $7, $6);
		}
	| EMBEDDED { vec_push(&parser->unit->embedded, parse_embedded($1)->embedded); }
	;

/* Globals */

global_keyword:
	GLOBAL { parser->private_globals = false; }
	| PRIVATE { parser->private_globals = true; }
	| PRIVATE GLOBAL { parser->private_globals = true; }
	;

globals: global | globals ',' global ;

global:
	typed_name wraps size initial
		{ parse_global(parser, (struct global_decl){ .head = $1, .wraps = $2, .initial = $4 }, $3); }
	;

wraps: %empty { $$ = false; } | '%' { $$ = true; } ;
size: %empty { $$ = NULL; } | '[' literal ']' { $$ = $2; } ;
initial: %empty { $$ = NULL; } | '=' literal { $$ = $2; } ;

literal:
	NUMBER { $$ = expr_number(@1, $1.number); }
	| '-' NUMBER { $$ = expr_number(@1, (gint64)(0 - (guint64)$2.number)); }
	| STRING { $$ = NAMED(EXPR_STRING, $1); }
	;

/* Functions */

privacy: FUNCTION { $$ = false; } | PRIVATE FUNCTION { $$ = true; } ;

typed_name:
	NAME { $$ = (struct parameter){ @1, $1.text, TYPE_UNKNOWN }; }
	| NAME ':' NAME { $$ = (struct parameter){ @1, $1.text, parse_type($3) }; }
	;

parameters: %empty { $$ = (parameter_list){ 0 }; } | parameter_list ;

parameter_list:
	typed_name { $$ = (parameter_list){ 0 }; vec_push(&$$, $1); }
	| parameter_list ',' typed_name { $$ = $1; vec_push(&$$, $3); }
	;

priority: %empty { $$ = NULL; } | ':' literal { $$ = $2; } ;

function_body:
	block { $$ = (struct function_decl){ .body = $1 }; }
	| EMBEDDED { $$ = (struct function_decl){ .embedded = parse_embedded($1)->embedded }; }
	;

/* Probe points. Braces multiply out, so each of these is a list. */

points: point | points ',' point { $$ = points_join($1, $3); } ;

point: path mark condition { $$ = points_mark($1, $2, $3); } ;

mark: %empty { $$ = 0; } | '?' { $$ = '?'; } | '!' { $$ = '!'; } ;

condition: %empty { $$ = NULL; } | IF '(' expr ')' { $$ = $3; } ;

path: step | path '.' step { $$ = points_product($1, $3); } ;

step:
	pattern { $$ = parse_component($1, NULL); }
	| pattern '(' literal ')' { $$ = parse_component($1, $3); }
	| '{' points '}' { $$ = $2; }
	;

pattern: piece | pattern piece { $$ = parse_glue($1, $2); } | pattern NUMBER { $$ = parse_glue($1, $2); } ;

piece: word | '*' ;

/* Any keyword but 'if', which would be taken for a condition. */
word:
	NAME | BREAK | CATCH | CONTINUE | DELETE | ELSE | FOR | FOREACH | FUNCTION | GLOBAL
	| IN | LIMIT | NEXT | PRIVATE | PROBE | RETURN | TRY | WHILE
	;

/* Statements */

block: '{' statements '}' { $$ = parse_checked_stmt($2); $$->loc = @1; } ;

statements:
	%empty { $$ = stmt_block(LOC_NONE); }
	| statements statement { $$ = $1; stmt_add($$, $2); }
	;

statement:
	';' { $$ = stmt_block(@1); }
	| block
	| expr end { $$ = STMT(STMT_EXPR, $1->loc, $1, NULL, NULL); }
	| IF '(' expr ')' statement %prec SHORT { $$ = STMT(STMT_IF, @1, $3, $5, NULL); }
	| IF '(' expr ')' statement ELSE statement { $$ = STMT(STMT_IF, @1, $3, $5, $7); }
	| WHILE '(' expr ')' statement { $$ = STMT(STMT_LOOP, @1, $3, $5, NULL); }
	| FOR '(' optional_expr ';' optional_expr ';' optional_expr ')' statement
		{ $$ = parse_for(@1, $3, $5, $7, $9); }
	| FOREACH '(' loop_keys IN source sort_by direction limit ')' statement
		{
			$7.expr = $5;
			$$ = parse_foreach(@1, (struct sorted){ 0 }, $3, $7, $6, $8, $10);
		}
	| FOREACH '(' sorted_name '=' loop_keys IN source sort_by direction limit ')' statement
		{
			$9.expr = $7;
			$$ = parse_foreach(@1, $3, $5, $9, $8, $10, $12);
		}
	| TRY block CATCH catch_name block { $$ = STMT(STMT_TRY, @1, $4, $2, $5); }
	| DELETE expr end { $$ = STMT(STMT_DELETE, @1, $2, NULL, NULL); }
	| RETURN expr end { $$ = STMT(STMT_RETURN, @1, $2, NULL, NULL); }
	| RETURN end { $$ = STMT(STMT_RETURN, @1, NULL, NULL, NULL); }
	| NEXT end { $$ = STMT(STMT_NEXT, @1, NULL, NULL, NULL); }
	| BREAK end { $$ = STMT(STMT_BREAK, @1, NULL, NULL, NULL); }
	| CONTINUE end { $$ = STMT(STMT_CONTINUE, @1, NULL, NULL, NULL); }
	;

end: %empty %prec SHORT | ';' ;

optional_expr: %empty { $$ = NULL; } | expr ;

catch_name: %empty { $$ = NULL; } | '(' NAME ')' { $$ = NAMED(EXPR_NAME, $2); } ;

loop_keys:
	sorted_name { $$ = (sorted_list){ 0 }; vec_push(&$$, $1); }
	| '[' sorted_names ']' { $$ = $2; }
	;

sorted_names:
	sorted_name { $$ = (sorted_list){ 0 }; vec_push(&$$, $1); }
	| sorted_names ',' sorted_name { $$ = $1; vec_push(&$$, $3); }
	;

sorted_name: NAME direction { $$ = $2; $$.expr = NAMED(EXPR_NAME, $1); } ;

direction:
	%empty { $$ = (struct sorted){ 0 }; }
	| '+' { $$ = (struct sorted){ NULL, 1, @1 }; }
	| '-' { $$ = (struct sorted){ NULL, -1, @1 }; }
	;

source:
	NAME { $$ = NAMED(EXPR_NAME, $1); }
	| AT '(' arguments ')' { $$ = expr_with(NAMED(EXPR_AT, $1), $3); }
	| source '[' keys ']' { $$ = parse_index($1, @2, $3); }
	;

sort_by: %empty { $$ = NULL; } | AT { $$ = NAMED(EXPR_AT, $1); } ;

limit: %empty { $$ = NULL; } | LIMIT expr { $$ = $2; } ;

/* Expressions */

expr:
	NUMBER { $$ = expr_number(@1, $1.number); }
	| STRING { $$ = NAMED(EXPR_STRING, $1); }
	| EMBEDDED { $$ = parse_embedded($1); }
	| CONTEXT { $$ = parse_suffixed(EXPR_CONTEXT, $1, NULL); }
	| NAME %prec SHORT { $$ = NAMED(EXPR_NAME, $1); }
	| NAME '(' arguments ')' { $$ = parse_checked(expr_with(NAMED(EXPR_APPLY, $1), $3)); }
	| AT '(' arguments ')' { $$ = parse_checked(expr_with(NAMED(EXPR_AT, $1), $3)); }
	| '(' expr ')' { $$ = $2; }
	| expr '[' keys ']' { $$ = parse_index($1, @2, $3); }
	| expr ARROW word { $$ = parse_suffixed(EXPR_MEMBER, $3, $1); }
	| expr PRETTY { $$ = parse_suffixed(EXPR_PRETTY, $2, $1); }
	| expr STEP { $$ = parse_step($2, $1, false); }
	| STEP expr %prec UNARY { $$ = parse_step($1, $2, true); }
	| '+' expr %prec UNARY { $$ = UNARY(OP_PLUS, @1, $2); }
	| '-' expr %prec UNARY { $$ = UNARY(OP_NEGATE, @1, $2); }
	| '!' expr { $$ = UNARY(OP_NOT, @1, $2); }
	| '~' expr { $$ = UNARY(OP_COMPLEMENT, @1, $2); }
	| '&' expr %prec UNARY { $$ = UNARY(OP_ADDRESS, @1, $2); }
	| expr '*' expr { $$ = BINARY(OP_MULTIPLY, @2, $1, $3); }
	| expr '/' expr { $$ = BINARY(OP_DIVIDE, @2, $1, $3); }
	| expr '%' expr { $$ = BINARY(OP_MODULO, @2, $1, $3); }
	| expr '+' expr { $$ = BINARY(OP_ADD, @2, $1, $3); }
	| expr '-' expr { $$ = BINARY(OP_SUBTRACT, @2, $1, $3); }
	| expr '.' expr { $$ = BINARY(OP_CONCAT, @2, $1, $3); }
	| expr SHIFT expr { $$ = BINARY($2.number, @2, $1, $3); }
	| expr COMPARE expr { $$ = BINARY($2.number, @2, $1, $3); }
	| expr IN NAME { $$ = parse_in(@2, (expr_list){ &$1, 1 }, $3); }
	| '[' keys ']' IN NAME { $$ = parse_in(@4, $2, $5); }
	| expr '&' expr { $$ = BINARY(OP_BIT_AND, @2, $1, $3); }
	| expr '^' expr { $$ = BINARY(OP_BIT_XOR, @2, $1, $3); }
	| expr '|' expr { $$ = BINARY(OP_BIT_OR, @2, $1, $3); }
	| expr AND expr { $$ = BINARY(OP_AND, @2, $1, $3); }
	| expr OR expr { $$ = BINARY(OP_OR, @2, $1, $3); }
	| expr '?' expr ':' expr %prec '='
		{ $$ = expr_op(EXPR_TERNARY, OP_NONE, @2, $1, $3); expr_add($$, $5); $$ = parse_checked($$); }
	| expr '=' expr { $$ = ASSIGN(OP_NONE, @2, $1, $3); }
	| expr ADD_ASSIGN expr { $$ = ASSIGN(OP_ADD, @2, $1, $3); }
	| expr ASSIGN expr { $$ = ASSIGN($2.number, @2, $1, $3); }
	| expr SAMPLE expr { $$ = ASSIGN(OP_SAMPLE, @2, $1, $3); }
	;

arguments: %empty { $$ = (expr_list){ 0 }; } | argument_list ;

argument_list:
	expr { $$ = (expr_list){ 0 }; vec_push(&$$, $1); }
	| argument_list ',' expr { $$ = $1; vec_push(&$$, $3); }
	;

keys:
	key { $$ = (expr_list){ 0 }; vec_push(&$$, $1); }
	| keys ',' key { $$ = $1; vec_push(&$$, $3); }
	;

key: expr | '*' { $$ = expr_new(EXPR_WILDCARD, @1); } ;

%%

static int yyreport_syntax_error(const yypcontext_t *context, struct parser *parser)
{
	yysymbol_kind_t kinds[YYNTOKENS];
	int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);
	string_list expected = { 0 };

	for (int i = 0; i < count; i++)
		vec_push(&expected, yysymbol_name(kinds[i]));
	parse_report(parser, *yypcontext_location(context), expected);
	return 0;
}
