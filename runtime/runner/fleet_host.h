/* SPDX-License-Identifier: GPL-2.0-or-later */
/* One host of a fleet: its ssh, its greeting, and the process that shows its output. */
#ifndef SPILE_RUNNER_FLEET_HOST_H
#define SPILE_RUNNER_FLEET_HOST_H

#include "runner/fleet_lines.h"
#include "runner/module.h"
#include "runner/wire.h"

enum host_state { HOST_CONNECTING, HOST_WAITING, HOST_RUNNING, HOST_CLOSING, HOST_DONE };

struct host {
	struct run_options options; /* the fleet's, with this host's number and name */
	struct joint *joint;	    /* null if it has the output to itself */
	char **command;
	enum host_state state;
	bool failed;
	GPid ssh, viewer;
	int to, from;
	GString *greeting, *outgoing;
	char *kernel;
	struct stream streams[STREAM_KINDS];
	gint64 deadline; /* to say that it is slow, or for ssh to end by itself */
};

/* Returns false if the host's name is not one. */
bool host_init(struct host *host, const struct run_options *options, int number,
	       struct joint *joint);
void host_connect(struct host *host);
/* For when @from can be read while it connects. */
void host_take_greeting(struct host *host);
void host_start(struct host *host, const struct module *module);
/* Queues a frame if the script is running there, and sends what the wire will take. */
void host_send(struct host *host, enum frame_type type, guint32 number);
void host_flush(struct host *host);
/* Reports why, and lets go of a host whose script has not started. */
void host_fail(struct host *host, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Ends its processes at once. */
void host_kill(struct host *host);
/* Notices the end of its processes. */
void host_reap(struct host *host);
void host_clear(struct host *host);

#endif
