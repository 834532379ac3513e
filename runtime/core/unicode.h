/* SPDX-License-Identifier: GPL-2.0-or-later */
/* UTF-8, which is what a script's strings hold. */
#ifndef SPILE_CORE_UNICODE_H
#define SPILE_CORE_UNICODE_H

#include "abi/types.h"

enum { SP_UTF8_MAX = 4 };

/* Returns the bytes of a well-formed sequence of two or more, or else 0. */
int sp_utf8_decode(const sp_u8 *at, sp_long available, sp_u32 *code);

#endif
