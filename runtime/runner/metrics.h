/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Turns the records of one scrape into Prometheus's text format. */
#ifndef SPILE_RUNNER_METRICS_H
#define SPILE_RUNNER_METRICS_H

#include "runner/values.h"

struct metrics;

struct metrics *metrics_new(const struct metadata *meta);
/* Returns false for a record that makes no sense. */
bool metrics_add(struct metrics *metrics, const struct sp_record *record);
/* For g_free(). */
char *metrics_text(const struct metrics *metrics, const struct sp_status *status);
void metrics_free(struct metrics *metrics);

#endif
