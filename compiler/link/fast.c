// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The routes without make. A script for the kernel refers to it only through
 * the runtime, so it can be added to the finished module with no modpost.
 */
#include "abi/transport.h"
#include "link/routes.h"
#include "support/cache.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "target/kernel.h"
#include "target/processor.h"

bool fast_route(const struct link_job *job, const char *runtime, const char *source,
		const char *result)
{
	const char *object = path_join(temporary_folder(), "script.o"), *tree = kernel_get()->build;
	struct program compiler = { runtime_command(runtime, RUNTIME_COMPILE), tree };
	struct program objtool = { runtime_command(runtime, RUNTIME_OBJTOOL), tree,
				   arena_printf("SRCARCH=%s", processor()->kbuild) };
	struct program linker = { 0 };
	bool has_objtool = objtool.argv.count;

	program_add_words(&compiler, "-Wno-error", "-Wno-unused", "-Werror=frame-larger-than=2048",
			  "-pipe", "-I", job->runtime_source, "-o", object, source, NULL);
	program_add_words(&objtool, object, NULL);
	program_add_words(&linker, processor_tool("ld"), "-r", "-z", "noexecstack", "-o", result,
			  path_join(runtime, RUNTIME_MODULE), object, NULL);
	return build_step_run(job, &compiler) && (!has_objtool || build_step_run(job, &objtool)) &&
	       build_step_run(job, &linker);
}

bool user_route(const struct link_job *job, const char *source, const char *result)
{
	struct program compiler = { 0 };

	program_add_words(&compiler, "cc", "-std=gnu11", "-O1", "-fwrapv", "-fno-strict-aliasing",
			  "-fPIC", "-shared", "-pipe", "-Werror=implicit-function-declaration",
			  "-I", job->runtime_source, "-fvisibility=hidden",
			  "-Wl,-S,-u," SP_USER_DEVICE, "-o", result, source, job->user_runtime,
			  NULL);
	vec_each(option, job->build_options)
		vec_push(&compiler.argv, option);
	return build_step_run(job, &compiler);
}
