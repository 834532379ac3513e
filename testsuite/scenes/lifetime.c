// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * One child's life, at nice 3: it is born on CPU 0, stops for its tracer, is moved to CPU 1 and
 * let go, fails to run one program, and runs another that exits with 7.
 */
#define _GNU_SOURCE
#include <err.h>
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "expect.h"

static void child_live(void)
{
	/* On the stack, since a new child has not yet mapped the page of its constants. */
	char missing[] = "/nonesuch", shell[] = "/bin/sh", option[] = "-c", command[] = "exit 7";
	char *const arguments[] = { shell, option, command, NULL };

	if (ptrace(PTRACE_TRACEME, 0, NULL, NULL))
		err(1, "ptrace");
	raise(SIGUSR1);
	/* Long enough for a tick. */
	while (clock() < CLOCKS_PER_SEC / 20)
		;
	execve(missing, arguments, NULL);
	execve(shell, arguments, NULL);
	err(1, "/bin/sh");
}

int main(void)
{
	int status;
	pid_t child;

	pin(0, 0);
	if (setpriority(PRIO_PROCESS, 0, 3))
		err(1, "nice");
	child = fork();
	if (!child)
		child_live();
	if (waitpid(child, &status, 0) != child)
		err(1, "wait");
	pin(child, 1);
	if (ptrace(PTRACE_DETACH, child, NULL, NULL) || waitpid(child, &status, 0) != child)
		err(1, "detach");
	return WEXITSTATUS(status) != 7;
}
