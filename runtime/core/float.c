// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Floating-point arithmetic in integers, since a handler cannot use the FPU.
 * Each operation finds enough exact bits, and sp_float_pack() rounds them once.
 */
#include "core/float.h"

enum { FRACTION_BITS = 52, SPARE_BITS = 63 - FRACTION_BITS, BIAS = 1023, TOP_FIELD = 2047 };
enum { SINGLE_BITS = 23, SINGLE_BIAS = 127, SINGLE_TOP = 255 };

#define LEADING_BIT (1ULL << FRACTION_BITS)
#define INFINITY_BITS ((sp_ulong)TOP_FIELD << FRACTION_BITS)
#define NAN_BITS (INFINITY_BITS | LEADING_BIT >> 1)

struct sp_float sp_float_unpack(sp_ulong bits)
{
	struct sp_float x = { bits & SP_FLOAT_SIGN, bits & (LEADING_BIT - 1) };
	int field = (int)(bits >> FRACTION_BITS & TOP_FIELD);

	if (field == TOP_FIELD) {
		x.kind = x.significand ? SP_FLOAT_NAN : SP_FLOAT_INFINITE;
		return x;
	}
	if (field) {
		x.significand |= LEADING_BIT;
	} else if (x.significand) {
		int shift = __builtin_clzll(x.significand) - SPARE_BITS;

		x.significand <<= shift;
		field = 1 - shift;
	}
	x.kind = x.significand ? SP_FLOAT_FINITE : SP_FLOAT_ZERO;
	x.exponent = field - BIAS - FRACTION_BITS;
	return x;
}

/* Drops one or more low bits of a magnitude. */
static sp_ulong shift_and_round(sp_ulong sign, sp_ulong value, int shift, enum sp_rounding rounding)
{
	const sp_ulong half = 1ULL << 63;
	sp_ulong kept = shift < 64 ? value >> shift : 0;
	sp_ulong lost = shift <= 64 ? value << (64 - shift) : value != 0;

	switch (rounding) {
	case SP_ROUND_NEAREST_EVEN:
		return kept + (lost > half || (lost == half && kept & 1));
	case SP_ROUND_NEAREST_AWAY:
		return kept + (lost >= half);
	case SP_ROUND_DOWN:
		return kept + (lost && sign);
	case SP_ROUND_UP:
		return kept + (lost && !sign);
	case SP_ROUND_TO_ODD:
		return kept | (lost != 0);
	case SP_ROUND_TO_ZERO:
		break;
	}
	return kept;
}

sp_ulong sp_float_pack(sp_ulong sign, sp_ulong significand, int exponent)
{
	int zeros, field, shift = SPARE_BITS;

	if (!significand)
		return sign;
	zeros = __builtin_clzll(significand);
	field = exponent + 63 - zeros + BIAS;
	if (field >= TOP_FIELD)
		return sign | INFINITY_BITS;
	if (field < 1) {
		shift += 1 - field;
		field = 1;
	}
	/* The leading bit adds itself to the exponent's field, and so does a carry out of it. */
	return sign | (((sp_ulong)(field - 1) << FRACTION_BITS) +
		       shift_and_round(sign, significand << zeros, shift, SP_ROUND_NEAREST_EVEN));
}

static sp_ulong magnitude(sp_ulong bits)
{
	return bits & ~SP_FLOAT_SIGN;
}

static sp_bool either_is_nan(sp_ulong a, sp_ulong b)
{
	return magnitude(a) > INFINITY_BITS || magnitude(b) > INFINITY_BITS;
}

sp_ulong sp_float_add(sp_ulong a, sp_ulong b)
{
	enum { GUARD_BITS = SPARE_BITS - 1 };
	sp_ulong larger = magnitude(a) < magnitude(b) ? b : a;
	struct sp_float x = sp_float_unpack(larger), y = sp_float_unpack(larger == a ? b : a);
	sp_ulong sum = x.significand << GUARD_BITS, term = y.significand << GUARD_BITS;

	if (either_is_nan(a, b))
		return NAN_BITS;
	if ((a ^ b) == SP_FLOAT_SIGN)
		return x.kind == SP_FLOAT_INFINITE ? NAN_BITS : 0;
	if (x.kind == SP_FLOAT_INFINITE || y.kind == SP_FLOAT_ZERO)
		return larger;
	if (x.exponent > y.exponent)
		term = shift_and_round(0, term, x.exponent - y.exponent, SP_ROUND_TO_ODD);
	return sp_float_pack(x.sign, x.sign == y.sign ? sum + term : sum - term,
			     x.exponent - GUARD_BITS);
}

sp_ulong sp_float_multiply(sp_ulong a, sp_ulong b)
{
	struct sp_float x = sp_float_unpack(a), y = sp_float_unpack(b);
	sp_ulong sign = x.sign ^ y.sign;
	unsigned __int128 product;

	if (either_is_nan(a, b))
		return NAN_BITS;
	if (x.kind == SP_FLOAT_INFINITE || y.kind == SP_FLOAT_INFINITE)
		return magnitude(a) && magnitude(b) ? sign | INFINITY_BITS : NAN_BITS;
	product = (unsigned __int128)(x.significand << SPARE_BITS) * (y.significand << SPARE_BITS);
	return sp_float_pack(sign, (sp_ulong)(product >> 64) | ((sp_ulong)product != 0),
			     x.exponent + y.exponent + 64 - 2 * SPARE_BITS);
}

sp_ulong sp_float_divide(sp_ulong a, sp_ulong b)
{
	enum { STEP = 10, QUOTIENT_BITS = 6 * STEP };
	struct sp_float x = sp_float_unpack(a), y = sp_float_unpack(b);
	sp_ulong sign = x.sign ^ y.sign, rest = x.significand, quotient = 0;

	if (either_is_nan(a, b) || (x.kind == y.kind && x.kind != SP_FLOAT_FINITE))
		return NAN_BITS;
	if (x.kind == SP_FLOAT_INFINITE || y.kind == SP_FLOAT_ZERO)
		return sign | INFINITY_BITS;
	if (y.kind == SP_FLOAT_INFINITE)
		return sign;
	for (int done = 0; done < QUOTIENT_BITS; done += STEP) {
		rest <<= STEP;
		quotient = (quotient << STEP) + rest / y.significand;
		rest %= y.significand;
	}
	return sp_float_pack(sign, quotient | (rest != 0), x.exponent - y.exponent - QUOTIENT_BITS);
}

/* Counts in halves of b's last bit, and modulo 2b, which leaves the quotient's parity to see. */
sp_ulong sp_float_remainder(sp_ulong a, sp_ulong b)
{
	enum { STEP = 9 };
	struct sp_float x = sp_float_unpack(a), y = sp_float_unpack(b);
	sp_ulong divisor = 2 * y.significand, rest = x.significand;
	int left = x.exponent - (y.exponent - 1);
	sp_bool odd;

	if (either_is_nan(a, b) || x.kind == SP_FLOAT_INFINITE || !divisor)
		return y.kind == SP_FLOAT_INFINITE && x.kind < SP_FLOAT_INFINITE ? a : NAN_BITS;
	if (left < 0)
		return a;
	for (; left > 0; left -= STEP)
		rest = (rest << (left < STEP ? left : STEP)) % (2 * divisor);
	odd = rest >= divisor;
	if (odd)
		rest -= divisor;
	if (2 * rest + odd > divisor)
		return sp_float_pack(x.sign ^ SP_FLOAT_SIGN, divisor - rest, y.exponent - 1);
	return sp_float_pack(x.sign, rest, y.exponent - 1);
}

/* Long-hand, bringing down two bits for each bit of the root. */
sp_ulong sp_float_root(sp_ulong a)
{
	enum { ROOT_BITS = 58 };
	struct sp_float x = sp_float_unpack(a);
	int shift = SPARE_BITS - 1 + (x.exponent & 1);
	sp_ulong pairs = x.significand << shift, root = 0, rest = 0;

	if (x.kind == SP_FLOAT_ZERO || a == INFINITY_BITS)
		return a;
	if (x.kind == SP_FLOAT_NAN || x.sign)
		return NAN_BITS;
	for (int i = 0; i < ROOT_BITS; i++, pairs <<= 2) {
		sp_ulong trial = root << 2 | 1;

		rest = rest << 2 | pairs >> 62;
		root = root << 1 | (rest >= trial);
		if (rest >= trial)
			rest -= trial;
	}
	return sp_float_pack(0, root | (rest != 0), (x.exponent - shift + 64) / 2 - ROOT_BITS);
}

static sp_long rank(sp_ulong bits)
{
	return bits & SP_FLOAT_SIGN ? -(sp_long)magnitude(bits) : (sp_long)bits;
}

enum sp_float_order sp_float_compare(sp_ulong a, sp_ulong b)
{
	if (either_is_nan(a, b))
		return SP_UNORDERED;
	return rank(a) < rank(b) ? SP_LESS : rank(a) > rank(b) ? SP_GREATER : SP_EQUAL;
}

sp_ulong sp_float_from_long(sp_long value)
{
	sp_ulong bits = value;

	return sp_float_pack(bits & SP_FLOAT_SIGN, value < 0 ? 0 - bits : bits, 0);
}

sp_ulong sp_float_from_single(sp_u32 single)
{
	sp_ulong sign = (sp_ulong)single << 32 & SP_FLOAT_SIGN;
	sp_ulong fraction = single & ((1 << SINGLE_BITS) - 1);
	int field = (int)(single >> SINGLE_BITS & SINGLE_TOP);

	if (field == SINGLE_TOP)
		return fraction ? NAN_BITS : sign | INFINITY_BITS;
	return sp_float_pack(sign, field ? fraction | 1 << SINGLE_BITS : fraction << 1,
			     field - SINGLE_BIAS - SINGLE_BITS);
}

sp_u32 sp_float_to_single(sp_ulong a)
{
	const sp_u32 infinity = (sp_u32)SINGLE_TOP << SINGLE_BITS;
	struct sp_float x = sp_float_unpack(a);
	int field = x.exponent + FRACTION_BITS + SINGLE_BIAS, shift = FRACTION_BITS - SINGLE_BITS;
	sp_u32 sign = (sp_u32)(x.sign >> 32);

	if (x.kind == SP_FLOAT_NAN)
		return infinity | 1 << (SINGLE_BITS - 1);
	if (x.kind == SP_FLOAT_ZERO)
		return sign;
	if (x.kind == SP_FLOAT_INFINITE || field >= SINGLE_TOP)
		return sign | infinity;
	if (field < 1) {
		shift += 1 - field;
		field = 1;
	}
	return sign |
	       (((sp_u32)(field - 1) << SINGLE_BITS) +
		(sp_u32)shift_and_round(x.sign, x.significand, shift, SP_ROUND_NEAREST_EVEN));
}

sp_long sp_float_to_long(sp_ulong a, enum sp_rounding rounding)
{
	struct sp_float x = sp_float_unpack(a);
	sp_ulong whole;

	if (x.kind == SP_FLOAT_NAN)
		return 0;
	if (x.kind == SP_FLOAT_INFINITE || x.exponent >= SPARE_BITS)
		return x.sign ? SP_LONG_MIN : SP_LONG_MAX;
	whole = x.exponent >= 0 ? x.significand << x.exponent :
				  shift_and_round(x.sign, x.significand, -x.exponent, rounding);
	return x.sign ? -(sp_long)whole : (sp_long)whole;
}
