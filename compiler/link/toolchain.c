// SPDX-License-Identifier: GPL-2.0-or-later
/* What decides how C is built, apart from the C itself. */
#include <string.h>

#include "debuginfo/consult.h"
#include "link/routes.h"
#include "support/names.h"
#include "target/kernel.h"
#include "target/processor.h"

/* Those of the environment that kbuild or the compiler obeys */
static const char *const variables[] = {
	"ARCH",		 "CFLAGS_MODULE",  "COMPILER_PATH",   "CPATH",
	"CROSS_COMPILE", "C_INCLUDE_PATH", "GCC_EXEC_PREFIX", "KCFLAGS",
	"KCPPFLAGS",	 "LDFLAGS_MODULE", "LIBRARY_PATH",    "LLVM",
};

static string_list settings_of(const struct link_job *job)
{
	string_list settings = { 0 };

	vec_each(option, job->build_options)
		vec_push(&settings, option);
	for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
		const char *value = consult_variable(variables[i]);

		if (value && *value)
			vec_push(&settings, arena_printf("%s=%s", variables[i], value));
	}
	return settings;
}

bool build_is_customised(const struct link_job *job)
{
	return settings_of(job).count;
}

/*
 * The first on the PATH may be a wrapper, so all count. Where they are does not, so that another
 * PATH to the same programs finds the same runtime.
 */
static void program_describe(const char *name, string_list *inputs)
{
	const char *search = *name == '/' ? "/" : consult_variable("PATH");
	g_auto(GStrv) folders = g_strsplit(search ? search : "/bin:/usr/bin", ":", 0);
	GHashTable *seen = NULL;

	for (char **folder = folders; *name && *folder; folder++) {
		const char *path = path_join(**folder ? *folder : ".", name),
			   *stamp = file_exists(path) ? file_stamp(path) + strlen(path) : NULL;

		if (stamp && !names_get(seen, stamp)) {
			names_put(&seen, stamp, stamp);
			vec_push(inputs, stamp);
		}
	}
}

static const char *first_word(const char *text)
{
	return arena_strndup(text, strcspn(text, " "));
}

void toolchain_describe(const struct link_job *job, string_list *inputs)
{
	string_list settings = settings_of(job);

	program_describe(processor_tool("as"), inputs);
	program_describe(processor_tool("ld"), inputs);
	program_describe(job->user_runtime ? "cc" : processor_tool(kernel_compiler()), inputs);
	vec_each(setting, settings) {
		vec_push(inputs, setting);
		if (g_str_has_prefix(setting, "CC=") || g_str_has_prefix(setting, "LD="))
			program_describe(first_word(strchr(setting, '=') + 1), inputs);
	}
}
