// SPDX-License-Identifier: GPL-2.0-or-later
/* The format of a kernel marker, and the same text as the operands of a marker of sys/sdt.h. */
#include "fuzz.h"
#include "probes/marker_format.h"
#include "target/sdt.h"

static struct binary *binary;

/* Operands name symbols, so it takes a program. What is read of that lazily is read here, to last. */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	const char *why_not;

	binary = binary_of_program(g_getenv("FUZZ_PROGRAM"), NULL, &why_not);
	g_assert_nonnull(binary);
	sdt_argument_parse(binary, "8@absent@GOTPCREL(%rip)");
	return 0;
}

static bool is_size(int size)
{
	return size == 1 || size == 2 || size == 4 || size == 8;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct arena_mark mark = arena_mark();
	g_autofree char *text = fuzz_text(&bytes, &size);
	struct marker_format format = marker_format_parse(text);
	string_list operands = sdt_operands(&(struct sdt_marker){ .operands = text });

	g_assert_cmpint(format.arguments.count, <=, MARKER_ARGUMENTS_MOST);
	vec_each(argument, format.arguments)
		g_assert_true(!argument.size || is_size(argument.size));
	vec_each(each, operands) {
		struct sdt_argument argument = sdt_argument_parse(binary, each);

		g_assert_true(argument.why_not || (argument.value && is_size(argument.size)));
	}
	arena_release(mark);
	return 0;
}
