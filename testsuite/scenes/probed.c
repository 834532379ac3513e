// SPDX-License-Identifier: GPL-2.0-or-later
/* A program to probe. Its arguments are deeds, each with one word after it, and are done in order. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

#define PROBED __attribute__((noinline, used, aligned(16))) static

static volatile long seen;
static volatile sig_atomic_t is_woken;
static jmp_buf landing;
static char **rest;

PROBED long twice(long n)
{
	seen = n;
	return 2 * n;
}

PROBED long descend(long n)
{
	long below = n > 1 ? descend(n - 1) : 0;

	seen = below;
	return below + 1;
}

/* Where the compiler optimises, it jumps to twice(). */
PROBED long relay(long n)
{
	return twice(n + 1);
}

PROBED long leap(long n)
{
	if (n % 2)
		longjmp(landing, 1);
	return n;
}

PROBED long shelter(long n)
{
	if (setjmp(landing))
		return -n;
	seen = leap(n);
	return n;
}

PROBED long split(long n)
{
	pid_t child = fork();

	seen = n;
	return !child;
}

static long number(const char *word)
{
	return strtol(word, NULL, 10);
}

static void calls(const char *word)
{
	for (long i = 1, count = number(word); i <= count; i++)
		EXPECT(twice(i), 2 * i);
}

static void recurse(const char *word)
{
	EXPECT(descend(number(word)), number(word));
}

static void tail(const char *word)
{
	EXPECT(relay(number(word)), 2 * number(word) + 2);
}

static void jumps(const char *word)
{
	for (long i = 1; i <= number(word); i++)
		EXPECT(shelter(i), i % 2 ? -i : i);
}

static void *thread_run(void *word)
{
	calls(word);
	return NULL;
}

/* Four of them, which each make the calls. */
static void threads(const char *word)
{
	pthread_t all[4];

	for (int i = 0; i < 4; i++)
		EXPECT(pthread_create(&all[i], NULL, thread_run, (void *)word), 0);
	for (int i = 0; i < 4; i++)
		EXPECT(pthread_join(all[i], NULL), 0);
}

static void child(const char *word)
{
	int status = 1;

	if (split(number(word))) {
		calls(word);
		_exit(0);
	}
	wait(&status);
	EXPECT(status, 0);
}

/* The rest is done by a child, once the parent has gone. */
static void orphan(const char *word)
{
	pid_t parent = getpid();

	if (fork())
		_exit(0);
	while (getppid() == parent)
		usleep(1000);
}

static void become(const char *word)
{
	execvp(word, rest - 1);
	err(1, "%s", word);
}

static void plugin(const char *word)
{
	void *library = dlopen(word, RTLD_NOW);
	long (*thrice)(long) = library ? (long (*)(long))dlsym(library, "thrice") : NULL;

	if (!thrice)
		errx(1, "%s", dlerror());
	EXPECT(thrice(5), 15);
	dlclose(library);
}

static void system_call(const char *word)
{
	EXPECT(syscall(SYS_lseek, -number(word), 2L, 3L, 4L, 5L, 6L), -1);
}

static void say(const char *word)
{
	puts(word);
	fflush(stdout);
}

static void wake(int number)
{
	is_woken = 1;
}

/* Says the word, and sleeps until SIGUSR1. */
static void rest_until_woken(const char *word)
{
	sigset_t waking, before;

	sigemptyset(&waking);
	sigaddset(&waking, SIGUSR1);
	sigprocmask(SIG_BLOCK, &waking, &before);
	say(word);
	while (!is_woken)
		sigsuspend(&before);
	sigprocmask(SIG_SETMASK, &before, NULL);
	is_woken = 0;
}

/* Says the word, and does a little of everything until SIGUSR1. */
static void busy(const char *word)
{
	for (say(word); !is_woken; usleep(1000)) {
		threads("10");
		child("10");
		recurse("10");
		jumps("4");
	}
}

/* A join would return earlier, while the kernel has yet to report the thread's end. */
static void first_thread_await(void)
{
	for (char state = 0; state != 'Z'; usleep(1000)) {
		FILE *status = fopen("/proc/self/stat", "r");

		EXPECT(status && fscanf(status, "%*s %*s %c", &state) == 1, 1);
		fclose(status);
	}
}

static void *deeds_do(void *awaits_first);

/* The rest is done by a second thread, while the first "stays" or "leaves". */
static void hand_over(const char *word)
{
	pthread_t second;
	sigset_t waking;

	EXPECT(pthread_create(&second, NULL, deeds_do, strcmp(word, "leaves") ? NULL : &second), 0);
	sigemptyset(&waking);
	sigaddset(&waking, SIGUSR1);
	pthread_sigmask(SIG_BLOCK, &waking, NULL);
	if (!strcmp(word, "leaves"))
		syscall(SYS_exit, 0);
	for (;;)
		pause();
}

static void *deeds_do(void *awaits_first)
{
	static const struct {
		const char *name;
		void (*run)(const char *word);
	} deeds[] = { { "calls", calls },
		      { "recurse", recurse },
		      { "tail", tail },
		      { "jumps", jumps },
		      { "threads", threads },
		      { "child", child },
		      { "orphan", orphan },
		      { "exec", become },
		      { "plugin", plugin },
		      { "syscall", system_call },
		      { "say", say },
		      { "rest", rest_until_woken },
		      { "busy", busy },
		      { "hand-over", hand_over },
		      { NULL } };

	if (awaits_first)
		first_thread_await();
	while (rest[0]) {
		int i = 0;

		while (deeds[i].name && strcmp(deeds[i].name, rest[0]) != 0)
			i++;
		if (!deeds[i].name || !rest[1])
			errx(2, "cannot do '%s'", rest[0]);
		rest += 2;
		deeds[i].run(rest[-1]);
	}
	exit(0);
}

int main(int argc, char **argv)
{
	signal(SIGUSR1, wake);
	rest = argv + 1;
	deeds_do(NULL);
}
