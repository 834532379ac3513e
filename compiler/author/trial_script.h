/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The script that tries an alias or a function. It is made as a tree, with the declaration's own
 * place and file, so that it reaches private names and messages point at the tapset.
 */
#ifndef SPILE_AUTHOR_TRIAL_SCRIPT_H
#define SPILE_AUTHOR_TRIAL_SCRIPT_H

#include "author/trial.h"
#include "sema/library.h"

struct trial {
	struct finding finding;
	const struct probe_decl *alias;
	struct point name;
	const struct function_decl *function;
	/*
	 * What the script uses, as words that start with s for a string and n for a number, each
	 * with a space after it: an alias's variables, or a function's arguments and then "=" for its
	 * result. Null until that is known.
	 */
	const char *uses;
	bool has_c;
};

typedef VEC(struct trial *) trial_list;

string_list trial_uses(const struct trial *trial);
/* One script, with a probe for each. */
unit_list trial_units(trial_list chosen);

#endif
