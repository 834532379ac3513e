// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/input.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "runner/message.h"
#include "runner/terminal.h"

enum { TICK_MS = 250 };

/* The thread is never joined, since it may be stuck in a read. It acts only under the mutex. */
static GMutex mutex;
static int stopped;

static bool input_wait(void)
{
	struct pollfd input = { -1, POLLIN, 0 };

	g_mutex_lock(&mutex);
	if (!g_atomic_int_get(&stopped) && terminal_is_ours())
		input.fd = STDIN_FILENO;
	g_mutex_unlock(&mutex);
	return poll(&input, 1, TICK_MS) > 0;
}

/* Returns false at the end of the input. */
static bool input_pass_on(struct device *device)
{
	char bytes[4096];
	ssize_t size = read(STDIN_FILENO, bytes, sizeof(bytes));
	struct sp_buffer buffer = { (sp_ulong)bytes, size };

	if (size < 0 && (errno == EAGAIN || errno == EINTR))
		return true;
	if (size < 0)
		message_warning("cannot read standard input: %s", g_strerror(errno));
	if (size <= 0)
		return false;
	g_mutex_lock(&mutex);
	if (!g_atomic_int_get(&stopped) && device->control(device, SP_CONTROL_INPUT, &buffer))
		message_warning("%zd bytes of input were lost: %s", size, g_strerror(errno));
	g_mutex_unlock(&mutex);
	return true;
}

static void *input_run(void *device)
{
	while (!g_atomic_int_get(&stopped) && (!input_wait() || input_pass_on(device)))
		;
	return NULL;
}

void input_start(struct device *device)
{
	g_thread_unref(g_thread_new(NULL, input_run, device));
}

bool input_stop(bool waits)
{
	g_atomic_int_set(&stopped, true);
	if (waits)
		g_mutex_lock(&mutex);
	else if (!g_mutex_trylock(&mutex))
		return false;
	g_mutex_unlock(&mutex);
	return true;
}
