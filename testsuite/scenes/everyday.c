// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * everyday FOLDER: a little of what programs do, the same each time, for scripts
 * that watch the whole system. Its files go in FOLDER, which should be on a disk.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <err.h>
#include <fcntl.h>
#include <linux/aio_abi.h>
#include <linux/futex.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sem.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "expect.h"

enum { PAGE = 4096, PAGES = 8, MESSAGE = 100, PORT = 4100, HUGE_PAGE = 2 << 20 };

static _Alignas(PAGE) char buffer[PAGE];

static void read_asynchronously(int file)
{
	struct iocb request = { .aio_lio_opcode = IOCB_CMD_PREAD,
				.aio_fildes = file,
				.aio_buf = (unsigned long)buffer,
				.aio_nbytes = PAGE },
		    *list = &request;
	aio_context_t context = 0;
	struct io_event event;

	MUST(syscall(SYS_io_setup, 1, &context));
	MUST(syscall(SYS_io_submit, context, 1, &list));
	MUST(syscall(SYS_io_getevents, context, 1, 1, &event, NULL));
	MUST(syscall(SYS_io_destroy, context));
}

static void use_files(void)
{
	int file = MUST(open("new", O_CREAT | O_RDWR | O_TRUNC, 0600));
	int direct = MUST(open("new", O_RDONLY | O_DIRECT));

	memset(buffer, 'x', PAGE);
	for (int i = 0; i < PAGES; i++)
		MUST(write(file, buffer, PAGE));
	MUST(fsync(file));
	MUST(fchmod(file, 0644));
	MUST(pread(file, buffer, PAGE, 0));
	for (int i = 0; i < PAGES; i++)
		MUST(read(direct, buffer, PAGE));
	read_asynchronously(direct);
	MUST(close(direct));
	MUST(close(file));
	MUST(rename("new", "old"));
	MUST(unlink("old"));
	if (open("old", O_RDONLY) != -1)
		errx(1, "the file is still there");
}

static void use_memory(void)
{
	size_t size = 2L * HUGE_PAGE;
	char *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	MUST(memory);
	memory[0] = memory[HUGE_PAGE] = 1;
	MUST(munmap(memory, size));
}

static void wait_briefly(void)
{
	struct timespec time = { 0, 10000000 };
	int word = 0, semaphore = MUST(semget(IPC_PRIVATE, 1, 0600));

	MUST(syscall(SYS_nanosleep, &time, NULL));
	syscall(SYS_futex, &word, FUTEX_WAIT, 0, &time);
	MUST(poll(NULL, 0, 10));
	MUST(semop(semaphore, &(struct sembuf){ .sem_op = 1 }, 1));
	MUST(semctl(semaphore, 0, IPC_RMID));
}

static void signal_take(int number)
{
}

static void use_processes(void)
{
	pid_t child = MUST(fork());

	if (!child)
		MUST(execlp("true", "true", "an argument", NULL));
	MUST(waitpid(child, NULL, 0));
	child = MUST(fork());
	if (!child)
		_exit(pause());
	MUST(kill(child, SIGKILL));
	MUST(waitpid(child, NULL, 0));
	MUST(signal(SIGUSR1, signal_take));
	MUST(kill(getpid(), SIGUSR1));
}

static void use_terminal(void)
{
	int master = MUST(posix_openpt(O_RDWR | O_NOCTTY)), slave;

	MUST(unlockpt(master));
	slave = MUST(ioctl(master, TIOCGPTPEER, O_RDWR | O_NOCTTY));
	MUST(write(master, "typed\n", 6));
	MUST(read(slave, buffer, PAGE));
	MUST(close(slave));
	MUST(close(master));
}

static void use_loopback(int type)
{
	struct sockaddr_in address = { AF_INET, htons(PORT), { htonl(INADDR_LOOPBACK) } };
	int server = MUST(socket(AF_INET, type, 0));
	int client = MUST(socket(AF_INET, type, 0)), receiver;

	MUST(setsockopt(server, SOL_SOCKET, SO_REUSEADDR, &(int){ 1 }, sizeof(int)));
	MUST(bind(server, (struct sockaddr *)&address, sizeof(address)));
	if (type == SOCK_STREAM)
		MUST(listen(server, 1));
	MUST(connect(client, (struct sockaddr *)&address, sizeof(address)));
	receiver = MUST(type == SOCK_STREAM ? accept(server, NULL, NULL) : dup(server));
	MUST(send(client, buffer, MESSAGE, 0));
	MUST(recv(receiver, buffer, MESSAGE, MSG_WAITALL));
	MUST(write(client, buffer, MESSAGE));
	MUST(read(receiver, buffer, MESSAGE));
	MUST(close(client));
	MUST(close(receiver));
	MUST(close(server));
}

int main(int argc, char **argv)
{
	if (argc != 2)
		errx(2, "usage: everyday FOLDER");
	MUST(chdir(argv[1]));
	use_files();
	use_memory();
	wait_briefly();
	use_processes();
	use_terminal();
	use_loopback(SOCK_STREAM);
	use_loopback(SOCK_DGRAM);
	return 0;
}
