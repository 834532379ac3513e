/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Taking a double apart and putting one together. */
#ifndef SPILE_CORE_FLOAT_H
#define SPILE_CORE_FLOAT_H

#include "abi/float.h"

enum sp_float_kind { SP_FLOAT_ZERO, SP_FLOAT_FINITE, SP_FLOAT_INFINITE, SP_FLOAT_NAN };

/* A finite one is significand * 2^exponent, and the significand's highest bit is bit 52. */
struct sp_float {
	sp_ulong sign; /* SP_FLOAT_SIGN or 0 */
	sp_ulong significand;
	int exponent;
	enum sp_float_kind kind;
};

struct sp_float sp_float_unpack(sp_ulong bits);
/*
 * Gives the double nearest to significand * 2^exponent. A significand that has
 * lost lower bits must have at least 55 left, with the lowest set.
 */
sp_ulong sp_float_pack(sp_ulong sign, sp_ulong significand, int exponent);

#endif
