// SPDX-License-Identifier: GPL-2.0-or-later
#include "debuginfo/progress.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { PATIENCE_US = 1000000, REDRAW_US = 200000, WIDTH_DEFAULT = 80 };

struct step {
	struct step *outer;
	char *text;
	gint64 began, shown_from;
	int percent; /* or -1 */
};

static GMutex mutex;
static GCond changed;
static struct step *current;
static GThread *painter;
static bool is_on_screen;

bool progress_is_drawn(void)
{
	return isatty(STDERR_FILENO) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool colour_is_wanted(const char *when, const char *no_colour)
{
	return !strcmp(when, "always") ||
	       (!strcmp(when, "auto") && progress_is_drawn() && !(no_colour && *no_colour));
}

/* A line that wrapped could not be drawn over, and a job in the background must not try. */
static void step_draw(const struct step *step, gint64 now)
{
	pid_t foreground = tcgetpgrp(STDERR_FILENO);
	struct winsize size = { 0 };
	char tail[32];
	int room;

	if (now < step->shown_from || (foreground >= 0 && foreground != getpgrp()))
		return;
	if (step->percent < 0)
		g_snprintf(tail, sizeof(tail), ": %d s", (int)((now - step->began) / 1000000));
	else
		g_snprintf(tail, sizeof(tail), ": %d%%", step->percent);
	ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
	room = (size.ws_col ? size.ws_col : WIDTH_DEFAULT) - (int)sizeof("spile: ") -
	       (int)strlen(tail);
	fprintf(stderr, "spile: %.*s%s\033[K\r", MAX(room, 0), step->text, tail);
	is_on_screen = true;
}

static void *painter_run(void *unused)
{
	g_mutex_lock(&mutex);
	while (current) {
		gint64 now = g_get_monotonic_time();

		step_draw(current, now);
		g_cond_wait_until(&changed, &mutex, now + REDRAW_US);
	}
	g_mutex_unlock(&mutex);
	return NULL;
}

static void fork_prepare(void)
{
	g_mutex_lock(&mutex);
}

static void fork_finish(void)
{
	g_mutex_unlock(&mutex);
}

/* The steps and their painter stay with the parent. */
static void fork_finish_in_child(void)
{
	current = NULL;
	painter = NULL;
	is_on_screen = false;
	fork_finish();
}

/* Signals are for the other threads. */
static void painter_start(void)
{
	static bool watches_forks;
	sigset_t all, old;

	if (!watches_forks)
		watches_forks = !pthread_atfork(fork_prepare, fork_finish, fork_finish_in_child);
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &old);
	painter = g_thread_try_new(NULL, painter_run, NULL, NULL);
	pthread_sigmask(SIG_SETMASK, &old, NULL);
}

G_GNUC_PRINTF(2, 0)
static void step_push(bool is_slow, const char *format, va_list args)
{
	struct step *step = g_new(struct step, 1);
	gint64 now = g_get_monotonic_time();

	g_mutex_lock(&mutex);
	*step = (struct step){ current, g_strdup_vprintf(format, args), now,
			       is_slow ? now : now + PATIENCE_US, -1 };
	current = step;
	if (progress_is_drawn())
		step_draw(step, now);
	else if (is_slow)
		fprintf(stderr, "spile: %s\n", step->text);
	if (!painter && progress_is_drawn())
		painter_start();
	g_mutex_unlock(&mutex);
}

void progress_begin(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	step_push(false, format, args);
	va_end(args);
}

void progress_announce(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	step_push(true, format, args);
	va_end(args);
}

void progress_count(gint64 done, gint64 total)
{
	g_mutex_lock(&mutex);
	if (current && total > 0)
		current->percent = (int)CLAMP(100 * done / total, 0, 99);
	g_mutex_unlock(&mutex);
}

void progress_end(void)
{
	GThread *finished = NULL;
	struct step *step;

	g_mutex_lock(&mutex);
	step = current;
	current = step->outer;
	if (is_on_screen)
		fputs("\033[K", stderr);
	is_on_screen = false;
	if (!current) {
		finished = g_steal_pointer(&painter);
		g_cond_signal(&changed);
	}
	g_mutex_unlock(&mutex);
	if (finished)
		g_thread_join(finished);
	g_free(step->text);
	g_free(step);
}
