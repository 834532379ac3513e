// SPDX-License-Identifier: GPL-2.0-or-later
/* Opens a pseudo-terminal, resizes it twice, and passes a line through it each way. */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static void pass(int from, int to, const char *line)
{
	struct pollfd readable = { .fd = to, .events = POLLIN };
	ssize_t length = (ssize_t)strlen(line);
	char received[40];

	if (write(from, line, length) != length || poll(&readable, 1, -1) != 1 ||
	    read(to, received, sizeof(received)) != length)
		err(1, "cannot pass %s", line);
}

int main(void)
{
	int master = posix_openpt(O_RDWR | O_NOCTTY), slave;
	struct termios raw = { 0 };

	if (master < 0 || unlockpt(master))
		err(1, "cannot make a terminal");
	slave = open(ptsname(master), O_RDWR | O_NOCTTY);
	if (slave < 0)
		err(1, "cannot open the terminal");
	cfmakeraw(&raw);
	tcsetattr(slave, TCSANOW, &raw);
	ioctl(slave, TIOCSWINSZ, &(struct winsize){ 24, 80, 640, 480 });
	ioctl(master, TIOCSWINSZ, &(struct winsize){ 50, 132, 1024, 768 });
	pass(master, slave, "a \"question\"\n");
	pass(slave, master, "an answer\n");
	close(slave);
	close(master);
	return 0;
}
