/* SPDX-License-Identifier: GPL-2.0-or-later */
/* IEEE 754 double precision, on the bits of a long. */
#ifndef SPILE_ABI_FLOAT_H
#define SPILE_ABI_FLOAT_H

#include "abi/types.h"

#define SP_FLOAT_SIGN (1ULL << 63)

enum sp_rounding {
	SP_ROUND_NEAREST_EVEN,
	SP_ROUND_TO_ZERO,
	SP_ROUND_DOWN,
	SP_ROUND_UP,
	SP_ROUND_NEAREST_AWAY,
	SP_ROUND_TO_ODD,
};

enum sp_float_order { SP_LESS, SP_EQUAL, SP_GREATER, SP_UNORDERED };

sp_ulong sp_float_add(sp_ulong a, sp_ulong b);
sp_ulong sp_float_multiply(sp_ulong a, sp_ulong b);
sp_ulong sp_float_divide(sp_ulong a, sp_ulong b);
sp_ulong sp_float_remainder(sp_ulong a, sp_ulong b);
sp_ulong sp_float_root(sp_ulong a);
enum sp_float_order sp_float_compare(sp_ulong a, sp_ulong b);

sp_ulong sp_float_from_long(sp_long value);
sp_ulong sp_float_from_single(sp_u32 single);
sp_u32 sp_float_to_single(sp_ulong a);
/* What does not fit gives the nearest long, and a NaN gives 0. */
sp_long sp_float_to_long(sp_ulong a, enum sp_rounding rounding);
/* Returns whether the whole text is a decimal number. */
sp_bool sp_float_parse(const char *text, sp_ulong *result);
void sp_float_format(char *to, sp_ulong a, sp_long places);

#endif
