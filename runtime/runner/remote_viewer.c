// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/remote_viewer.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "runner/message.h"
#include "runner/signals.h"
#include "runner/viewer.h"
#include "runner/wire_sink.h"

enum { WIRE = STDIN_FILENO, TICK_MS = 250, NO_STATUS = -1 };

struct remote_viewer {
	const struct run_options *options;
	struct viewer viewer;
	struct frame_reader reader, sink_reader;
	int status;
	bool output_lost;
};

/* Only the fleet's own process writes to the wire, so whatever is for the agent goes through it. */
static void output_check(struct remote_viewer *remote, bool delivered)
{
	if (!delivered && !remote->output_lost)
		kill(getppid(), SIGTERM);
	remote->output_lost |= !delivered;
}

static void frames_take(struct remote_viewer *remote)
{
	for (struct frame frame; frame_reader_next(&remote->reader, &frame);) {
		if (frame.type == FRAME_STDOUT)
			output_check(remote, write_all(STDOUT_FILENO, frame.bytes, frame.size));
		else if (frame.type == FRAME_STDERR)
			write_all(STDERR_FILENO, frame.bytes, frame.size);
		else if (frame.type == FRAME_EXIT)
			remote->status = frame.number ? EXIT_FAILURE : EXIT_SUCCESS;
		else if (frame.type == FRAME_SINK)
			output_check(remote, wire_sink_feed(&remote->sink_reader, &frame,
							    &remote->viewer.sink) ||
						     !remote->viewer.failed);
	}
}

static void signals_take(struct remote_viewer *remote, int signals)
{
	for (int number; (number = signals_next(signals));) {
		if (number == SIGUSR2)
			remote->viewer.sink.next_file(&remote->viewer.sink);
		else if (number == SCRAPE_SIGNAL && remote->options->metrics)
			kill(getppid(), number);
	}
}

/* Returns null if the job came to its end, or else what went wrong. */
static const char *wire_follow(struct remote_viewer *remote, int signals)
{
	long silent_ms = 0;

	while (remote->status == NO_STATUS) {
		struct pollfd fds[] = { { WIRE, POLLIN, 0 }, { signals, POLLIN, 0 } };

		/* Only time spent waiting counts, so a slow reader is not a silent host. */
		silent_ms += poll(fds, G_N_ELEMENTS(fds), TICK_MS) ? 0 : TICK_MS;
		signals_take(remote, signals);
		if (fds[0].revents && !frame_reader_fill(&remote->reader, WIRE))
			return "the connection was lost";
		if (fds[0].revents)
			silent_ms = 0;
		frames_take(remote);
		if (remote->viewer.merge.damaged)
			return "what it sends cannot be read";
		if (silent_ms > remote->options->fleet.timeout_s * 1000)
			return "nothing has come from it for the time that --remote-timeout allows";
	}
	return NULL;
}

int remote_viewer_run(const struct run_options *options, const struct metadata *meta, int output,
		      int ready)
{
	struct remote_viewer remote = { options, .status = NO_STATUS };
	int signals = signals_open();
	const char *trouble;
	bool good;

	if (!viewer_open(&remote.viewer, options, meta))
		return EXIT_FAILURE;
	if (output >= 0)
		remote.viewer.output.fd = output;
	write_all(ready, "", 1);
	trouble = wire_follow(&remote, signals);
	good = viewer_close(&remote.viewer);
	if (trouble)
		message_error("%s: %s", options->remote_uri, trouble);
	return good && !trouble && !remote.output_lost ? remote.status : EXIT_FAILURE;
}
