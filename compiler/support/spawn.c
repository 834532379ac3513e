// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/names.h"
#include "support/ownership.h"

static bool show_commands;
static const char *temporary;

void programs_set_temporary(const char *folder)
{
	temporary = folder;
}

const char *words_add_split(string_list *words, const char *text)
{
	g_autoptr(GError) error = NULL;
	g_auto(GStrv) parts = NULL;

	if (!g_shell_parse_argv(text, NULL, &parts, &error))
		return error->code == G_SHELL_ERROR_EMPTY_STRING ? NULL :
								   arena_strdup(error->message);
	for (char **part = parts; *part; part++)
		vec_push(words, arena_strdup(*part));
	return NULL;
}

void programs_set_verbose(bool verbose)
{
	show_commands = verbose;
}

void program_add_words(struct program *program, const char *first, ...)
{
	va_list words;

	va_start(words, first);
	for (const char *word = first; word; word = va_arg(words, const char *))
		vec_push(&program->argv, word);
	va_end(words);
}

static void program_collect(struct program *program, int fd)
{
	GString *output = g_string_new(NULL);
	FILE *stream = fdopen(fd, "r");
	g_autofree char *line = NULL;
	size_t room = 0;

	while (stream && getline(&line, &room, stream) > 0) {
		g_string_append(output, line);
		if (program->progress)
			program->progress(line);
	}
	if (stream)
		fclose(stream);
	program->output = arena_finish(output);
}

static char **program_environment(const struct program *program)
{
	/* A make that started us must not pass its job server and variables on to kbuild. */
	static const char *const inherited[] = { "MAKEFLAGS", "MFLAGS", "MAKELEVEL" };
	char **environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);

	for (size_t i = 0; i < G_N_ELEMENTS(inherited); i++)
		environment = g_environ_unsetenv(environment, inherited[i]);
	if (temporary)
		environment = g_environ_setenv(environment, "TMPDIR", temporary, TRUE);
	/* The compiler may be ccache, and under sudo its cache may be the user's. */
	if (parent_folder_objection(g_get_home_dir()))
		environment = g_environ_setenv(environment, "CCACHE_DISABLE", "1", TRUE);
	if (program->setting) {
		g_auto(GStrv) parts = g_strsplit(program->setting, "=", 2);

		environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
	}
	return environment;
}

bool program_run(struct program *program)
{
	g_auto(GStrv) environment = program_environment(program);
	g_autoptr(GError) error = NULL;
	string_list argv = program->argv;
	int ends[2], status = 0;
	GPid pid;

	vec_push(&argv, NULL);
	if (show_commands)
		fprintf(stderr, "Running %s\n", words_join(program->argv, " "));
	if (pipe2(ends, O_CLOEXEC)) {
		program->output = g_strerror(errno);
		return false;
	}
	g_spawn_async_with_fds(program->folder, (char **)argv.at, environment,
			       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid,
			       -1, ends[1], ends[1], &error);
	close(ends[1]);
	program_collect(program, ends[0]);
	if (error) {
		program->output = arena_printf("%s\n", error->message);
		return false;
	}
	return waitpid(pid, &status, 0) == pid && !status;
}
