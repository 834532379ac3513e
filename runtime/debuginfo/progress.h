/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Progress on slow steps, for the compiler and the runner alike. On a terminal it is one line of
 * standard error, which is redrawn and then erased. Steps nest, and the innermost is shown.
 */
#ifndef SPILE_DEBUGINFO_PROGRESS_H
#define SPILE_DEBUGINFO_PROGRESS_H

#include <glib.h>
#include <stdbool.h>

/* For a step that is usually quick. Only a terminal shows it, and only after a second. */
void progress_begin(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* For one that is always slow. It is shown at once, and in a log as one plain line. */
void progress_announce(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Shows a share in place of the time taken. */
void progress_count(gint64 done, gint64 total);
void progress_end(void);
bool progress_is_drawn(void);

/* Whether messages are to have colour, given never, always or auto and the value of NO_COLOR. */
bool colour_is_wanted(const char *when, const char *no_colour);

#endif
