/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * What BTF does not say about a kernel: its symbols, which functions can be
 * probed and how, and the system of each tracepoint. A survey comes from the
 * tables inside the image or, without an image, from the running kernel's lists.
 */
#ifndef SPILE_TARGET_SURVEY_H
#define SPILE_TARGET_SURVEY_H

#include "target/c_type.h"
#include "target/image.h"

struct raw_symbol {
	const char *name;
	guint64 address;
	char type; /* as nm prints it */
};

struct range {
	guint64 start, end;
};

struct survey {
	GArray *symbols;      /* of struct raw_symbol, by address */
	GArray *call_sites;   /* of guint64: where ftrace can attach */
	GArray *forbidden;    /* of struct range: where kprobes cannot */
	GString *tracepoints; /* lines of "system:name" */
	struct range text;    /* the code that stays; empty to go by the kernel's symbols */
};

/* Decodes the compressed table that the kernel keeps for /proc/kallsyms. */
bool kallsyms_read(const struct image *image, GArray *symbols);

/* These return what went wrong, or null. They fill the files of index.h into @folder. */
const char *survey_image(const char *path, const char *folder);
const char *survey_running(const char *folder);
const char *survey_module(const char *path, const char *folder);

/* @calls holds the addresses of the image's struct trace_event_call. */
void survey_tracepoints(const struct image *image, const struct btf *btf, GArray *calls,
			GString *lines);
void survey_module_tracepoints(const struct image *image, GString *lines);
void survey_forbid(struct survey *survey, GArray *addresses);

/* survey_flat.c */
struct span flat_types(const struct image *image);
struct span flat_notes(const struct image *image, struct span types);
void flat_call_sites(struct survey *survey, const struct image *image);
void flat_events(const struct survey *survey, const struct image *image, const struct btf *btf,
		 GArray *calls);

void survey_init(struct survey *survey);
guint64 survey_address(const struct survey *survey, const char *name);
/* Also frees the survey. */
const char *survey_save(struct survey *survey, const char *folder, struct span notes);

#endif
