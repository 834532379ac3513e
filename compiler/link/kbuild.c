// SPDX-License-Identifier: GPL-2.0-or-later
/* Running kbuild, and the route through it for scripts whose embedded C needs the kernel's headers. */
#include <string.h>

#include "abi/metadata.h"
#include "link/routes.h"
#include "support/cache.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "target/kernel.h"

static bool file_copy(const char *from, const char *to)
{
	size_t size;
	const char *bytes = file_read(from, &size);

	if (!bytes)
		diag_error(LOC_NONE, "cannot read %s", from);
	return bytes && file_write_unsynced(to, bytes, size);
}

static bool sources_copy(const char *from, const char *to)
{
	string_list paths = folder_list(from);

	if (!folder_make(to))
		return false;
	vec_each(path, paths)
		if ((g_str_has_suffix(path, ".c") || g_str_has_suffix(path, ".h")) &&
		    !file_copy(path, path_join(to, strrchr(path, '/') + 1)))
			return false;
	return true;
}

const char *kbuild_folder(const struct link_job *job, const char *name)
{
	static const char *const parts[] = { "abi", "core", "kernel" };
	const char *folder = temporary_folder_for_make(name);

	if (!folder)
		return NULL;
	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
		if (!sources_copy(path_join(job->runtime_source, parts[i]),
				  path_join(folder, parts[i])))
			return NULL;
	return file_copy(path_join(job->runtime_source, "Kbuild"), path_join(folder, "Kbuild")) ?
		       folder :
		       NULL;
}

bool kbuild_run(const struct link_job *job, const char *folder, struct program *program)
{
	kernel_make(program, folder);
	program_add_words(program, arena_printf("-j%u", g_get_num_processors() + 1),
			  "CONFIG_DEBUG_INFO_BTF_MODULES=", NULL);
	vec_each(option, job->build_options)
		vec_push(&program->argv, option);
	vec_push(&program->argv, "modules");
	return program_run(program);
}

bool kbuild_route(const struct link_job *job, const char *runtime, const char *source,
		  const char *result)
{
	const char *folder = kbuild_folder(job, "module");
	struct program make = { .setting = "SPILE_SCRIPT=1" };

	/* modpost wants a record of how each object was made, even of one that came ready. */
	if (!folder || !file_copy(source, path_join(folder, SCRIPT_SOURCE)) ||
	    !file_copy(path_join(runtime, RUNTIME_OBJECT),
		       path_join(folder, RUNTIME_OBJECT "_shipped")) ||
	    !file_write_unsynced(path_join(folder, "." RUNTIME_OBJECT ".cmd"), "", 0))
		return false;
	if (kbuild_run(job, folder, &make))
		return file_copy(path_join(folder, SP_NAME_PLACEHOLDER ".ko"), result);
	build_failure_report(job, &make);
	return false;
}
