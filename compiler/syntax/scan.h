/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the flex rules call to turn matched text into values and problems. */
#ifndef SPILE_SYNTAX_SCAN_H
#define SPILE_SYNTAX_SCAN_H

#include "syntax/token.h"

struct scan {
	struct source *source;
	guint32 offset;
	struct token token;
};

/* Each fills in scan->token and returns its kind. */
int scan_text(struct scan *scan, int kind, int skip);
int scan_number(struct scan *scan);
int scan_string(struct scan *scan);
int scan_argument(struct scan *scan, int kind);
int scan_stray(struct scan *scan);
int scan_bad(struct scan *scan, int length, const char *message, const char *hint);

#endif
