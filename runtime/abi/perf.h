/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the compiler and the runtime agree on for perf probes. */
#ifndef SPILE_ABI_PERF_H
#define SPILE_ABI_PERF_H

/* A site's arguments. Its symbol, if it has one, is the program that .process() names. */
enum {
	SP_PERF_TYPE,
	SP_PERF_CONFIG,
	SP_PERF_RATE,	 /* events per sample, or when negative samples per second; 0 only counts */
	SP_PERF_PROCESS, /* a pid, or one of the two below */
	SP_PERF_COUNTER, /* the number by which @perf reads it, from 1 */
};

enum { SP_PERF_ALL = 0, SP_PERF_TARGET = -1 };

/* The words that a handler gets. */
enum {
	SP_SAMPLE_PERIOD,
	SP_SAMPLE_IP,
	SP_SAMPLE_ADDRESS,
	SP_SAMPLE_ENABLED,
	SP_SAMPLE_RUNNING,
	SP_SAMPLE_WORDS
};

#endif
