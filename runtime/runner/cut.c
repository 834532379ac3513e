// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/cut.h"

#include <errno.h>
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static _Thread_local volatile sig_atomic_t was_read;
static uintptr_t page_size;

static void page_replace(int number, siginfo_t *info, void *context)
{
	void *page = (void *)((uintptr_t)info->si_addr & -page_size);
	int saved = errno;

	if (info->si_code == BUS_ADRERR &&
	    mmap(page, page_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED,
		 -1, 0) == page) {
		was_read = true;
	} else {
		signal(number, SIG_DFL);
		raise(number);
	}
	errno = saved;
}

void cut_files_survive(void)
{
	struct sigaction action = { .sa_sigaction = page_replace, .sa_flags = SA_SIGINFO };

	page_size = sysconf(_SC_PAGESIZE);
	sigaction(SIGBUS, &action, NULL);
}

bool cut_file_was_read(void)
{
	bool result = was_read;

	was_read = false;
	return result;
}
