/* SPDX-License-Identifier: GPL-2.0-or-later */
/* What the families under process(...) share: whom a point names, and sites in their code. */
#ifndef SPILE_PROBES_PROCESS_H
#define SPILE_PROBES_PROCESS_H

#include "probes/family.h"
#include "target/program.h"

/* A family's patterns, from a macro that gives those after one beginning. */
#define PROCESS_FORMS(forms) forms("process"), forms("process(string)"), forms("process(number)")
#define PROCESS_CODE_FORMS(forms)                               \
	PROCESS_FORMS(forms), forms("process.library(string)"), \
		forms("process(string).library(string)"), forms("process(number).library(string)")

/* The processes that a site is for: those that pass each test that is given. */
struct subject {
	struct binary *binary;	   /* they have it mapped */
	const char *program;	   /* they run this file, by its path at run time */
	gint64 pid;		   /* this one alone */
	component_list components; /* the point's, with the paths filled in */
	struct program_file host;  /* what process() names, if anything */
};

typedef VEC(const struct subject *) subject_list;

/* One for each binary that a point's process() and library() name. Refuses if there are none. */
subject_list subjects_with_code(const struct point *point, struct resolution *resolution);
/* The same, for a family that can probe 32-bit code too. */
subject_list subjects_of_any_width(const struct point *point, struct resolution *resolution);
/* The same for a point that is about whole processes. They have no binary. */
subject_list subjects_without_code(const struct point *point, struct resolution *resolution);
/* The libraries of a program, by the process @pid if that is not 0. */
program_file_list libraries_known(struct program_file program, gint64 pid);
/* The process of -x, if the compiler can look at it, or 0. */
gint64 target_running(void);
/* The program of -c or -x, if that can be told. */
bool target_program(struct program_file *file);

/* At link time */
struct uprobe_place {
	Dwarf_Addr address;
	Dwarf_Addr semaphore; /* a counter that is raised while the probe is there, or 0 */
	bool is_return;	      /* from the call that has just arrived at the address */
	const char *leads_to; /* the function that a stub there jumps to, or null */
};

/*
 * @components are the subject's, with the family's own filled in. Returns null, with the reason
 * in @resolution, if a probe there would be refused or would harm the program.
 */
struct site *uprobe_site_add(struct resolution *resolution, const struct family *family,
			     const struct subject *subject, component_list components,
			     struct uprobe_place place);
/* Fills in a site's arguments. Returns why no probe can go there, or null. */
const char *uprobe_arguments(struct binary *binary, struct uprobe_place place, gint64 *args);
/* What a message calls the binaries of one or more subjects. */
const char *subjects_title(subject_list subjects);
/* A family calls this last. If the point has sites, it warns of the places that were refused. */
void uprobes_warn(const struct point *point, const struct resolution *resolution);

/* process_unwinders.c. The escorts of a subject's return probes. */
site_list unwinders_find(const struct subject *subject);

/* process_returns.c. Returns why a return probe at an address would do harm, or null. */
const char *return_hazard(struct binary *binary, struct uprobe_place place, bool guru);
bool function_is_called(struct binary *binary, Dwarf_Addr address);
/* Gives the return address's place as an offset from a DWARF register, if the binary tells. */
bool return_address_find(struct binary *binary, Dwarf_Addr address, int *base, gint64 *offset);

#endif
