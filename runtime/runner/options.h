/* SPDX-License-Identifier: GPL-2.0-or-later */
/* spile-run's command line, which is staprun's with long options added. */
#ifndef SPILE_RUNNER_OPTIONS_H
#define SPILE_RUNNER_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

enum run_mode { RUN_WHOLE, RUN_LOAD, RUN_ATTACH, RUN_DELETE, RUN_MERGE, RUN_GUEST, RUN_SERVE };

enum output_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_TRACE };

extern const char *const output_formats[];

struct vm_options {
	bool wanted;
	const char *release; /* null for the module's own, or else the newest installed */
	const char *image;
	const char *boot;  /* more for the kernel's command line, or null */
	const char *root;  /* of the guest's system, or null for this machine's */
	const char *cache; /* the folder of saved guests, or null */
	const char *accel; /* as --vm-accel gives it; null to pick */
	long cpus, memory_mib, timeout_s;
};

struct fleet_options {
	char **uris;	     /* null unless --remote is given */
	char **builder;	     /* see abi/builder.h; null if the module is built already */
	const char *command; /* for the remote shell */
	long timeout_s;
	bool prefix;
};

/* Otherwise the one host has the output to itself. */
static inline bool fleet_joins_lines(const struct fleet_options *fleet)
{
	return fleet->prefix || (fleet->uris && fleet->uris[1]);
}

struct run_options {
	enum run_mode mode;
	const char *module;
	char **settings; /* NAME=VALUE, or with RUN_MERGE the files */
	const char *command;
	long target, namespaces;
	const char *output, *flame_graph;
	enum output_format format;
	const char *metrics; /* the address to serve them at, or null */
	long file_size_mib, file_count;
	long buffer_mib, poll_ms;
	long remote_id;
	const char *remote_uri;
	bool daemon, rename, quiet;
	bool is_served; /* the viewer is on another machine, with other files */
	struct fleet_options fleet;
	struct vm_options vm;
	char **argv;
};

/* Exits after --help and --version, and on a mistake. */
void run_options_parse(struct run_options *options, int argc, char **argv);

#endif
