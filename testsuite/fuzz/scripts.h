/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the targets that take scripts tell the preprocessor. */
#ifndef SPILE_FUZZ_SCRIPTS_H
#define SPILE_FUZZ_SCRIPTS_H

#include "sema/library.h"

static inline const char *fuzz_config(const char *name)
{
	return "y";
}

static inline const struct environment *fuzz_environment(void)
{
	static const char *arguments[] = { "7", "a \"b" };
	static bool used[G_N_ELEMENTS(arguments) + 1];
	static const struct environment environment = {
		.arguments = { arguments, G_N_ELEMENTS(arguments) },
		.argument_used = used,
		.release = "6.1.0",
		.architecture = "x86_64",
		.runtime = "user",
		.language_version = "4.8",
		.guru = true,
		.config = fuzz_config,
		.library_macro = library_macro,
	};

	return &environment;
}

#endif
