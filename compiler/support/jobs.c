// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/jobs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "debuginfo/progress.h"
#include "support/diag.h"

enum { STATUS_NOT_STARTED = 126, STATUS_SIGNALLED = 128 };

struct child {
	pid_t pid;
	int output, messages;
	bool has_ended;
	struct outcome outcome;
};

static struct bytes bytes_take(int fd)
{
	off_t size = MAX(lseek(fd, 0, SEEK_END), 0);
	char *at = arena_alloc(size + 1);
	ssize_t got = pread(fd, at, size, 0);

	close(fd);
	return (struct bytes){ at, MAX(got, 0) };
}

static void child_end(struct child *child, int status)
{
	child->outcome =
		(struct outcome){ bytes_take(child->output), bytes_take(child->messages), status };
	child->has_ended = true;
}

static void child_start(struct child *child, const struct jobs *jobs, int number)
{
	bool good;

	child->output = memfd_create("output", MFD_CLOEXEC);
	child->messages = memfd_create("messages", MFD_CLOEXEC);
	fflush(NULL);
	child->pid = child->output < 0 || child->messages < 0 ? -1 : fork();
	if (child->pid < 0) {
		diag_error(LOC_NONE, "cannot start a process: %s", g_strerror(errno));
		child_end(child, STATUS_NOT_STARTED);
	}
	if (child->pid)
		return;
	dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
	dup2(child->output, STDOUT_FILENO);
	if (!jobs->shares_messages)
		dup2(child->messages, STDERR_FILENO);
	diag_forget();
	good = jobs->work(number, jobs->data);
	good &= diag_flush();
	fflush(NULL);
	_exit(good ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Waits for some child of this process, which need not be one of these. */
static void children_wait(struct child *children, int count)
{
	int status = 0;
	pid_t pid = wait(&status);
	bool are_lost = pid < 0 && errno != EINTR;

	for (struct child *child = children; child < children + count; child++) {
		if (child->has_ended)
			continue;
		if (are_lost)
			child_end(child, STATUS_NOT_STARTED);
		else if (child->pid == pid)
			child_end(child, WIFEXITED(status) ? WEXITSTATUS(status) :
							     STATUS_SIGNALLED + WTERMSIG(status));
	}
}

void jobs_run(struct jobs jobs)
{
	struct child *children = g_new0(struct child, jobs.count);
	int width = (int)g_get_num_processors();

	/* If our parent left it ignored, there would be no statuses to wait for. */
	signal(SIGCHLD, SIG_DFL);
	diag_flush();
	if (jobs.title)
		progress_begin("%s", jobs.title);
	for (int started = 0, taken = 0; taken < jobs.count;) {
		int running = 0;

		for (int i = taken; i < started; i++)
			running += !children[i].has_ended;
		for (; started < jobs.count && running < width; started++, running++)
			child_start(&children[started], &jobs, started);
		if (jobs.title)
			progress_count(taken, jobs.count);
		if (!children[taken].has_ended)
			children_wait(children + taken, started - taken);
		for (; taken < started && children[taken].has_ended; taken++)
			jobs.take(taken, children[taken].outcome, jobs.data);
	}
	if (jobs.title)
		progress_end();
	g_free(children);
}

struct single {
	job_work *work;
	void *data;
	struct outcome outcome;
};

static bool single_work(int number, void *data)
{
	const struct single *single = data;

	return single->work(number, single->data);
}

static void single_take(int number, struct outcome outcome, void *data)
{
	((struct single *)data)->outcome = outcome;
}

struct outcome job_run(job_work *work, void *data)
{
	struct single single = { work, data };

	jobs_run((struct jobs){ 1, single_work, single_take, &single });
	return single.outcome;
}

bool job_exec(string_list argv)
{
	vec_push(&argv, NULL);
	execvp(argv.at[0], (char **)argv.at);
	diag_error(LOC_NONE, "cannot start %s: %s", argv.at[0], g_strerror(errno));
	return false;
}
