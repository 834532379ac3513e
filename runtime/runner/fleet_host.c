// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/fleet_host.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "debuginfo/progress.h"
#include "runner/message.h"
#include "runner/remote.h"
#include "runner/remote_viewer.h"
#include "runner/signals.h"
#include "runner/stall.h"

enum { GREETING_MAX = 65536, SLOW_US = 5000000, PARTING_US = 2000000, SHELL_NOT_FOUND = 127 };

/* A viewer has these after the standard three. */
enum { FD_OUTPUT = 3, FD_READY, FDS };

bool host_init(struct host *host, const struct run_options *options, int number,
	       struct joint *joint)
{
	*host = (struct host){ *options,
			       joint,
			       remote_command(options->fleet.uris[number], options),
			       .to = -1,
			       .from = -1,
			       .greeting = g_string_new(NULL),
			       .outgoing = g_string_new(NULL) };
	host->options.remote_id = number;
	host->options.remote_uri = options->fleet.uris[number];
	if (joint) {
		host->options.output = host->options.flame_graph = NULL;
		host->options.file_size_mib = 0;
	}
	for (enum stream_kind kind = 0; kind < STREAM_KINDS; kind++)
		host->streams[kind] = (struct stream){ kind, number, { -1, -1 } };
	return host->command;
}

/* ssh keeps the terminal for its questions, but Ctrl-C is to stop the script and not the wire. */
static void ssh_setup(void *unused)
{
	signals_reset();
	signal(SIGINT, SIG_IGN);
	signal(SIGQUIT, SIG_IGN);
	prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void host_connect(struct host *host)
{
	g_autoptr(GError) error = NULL;

	host->deadline = g_get_monotonic_time() + SLOW_US;
	for (enum stream_kind kind = 0; host->joint && kind < STREAM_KINDS; kind++) {
		if ((kind != STREAM_OUTPUT || kind == joint_output_kind(host->joint)) &&
		    !stream_open(&host->streams[kind])) {
			host_fail(host, "cannot make a pipe: %s", g_strerror(errno));
			return;
		}
	}
	if (g_spawn_async_with_pipes_and_fds(NULL, (const char *const *)host->command, NULL,
					     G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
					     ssh_setup, NULL, -1, -1,
					     host->streams[STREAM_STDERR].ends[1], NULL, NULL, 0,
					     &host->ssh, &host->to, &host->from, NULL, &error))
		fcntl(host->to, F_SETFL, O_NONBLOCK);
	else
		host_fail(host, "%s%s", error->message,
			  g_error_matches(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT) ?
				  "; install the package openssh-client" :
				  "");
}

static void fd_close(int *fd)
{
	if (*fd >= 0)
		close(*fd);
	*fd = -1;
}

/* The end of its input tells the agent to go, and ssh then ends too. */
static void host_part(struct host *host)
{
	fd_close(&host->to);
	fd_close(&host->from);
	g_string_truncate(host->outgoing, 0);
	host->state = HOST_CLOSING;
	host->deadline = g_get_monotonic_time() + PARTING_US;
}

void host_fail(struct host *host, const char *format, ...)
{
	g_autofree char *why = NULL;
	va_list args;

	va_start(args, format);
	why = g_strdup_vprintf(format, args);
	va_end(args);
	while (stream_pump(&host->streams[STREAM_STDERR], host->joint))
		;
	message_error("%s: %s", host->options.remote_uri, why);
	host->failed = true;
	host_part(host);
}

static void greeting_end(struct host *host)
{
	g_autofree char *text = NULL;
	enum greeting greeting = remote_greeting_parse(host->greeting->str, &text);

	if (greeting == GREETING_REFUSED) {
		host_fail(host, "%s", text);
	} else if (greeting == GREETING_GOOD) {
		message_info("%s runs Linux %s", host->options.remote_uri, text);
		host->kernel = g_steal_pointer(&text);
		host->state = HOST_WAITING;
	} else {
		/* Some login scripts print even with no terminal. */
		text = g_strescape(host->greeting->str, NULL);
		message_info("%s said: %s", host->options.remote_uri, text);
	}
	g_string_truncate(host->greeting, 0);
}

/* A byte at a time, since what follows the greeting is the viewer's to read. */
void host_take_greeting(struct host *host)
{
	char byte;

	if (read(host->from, &byte, 1) != 1)
		fd_close(&host->from);
	else if (byte == '\n' || host->greeting->len == GREETING_MAX)
		greeting_end(host);
	else
		g_string_append_c(host->greeting, byte);
}

static G_NORETURN void viewer_become(const struct host *host, const struct module *module,
				     int ready)
{
	int fds[] = { host->from, host->streams[STREAM_STDOUT].ends[1],
		      host->streams[STREAM_STDERR].ends[1], host->streams[STREAM_OUTPUT].ends[1],
		      ready };

	prctl(PR_SET_PDEATHSIG, SIGKILL);
	stall_watch(NULL, NULL);
	/* Out of the way first, since one may have the number that another is to get. */
	for (int fd = 0; fd < FDS; fd++)
		fds[fd] = fcntl(fds[fd], F_DUPFD, FDS);
	for (int fd = 0; fd < FDS; fd++)
		if (fds[fd] >= 0)
			dup2(fds[fd], fd);
	/* Another host's wire must close when the fleet closes it. */
	closefrom(FDS);
	_exit(remote_viewer_run(&host->options, &module->meta, fds[FD_OUTPUT] >= 0 ? FD_OUTPUT : -1,
				FD_READY));
}

/* Returns true once it is ready, so that nothing is loaded whose output has nowhere to go. */
static bool viewer_start(struct host *host, const struct module *module)
{
	int ready[2] = { -1, -1 };
	GPid pid = pipe2(ready, O_CLOEXEC) ? -1 : fork();
	bool is_ready;

	if (!pid)
		viewer_become(host, module, ready[1]);
	if (pid < 0) {
		host_fail(host, "cannot start a process: %s", g_strerror(errno));
	} else {
		host->viewer = pid;
		host->state = HOST_RUNNING;
	}
	fd_close(&host->from);
	fd_close(&ready[1]);
	is_ready = pid > 0 && read(ready[0], &(char){ 0 }, 1) == 1;
	fd_close(&ready[0]);
	return is_ready;
}

void host_start(struct host *host, const struct module *module)
{
	if (module->meta.bulk && host->joint) {
		host_fail(host,
			  "-b writes a file for each CPU, so it takes one --remote and no prefix");
		return;
	}
	if (module->meta.input)
		message_warning("%s: input probes see nothing there", host->options.remote_uri);
	if (viewer_start(host, module))
		remote_job_write(host->outgoing, &host->options, module);
}

void host_flush(struct host *host)
{
	GString *outgoing = host->outgoing;
	ssize_t written = outgoing->len ? write(host->to, outgoing->str, outgoing->len) : 0;

	/* If the wire has broken, the viewer will say so. */
	g_string_erase(outgoing, 0, written >= 0 ? written : errno == EAGAIN ? 0 : -1);
}

void host_send(struct host *host, enum frame_type type, guint32 number)
{
	if (host->state == HOST_RUNNING)
		frame_append(host->outgoing, type, number, NULL, 0);
	host_flush(host);
}

void host_kill(struct host *host)
{
	if (host->ssh)
		kill(host->ssh, SIGKILL);
	if (host->viewer)
		kill(host->viewer, SIGKILL);
}

static bool process_reap(GPid *pid, int *status)
{
	if (!*pid || waitpid(*pid, status, WNOHANG) <= 0)
		return false;
	*pid = 0;
	return true;
}

static void early_end_explain(struct host *host, int status)
{
	if (host->state == HOST_WAITING)
		host_fail(host, "the connection was lost");
	else if (WIFEXITED(status) && WEXITSTATUS(status) == SHELL_NOT_FOUND)
		host_fail(host,
			  "it has no %s; install spile there, or name it with --remote-command",
			  host->options.fleet.command);
	else
		host_fail(host, "cannot start spile-run there");
}

void host_reap(struct host *host)
{
	int status;

	if (process_reap(&host->ssh, &status) && host->state < HOST_RUNNING)
		early_end_explain(host, status);
	if (process_reap(&host->viewer, &status)) {
		host->failed = status;
		host_part(host);
		if (WIFSIGNALED(status))
			host_fail(host, "its output was cut off: %s",
				  g_strsignal(WTERMSIG(status)));
	}
	/* Once, and not as a line that is redrawn, since ssh may be asking a question. */
	if (host->state == HOST_CONNECTING && g_get_monotonic_time() > host->deadline) {
		host->deadline = G_MAXINT64;
		if (progress_is_drawn())
			fprintf(stderr, "spile: still connecting to %s\n",
				host->options.remote_uri);
	}
	if (host->state != HOST_CLOSING)
		return;
	if (g_get_monotonic_time() > host->deadline)
		host_kill(host);
	if (host->ssh)
		return;
	host->state = HOST_DONE;
	for (int kind = STREAM_KINDS; kind--;)
		stream_close(&host->streams[kind], host->joint);
}

void host_clear(struct host *host)
{
	g_strfreev(host->command);
	g_string_free(host->greeting, TRUE);
	g_string_free(host->outgoing, TRUE);
	g_free(host->kernel);
}
