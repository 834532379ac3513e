/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A script's format, taken apart once so that each of its records is printed in one pass. */
#ifndef SPILE_RUNNER_PIECES_H
#define SPILE_RUNNER_PIECES_H

#include "core/format.h"
#include "runner/payload.h"

struct piece;

/* For g_free(). They point into @format. Null if it has a conversion that this runner does not know. */
struct piece *format_pieces(const char *format);
/* Returns false if the payload is too short. */
bool pieces_render(const struct piece *pieces, struct payload payload, struct sp_out *out);

#endif
