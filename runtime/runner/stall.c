// SPDX-License-Identifier: GPL-2.0-or-later
/* Standard output is shared with other programs, so it must stay blocking. A timer interrupts it. */
#define _GNU_SOURCE
#include "runner/stall.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "runner/message.h"

enum { TICK_MS = 250, PATIENT_TICKS = 4 };

static stall_attend_fn *attend;
static void *attend_data;
static bool has_told, has_given_up;

static void ticked(int number)
{
}

void stall_watch(stall_attend_fn *function, void *data)
{
	sigset_t alarm;

	attend = function;
	attend_data = data;
	sigaction(SIGALRM, &(struct sigaction){ .sa_handler = ticked }, NULL);
	sigemptyset(&alarm);
	sigaddset(&alarm, SIGALRM);
	pthread_sigmask(SIG_UNBLOCK, &alarm, NULL);
}

static bool ticks_start(timer_t *timer)
{
	struct sigevent event = { .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGALRM };
	const struct timespec tick = { 0, TICK_MS * 1000000L };

	event._sigev_un._tid = gettid();
	if (timer_create(CLOCK_MONOTONIC, &event, timer))
		return false;
	timer_settime(*timer, 0, &(struct itimerspec){ tick, tick }, NULL);
	return true;
}

static bool stays_patient(int idle_ticks)
{
	int signals = attend ? attend(attend_data) : 0;

	if (!signals || idle_ticks < PATIENT_TICKS)
		return true;
	if (signals > 1)
		has_given_up = true;
	else if (!has_told)
		message_warning(
			"the output's reader is not reading; interrupt again to give up the rest");
	has_told = true;
	return !has_given_up;
}

size_t stall_write(int fd, const char *bytes, size_t size)
{
	timer_t timer;
	bool ticks = attend && ticks_start(&timer);
	int idle_ticks = 0, error = 0;
	size_t done = 0;

	while (done < size && !error) {
		ssize_t written = write(fd, bytes + done, size - done);

		if (written > 0) {
			done += written;
			idle_ticks = 0;
		} else if (written == 0 || errno == EINTR) {
			idle_ticks++;
		} else if (errno == EAGAIN) {
			idle_ticks += poll(&(struct pollfd){ fd, POLLOUT, 0 }, 1, -1) < 0;
		} else {
			error = errno;
		}
		if (done < size && !error && !stays_patient(idle_ticks))
			error = ECANCELED;
	}
	if (ticks)
		timer_delete(timer);
	errno = error;
	return done;
}

void stall_finish(void)
{
	sigset_t stops;

	sigemptyset(&stops);
	sigaddset(&stops, SIGINT);
	sigaddset(&stops, SIGTERM);
	if (has_given_up)
		pthread_sigmask(SIG_UNBLOCK, &stops, NULL);
}
