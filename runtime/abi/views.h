/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What a script records only if it was built with --format or --metrics. Such a module is of
 * version 2, and every other stays of version 1 and pays nothing.
 */
#ifndef SPILE_ABI_VIEWS_H
#define SPILE_ABI_VIEWS_H

#include "abi/types.h"

#define SP_VIEWS_VERSION 2

/* Three tables of metadata, each with a row for every site. They come with --format. */
#define SP_META_SITE_POINT "site-point" /* as pp() gives it */
#define SP_META_SITE_NAME "site-name"	/* as pn() gives it */
#define SP_META_SITE_LISTS "site-lists" /* the global that it prints automatically, or empty */

/* A table that comes with --metrics: the globals that SP_CONTROL_SCRAPE prints. */
#define SP_META_METRIC "metric"

/*
 * A global is described as a letter, a digit for the number of its keys, and its name. Each of its
 * elements is one print: the keys, and then the value, or an aggregate's numbers in this order.
 * An empty aggregate has none. In a scrape the global's row in the table comes first, and an
 * aggregate's histogram follows as a record of its own.
 */
enum sp_listed_type {
	SP_LISTED_NUMBER = 'n',
	SP_LISTED_STRING = 's',
	SP_LISTED_AGGREGATE = 'a',
	SP_LISTED_HISTOGRAM = 'h',
};

enum { SP_LISTED_COUNT, SP_LISTED_MIN, SP_LISTED_MAX, SP_LISTED_SUM, SP_LISTED_AVG, SP_LISTED_ALL };

/* Follows the records of one run of a handler, and says where it ran. */
struct sp_origin_record {
	sp_u32 site, cpu, pid, tid;
	sp_ulong at_entry; /* it is the part of a return probe that runs on entry */
	sp_long wall;	   /* the time of day, read between the record's stamp and the next field */
	sp_ulong now;
	char command[16];
};

/* A scrape's records lie between a start and one of the others. */
enum sp_scrape_mark { SP_SCRAPE_START, SP_SCRAPE_WHOLE, SP_SCRAPE_BROKEN };

struct sp_ctx;

void sp_origin_record(struct sp_ctx *c, sp_bool at_entry);

#endif
