/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Pass 4: generated C to a kernel module, or to a shared object for the user runtime. */
#ifndef SPILE_LINK_LINK_H
#define SPILE_LINK_LINK_H

#include "emit/emit.h"

struct link_job {
	struct translation translation;
	const char *user_runtime;   /* its library; null for a kernel module */
	const char *runtime_source; /* the folder */
	string_list build_options;  /* from -B */
	const char *route;	    /* set to a few words on how the result was made */
};

/* Returns the path of the result, in the cache, or null after reporting why not. */
const char *script_link(struct link_job *job);
/* Returns a copy in the cache of the result at @path, as a module called @name and signed if wanted. */
const char *module_named(const char *path, const char *name);
/* Copies that to the current folder, and returns its path there. */
const char *module_export(const struct link_job *job, const char *path, const char *name);

#endif
