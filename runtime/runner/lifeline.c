// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/lifeline.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner/wire.h"

struct lifeline {
	int wire, onward, timeout_ms;
	pid_t job;
};

/* Exiting closes the job's pipes, so it does not wait for its output to be taken. */
void lifeline_cut(pid_t job)
{
	kill(job, SIGTERM);
	kill(-job, SIGHUP);
	_exit(EXIT_FAILURE);
}

static void *lifeline_run(void *data)
{
	const struct lifeline *line = data;
	char bytes[4096];

	while (poll(&(struct pollfd){ line->wire, POLLIN, 0 }, 1, line->timeout_ms) > 0) {
		ssize_t size = read(line->wire, bytes, sizeof(bytes));

		if (size <= 0 || !write_all(line->onward, bytes, size))
			break;
	}
	lifeline_cut(line->job);
}

int lifeline_start(int wire, pid_t job, unsigned int timeout_s)
{
	static struct lifeline line;
	int ends[2];

	if (pipe2(ends, O_CLOEXEC))
		return -1;
	line = (struct lifeline){ wire, ends[1], (int)MIN(timeout_s, G_MAXINT / 1000) * 1000, job };
	g_thread_unref(g_thread_new(NULL, lifeline_run, &line));
	return ends[0];
}
