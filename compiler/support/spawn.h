/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Running other programs, such as the C compiler and make. */
#ifndef SPILE_SUPPORT_SPAWN_H
#define SPILE_SUPPORT_SPAWN_H

#include "support/arena.h"

struct program {
	string_list argv;
	const char *folder;  /* null for this one */
	const char *setting; /* NAME=VALUE to add to the environment, or null */
	/* Called with each line of standard output as it comes, or null. */
	void (*progress)(const char *line);
	const char *output; /* all that it printed */
};

/* Returns false if the program failed, which the caller reports with its output. */
bool program_run(struct program *program);
void program_add_words(struct program *program, const char *first, ...) G_GNUC_NULL_TERMINATED;
/* Adds the words of @text, split as a shell would. Returns null, or else why it cannot be split. */
const char *words_add_split(string_list *words, const char *text);
void programs_set_verbose(bool verbose);
/* Where they are to keep their own temporary files. */
void programs_set_temporary(const char *folder);

#endif
