// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include <string.h>

#include "abi/metadata.h"
#include "debuginfo/consult.h"
#include "link/routes.h"
#include "link/signing.h"
#include "support/cache.h"
#include "support/temporary.h"

enum { NAME_KEY_LENGTH = 16 };

struct build {
	struct link_job *job;
	const char *name;
};

static const char *result_name(const struct link_job *job, const char *name)
{
	return arena_printf("%s.%s", name, job->user_runtime ? "so" : "ko");
}

/* A name always fills a field of the longest size, with NULs after it. */
static void module_rename(char *bytes, size_t size, const char *old, const char *new)
{
	char from[SP_NAME_MAX + 1] = "", to[SP_NAME_MAX + 1] = "";

	g_strlcpy(from, old, sizeof(from));
	g_strlcpy(to, new, sizeof(to));
	for (char *at = bytes; (at = memmem(at, bytes + size - at, from, sizeof(from)));
	     at += sizeof(to))
		memcpy(at, to, sizeof(to));
}

static bool module_copy(const char *from, const char *old, const char *to, const char *new)
{
	size_t size;
	char *bytes = file_read(from, &size);

	if (!bytes) {
		diag_error(LOC_NONE, "cannot read %s", from);
		return false;
	}
	if (old)
		module_rename(bytes, size, old, new);
	return (cache_owns(to) ? file_write : file_write_unsynced)(to, bytes, size);
}

static bool module_build(const char *folder, void *data)
{
	const struct build *build = data;
	struct link_job *job = build->job;
	const char *result = path_join(folder, result_name(job, build->name)), *runtime, *source;
	bool has_headers = job->translation.needs_headers;

	if (!temporary_folder())
		return false;
	source = path_join(temporary_folder(), SCRIPT_SOURCE);
	if (!file_write_unsynced(source, job->translation.text, strlen(job->translation.text)))
		return false;
	job->route = job->user_runtime ? "for the user runtime" :
		     has_headers       ? "through kbuild" :
					 "by the fast route";
	if (job->user_runtime)
		return user_route(job, source, result);
	runtime = runtime_folder(job);
	return runtime && (has_headers ? kbuild_route : fast_route)(job, runtime, source, result) &&
	       module_copy(result, SP_NAME_PLACEHOLDER, result, build->name);
}

/* The cache cannot know when a header of the user's own has changed. */
static bool includes_own_header(const struct translation *translation)
{
	const char *after_ours = strstr(translation->text, "#define");

	return translation->needs_headers &&
	       g_regex_match_simple(
		       "#\\s*(include|import)(?!\\s*<\\w[\\w/-]*\\.h>)|\\.(incbin|include)\\b",
		       after_ours, G_REGEX_RAW, 0);
}

const char *script_link(struct link_job *job)
{
	struct build build = { job, NULL };
	string_list inputs = { 0 };
	const char *key, *folder;

	vec_push(&inputs, job->translation.text);
	vec_push(&inputs, runtime_key(job));
	vec_push(&inputs, file_stamp("/proc/self/exe"));
	/* The result may then depend on files that spile never sees, so it is used once. */
	if (includes_own_header(&job->translation) ||
	    (job->translation.needs_headers && build_is_customised(job))) {
		consult_unrepeatable();
		vec_push(&inputs, arena_take(g_uuid_string_random()));
	}
	key = cache_key(inputs);
	build.name = arena_printf("spile_%.*s", NAME_KEY_LENGTH, key);
	job->route = "from the cache";
	folder = cache_entry("module", key, module_build, &build);
	return folder ? path_join(folder, result_name(job, build.name)) : NULL;
}

struct naming {
	const char *path, *name, *file;
};

static bool named_build(const char *folder, void *data)
{
	const struct naming *naming = data;
	const char *base = strrchr(naming->path, '/') + 1,
		   *result = path_join(folder, naming->file);
	const char *old =
		g_str_has_suffix(base, ".ko") ? arena_strndup(base, strcspn(base, ".")) : NULL;

	return module_copy(naming->path, old, result, naming->name) &&
	       (!signing_is_wanted() || module_sign(result));
}

const char *module_named(const char *path, const char *name)
{
	static const char *this_run;
	struct naming naming = { path, name, arena_printf("%s%s", name, strrchr(path, '.')) };
	string_list inputs = { 0 };
	const char *folder;

	/* A signature is made afresh, since a key can change in ways that no file shows. */
	if (!this_run)
		this_run = signing_is_wanted() ? arena_take(g_uuid_string_random()) : "";
	vec_push(&inputs, this_run);
	vec_push(&inputs, file_stamp(path));
	vec_push(&inputs, name);
	folder = cache_entry("named", cache_key(inputs), named_build, &naming);
	return folder ? path_join(folder, naming.file) : NULL;
}

const char *module_export(const struct link_job *job, const char *path, const char *name)
{
	const char *named = module_named(path, name), *result = result_name(job, name);

	return named && module_copy(named, NULL, result, NULL) ? result : NULL;
}
