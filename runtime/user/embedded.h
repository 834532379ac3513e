/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What a script's own embedded C can count on under --runtime=user. */
#ifndef SPILE_USER_EMBEDDED_H
#define SPILE_USER_EMBEDDED_H

#include <ctype.h>
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "abi/embedded.h"

static inline size_t sp_strlcat(char *to, const char *from, size_t size)
{
	size_t length = strlen(to);

	return length + sp_strlcpy(to + length, from, size > length ? size - length : 0);
}

#define strlcat sp_strlcat

#endif
