// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * A thread whose every property is known. It is the second thread of "subject", whose ancestors are
 * "parent", "leader" of its group and "elder" of its session. It calls sysinfo(2) once, for a
 * probe to look at it. What differs from run to run goes to the file "known", as lines of
 * "NAME VALUE" or "NAME LEAST MOST".
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <err.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "expect.h"

/* The kernel's clocks for this thread's user time, and for that with its system time. */
enum { CLOCK_USER = -3, CLOCK_BOTH = -4, LAST_FD = 2500, AREAS = 600, PAGE = 4096 };

/* The probe finds the addresses after the structure that it is given. */
static struct {
	struct sysinfo info;
	const void *program, *library, *vdso, *anonymous;
	char *areas;
	void *frame[4];
} shown;

static FILE *known;
static int statm;
static long started;

static long now(clockid_t clock)
{
	struct timespec time;

	MUST(clock_gettime(clock, &time));
	return time.tv_sec * 1000000000L + time.tv_nsec;
}

/* Only the child returns. */
static void descend(const char *name)
{
	int status;

	if (MUST(fork())) {
		wait(&status);
		exit(status != 0);
	}
	prctl(PR_SET_NAME, name);
}

static void inode_tell(const char *format, int fd)
{
	struct stat status;

	MUST(fstat(fd, &status));
	fprintf(known, format, status.st_ino);
}

/* They get the descriptors from 3 on. */
static void files_open(void)
{
	int ends[2];

	MUST(unshare(CLONE_NEWNS));
	MUST(mount("", "/", "", MS_REC | MS_PRIVATE, NULL));
	MUST(mount("outer", "/dev/shm", "tmpfs", 0, NULL));
	MUST(mkdir("/dev/shm/a", 0755));
	MUST(mount("inner", "/dev/shm/a", "tmpfs", 0, NULL));
	MUST(mkdir("/dev/shm/a/b", 0755));
	MUST(open("/dev/shm/a/b/file", O_CREAT, 0600));
	MUST(open("/dev/shm/a", O_RDONLY));
	MUST(open("/", O_RDONLY));
	MUST(eventfd(0, 0));
	MUST(memfd_create("scratch", 0));
	MUST(syscall(SYS_pidfd_open, getpid(), 0));
	MUST(pipe(ends));
	MUST(socket(AF_UNIX, SOCK_STREAM, 0));
	MUST(open("/proc/self/ns/uts", O_RDONLY));
	statm = MUST(open("/proc/self/statm", O_RDONLY));
	known = fopen("known", "w");
	if (!known)
		err(1, "known");
	inode_tell("fd9 pipe:[%lu]\n", 9);
	inode_tell("fd11 socket:[%lu]\n", 11);
	inode_tell("fd12 uts:[%lu]\n", 12);
	MUST(chdir("/dev/shm/a/b"));
}

static void limits_set(void)
{
	struct rlimit files = { LAST_FD + 1, LAST_FD + 1 };

	MUST(setrlimit(RLIMIT_NOFILE, &files));
	MUST(dup2(3, LAST_FD));
	for (int i = 0; i < RLIM_NLIMITS; i++)
		if (i != RLIMIT_NOFILE)
			MUST(setrlimit(i, &(struct rlimit){ 1000000000 + i, RLIM_INFINITY }));
}

/* Pages of a file alternate with anonymous ones, and are enough for a tree of three levels. */
static void addresses_show(void)
{
	Dl_info library;

	shown.areas =
		mmap(NULL, (size_t)AREAS * PAGE, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	for (char *at = shown.areas; at < shown.areas + (size_t)AREAS * PAGE; at += 2L * PAGE)
		MUST(mmap(at, PAGE, PROT_READ, MAP_PRIVATE | MAP_FIXED, 3, 0));
	shown.program = addresses_show;
	shown.library = dlsym(RTLD_NEXT, "sysinfo");
	shown.vdso = (char *)getauxval(AT_SYSINFO_EHDR);
	shown.anonymous = &library;
	shown.frame[0] = &shown.frame[2];
	shown.frame[1] = (char *)files_open + 1;
	shown.frame[3] = (char *)limits_set + 1;
	dladdr(shown.library, &library);
	fprintf(known, "offset %ld\n", (const char *)shown.library - (char *)library.dli_fbase);
}

static void memory_read(char *text, size_t size)
{
	text[MUST(pread(statm, text, size - 1, 0))] = '\0';
}

static void memory_tell(char *text)
{
	static const char *const names[] = { "size", "rss", "shr", "txt", NULL, "data" };

	for (size_t i = 0; i < sizeof(names) / sizeof(*names); i++) {
		long pages = strtol(text, &text, 10);

		if (names[i])
			fprintf(known, "%s %ld\n", names[i], pages);
	}
}

static void *sit(void *unused)
{
	long user, system, time;
	char memory[256];

	pin(0, 1);
	MUST(setpriority(PRIO_PROCESS, gettid(), 5));
	prctl(PR_SET_NAME, "sitter");
	MUST(setresgid(23, 24, 0));
	MUST(setresuid(21, 22, 0));
	while (now(CLOCK_USER) < 20000000)
		for (volatile int i = 0; i < 100000; i++)
			;
	/* Once beforehand, so that the reading which counts touches no new page. */
	memory_read(memory, sizeof(memory));
	system = now(CLOCK_BOTH);
	user = now(CLOCK_USER);
	time = now(CLOCK_MONOTONIC);
	MUST(sysinfo(&shown.info));
	memory_read(memory, sizeof(memory));
	memory_tell(memory);
	fprintf(known, "utime %ld %ld\n", user, now(CLOCK_USER));
	fprintf(known, "stime %ld %ld\n", system - user, now(CLOCK_BOTH) - user);
	fprintf(known, "start %ld %ld\n", started, now(CLOCK_BOOTTIME));
	fprintf(known, "ktime %ld %ld\n", time, now(CLOCK_MONOTONIC));
	fprintf(known, "ids %d,%d,%d,%d,%d\n", getpid(), gettid(), getppid(), getpgrp(), getsid(0));
	return NULL;
}

int main(void)
{
	pthread_t thread;

	closefrom(3);
	descend("elder");
	MUST(setsid());
	descend("leader");
	MUST(setpgid(0, 0));
	descend("parent");
	descend("subject");
	files_open();
	limits_set();
	addresses_show();
	started = now(CLOCK_BOOTTIME);
	pthread_create(&thread, NULL, sit, NULL);
	return pthread_join(thread, NULL);
}
