// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/agent.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "runner/command.h"
#include "runner/errands.h"
#include "runner/input.h"
#include "runner/loader.h"
#include "runner/mappings.h"
#include "runner/message.h"
#include "runner/setup.h"
#include "runner/signals.h"
#include "runner/stall.h"

struct agent {
	const struct run_options *options;
	struct device *device;
	struct sink *sink;
	struct command command;
	struct errands errands;
	struct mappings *mappings;
	struct loader *loader;
	struct sp_status status;
	/* How the loop's thread tells the main one that it wants the end handlers, or has finished. */
	GMutex mutex;
	GCond changed;
	bool end_wanted, scrape_wanted, is_scraping, finished, stay;
	int signals, interrupts;
	bool stop_wanted, leave_wanted, next_file_wanted, failed, input_wanted;
};

static void agent_command_ended(struct agent *agent)
{
	int status = agent->command.status;

	agent->stop_wanted = true;
	/* Ctrl-C reaches the command too, and is the ordinary way to stop. */
	if (!status || agent->interrupts)
		return;
	if (WIFSIGNALED(status))
		message_warning("Child process exited with signal %d (%s)", WTERMSIG(status),
				strsignal(WTERMSIG(status)));
	else
		message_warning("Child process exited with status %d", WEXITSTATUS(status));
	agent->failed = true;
}

static void agent_announce(struct agent *agent, bool *flag)
{
	g_mutex_lock(&agent->mutex);
	*flag = true;
	g_cond_signal(&agent->changed);
	g_mutex_unlock(&agent->mutex);
}

static void agent_take_signals(struct agent *agent)
{
	for (int number; (number = signals_next(agent->signals));) {
		if (number == SIGUSR2) {
			agent->next_file_wanted = true;
		} else if (number == SCRAPE_SIGNAL) {
			agent_announce(agent, &agent->scrape_wanted);
		} else if (number == SIGQUIT && agent->device->name && !agent->options->vm.wanted &&
			   !agent->options->is_served) {
			agent->leave_wanted = true;
		} else if (number != SIGCHLD) {
			agent->stop_wanted = true;
			if (agent->interrupts++ && number == SIGINT)
				agent->device->control(agent->device, SP_CONTROL_ABORT, NULL);
		}
	}
	if (command_reap(&agent->command))
		agent_command_ended(agent);
}

static struct sp_ring_header *agent_ring(const struct agent *agent, sp_u32 index)
{
	return (void *)(agent->device->rings +
			(SP_RING_HEADER_SIZE + agent->status.ring_size) * index);
}

static bool agent_drain_ring(struct agent *agent, sp_u32 index)
{
	sp_ulong size = agent->status.ring_size;
	struct sp_ring_header *header = agent_ring(agent, index);
	/* Pairs with the store in ring_publish(). */
	sp_ulong head = __atomic_load_n(&header->head, __ATOMIC_ACQUIRE);
	bool delivered = true;

	for (sp_ulong tail = header->tail; tail < head;) {
		sp_ulong offset = tail & (size - 1), length = MIN(head - tail, size - offset);
		const char *bytes = (const char *)header + SP_RING_HEADER_SIZE + offset;

		errands_find(&agent->errands, index, bytes, length);
		delivered &= agent->sink->records(agent->sink, index, bytes, length);
		tail += length;
		__atomic_store_n(&header->tail, tail, __ATOMIC_RELEASE);
	}
	return delivered;
}

static void agent_drain(struct agent *agent)
{
	bool delivered = true;

	for (sp_u32 i = 0; i < agent->status.rings; i++)
		delivered &= agent_drain_ring(agent, i);
	if (agent->mappings)
		delivered &= mappings_drain(agent->mappings, agent->sink, agent->status.rings);
	if (!agent->sink->status(agent->sink, &agent->status) || !delivered) {
		agent->stop_wanted = true;
		agent->failed = true;
	}
	/* After the sink, so that a command's output follows what was printed before it. */
	errands_admit(&agent->errands, agent->status.watermark, agent->status.watermark_ring);
	errands_advance(&agent->errands);
}

static void agent_advance(struct agent *agent, enum sp_state state)
{
	struct device *device = agent->device;

	if (state == SP_STATE_RUNNING)
		command_release(&agent->command);
	if (state == SP_STATE_RUNNING && agent->input_wanted) {
		agent->input_wanted = false;
		input_start(device);
	}
	if (agent->stop_wanted && (state == SP_STATE_STARTING || state == SP_STATE_RUNNING))
		device->control(device, SP_CONTROL_STOP, NULL);
	if (state == SP_STATE_STOPPING && input_stop(false))
		agent_announce(agent, &agent->end_wanted);
}

/* While the output waits for its reader, the script must still start and stop. */
static int agent_attend_stalled(void *data)
{
	struct agent *agent = data;
	struct sp_status status;

	agent_take_signals(agent);
	if (!agent->device->control(agent->device, SP_CONTROL_STATUS, &status))
		agent_advance(agent, status.state);
	return agent->interrupts;
}

/* A script that is to be left running keeps its output, unless its begin handlers need the room. */
static bool agent_is_to_drain(const struct agent *agent)
{
	const struct sp_status *status = &agent->status;
	const struct sp_ring_header *reports = agent_ring(agent, status->rings - 1);

	return agent->options->mode != RUN_LOAD || status->errors ||
	       status->state >= SP_STATE_STOPPING ||
	       (status->state == SP_STATE_STARTING &&
		__atomic_load_n(&reports->head, __ATOMIC_RELAXED) - reports->tail >
			status->ring_size / 2);
}

static bool agent_is_scraping(struct agent *agent)
{
	g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&agent->mutex);

	return agent->scrape_wanted || agent->is_scraping;
}

/* Returns true if the script is to be left in the kernel. */
static bool agent_loop(struct agent *agent)
{
	struct device *device = agent->device;
	struct pollfd fds[] = { { device->fd, POLLIN, 0 }, { agent->signals, POLLIN, 0 } };
	bool load_only = agent->options->mode == RUN_LOAD;

	for (;;) {
		/* The status comes first: its watermark vouches only for what is read after it. */
		if (device->control(device, SP_CONTROL_STATUS, &agent->status)) {
			message_error("lost contact with the script: %s", g_strerror(errno));
			agent->failed = true;
			return false;
		}
		if (agent_is_to_drain(agent))
			agent_drain(agent);
		if (agent->status.state == SP_STATE_DONE)
			return false;
		if (agent->status.state == SP_STATE_RUNNING && !agent->stop_wanted &&
		    (load_only || agent->leave_wanted) && !agent_is_scraping(agent) &&
		    input_stop(false))
			return true;
		agent_advance(agent, agent->status.state);
		poll(fds, G_N_ELEMENTS(fds), (int)agent->options->poll_ms);
		agent_take_signals(agent);
		if (agent->next_file_wanted) {
			agent->next_file_wanted = false;
			agent->sink->next_file(agent->sink);
		}
	}
}

static void *agent_thread(void *data)
{
	struct agent *agent = data;

	stall_watch(agent_attend_stalled, agent);
	agent->stay = agent_loop(agent);
	stall_watch(NULL, NULL);
	agent_announce(agent, &agent->finished);
	return NULL;
}

/* The handler may wait for its ring too, so the loop must not leave while it runs. */
static void agent_scrape(struct agent *agent)
{
	agent->scrape_wanted = false;
	agent->is_scraping = true;
	g_mutex_unlock(&agent->mutex);
	agent->device->control(agent->device, SP_CONTROL_SCRAPE, NULL);
	g_mutex_lock(&agent->mutex);
	agent->is_scraping = false;
}

/*
 * Begin and end handlers run in the main thread, since scripts expect tid() to be pid()
 * there. They may wait for their ring to be emptied, so the loop has a thread of its own.
 */
static void agent_attend(struct agent *agent)
{
	GThread *loop = g_thread_new(NULL, agent_thread, agent);
	bool ends;

	if (agent->options->mode != RUN_ATTACH)
		agent->device->control(agent->device, SP_CONTROL_BEGIN, NULL);
	g_mutex_lock(&agent->mutex);
	while (!agent->end_wanted && !agent->finished) {
		if (agent->scrape_wanted)
			agent_scrape(agent);
		else
			g_cond_wait(&agent->changed, &agent->mutex);
	}
	ends = agent->end_wanted;
	g_mutex_unlock(&agent->mutex);
	if (ends)
		agent->device->control(agent->device, SP_CONTROL_END, NULL);
	g_thread_join(loop);
}

/* A guest's processes end with it, so there even the slow ones are waited for. */
static void agent_finish_errands(struct agent *agent)
{
	struct pollfd signals = { agent->signals, POLLIN, 0 };
	int interrupts = agent->interrupts;

	errands_admit(&agent->errands, G_MAXUINT64, G_MAXUINT64);
	while (errands_advance(&agent->errands) ||
	       (agent->options->vm.wanted && agent->errands.running->len)) {
		poll(&signals, 1, (int)agent->options->poll_ms);
		for (int number; (number = signals_next(agent->signals));)
			agent->interrupts +=
				number != SIGCHLD && number != SIGUSR2 && number != SCRAPE_SIGNAL;
		if (agent->interrupts != interrupts)
			break;
	}
	errands_clear(&agent->errands);
}

static int agent_finish(struct agent *agent, bool started)
{
	struct device *device = agent->device;
	g_autofree char *name = g_strdup(device->name);
	bool closed;

	errands_init(&agent->errands);
	if (started)
		agent_attend(agent);
	input_stop(true);
	command_abandon(&agent->command);
	if (agent->loader)
		loader_stop(agent->loader);
	if (agent->mappings)
		mappings_stop(agent->mappings);
	closed = device->close(device, agent->stay);
	agent_finish_errands(agent);
	if (!closed)
		return EXIT_FAILURE;
	if (agent->stay)
		fprintf(stderr,
			"The script %s is still running. To read its output: spile-run -A %s\n",
			name, name);
	return started && !agent->failed && !agent->status.errors ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool agent_map(struct agent *agent)
{
	struct device *device = agent->device;

	if (!device->control(device, SP_CONTROL_STATUS, &agent->status)) {
		device->rings_size =
			(SP_RING_HEADER_SIZE + agent->status.ring_size) * agent->status.rings;
		device->rings = device->map(device, device->rings_size);
	}
	if (!device->rings)
		message_error("cannot map the script's buffers: %s", g_strerror(errno));
	return device->rings;
}

int agent_run(const struct run_options *options, struct module *module, struct sink *sink)
{
	struct device device;
	struct agent agent = { .options = options, .device = &device, .sink = sink };
	bool started;

	agent.signals = signals_open();
	agent.input_wanted = module->meta.input;
	if (options->command && !command_fork(&agent.command, options->command))
		return EXIT_FAILURE;
	if (options->rename && module->name)
		module_make_name_unique(module);
	if (!(module->meta.user ? device_load_user : device_load_kernel)(&device, module)) {
		command_abandon(&agent.command);
		return EXIT_FAILURE;
	}
	started = setup_script(&device, options, module,
			       agent.command.pid ? agent.command.pid : options->target) &&
		  agent_map(&agent);
	if (started && module->meta.user_names)
		agent.mappings = mappings_start();
	if (started && module->meta.tables)
		agent.loader = loader_start(&device, &module->meta,
					    options->is_served ? SHARES_NONE :
					    options->vm.wanted ? SHARES_HOSTS_FILES :
								 SHARES_ALL);
	return agent_finish(&agent, started);
}

int agent_resume(const struct run_options *options, struct device *device,
		 const struct metadata *meta, struct sink *sink)
{
	struct agent agent = { .options = options, .device = device, .sink = sink };

	agent.signals = signals_open();
	agent.input_wanted = meta->input;
	agent.mappings = meta->user_names ? mappings_start() : NULL;
	agent.loader = meta->tables ? loader_start(device, meta, SHARES_ALL) : NULL;
	return agent_finish(&agent, agent_map(&agent));
}
