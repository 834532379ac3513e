// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/message.h"

#include <stdio.h>

static bool use_colour, show_warnings = true;
static int verbose;

void message_configure(bool colour, bool warnings, int verbosity)
{
	use_colour = colour;
	show_warnings = warnings;
	verbose = verbosity;
}

int message_verbosity(void)
{
	return verbose;
}

G_GNUC_PRINTF(3, 0)
static void message_print(const char *mark, const char *colour, const char *format, va_list args)
{
	g_autofree char *text = g_strdup_vprintf(format, args);
	const char *end = g_str_has_suffix(text, "\n") ? "" : "\n";

	if (use_colour && colour)
		fprintf(stderr, "\033[%sm%s\033[m %s%s", colour, mark, text, end);
	else
		fprintf(stderr, "%s %s%s", mark, text, end);
}

void message_error(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	message_print("ERROR:", "01;31", format, args);
	va_end(args);
}

void message_warning(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	if (show_warnings)
		message_print("WARNING:", "00;33", format, args);
	va_end(args);
}

void message_info(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	if (verbose)
		message_print("spile-run:", NULL, format, args);
	va_end(args);
}
