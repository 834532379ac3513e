// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Between doubles and decimal text, exactly. Both ways scale a long decimal
 * number by a power of two, which takes only multiplication: to halve is to
 * multiply by five and move the point.
 */
#include "core/float.h"
#include "core/text.h"

/* No double, and no midpoint between two, has over 768 significant digits. */
enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000, LIMBS = 88 };
/* Numbers with more digits than this before the point, or zeros after it, are out of range. */
enum { MAGNITUDE_MAX = 330 };

/* The limbs, lowest first, times 10^exponent. */
struct decimal {
	sp_u32 limbs[LIMBS];
	int count;
	sp_long exponent;
	sp_bool inexact; /* lower digits were dropped, and not all were 0 */
};

static void decimal_multiply_add(struct decimal *number, sp_u32 factor, sp_ulong carry)
{
	for (int i = 0; i < number->count; i++) {
		carry += (sp_ulong)number->limbs[i] * factor;
		number->limbs[i] = carry % LIMB_BASE;
		carry /= LIMB_BASE;
	}
	for (; carry; carry /= LIMB_BASE) {
		if (number->count == LIMBS) {
			number->inexact |= number->limbs[0] != 0;
			number->exponent += LIMB_DIGITS;
			number->count--;
			__builtin_memmove(number->limbs, number->limbs + 1,
					  (LIMBS - 1) * sizeof(*number->limbs));
		}
		number->limbs[number->count++] = carry % LIMB_BASE;
	}
}

/* Multiplies by 2^twos. */
static void decimal_scale(struct decimal *number, int twos)
{
	sp_u32 base = twos < 0 ? 5 : 2;
	int left = twos < 0 ? -twos : twos;

	if (twos < 0)
		number->exponent += twos;
	while (left) {
		sp_u32 factor = 1;

		for (; left && factor < LIMB_BASE / base; left--)
			factor *= base;
		decimal_multiply_add(number, factor, 0);
	}
}

/* The digit that counts 10^place. */
static int decimal_digit(const struct decimal *number, sp_long place)
{
	sp_long index = place - number->exponent;
	sp_u32 limb;

	if (index < 0 || index / LIMB_DIGITS >= number->count)
		return 0;
	limb = number->limbs[index / LIMB_DIGITS];
	for (index %= LIMB_DIGITS; index; index--)
		limb /= 10;
	return (int)(limb % 10);
}

/* The place above the highest digit. */
static sp_long decimal_magnitude(const struct decimal *number)
{
	sp_long place = number->exponent + (sp_long)number->count * LIMB_DIGITS;

	while (number->count && !decimal_digit(number, place - 1))
		place--;
	return place;
}

static sp_ulong decimal_to_float(struct decimal *number, sp_ulong sign)
{
	enum { LOG2_OF_TEN = 217706, LOG_BITS = 16, LONG_DIGITS = 19 };
	sp_long magnitude = decimal_magnitude(number);
	sp_ulong whole = 0;
	int twos;

	if (!number->count || magnitude < -MAGNITUDE_MAX)
		return sign;
	if (magnitude > MAGNITUDE_MAX)
		return sp_float_pack(sign, 1, 4 * MAGNITUDE_MAX);
	/* Leaves 58 to 63 bits before the point. */
	twos = 62 - (int)(magnitude * LOG2_OF_TEN >> LOG_BITS);
	decimal_scale(number, twos);
	for (int place = LONG_DIGITS - 1; place >= 0; place--)
		whole = whole * 10 + decimal_digit(number, place);
	for (sp_long place = -1; place >= number->exponent && !number->inexact; place--)
		number->inexact = decimal_digit(number, place);
	return sp_float_pack(sign, whole | number->inexact, -twos);
}

static sp_bool is_digit(char symbol)
{
	return symbol >= '0' && symbol <= '9';
}

/* These move past what they take. */
static sp_bool take_sign(const char **text)
{
	sp_bool negative = **text == '-';

	*text += negative || **text == '+';
	return negative;
}

static sp_long take_digits(const char **text, struct decimal *number)
{
	const char *start = *text;

	for (; is_digit(**text); ++*text) {
		if (number->count < LIMBS) {
			decimal_multiply_add(number, 10, **text - '0');
		} else {
			number->exponent++;
			number->inexact |= **text != '0';
		}
	}
	return *text - start;
}

static sp_bool take_exponent(const char **text, struct decimal *number)
{
	sp_bool negative = take_sign(text);
	sp_long value = 0;

	if (!is_digit(**text))
		return 0;
	/* It stops growing once no string is long enough to make up for it. */
	for (; is_digit(**text); ++*text)
		if (value < LIMB_BASE)
			value = value * 10 + (**text - '0');
	number->exponent += negative ? -value : value;
	return 1;
}

sp_bool sp_float_parse(const char *text, sp_ulong *result)
{
	struct decimal number = { .count = 0 };
	sp_ulong sign = take_sign(&text) ? SP_FLOAT_SIGN : 0;
	sp_long digits = take_digits(&text, &number), places = 0;

	if (*text == '.') {
		text++;
		places = take_digits(&text, &number);
		number.exponent -= places;
	}
	if (*text == 'e' || *text == 'E') {
		text++;
		if (!take_exponent(&text, &number))
			return 0;
	}
	*result = decimal_to_float(&number, sign);
	return !*text && digits + places;
}

/* Half a unit in the last place rounds away from zero. */
static void decimal_write(struct sp_out *out, const struct decimal *number, sp_long places)
{
	sp_bool up = decimal_digit(number, -places - 1) >= 5;
	sp_long place = decimal_magnitude(number) - 1, raised = -places;

	while (up && decimal_digit(number, raised) == 9)
		raised++;
	if (place < raised)
		place = raised;
	for (place = place < 0 ? 0 : place; place >= -places && out->at < out->end; place--) {
		int digit = place < raised ? 0 : decimal_digit(number, place);

		sp_out_repeat(out, '.', place == -1);
		sp_out_repeat(out, (char)('0' + digit + (up && place == raised)), 1);
	}
}

void sp_float_format(char *to, sp_ulong a, sp_long places)
{
	struct sp_float x = sp_float_unpack(a);
	struct decimal number = { .count = 0 };
	struct sp_out out = sp_text_out(to);

	sp_out_repeat(&out, '-', x.sign && x.kind != SP_FLOAT_NAN);
	if (x.kind == SP_FLOAT_INFINITE || x.kind == SP_FLOAT_NAN) {
		sp_out_bytes(&out, x.kind == SP_FLOAT_NAN ? "nan" : "inf", 3);
	} else {
		decimal_multiply_add(&number, 1, x.significand);
		decimal_scale(&number, x.exponent);
		decimal_write(&out, &number, places < out.end - to ? places : out.end - to);
	}
	*out.at = '\0';
}
