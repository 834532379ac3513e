// SPDX-License-Identifier: GPL-2.0-or-later
/* The runtime's one build for a kernel, and the commands that kbuild used in it. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "abi/metadata.h"
#include "debuginfo/progress.h"
#include "link/routes.h"
#include "support/cache.h"
#include "support/spawn.h"
#include "target/kernel.h"
#include "target/processor.h"

static int objects_done, objects_in_all;

const char *runtime_key(const struct link_job *job)
{
	static const char *const parts[] = { "abi", "core", "kernel", "user" };
	static const char *const kernel_files[] = { "Module.symvers",
						    "include/generated/autoconf.h",
						    "include/generated/utsrelease.h" };
	static const char *key;
	string_list inputs = { 0 };

	if (key)
		return key;
	vec_push(&inputs, file_stamp(path_join(job->runtime_source, "Kbuild")));
	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
		string_list paths = folder_list(path_join(job->runtime_source, parts[i]));

		vec_each(path, paths)
			if (g_str_has_suffix(path, ".c") || g_str_has_suffix(path, ".h"))
				vec_push(&inputs, file_stamp(path));
	}
	if (job->user_runtime)
		vec_push(&inputs, file_stamp(job->user_runtime));
	for (size_t i = 0; !job->user_runtime && i < G_N_ELEMENTS(kernel_files); i++)
		vec_push(&inputs, file_stamp(path_join(kernel_get()->build, kernel_files[i])));
	toolchain_describe(job, &inputs);
	key = cache_key(inputs);
	return key;
}

static void progress_show(const char *line)
{
	if (strstr(line, " CC "))
		progress_count(++objects_done, objects_in_all);
}

static string_list files_ending(const char *folder, const char *suffix)
{
	static const char *const parts[] = { "core", "kernel" };
	string_list found = { 0 };

	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
		string_list paths = folder_list(path_join(folder, parts[i]));

		vec_each(path, paths)
			if (g_str_has_suffix(path, suffix))
				vec_push(&found, path);
	}
	return found;
}

/* The words of the first command in a .cmd file whose first word contains @tool, or of the very first. */
static string_list command_words(const char *path, const char *tool)
{
	const char *text = file_read(path, NULL), *start = text ? strstr(text, ":=") : NULL;
	g_auto(GStrv) commands =
		g_strsplit(start ? arena_strndup(start + 2, strcspn(start + 2, "\n")) : "", ";", 0);

	for (char **command = commands; *command; command++) {
		string_list words = { 0 };

		words_add_split(&words, *command);
		if (words.count && (!tool || strstr(words.at[0], tool)))
			return words;
	}
	return (string_list){ 0 };
}

/* A script includes no kernel header, and names its own input and output. */
static bool word_is_dropped(const char *word, const char *previous)
{
	static const char *const starts[] = { "-I",	  "-Wp,", "-D",
					      "-include", "-g",	  "-fmacro-prefix-map" };

	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
		if (g_str_has_prefix(word, starts[i]))
			return true;
	return !strcmp(word, "-o") || !strcmp(previous, "-include") || !strcmp(previous, "-I") ||
	       g_str_has_suffix(word, ".o") || g_str_has_suffix(word, ".c");
}

static bool command_save(const char *folder, const char *name, string_list words)
{
	g_autoptr(GString) text = g_string_new(NULL);

	for (int i = 0; i < words.count; i++)
		if (!i || !word_is_dropped(words.at[i], words.at[i - 1]))
			g_string_append_printf(text, "%s\n", words.at[i]);
	return file_write(path_join(folder, name), text->str, text->len);
}

string_list runtime_command(const char *folder, const char *name)
{
	char *text = file_read(path_join(folder, name), NULL);
	string_list words = { 0 };

	for (char *end; text && (end = strchr(text, '\n')); text = end + 1)
		vec_push(&words, arena_strndup(text, end - text));
	return words;
}

/* With indirect branch tracking, objtool runs on the linked module instead of on each object. */
static bool commands_save(const char *folder, const char *work)
{
	const char *per_object = path_join(work, "kernel/.blank.o.cmd");
	string_list compile = command_words(per_object, NULL),
		    objtool = command_words(per_object, "objtool");

	if (!objtool.count)
		objtool =
			command_words(path_join(work, "." SP_NAME_PLACEHOLDER ".o.cmd"), "objtool");
	if (!compile.count) {
		diag_error(LOC_NONE, "kbuild left no record of its compiler command in %s",
			   per_object);
		return false;
	}
	return command_save(folder, RUNTIME_COMPILE, compile) &&
	       command_save(folder, RUNTIME_OBJTOOL, objtool);
}

static bool objects_join(const struct link_job *job, const char *result, string_list objects)
{
	struct program linker = { 0 };

	program_add_words(&linker, processor_tool("ld"), "-r", "-S", "-z", "noexecstack", "-o",
			  result, NULL);
	vec_each(object, objects)
		vec_push(&linker.argv, object);
	return build_step_run(job, &linker);
}

static bool runtime_build(const char *folder, void *data)
{
	const struct link_job *job = data;
	const char *work = kbuild_folder(job, "runtime"), *module;
	struct program make = { .setting = "SPILE_ONCE=1", .progress = progress_show };
	bool built;

	if (!work)
		return false;
	objects_in_all = files_ending(work, ".c").count + 1;
	progress_announce("building the runtime for Linux %s, once", kernel_get()->release);
	built = kbuild_run(job, work, &make);
	progress_end();
	if (!built) {
		diag_error(LOC_NONE, "the runtime does not build for Linux %s; kbuild said:\n%s",
			   kernel_get()->release, make.output);
		diag_hint("check that make, gcc and all of linux-headers-%s are installed",
			  kernel_get()->release);
		return false;
	}
	module = path_join(work, SP_NAME_PLACEHOLDER ".ko");
	return commands_save(folder, work) &&
	       objects_join(job, path_join(folder, RUNTIME_MODULE), (string_list){ &module, 1 }) &&
	       objects_join(job, path_join(folder, RUNTIME_OBJECT), files_ending(work, ".o"));
}

const char *runtime_folder(const struct link_job *job)
{
	return cache_entry("runtime", runtime_key(job), runtime_build, (void *)job);
}
