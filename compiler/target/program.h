/* SPDX-License-Identifier: GPL-2.0-or-later */
/* The files of user space: what a path in a script means, and which libraries a program has. */
#ifndef SPILE_TARGET_PROGRAM_H
#define SPILE_TARGET_PROGRAM_H

#include "target/binary.h"

/* What the command line says about them. */
struct program_choice {
	const char *sysroot, *command;
	gint64 target;
	bool in_guest;
	string_list environment; /* NAME=VALUE, from --sysenv */
};

struct program_file {
	const char *path;  /* absolute, and free of links */
	const char *root;  /* that it is under, or null */
	const char *alias; /* another path that it was found by, or null */
};

typedef VEC(struct program_file) program_file_list;

void programs_choose(struct program_choice choice);
const struct program_choice *programs_choice(void);
const char *program_variable(const char *name);

/*
 * A path as a probe means it: by $PATH, from the working folder, under --sysroot or the root of
 * the -x process, and from a script to its interpreter. Returns null, and says why.
 */
struct binary *program_find(const char *path, const char **why_not);
/* The same, without reading the file as a program. */
bool program_locate(const char *path, struct program_file *file, const char **why_not);
/* The ELF files that a pattern matches, each once. */
program_file_list program_glob(const char *pattern);
/* Follows the links of an absolute path without leaving @root. Fails unless it is a plain file. */
bool program_resolve(const char *root, const char *path, struct program_file *file,
		     const char **why_not);
/* Where the compiler reads the file, and the path by which a running script opens it. */
const char *program_path_here(struct program_file file);
const char *program_path_at_run(struct program_file file);
/* For pp(). A file that only a running process still has goes by the path that it had. */
const char *program_path_shown(struct program_file file);
void program_files_add(program_file_list *files, struct program_file file);

/* program_running.c. These go by /proc. */

struct program_mapping {
	struct program_file file; /* has no path unless it is of a file */
	guint64 start, end, offset;
};

typedef VEC(struct program_mapping) program_mapping_list;

/* Null if it is the compiler's own. */
const char *process_root(gint64 pid);
/* Returns why a number names no process that can be probed, or null. */
const char *process_objection(gint64 pid);
bool process_program(gint64 pid, struct program_file *file, const char **why_not);
/* Those that hold code. */
program_mapping_list process_mappings(gint64 pid);

/* program_libraries.c. These work as the dynamic loader does, and run nothing. */

bool program_is_library(struct program_file file);
program_file_list program_libraries(struct program_file program);
/* Where the program would find a library that it opened by this name. */
bool program_library_named(struct program_file program, const char *name,
			   struct program_file *file);

#endif
