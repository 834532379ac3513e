/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Bulk mode: one file per CPU, and joining them again.
 *
 * A file is a series of pieces in the layout that stap-merge reads: a 4-byte
 * mark, a 32-bit sequence number, a 32-bit length, then that much text. The
 * mark is the format's version; another layout would take another mark.
 */
#ifndef SPILE_RUNNER_BULK_H
#define SPILE_RUNNER_BULK_H

#include "runner/output.h"

struct bulk;

struct bulk *bulk_new(const struct run_options *options);
bool bulk_write(struct bulk *bulk, guint cpu, const GString *text);
bool bulk_flush(struct bulk *bulk);
void bulk_next_file(struct bulk *bulk);
bool bulk_close(struct bulk *bulk);

/* Writes the text of the files in options->settings in order. */
bool bulk_merge(const struct run_options *options);

#endif
