// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * calls PLAN: makes the system calls that testsuite/calls/plan.py has written down.
 *
 * They have wild arguments and are not meant to run. Each carries a mark in r12, by which a
 * probe turns it away once it has been seen. If none does, this stops after a harmless first one.
 */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { ADDRESS = 0x10000000, MARK = 0x5ca11 };

/* The plan is mapped at ADDRESS. It starts with these, and goes on with what they point at. */
struct call {
	long bits, number, args[6];
};

static long call_64(long number, const long *args)
{
	register long r10 __asm__("r10") = args[3];
	register long r8 __asm__("r8") = args[4];
	register long r9 __asm__("r9") = args[5];
	register long r12 __asm__("r12") = MARK;

	__asm__ volatile("syscall"
			 : "+a"(number)
			 : "D"(args[0]), "S"(args[1]), "d"(args[2]), "r"(r10), "r"(r8), "r"(r9),
			   "r"(r12)
			 : "rcx", "r11", "memory");
	return number;
}

static void call_32(long number, const long *args)
{
	register long r12 __asm__("r12") = MARK;
	register long r13 __asm__("r13") = args[5];

	__asm__ volatile("xchg %%r13, %%rbp; int $0x80; xchg %%r13, %%rbp"
			 : "+a"(number)
			 : "b"(args[0]), "c"(args[1]), "d"(args[2]), "S"(args[3]), "D"(args[4]),
			   "r"(r12), "r"(r13)
			 : "r8", "r9", "r10", "r11", "memory");
}

int main(int argc, char **argv)
{
	int file = argc == 2 ? open(argv[1], O_RDONLY) : -1;
	const struct call *call =
		mmap((void *)ADDRESS, lseek(file, 0, SEEK_END), PROT_READ | PROT_WRITE,
		     MAP_PRIVATE | MAP_POPULATE | MAP_FIXED_NOREPLACE, file, 0);

	if (call == MAP_FAILED) {
		perror("calls PLAN");
		return 2;
	}
	if (call_64(SYS_getppid, call->args) != -ENOSYS) {
		fputs("calls: nothing turns the calls away\n", stderr);
		return 1;
	}
	for (; call->bits; call++) {
		if (call->bits == 64)
			call_64(call->number, call->args);
		else
			call_32(call->number, call->args);
	}
	return 0;
}
