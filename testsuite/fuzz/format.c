// SPDX-License-Identifier: GPL-2.0-or-later
/* A format, a NUL and bytes for its arguments: what the compiler accepts, the runtime must print. */
#include "core/format.h"
#include "fuzz.h"
#include "sema/scope.h"

enum { ARGUMENTS_MOST = 12, CUT_SIZE = 40, WHOLE_SIZE = 1024 };

static sp_bool memory_read(struct sp_out *out, sp_bool user, void *to, sp_long address,
			   sp_ulong size)
{
	memset(to, 'm', size);
	return address % 2 == 0;
}

static size_t format_into(char *to, size_t size, const char *format, const union sp_value *args)
{
	struct sp_out out = { .at = to, .end = to + size, .read = memory_read };

	sp_format(&out, format, args);
	return out.at - to;
}

static void print_check(const struct expr *expr, const uint8_t *bytes, size_t size)
{
	const char *signature = expr->print->signature;
	size_t count = strlen(signature), length;
	g_autofree union sp_value *args = g_new0(union sp_value, count);
	char cut[CUT_SIZE], whole[WHOLE_SIZE];

	g_assert_cmpint(count, ==, expr->operands.count);
	for (size_t i = 0; i < count; i++) {
		if (signature[i] == 's')
			args[i].text = "some text";
		else if (size >= (i + 1) * sizeof(*args))
			memcpy(&args[i], bytes + i * sizeof(*args), sizeof(*args));
	}
	length = format_into(whole, sizeof(whole), expr->print->format, args);
	g_assert_cmpint(format_into(cut, sizeof(cut), expr->print->format, args), ==,
			MIN(length, sizeof(cut)));
	g_assert_true(!memcmp(cut, whole, MIN(length, sizeof(cut))));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct arena_mark mark = arena_mark();
	g_autofree char *format = fuzz_text(&bytes, &size);
	expr_list values = { 0 };

	while (values.count <= ARGUMENTS_MOST) {
		const struct expr *expr = print_new(LOC_NONE, true, format, values);

		if (expr->kind == EXPR_PRINT) {
			print_check(expr, bytes, size);
			break;
		}
		vec_push(&values, expr_number(LOC_NONE, 0));
	}
	arena_release(mark);
	return 0;
}
