/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * The search for a separate debug file. Whatever is found must prove to be of the same build, so
 * the search can afford to look in many places, and under more than one root.
 */
#ifndef SPILE_DEBUGINFO_SEARCH_H
#define SPILE_DEBUGINFO_SEARCH_H

#include "debuginfo/elf_file.h"

struct debug_search {
	const char *owner;    /* the name of what the file is for */
	const char *root;     /* searched before the sysroot and this machine's own; may be null */
	const char *build_id; /* in hex, or "" */
	bool has_crc;
	guint32 crc;
	bool takes_any; /* a file need not have .debug_info */
	GString *notes; /* gains a clause for each file that is refused, each ending in "; " */
	char *damage;	/* about the first that was refused as not sound; the caller frees it */
	struct elf_file *found;
	struct elf_file *symbols; /* the first of the right build that has no DWARF */
};

/* For every later search. */
void debug_search_set_sysroot(const char *sysroot);
/* The entries of SYSTEMTAP_DEBUGINFO_PATH, or its default. */
const char *const *debug_folders(void);

/* Each of these does nothing once a file has been found. This one takes a path on this machine. */
void debug_search_file(struct debug_search *search, const char *file);
/* Tries a path under each root. */
void debug_search_path(struct debug_search *search, const char *format, ...) G_GNUC_PRINTF(2, 3);
void debug_search_build_id(struct debug_search *search);
/* Tries @name where the debug folders lead for a file at @path. */
void debug_search_near(struct debug_search *search, const char *path, const char *name);
/* server.c. Asks only if DEBUGINFOD_URLS is set. */
void debug_search_server(struct debug_search *search);

/* What @path leads to for a process whose root is @root, which may be null. It stays under it. */
char *path_follow(const char *root, const char *path);
/* The same, but that for a loop of links it gives the path itself, and not null. */
char *path_within(const char *root, const char *path);

#endif
