// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/signals.h"

#include <glib.h>
#include <sys/signalfd.h>
#include <unistd.h>

int signals_open(void)
{
	static const int handled[] = { SIGINT,	SIGTERM, SIGHUP,       SIGQUIT,
				       SIGUSR2, SIGCHLD, SCRAPE_SIGNAL };
	sigset_t set;

	sigemptyset(&set);
	for (size_t i = 0; i < G_N_ELEMENTS(handled); i++) {
		struct sigaction old;

		/* Under nohup a hang-up stays ignored. */
		if (handled[i] != SIGHUP || sigaction(SIGHUP, NULL, &old) ||
		    old.sa_handler != SIG_IGN)
			sigaddset(&set, handled[i]);
	}
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	sigprocmask(SIG_BLOCK, &set, NULL);
	return signalfd(-1, &set, SFD_CLOEXEC | SFD_NONBLOCK);
}

int signals_next(int fd)
{
	struct signalfd_siginfo info;

	return read(fd, &info, sizeof(info)) == sizeof(info) ? (int)info.ssi_signo : 0;
}

void signals_reset(void)
{
	sigset_t none;

	signal(SIGPIPE, SIG_DFL);
	signal(SIGXFSZ, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}
