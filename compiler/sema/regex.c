// SPDX-License-Identifier: GPL-2.0-or-later
/* Parses to a small tree first, since a counted repetition is compiled several times over. */
#include "sema/regex.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { STEPS_MAX = 4096, STACKED_MAX = 100, GROUPS_MAX = 64, COUNT_MAX = 1000, UNBOUNDED = -1 };

struct node {
	enum { NODE_STEP, NODE_SEQUENCE, NODE_CHOICE, NODE_REPEAT, NODE_GROUP } kind;
	struct sp_regex_step step;
	VEC(struct node *) parts;
	int least, most, group;
};

struct compiler {
	struct regex *regex;
	const char *at;
	struct loc loc;
	struct problem *problem;
	int work;
};

static void refuse(struct compiler *compiler, const char *cause, const char *hint)
{
	if (compiler->problem)
		return;
	compiler->problem = problem_new(compiler->loc, "the regular expression %s", cause);
	compiler->problem->hint = hint;
	compiler->at += strlen(compiler->at);
}

static bool accept(struct compiler *compiler, char wanted)
{
	if (*compiler->at != wanted)
		return false;
	compiler->at++;
	return true;
}

static struct node *step_node(enum sp_regex_op op, int x)
{
	return arena_new(struct node, NODE_STEP, { op, x, 0 });
}

static void set_add(struct byte_set *set, int low, int high)
{
	for (int byte = low; byte <= high; byte++)
		set->bits[byte / 8] |= 1 << byte % 8;
}

static struct node *set_node(struct compiler *compiler, struct byte_set set, bool negated)
{
	for (size_t i = 0; negated && i < sizeof(set.bits); i++)
		set.bits[i] = ~set.bits[i];
	vec_push(&compiler->regex->sets, set);
	return step_node(SP_REGEX_SET, compiler->regex->sets.count - 1);
}

static void class_parse(struct compiler *compiler, struct byte_set *set)
{
	static const struct {
		const char *name;
		int (*test)(int byte);
	} classes[] = {
		{ "[:alnum:]", isalnum }, { "[:alpha:]", isalpha }, { "[:blank:]", isblank },
		{ "[:cntrl:]", iscntrl }, { "[:digit:]", isdigit }, { "[:graph:]", isgraph },
		{ "[:lower:]", islower }, { "[:print:]", isprint }, { "[:punct:]", ispunct },
		{ "[:space:]", isspace }, { "[:upper:]", isupper }, { "[:xdigit:]", isxdigit },
		{ "[:d:]", isdigit },	  { "[:s:]", isspace },
	};

	for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
		if (!g_str_has_prefix(compiler->at, classes[i].name))
			continue;
		compiler->at += strlen(classes[i].name);
		for (int byte = 1; byte < 128; byte++)
			if (classes[i].test(byte))
				set_add(set, byte, byte);
		return;
	}
	refuse(compiler, "has an unknown character class",
	       "the classes are POSIX's, such as [[:alpha:]] and [[:digit:]]");
}

/* As in SystemTap, and unlike POSIX, a backslash quotes the next character here too. */
static guchar bracket_byte(struct compiler *compiler)
{
	if (*compiler->at == '\\' && compiler->at[1] && strchr(compiler->at + 2, ']'))
		compiler->at++;
	return *compiler->at++;
}

static struct node *bracket_parse(struct compiler *compiler)
{
	bool negated = accept(compiler, '^');
	struct byte_set set = { 0 };

	for (bool first = true; *compiler->at && (first || *compiler->at != ']'); first = false) {
		guchar low, high;

		if (g_str_has_prefix(compiler->at, "[:")) {
			class_parse(compiler, &set);
			continue;
		}
		low = high = bracket_byte(compiler);
		if (compiler->at[0] == '-' && compiler->at[1] && compiler->at[1] != ']') {
			compiler->at++;
			high = bracket_byte(compiler);
		}
		if (high < low)
			refuse(compiler, "has a range that runs backwards",
			       "put a literal - last in the brackets");
		set_add(&set, low, high);
	}
	if (!accept(compiler, ']'))
		refuse(compiler, "has a [ that is never closed", "write a literal one as \\\\[");
	return set_node(compiler, set, negated);
}

static struct node *choice_parse(struct compiler *compiler);

static struct node *group_parse(struct compiler *compiler)
{
	struct node *group = arena_new(struct node, NODE_GROUP, .group = compiler->regex->groups++);

	if (compiler->regex->groups > GROUPS_MAX + 1)
		refuse(compiler, arena_printf("has more than the limit of %d groups", GROUPS_MAX),
		       "split it into several");
	vec_push(&group->parts, choice_parse(compiler));
	return group;
}

static struct node *atom_parse(struct compiler *compiler)
{
	char symbol = *compiler->at++;
	struct node *group;

	switch (symbol) {
	case '(':
		group = group_parse(compiler);
		if (!accept(compiler, ')'))
			refuse(compiler, "has a ( that is never closed",
			       "write a literal one as \\\\(");
		return group;
	case '[':
		return bracket_parse(compiler);
	case '.':
		return set_node(compiler, (struct byte_set){ 0 }, true);
	case '^':
		return step_node(SP_REGEX_START, 0);
	case '$':
		return step_node(SP_REGEX_END, 0);
	case '*':
	case '+':
	case '?':
	case '{':
		refuse(compiler, arena_printf("has a %c with nothing to repeat", symbol),
		       arena_printf("write a literal one as \\\\%c, and any text as .*", symbol));
		break;
	case '\\':
		if (*compiler->at)
			symbol = *compiler->at++;
		else
			refuse(compiler, "ends with a backslash",
			       "write a literal one as \\\\\\\\");
		break;
	default:
		break;
	}
	return step_node(SP_REGEX_BYTE, (guchar)symbol);
}

static int count_parse(struct compiler *compiler)
{
	char *end;
	long count = g_ascii_isdigit(*compiler->at) ? strtol(compiler->at, &end, 10) : UNBOUNDED;

	if (count != UNBOUNDED)
		compiler->at = end;
	return (int)MIN(count, COUNT_MAX + 1);
}

static struct node *repeat_parse(struct compiler *compiler)
{
	struct node *node = atom_parse(compiler);

	for (int stacked = 0; *compiler->at && strchr("*+?{", *compiler->at); stacked++) {
		char symbol = *compiler->at++;
		struct node *repeat = arena_new(struct node, NODE_REPEAT, .least = symbol == '+',
						.most = symbol == '?' ? 1 : UNBOUNDED);

		if (symbol == '{') {
			repeat->least = count_parse(compiler);
			repeat->most =
				accept(compiler, ',') ? count_parse(compiler) : repeat->least;
			if (!accept(compiler, '}') || repeat->least < 0 ||
			    MAX(repeat->least, repeat->most) > COUNT_MAX ||
			    (repeat->most != UNBOUNDED && repeat->most < repeat->least))
				refuse(compiler, "has a malformed count",
				       arena_printf("write {N}, {N,} or {N,M}, up to %d",
						    COUNT_MAX));
		}
		if (stacked > STACKED_MAX)
			refuse(compiler, "is too large", "split it into several");
		vec_push(&repeat->parts, node);
		node = repeat;
	}
	return node;
}

static struct node *choice_parse(struct compiler *compiler)
{
	struct node *choice = arena_new(struct node, NODE_CHOICE);

	do {
		struct node *sequence = arena_new(struct node, NODE_SEQUENCE);

		while (!strchr("|)", *compiler->at))
			vec_push(&sequence->parts, repeat_parse(compiler));
		vec_push(&choice->parts, sequence);
	} while (accept(compiler, '|'));
	return choice;
}

static int step_add(struct compiler *compiler, enum sp_regex_op op, int x)
{
	vec_push(&compiler->regex->steps, ((struct sp_regex_step){ op, x, 0 }));
	return compiler->regex->steps.count - 1;
}

static int fork_add(struct compiler *compiler)
{
	return step_add(compiler, SP_REGEX_FORK, compiler->regex->steps.count + 1);
}

static void node_compile(struct compiler *compiler, const struct node *node);

static void choice_compile(struct compiler *compiler, const struct node *node)
{
	struct regex *regex = compiler->regex;
	VEC(int) jumps = { 0 };

	for (int i = 0; i + 1 < node->parts.count; i++) {
		int fork = fork_add(compiler);

		node_compile(compiler, node->parts.at[i]);
		vec_push(&jumps, step_add(compiler, SP_REGEX_JUMP, 0));
		regex->steps.at[fork].y = regex->steps.count;
	}
	node_compile(compiler, node->parts.at[node->parts.count - 1]);
	vec_each(jump, jumps)
		regex->steps.at[jump].x = regex->steps.count;
}

static void repeat_compile(struct compiler *compiler, const struct node *node)
{
	struct regex *regex = compiler->regex;
	int optional = node->most == UNBOUNDED ? 1 : node->most - node->least;
	VEC(int) forks = { 0 };

	for (int i = 0; i < node->least && !compiler->problem; i++)
		node_compile(compiler, node->parts.at[0]);
	for (int i = 0; i < optional && !compiler->problem; i++) {
		vec_push(&forks, fork_add(compiler));
		node_compile(compiler, node->parts.at[0]);
	}
	if (node->most == UNBOUNDED && forks.count)
		step_add(compiler, SP_REGEX_JUMP, forks.at[0]);
	vec_each(fork, forks)
		regex->steps.at[fork].y = regex->steps.count;
}

static void node_compile(struct compiler *compiler, const struct node *node)
{
	if (compiler->regex->steps.count > STEPS_MAX || ++compiler->work > 16 * STEPS_MAX)
		refuse(compiler, "is too large", "use smaller counts, or split it into several");
	if (compiler->problem)
		return;
	switch (node->kind) {
	case NODE_STEP:
		step_add(compiler, node->step.op, node->step.x);
		break;
	case NODE_SEQUENCE:
		vec_each(part, node->parts)
			node_compile(compiler, part);
		break;
	case NODE_CHOICE:
		choice_compile(compiler, node);
		break;
	case NODE_REPEAT:
		repeat_compile(compiler, node);
		break;
	case NODE_GROUP:
		step_add(compiler, SP_REGEX_SAVE, 2 * node->group);
		node_compile(compiler, node->parts.at[0]);
		step_add(compiler, SP_REGEX_SAVE, 2 * node->group + 1);
		break;
	}
}

struct regex *regex_compile(const char *text, struct loc loc, struct problem **problem)
{
	struct compiler compiler = { arena_new(struct regex, text), text, loc };
	const struct node *whole = group_parse(&compiler);

	if (*compiler.at)
		refuse(&compiler, "has a ) that closes nothing", "write a literal one as \\\\)");
	node_compile(&compiler, whole);
	step_add(&compiler, SP_REGEX_MATCH, 0);
	*problem = compiler.problem;
	return compiler.regex;
}
