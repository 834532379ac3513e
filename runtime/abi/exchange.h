/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Handlers that exchange text with user space: those of procfs and input probes. */
#ifndef SPILE_ABI_EXCHANGE_H
#define SPILE_ABI_EXCHANGE_H

#include "abi/handler.h"

/* A procfs site's arguments. Its symbol is the file's path. */
enum {
	SP_PROCFS_MODE,
	SP_PROCFS_WRITES,
	SP_PROCFS_SIZE, /* of a reader's text with its NUL, or 0 for MAXSTRINGLEN */
};

/* An input site's argument. */
enum { SP_INPUT_LINES };

/* $value. It may be longer than a string, and reading it then gives its start. */
void sp_value_get(struct sp_ctx *c, char *to);
void sp_value_put(struct sp_ctx *c, const char *text, sp_bool append);
/* Appends it in quotes, as a JSON string or else a Prometheus label's value. */
void sp_value_put_quoted(struct sp_ctx *c, const char *text, sp_bool json);

#endif
