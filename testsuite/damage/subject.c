// SPDX-License-Identifier: GPL-2.0-or-later
/* A little of everything that a probe can name. It is only read, and never run. */
#include <stdio.h>
#include <sys/sdt.h>

enum colour { RED, GREEN = 5 };

struct node {
	struct node *next;
	enum colour colour : 4;
	union {
		long whole;
		short parts[4];
	};
};

struct node root = { &root, GREEN };

static inline __attribute__((always_inline)) long weigh(const struct node *node, int part)
{
	return node->parts[part & 3] + node->colour;
}

__attribute__((noinline)) long walk(const struct node *node, int steps)
{
	long sum = 0;

	for (int i = 0; i < steps; i++, node = node->next) {
		if (!node->next)
			goto out;
		sum += weigh(node, i);
		printf("%ld\n", sum);
	}
out:
	DTRACE_PROBE3(subject, walked, sum, steps, root.whole);
	return sum;
}

int main(int argc, char **argv)
{
	DTRACE_PROBE1(subject, started, argv);
	return !walk(&root, argc);
}
