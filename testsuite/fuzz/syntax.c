// SPDX-License-Identifier: GPL-2.0-or-later
/* Scripts, through the lexer, the preprocessor, the grammar and the printer. */
#include "fuzz.h"
#include "scripts.h"
#include "syntax/printer.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	struct arena_mark mark = arena_mark();
	struct source *source =
		source_new("s.stp", arena_strndup((const char *)bytes, size), size, false);
	const struct unit *unit = source ? parse(source, fuzz_environment()) : NULL;
	g_autoptr(GString) text = g_string_new(NULL);

	if (diag_flush())
		print_unit(text, unit);
	diag_forget();
	arena_release(mark);
	return 0;
}
