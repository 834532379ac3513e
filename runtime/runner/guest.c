// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Receives a job, runs it in a child as if at a terminal, and carries the
 * child's streams and signals over the wire. It also tells the host that the
 * guest is alive, which is how a hang is noticed. A remote machine does the same.
 */
#define _GNU_SOURCE
#include "runner/guest.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/random.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/agent.h"
#include "runner/command.h"
#include "runner/lifeline.h"
#include "runner/message.h"
#include "runner/signals.h"
#include "runner/wire_sink.h"

enum { ALIVE_MS = 1000, SINK = 2, STREAMS };

static const enum frame_type stream_types[STREAMS] = { FRAME_STDOUT, FRAME_STDERR, FRAME_SINK };

struct job {
	char *folder;
	GPtrArray *argv;
	GBytes *module;
	guint timeout_s;
	bool is_remote;
};

struct guest {
	struct frame_reader reader;
	int from, to; /* the wire */
	bool is_remote;
	pid_t child;
	int streams[STREAMS];
	int input;
	GString *pending_input;
};

static int job_run(struct job *job, int sink_fd)
{
	struct wire_sink sink = wire_sink_on(sink_fd);
	struct run_options options;
	struct module module;
	gsize size;
	char *bytes;

	g_ptr_array_add(job->argv, NULL);
	run_options_parse(&options, (int)job->argv->len - 1, (char **)job->argv->pdata);
	options.is_served = job->is_remote;
	if (options.command && chdir(job->folder)) {
		message_error("the guest cannot enter the current folder %s: %s", job->folder,
			      g_strerror(errno));
		return EXIT_FAILURE;
	}
	if (!job->module)
		command_exec(options.command);
	bytes = g_bytes_unref_to_data(job->module, &size);
	if (!module_adopt(&module, options.module, bytes, size))
		return EXIT_FAILURE;
	return agent_run(&options, &module, &sink.sink);
}

static void present_adopt(const char *bytes)
{
	int random = open("/dev/urandom", O_WRONLY | O_CLOEXEC);
	struct present present;

	memcpy(&present, bytes, sizeof(present));
	clock_settime(CLOCK_REALTIME, &present.time);
	if (random < 0)
		return;
	write_all(random, present.seed, sizeof(present.seed));
	ioctl(random, RNDADDTOENTCNT, &(int){ 8 * sizeof(present.seed) });
	ioctl(random, RNDRESEEDCRNG);
	close(random);
}

static bool job_receive(struct guest *guest, struct job *job)
{
	struct frame frame;

	do {
		while (frame_reader_next(&guest->reader, &frame)) {
			if (frame.type == FRAME_GO) {
				job->timeout_s = frame.number;
				return job->folder;
			}
			if (frame.type == FRAME_MODULE)
				job->module = g_bytes_new(frame.bytes, frame.size);
			else if (frame.type == FRAME_PRESENT && !job->is_remote)
				present_adopt(frame.bytes);
			else if (frame.type == FRAME_FOLDER)
				job->folder = g_strndup(frame.bytes, frame.size);
			else if (frame.type == FRAME_ARGUMENT)
				g_ptr_array_add(job->argv, g_strndup(frame.bytes, frame.size));
			else if (frame.type == FRAME_ENVIRONMENT)
				putenv(g_strndup(frame.bytes, frame.size));
		}
	} while (frame_reader_fill(&guest->reader, guest->from));
	return false;
}

static bool guest_spawn(struct guest *guest, struct job *job)
{
	int input[2], streams[STREAMS][2];

	if (pipe2(input, O_CLOEXEC))
		return false;
	for (int i = 0; i < STREAMS; i++)
		if (pipe2(streams[i], O_CLOEXEC))
			return false;
	guest->child = fork();
	if (!guest->child) {
		setpgid(0, 0);
		signal(SIGINT, SIG_DFL);
		signal(SIGQUIT, SIG_DFL);
		dup2(input[0], STDIN_FILENO);
		dup2(streams[0][1], STDOUT_FILENO);
		dup2(streams[1][1], STDERR_FILENO);
		close(input[1]);
		exit(job_run(job, streams[SINK][1]));
	}
	setpgid(guest->child, guest->child);
	close(input[0]);
	guest->input = input[1];
	fcntl(guest->input, F_SETFL, O_NONBLOCK);
	for (int i = 0; i < STREAMS; i++) {
		close(streams[i][1]);
		guest->streams[i] = streams[i][0];
		fcntl(guest->streams[i], F_SETFL, O_NONBLOCK);
	}
	return guest->child > 0;
}

/* Returns true if there may be more to read. */
static bool guest_forward(struct guest *guest, int stream)
{
	char bytes[65536];
	ssize_t size = read(guest->streams[stream], bytes, sizeof(bytes));

	if (size == 0) {
		close(guest->streams[stream]);
		guest->streams[stream] = -1;
	}
	/* What the script printed before it called system() goes ahead of that command's output. */
	if (size > 0 && stream != SINK && guest->streams[SINK] >= 0)
		guest_forward(guest, SINK);
	return size > 0 && frame_send(guest->to, stream_types[stream], 0, bytes, size);
}

static void guest_feed(struct guest *guest)
{
	GString *pending = guest->pending_input;
	ssize_t written = write(guest->input, pending->str, pending->len);

	if (written < 0 && errno != EAGAIN)
		g_string_truncate(pending, 0);
	if (written > 0 && !g_string_erase(pending, 0, written)->len)
		frame_send(guest->to, FRAME_MORE, 0, NULL, 0);
}

static void guest_obey(struct guest *guest)
{
	for (struct frame frame; frame_reader_next(&guest->reader, &frame);) {
		/* A terminal sends these two to the whole job. */
		bool to_all = frame.number == SIGINT || frame.number == SIGHUP;

		if (frame.type == FRAME_SIGNAL)
			kill(to_all ? -guest->child : guest->child, (int)frame.number);
		else if (frame.type == FRAME_STDIN && frame.size)
			g_string_append_len(guest->pending_input, frame.bytes, frame.size);
		else if (frame.type == FRAME_STDIN)
			close(guest->input);
	}
}

/* As the first process, this also reaps orphans. */
static bool guest_child_ended(const struct guest *guest, int *status)
{
	for (pid_t pid; (pid = waitpid(-1, status, WNOHANG)) > 0;)
		if (pid == guest->child)
			return true;
	return false;
}

/* On a remote machine, its administrator can stop the job this way. */
static void guest_take_signals(const struct guest *guest, int signals)
{
	for (int number; (number = signals_next(signals));)
		if (guest->is_remote && (number == SIGTERM || number == SIGHUP))
			kill(guest->child, SIGTERM);
}

static int guest_relay(struct guest *guest, int signals)
{
	gint64 last_alive = 0;
	int status;

	while (!guest_child_ended(guest, &status)) {
		struct pollfd fds[STREAMS + 3] = {
			[STREAMS] = { guest->from, POLLIN, 0 },
			{ -1, POLLOUT, 0 },
			{ signals, POLLIN, 0 },
		};

		guest_obey(guest);
		for (int i = 0; i < STREAMS; i++)
			fds[i] = (struct pollfd){ guest->streams[i], POLLIN, 0 };
		if (guest->pending_input->len)
			fds[STREAMS + 1].fd = guest->input;
		poll(fds, G_N_ELEMENTS(fds), ALIVE_MS);
		for (int i = 0; i < STREAMS; i++)
			if (fds[i].revents && guest->streams[i] >= 0)
				guest_forward(guest, i);
		if (fds[STREAMS].revents && !frame_reader_fill(&guest->reader, guest->from))
			return EXIT_FAILURE;
		if (fds[STREAMS + 1].revents)
			guest_feed(guest);
		if (fds[STREAMS + 2].revents)
			guest_take_signals(guest, signals);
		if (g_get_monotonic_time() - last_alive > ALIVE_MS * 1000L) {
			last_alive = g_get_monotonic_time();
			frame_send(guest->to, FRAME_ALIVE, 0, NULL, 0);
		}
	}
	/* Nothing outlives the guest, and a process left behind could write for ever. */
	if (!guest->is_remote)
		kill(-1, SIGKILL);
	for (int i = 0; i < STREAMS; i++)
		while (guest->streams[i] >= 0 && guest_forward(guest, i))
			;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool guest_start(struct guest *guest, struct job *job)
{
	guest->pending_input = g_string_new(NULL);
	job->argv = g_ptr_array_new();
	if (!job_receive(guest, job))
		return false;
	if (guest_spawn(guest, job))
		return true;
	message_error("cannot start the job: %s", g_strerror(errno));
	return false;
}

int guest_main(void)
{
	struct guest guest = { .from = STDIN_FILENO, .to = STDIN_FILENO };
	struct job job = { 0 };
	int signals;

	if (getpid() != 1) {
		message_error(
			"--guest is how --vm starts a guest's first process, and has no other use");
		return EXIT_FAILURE;
	}
	signals = signals_open();
	clearenv();
	if (!frame_send(guest.to, FRAME_ALIVE, 0, NULL, 0) || !guest_start(&guest, &job))
		return EXIT_FAILURE;
	frame_send(guest.to, FRAME_EXIT, guest_relay(&guest, signals), NULL, 0);
	/* The host ends the guest. Returning would panic its kernel. */
	for (;;)
		pause();
}

int guest_serve(void)
{
	struct guest guest = { .from = STDIN_FILENO, .to = STDOUT_FILENO };
	struct job job = { .is_remote = true };
	struct utsname system = { 0 };
	int signals;

	if (isatty(guest.from)) {
		message_error(
			"--serve is how --remote starts a host's agent, and has no other use");
		return EXIT_FAILURE;
	}
	uname(&system);
	dprintf(guest.to, WIRE_GREETING " " WIRE_VERSION " %s %s\n", system.machine,
		system.release);
	if (!guest_start(&guest, &job))
		return EXIT_FAILURE;
	signals = signals_open();
	guest.is_remote = true;
	guest.from = lifeline_start(guest.from, guest.child, job.timeout_s);
	if (guest.from < 0)
		lifeline_cut(guest.child);
	return !frame_send(guest.to, FRAME_EXIT, guest_relay(&guest, signals), NULL, 0);
}
