/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Diagnostics: a place, a cause and a next step. They are collected, so one
 * run reports every independent mistake, and only the first at any place.
 */
#ifndef SPILE_SUPPORT_DIAG_H
#define SPILE_SUPPORT_DIAG_H

#include "support/source.h"

#define LOC_NONE ((struct loc){ NULL, 0, 0, NULL })

/* A mistake that is an error only if the code that has it turns out to be needed. */
struct problem {
	struct loc loc;
	const char *message, *hint;
};

struct diag_style {
	bool colour, no_warnings, warnings_are_errors;
};

void diag_configure(struct diag_style style);
void diag_error(struct loc loc, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Warnings about library code are dropped, since its users cannot act on them. */
void diag_warning(struct loc loc, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A warning about something that may well be meant, which -W leaves a warning. */
void diag_caution(const char *message);
void diag_problem(const struct problem *problem);
/* These add to the last diagnostic. */
void diag_note(struct loc loc, const char *format, ...) G_GNUC_PRINTF(2, 3);
void diag_hint(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Sets the user's line to show with errors inside library code, and returns the previous one. */
struct loc diag_set_origin(struct loc origin);
struct loc diag_origin(void);

int diag_error_count(void);
/* Prints what has been collected, in the order of the text. Returns true if there is no error. */
bool diag_flush(void);
/* From now on, what is printed is added to @text too, unless that is null. */
void diag_copy_to(GString *text);
/* Starts afresh, without printing, and keeps nothing that is in the arena. */
void diag_forget(void);

struct problem *problem_new(struct loc loc, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
