// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/command.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include "runner/message.h"
#include "runner/signals.h"

enum { STATUS_NOT_RUN = 127 };

/* A simple command runs directly, so that target() is the program and not a shell. */
static char **command_words(const char *line)
{
	static char *shell[] = { "/bin/sh", "-c", NULL, NULL };
	wordexp_t words;

	if (!wordexp(line, &words, WRDE_NOCMD | WRDE_UNDEF) && words.we_wordc)
		return words.we_wordv;
	shell[2] = (char *)line;
	return shell;
}

static G_GNUC_NORETURN void words_exec(char **words)
{
	execvp(words[0], words);
	message_error("cannot run %s: %s", words[0], g_strerror(errno));
	_exit(STATUS_NOT_RUN);
}

void command_exec(const char *line)
{
	signals_reset();
	words_exec(command_words(line));
}

/* Not by fork(), since other threads are running by now. */
pid_t command_spawn(const char *line)
{
	char *words[] = { "sh", "-c", "--", (char *)line, NULL };
	posix_spawnattr_t attributes;
	sigset_t signals;
	pid_t pid;
	int error;

	posix_spawnattr_init(&attributes);
	sigemptyset(&signals);
	posix_spawnattr_setsigmask(&attributes, &signals);
	sigaddset(&signals, SIGPIPE);
	sigaddset(&signals, SIGXFSZ);
	posix_spawnattr_setsigdefault(&attributes, &signals);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
	error = posix_spawn(&pid, "/bin/sh", NULL, &attributes, words, environ);
	posix_spawnattr_destroy(&attributes);
	if (error)
		message_warning("cannot run '%s': %s", line, g_strerror(error));
	return error ? 0 : pid;
}

bool command_fork(struct command *command, const char *line)
{
	int gate[2];
	char **words, go;

	if (pipe2(gate, O_CLOEXEC) || (command->pid = fork()) < 0) {
		message_error("cannot start the command: %s", g_strerror(errno));
		command->pid = 0;
		return false;
	}
	if (command->pid) {
		close(gate[0]);
		command->gate = gate[1];
		return true;
	}
	/* As little as possible is left for after the gate, where probes would see it. */
	close(gate[1]);
	words = command_words(line);
	signals_reset();
	if (read(gate[0], &go, 1) != 1)
		_exit(STATUS_NOT_RUN);
	words_exec(words);
}

void command_release(struct command *command)
{
	if (!command->pid || command->gate < 0)
		return;
	if (write(command->gate, "", 1) != 1)
		message_warning("the command ended before it could start");
	close(command->gate);
	command->gate = -1;
}

bool command_reap(struct command *command)
{
	if (!command->pid || waitpid(command->pid, &command->status, WNOHANG) != command->pid)
		return false;
	command->pid = 0;
	return true;
}

void command_abandon(struct command *command)
{
	if (!command->pid || command->gate < 0)
		return;
	close(command->gate);
	waitpid(command->pid, NULL, 0);
	command->pid = 0;
}
