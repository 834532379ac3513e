// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/fleet.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "runner/fleet_builds.h"
#include "runner/fleet_host.h"
#include "runner/signals.h"
#include "runner/stall.h"

enum { TICK_MS = 250, ALIVE_US = 1000000, INTERRUPTS_TO_KILL = 3 };

/* Each host's part of the descriptors to wait on, after those of its streams. */
enum { WATCH_FROM = STREAM_KINDS, WATCH_TO, WATCHES };

struct fleet {
	struct host *hosts;
	int count;
	struct pollfd *watches;
	struct builds builds;
	struct joint joint;
	bool is_joined, next_file_wanted, has_stopped;
	int signals, interrupts;
	gint64 last_alive;
};

#define host_each(host, fleet)                                                                \
	for (struct host * (host) = (fleet)->hosts; (host) < (fleet)->hosts + (fleet)->count; \
	     (host)++)

static void fleet_send(struct fleet *fleet, enum frame_type type, guint32 number)
{
	host_each(host, fleet)
		host_send(host, type, number);
}

static void fleet_take_signal(struct fleet *fleet, int number)
{
	if (number == SIGUSR2) {
		fleet->next_file_wanted = true;
	} else if (number == SCRAPE_SIGNAL) {
		fleet_send(fleet, FRAME_SIGNAL, number);
	} else if (number != SIGCHLD) {
		/* SIGQUIT would leave the script running there. */
		fleet_send(fleet, FRAME_SIGNAL, number == SIGQUIT ? SIGTERM : number);
		if (++fleet->interrupts < INTERRUPTS_TO_KILL)
			return;
		host_each(host, fleet)
			host_kill(host);
	}
}

/* This goes on while the output waits for its reader, or the hosts would take that for the end. */
static int fleet_attend(void *data)
{
	struct fleet *fleet = data;

	for (int number; (number = signals_next(fleet->signals));)
		fleet_take_signal(fleet, number);
	if (g_get_monotonic_time() - fleet->last_alive > ALIVE_US) {
		fleet->last_alive = g_get_monotonic_time();
		fleet_send(fleet, FRAME_ALIVE, 0);
	}
	return fleet->interrupts;
}

static void fleet_advance(struct fleet *fleet, struct host *host)
{
	const struct build *build;

	if (host->state < HOST_RUNNING && (fleet->interrupts || fleet->has_stopped)) {
		builds_cancel(&fleet->builds);
		host_kill(host);
		host_fail(host, "stopped before the script had started");
	}
	host_reap(host);
	build = host->state == HOST_WAITING ? builds_get(&fleet->builds, host->kernel) : NULL;
	if (build && build->state == BUILD_DONE)
		host_start(host, &build->module);
	else if (build)
		host_fail(host, "the script could not be built for its kernel, Linux %s",
			  host->kernel);
}

static void fleet_tend_output(struct fleet *fleet)
{
	if (fleet->next_file_wanted && fleet->is_joined)
		output_next_file(&fleet->joint.output);
	else if (fleet->next_file_wanted && fleet->hosts->viewer)
		kill(fleet->hosts->viewer, SIGUSR2);
	fleet->next_file_wanted = false;
	if (fleet->joint.broken && !fleet->has_stopped)
		fleet_send(fleet, FRAME_SIGNAL, SIGTERM);
	fleet->has_stopped = fleet->joint.broken;
}

static void fleet_wait(struct fleet *fleet)
{
	struct pollfd *fds = fleet->watches, *own = fds;

	host_each(host, fleet) {
		for (int kind = 0; kind < STREAM_KINDS; kind++)
			own[kind] = (struct pollfd){ host->streams[kind].ends[0], POLLIN };
		own[WATCH_FROM] =
			(struct pollfd){ host->state == HOST_CONNECTING ? host->from : -1, POLLIN };
		own[WATCH_TO] = (struct pollfd){ host->outgoing->len ? host->to : -1, POLLOUT };
		own += WATCHES;
	}
	*own = (struct pollfd){ fleet->signals, POLLIN };
	poll(fds, own - fds + 1, TICK_MS);
	own = fds;
	host_each(host, fleet) {
		for (int kind = STREAM_KINDS; kind--;)
			if (own[kind].revents)
				stream_pump(&host->streams[kind], host->joint);
		if (own[WATCH_FROM].revents)
			host_take_greeting(host);
		host_flush(host);
		own += WATCHES;
	}
}

static bool fleet_is_done(struct fleet *fleet)
{
	bool done = true;

	fleet_attend(fleet);
	fleet_tend_output(fleet);
	host_each(host, fleet) {
		fleet_advance(fleet, host);
		done &= host->state == HOST_DONE;
	}
	return done;
}

/* Each host takes up to eight descriptors. */
static void descriptors_allow(void)
{
	struct rlimit limit;

	if (getrlimit(RLIMIT_NOFILE, &limit))
		return;
	limit.rlim_cur = limit.rlim_max;
	setrlimit(RLIMIT_NOFILE, &limit);
}

static bool fleet_follow(struct fleet *fleet)
{
	bool good = true;

	descriptors_allow();
	fleet->signals = signals_open();
	stall_watch(fleet_attend, fleet);
	host_each(host, fleet)
		host_connect(host);
	while (!fleet_is_done(fleet))
		fleet_wait(fleet);
	stall_watch(NULL, NULL);
	stall_finish();
	host_each(host, fleet)
		good &= !host->failed;
	return (!fleet->is_joined || joint_close(&fleet->joint)) && good;
}

int fleet_run(const struct run_options *options)
{
	struct fleet fleet = { .count = (int)g_strv_length(options->fleet.uris),
			       .is_joined = fleet_joins_lines(&options->fleet) };
	bool good = builds_init(&fleet.builds, options);

	fleet.hosts = g_new(struct host, fleet.count);
	fleet.watches = g_new(struct pollfd, fleet.count * WATCHES + 1);
	for (int i = 0; i < fleet.count; i++)
		good &= host_init(&fleet.hosts[i], options, i,
				  fleet.is_joined ? &fleet.joint : NULL);
	good = good && (!fleet.is_joined || joint_open(&fleet.joint, options)) &&
	       fleet_follow(&fleet);
	host_each(host, &fleet)
		host_clear(host);
	g_free(fleet.hosts);
	g_free(fleet.watches);
	builds_clear(&fleet.builds);
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
