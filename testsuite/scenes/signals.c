// SPDX-License-Identifier: GPL-2.0-or-later
/* Sends, blocks and handles signals in every way that the signal.* probes tell apart. */
#define _GNU_SOURCE
#include <assert.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Above any kernel's pid_max. */
enum { NO_PROCESS = 5000000 };

static volatile sig_atomic_t handled;

static void handle(int number)
{
	handled++;
}

static void install(int flags)
{
	struct sigaction action = { .sa_handler = handle, .sa_flags = flags };

	sigaddset(&action.sa_mask, SIGUSR2);
	sigaddset(&action.sa_mask, SIGRTMAX);
	sigaction(SIGUSR1, &action, NULL);
}

static void send_to_self(void)
{
	kill(getpid(), SIGUSR1);
	syscall(SYS_tkill, getpid(), SIGUSR1);
	syscall(SYS_tgkill, getpid(), getpid(), SIGUSR1);
	sigqueue(getpid(), SIGUSR1, (union sigval){ 0 });
	assert(handled == 4);
	kill(getpid(), SIGWINCH);
	kill(NO_PROCESS, SIGTERM);
}

/* The timer's signal stays blocked until it is seen to be pending. */
static void await_timer(void)
{
	struct sigevent event = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1 };
	struct itimerspec soon = { .it_value.tv_nsec = 1 }, left;
	sigset_t set, old;
	timer_t timer;

	sigemptyset(&set);
	sigaddset(&set, SIGUSR1);
	sigprocmask(SIG_BLOCK, &set, &old);
	timer_create(CLOCK_MONOTONIC, &event, &timer);
	timer_settime(timer, 0, &soon, NULL);
	do
		timer_gettime(timer, &left);
	while (left.it_value.tv_nsec);
	sigpending(&set);
	sigsuspend(&old);
	sigprocmask(SIG_SETMASK, &old, NULL);
}

static void await_death(pid_t child, int number)
{
	int status;

	waitpid(child, &status, 0);
	assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
}

static void kill_sleeper(void)
{
	pid_t child;

	prctl(PR_SET_NAME, "sleeper");
	child = fork();
	if (!child)
		for (;;)
			pause();
	prctl(PR_SET_NAME, "signals");
	kill(child, SIGKILL);
	await_death(child, SIGKILL);
}

/* A handler whose stack cannot be written makes the kernel force a SIGSEGV. */
static void break_frame(void)
{
	stack_t nowhere = { .ss_sp = (void *)4096, .ss_size = 1 << 20 };
	pid_t child = fork();

	if (!child) {
		prctl(PR_SET_NAME, "stackless");
		prctl(PR_SET_DUMPABLE, 0);
		sigaltstack(&nowhere, NULL);
		install(SA_ONSTACK);
		kill(getpid(), SIGUSR1);
		_exit(0);
	}
	await_death(child, SIGSEGV);
}

int main(void)
{
	struct sigaction ignore = { .sa_handler = SIG_IGN }, old;

	install(SA_RESTART);
	sigaction(SIGUSR1, NULL, &old);
	sigaction(SIGKILL, &ignore, NULL);
	send_to_self();
	await_timer();
	kill_sleeper();
	break_frame();
	return 0;
}
