/* SPDX-License-Identifier: GPL-2.0-or-later */
/* --flame-graph: draws output that is folded stacks, such as "main;work 12", as one SVG file. */
#ifndef SPILE_RUNNER_FLAME_H
#define SPILE_RUNNER_FLAME_H

#include <stdbool.h>
#include <stddef.h>

struct flame;

/* Returns null after reporting that the file cannot be written. */
struct flame *flame_open(const char *path);
/* @text need not end with a line. Lines of any other form are passed over. */
void flame_add(struct flame *flame, const char *text, size_t size);
bool flame_close(struct flame *flame);

#endif
