/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The types that C headers declare, for @cast. */
#ifndef SPILE_TARGET_HEADERS_H
#define SPILE_TARGET_HEADERS_H

#include "target/binary.h"

/*
 * Compiles headers, written as "<a.h><b.h>", into a binary that has only their types. Returns
 * null, and says why.
 */
struct binary *binary_of_headers(const char *headers, bool are_kernels, const char **why_not);

#endif
