/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What libFuzzer calls in each target. A target aborts on a wrong result. */
#ifndef SPILE_FUZZ_FUZZ_H
#define SPILE_FUZZ_FUZZ_H

#include <glib.h>
#include <stdint.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Takes the text up to the first NUL, in memory of just its size, so that any overrun is seen. */
static inline char *fuzz_text(const uint8_t **bytes, size_t *size)
{
	size_t length = strnlen((const char *)*bytes, *size);
	char *text = g_strndup((const char *)*bytes, length);

	length += length < *size;
	*bytes += length;
	*size -= length;
	return text;
}

#endif
