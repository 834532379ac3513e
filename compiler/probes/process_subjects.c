// SPDX-License-Identifier: GPL-2.0-or-later
/* What process(...) and .library(...) name. */
#include <string.h>

#include "probes/process.h"
#include "support/files.h"
#include "support/names.h"

/* A tapset's file in PATH/usr/bin has its relative paths start from /usr/bin. */
static const char *path_written(const struct expr *path)
{
	const struct source *source = path->loc.source;
	const char *folder = source && source->library ? g_strrstr(source->name, "/PATH/") : NULL;

	if (!folder || *path->text == '/')
		return path->text;
	return path_join(arena_take(g_path_get_dirname(folder + strlen("/PATH"))), path->text);
}

static void path_search(const struct expr *written, const char *path, program_file_list *files,
			struct resolution *resolution)
{
	struct program_file file;
	const char *why_not;

	if (program_locate(path, &file, &why_not))
		vec_push(files, file);
	else if (name_is_pattern(path))
		*files = program_glob(path);
	if (files->count)
		return;
	if (name_is_pattern(path))
		resolution_refuse(resolution,
				  problem_new(written->loc, "no ELF file matches '%s'", path),
				  strchr(path, '/') ?
					  NULL :
					  "a pattern is not looked for in $PATH; give its folder");
	else
		resolution->problem =
			problem_new(written->loc, "cannot probe '%s': %s", path, why_not);
}

static void pid_refuse(struct loc loc, gint64 pid, const char *why, struct resolution *resolution)
{
	resolution_refuse(
		resolution,
		problem_new(loc, "cannot probe process %" G_GINT64_FORMAT ": %s", pid, why),
		programs_choice()->in_guest ? "name the program by its path" : NULL);
}

/* The program that -c starts with, unless it takes a shell to tell. Redirections change nothing. */
static const char *command_program(void)
{
	const char *command = programs_choice()->command;
	g_autoptr(GRegex) harmless = g_regex_new(
		"'[^']*'|\"(\\\\.|[^\"])*\"|\\\\.|[<>]&|\\$\\{\\w+}", G_REGEX_RAW, 0, NULL);
	g_auto(GStrv) words = NULL;

	if (!command || !g_shell_parse_argv(command, NULL, &words, NULL) ||
	    strpbrk(*words, "$`=<>") ||
	    strpbrk(arena_take(g_regex_replace_literal(harmless, command, -1, 0, "", 0, NULL)),
		    "|&;(){}\n"))
		return NULL;
	return arena_strdup(*words);
}

static void command_search(struct loc loc, program_file_list *files, struct resolution *resolution)
{
	if (command_program())
		path_search(&(struct expr){ .loc = loc }, command_program(), files, resolution);
	else if (programs_choice()->command)
		resolution_refuse(resolution,
				  problem_new(loc, "the command of -c is not one simple program"),
				  "name the one to probe with process(\"PATH\")");
	else
		resolution_refuse(resolution, problem_new(loc, "this point needs a program"),
				  "write process(\"PATH\"), or give one with -c or -x");
}

gint64 target_running(void)
{
	return programs_choice()->in_guest ? 0 : programs_choice()->target;
}

bool target_program(struct program_file *file)
{
	const char *why_not;

	if (target_running())
		return process_program(target_running(), file, &why_not);
	return command_program() && program_locate(command_program(), file, &why_not);
}

/* The running process that the point stands for, or 0. */
static gint64 point_pid(const struct component *process)
{
	if (!process->argument)
		return programs_choice()->target;
	return process->argument->kind == EXPR_NUMBER ? process->argument->number : 0;
}

static program_file_list programs_named(const struct component *process,
					struct resolution *resolution)
{
	const struct expr *argument = process->argument;
	program_file_list files = { 0 };
	struct program_file file;
	const char *why_not;

	if (argument && argument->kind == EXPR_STRING)
		path_search(argument, path_written(argument), &files, resolution);
	else if (!argument && !point_pid(process))
		command_search(process->loc, &files, resolution);
	else if (process_program(point_pid(process), &file, &why_not))
		vec_push(&files, file);
	else
		pid_refuse(process->loc, point_pid(process), why_not, resolution);
	return files;
}

static bool file_is(struct program_file file, struct program_file other)
{
	return !strcmp(file.path, other.path);
}

/* A running process has the last word on which libraries it uses, even under the names it asked for. */
program_file_list libraries_known(struct program_file program, gint64 pid)
{
	program_mapping_list mappings = pid ? process_mappings(pid) : (program_mapping_list){ 0 };
	program_file_list needed = program_libraries(program), files = { 0 };

	vec_each(mapping, mappings) {
		if (!mapping.file.path || file_is(mapping.file, program))
			continue;
		vec_each(file, needed)
			if (file_is(file, mapping.file))
				mapping.file.alias = file.alias;
		program_files_add(&files, mapping.file);
	}
	return files.count ? files : needed;
}

static program_file_list libraries_named(const struct expr *pattern, struct program_file program,
					 gint64 pid, struct resolution *resolution)
{
	program_file_list known = libraries_known(program, pid), files = { 0 };
	const char *text = pattern->text, *why_not;
	string_list names = { 0 };
	struct program_file file;

	vec_each(library, known) {
		if (path_matches(text, library.path) || path_matches(text, library.alias))
			vec_push(&files, library);
		vec_push(&names, arena_take(g_path_get_basename(library.alias)));
	}
	if (files.count)
		return files;
	/* One that it may open later */
	if (name_is_pattern(text) && strchr(text, '/'))
		files = program_glob(text);
	else if (program_library_named(program, text, &file) ||
		 (strchr(text, '/') && program_locate(text, &file, &why_not)))
		vec_push(&files, file);
	if (!files.count)
		resolution_refuse(
			resolution,
			problem_new(pattern->loc, "no library of %s matches '%s'", program.path,
				    text),
			names.count ?
				arena_printf("it has %s; give any other by its path",
					     names_join(names)) :
				"it is linked statically; give a library that it opens by its path");
	return files;
}

static struct subject *subject_new(const struct point *point, struct program_file program)
{
	const struct component *process = &point->components.at[0];

	return arena_new(struct subject, .pid = process->argument ? point_pid(process) : 0,
			 .components = components_with(point->components, "process",
						       program_path_shown(program)),
			 .host = program);
}

static void subject_add(subject_list *subjects, struct subject *subject, struct program_file file,
			struct loc loc, bool any_width, struct resolution *resolution)
{
	const char *why_not;

	subject->binary = (any_width ? binary_of_any_width :
				       binary_of_program)(file.path, file.root, &why_not);
	if (subject->binary) {
		vec_push(subjects, subject);
		return;
	}
	resolution->problem =
		problem_new(loc, "cannot probe '%s': %s", program_path_here(file), why_not);
	/* A listing or an optional point would pass over it in silence. */
	if (g_str_has_prefix(why_not, ELF_DAMAGED))
		diag_problem(resolution->problem);
	else
		vec_push(&resolution->refusals, resolution->problem);
}

static subject_list subjects_search(const struct point *point, bool any_width,
				    struct resolution *resolution)
{
	const struct component *process = &point->components.at[0];
	const struct component *library = point_component(point, "library");
	program_file_list programs = { 0 };
	subject_list subjects = { 0 };

	if (kernel_offers("CONFIG_UPROBES", point, resolution))
		programs = programs_named(process, resolution);
	vec_each(program, programs) {
		program_file_list libraries;

		if (!library) {
			subject_add(&subjects, subject_new(point, program), program, process->loc,
				    any_width, resolution);
			continue;
		}
		libraries =
			libraries_named(library->argument, program, point_pid(process), resolution);
		vec_each(file, libraries) {
			struct subject *subject = subject_new(point, program);

			if (!subject->pid && !program_is_library(program))
				subject->program = program_path_at_run(program);
			subject->components = components_with(subject->components, "library",
							      program_path_shown(file));
			subject_add(&subjects, subject, file, library->loc, any_width, resolution);
		}
	}
	if (subjects.count)
		resolution->problem = NULL;
	return subjects;
}

subject_list subjects_with_code(const struct point *point, struct resolution *resolution)
{
	return subjects_search(point, false, resolution);
}

subject_list subjects_of_any_width(const struct point *point, struct resolution *resolution)
{
	return subjects_search(point, true, resolution);
}

subject_list subjects_without_code(const struct point *point, struct resolution *resolution)
{
	const struct component *process = &point->components.at[0];
	gint64 pid = process->argument ? point_pid(process) : 0;
	program_file_list programs = { 0 };
	subject_list subjects = { 0 };

	if (process->argument && process->argument->kind == EXPR_STRING)
		programs = programs_named(process, resolution);
	else if (process->argument && process_objection(pid))
		pid_refuse(process->loc, pid, process_objection(pid), resolution);
	else
		vec_push(&subjects,
			 arena_new(struct subject, .pid = pid, .components = point->components));
	vec_each(program, programs) {
		struct subject *subject = subject_new(point, program);

		subject->program = program_path_at_run(program);
		if (!program_is_library(program))
			vec_push(&subjects, subject);
		else
			resolution_refuse(
				resolution,
				problem_new(process->loc,
					    "%s is a library, and this point needs a program",
					    program.path),
				"name a program that uses it, or leave the path out");
	}
	return subjects;
}
