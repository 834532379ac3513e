/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * --metrics: the HTTP side. For each request its thread raises SCRAPE_SIGNAL, which reaches the
 * agent wherever that is, and waits for the viewer to answer with what the script then recorded.
 */
#ifndef SPILE_RUNNER_METRICS_SERVER_H
#define SPILE_RUNNER_METRICS_SERVER_H

#include <stdbool.h>

struct metrics_server;

/* Takes the port, or returns null after saying why not. It has no thread yet, so a fork is safe. */
struct metrics_server *metrics_server_new(const char *address);
/* Does nothing after the first time. */
void metrics_server_start(struct metrics_server *server);
/* Takes over @text, which is null if the scrape failed. */
void metrics_server_answer(struct metrics_server *server, char *text);
/* Returns false if it could not start. */
bool metrics_server_close(struct metrics_server *server);

#endif
