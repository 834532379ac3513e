// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/headers.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/names.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "target/kernel.h"
#include "target/processor.h"
#include "target/program.h"

#define TYPES_FILE "types"
#define KEEP_TYPES "-fno-eliminate-unused-debug-types"

struct compilation {
	const char *source;
	const char *why_not;
};

/* Returns null unless the text is a row of names in angle brackets. */
static const char *source_for(const char *headers, bool are_kernels)
{
	g_autoptr(GString) source = g_string_new(are_kernels ? "#include <linux/types.h>\n" : "");

	while (*headers) {
		size_t length = strcspn(headers + 1, "<>\"\\\r\n");

		if (*headers != '<' || !length || headers[1 + length] != '>')
			return NULL;
		/* In quotes, a file is also looked for by its own path. */
		g_string_append_printf(source, "#include \"%.*s\"\n", (int)length, headers + 1);
		headers += length + 2;
	}
	return arena_printf("%svoid spile_types(void) { }\n", source->str);
}

static bool step_run(struct compilation *compilation, struct program *program)
{
	const char *error;

	if (program_run(program))
		return true;
	error = program->output ? strstr(program->output, "error: ") : NULL;
	error = error ? error + strlen("error: ") : program->output ? program->output : "";
	compilation->why_not = arena_strndup(error, strcspn(error, "\n"));
	return false;
}

static bool program_compile(const char *folder, void *data)
{
	struct compilation *compilation = data;
	const char *source = path_join(folder, "types.c"), *root = programs_choice()->sysroot;
	struct program compiler = { .setting = "LC_ALL=C" };

	program_add_words(&compiler, processor_tool(processor_is_foreign() ? "gcc" : "cc"), "-g",
			  KEEP_TYPES, "-w", "-shared", "-nostdlib", "-fPIC", "-iquote", ".", "-o",
			  path_join(folder, TYPES_FILE), source, NULL);
	if (root)
		vec_push(&compiler.argv, arena_printf("--sysroot=%s", root));
	return file_write(source, compilation->source, strlen(compilation->source)) &&
	       step_run(compilation, &compiler);
}

/* Only kbuild knows the flags that decide the layout of the kernel's structures. */
static bool kernel_compile(const char *folder, void *data)
{
	struct compilation *compilation = data;
	const char *work = temporary_folder_for_make("types");
	const char *rules = "obj-m := types.o\nccflags-y := -w -g -fno-var-tracking " KEEP_TYPES
			    " -femit-struct-debug-detailed=any -iquote $(src)/here\n";
	struct program make = { .setting = "LC_ALL=C" }, linker = { 0 };

	if (!work)
		return false;
	/* make would read some names of the current folder as commands. */
	if (symlink(arena_take(g_get_current_dir()), path_join(work, "here"))) {
		compilation->why_not = g_strerror(errno);
		return false;
	}
	kernel_make(&make, work);
	vec_push(&make.argv, "types.o");
	program_add_words(&linker, processor_tool("ld"), "-e0", "--unresolved-symbols=ignore-all",
			  "-o", path_join(folder, TYPES_FILE), path_join(work, "types.o"), NULL);
	return file_write(path_join(work, "Kbuild"), rules, strlen(rules)) &&
	       file_write(path_join(work, "types.c"), compilation->source,
			  strlen(compilation->source)) &&
	       step_run(compilation, &make) && step_run(compilation, &linker);
}

/* Those of a distribution's kernel never change. Any others are compiled in each run. */
static bool is_lasting(const char *headers)
{
	return g_str_has_prefix(kernel_get()->build, "/lib/modules/") &&
	       !g_regex_match_simple("<(?!(linux|net|asm|uapi|scsi|drm|rdma|sound|trace)/)|\\.\\.",
				     headers, 0, 0);
}

static const char *headers_compile(const char *headers, bool are_kernels,
				   struct compilation *compilation)
{
	static int count;
	string_list inputs = { 0 };
	const char *folder;

	if (!temporary_folder() || (are_kernels && !kernel_require_headers()))
		return NULL;
	if (are_kernels && is_lasting(headers)) {
		vec_push(&inputs, compilation->source);
		vec_push(&inputs, index_folder());
		return cache_entry("types", cache_key(inputs), kernel_compile, compilation);
	}
	consult_unrepeatable();
	folder = path_join(temporary_folder(), arena_printf("types-%d", count++));
	return folder_make(folder) && (are_kernels ? kernel_compile :
						     program_compile)(folder, compilation) ?
		       folder :
		       NULL;
}

struct binary *binary_of_headers(const char *headers, bool are_kernels, const char **why_not)
{
	static GHashTable *known, *refused;
	const char *key = arena_printf("%s%s", are_kernels ? "kernel" : "", headers),
		   *folder = NULL;
	struct compilation compilation = { source_for(headers, are_kernels),
					   "headers are written as <NAME><NAME>" };
	struct binary *binary = names_get(known, key);

	*why_not = names_get(refused, key);
	if (binary || *why_not)
		return binary;
	if (compilation.source) {
		compilation.why_not = "it could not be compiled";
		folder = headers_compile(headers, are_kernels, &compilation);
	}
	*why_not = compilation.why_not;
	binary = folder ? binary_of_program(arena_take(g_canonicalize_filename(
						    path_join(folder, TYPES_FILE), NULL)),
					    NULL, why_not) :
			  NULL;
	if (!binary) {
		names_put(&refused, key, *why_not);
		return NULL;
	}
	binary->path = key;
	binary->has_kernel_types = are_kernels;
	names_put(&known, key, binary);
	return binary;
}
