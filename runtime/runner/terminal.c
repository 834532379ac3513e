// SPDX-License-Identifier: GPL-2.0-or-later
#include "runner/terminal.h"

#include <termios.h>
#include <unistd.h>

static struct termios original;
static bool wants_keys, changed;

/* What is not this process's controlling terminal has no job control. */
static bool in_foreground(void)
{
	pid_t group = tcgetpgrp(STDIN_FILENO);

	return group < 0 || group == getpgrp();
}

void terminal_want_keys(void)
{
	wants_keys = true;
	terminal_is_ours();
}

bool terminal_is_ours(void)
{
	struct termios modes;

	if (!in_foreground())
		return false;
	if (!wants_keys || tcgetattr(STDIN_FILENO, &modes) || !(modes.c_lflag & (ICANON | ECHO)))
		return true;
	if (!changed)
		original = modes;
	changed = true;
	modes.c_lflag &= ~(ICANON | ECHO);
	modes.c_cc[VMIN] = 1;
	modes.c_cc[VTIME] = 0;
	tcsetattr(STDIN_FILENO, TCSANOW, &modes);
	return true;
}

void terminal_restore(void)
{
	if (changed && in_foreground())
		tcsetattr(STDIN_FILENO, TCSANOW, &original);
	wants_keys = changed = false;
}
