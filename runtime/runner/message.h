/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the runner says on standard error, with SystemTap's ERROR: and WARNING: marks. */
#ifndef SPILE_RUNNER_MESSAGE_H
#define SPILE_RUNNER_MESSAGE_H

#include <glib.h>
#include <stdbool.h>

void message_configure(bool colour, bool warnings, int verbosity);
int message_verbosity(void);
void message_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
void message_warning(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Printed only with -v. */
void message_info(const char *format, ...) G_GNUC_PRINTF(1, 2);

#endif
