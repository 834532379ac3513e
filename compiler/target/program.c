// SPDX-License-Identifier: GPL-2.0-or-later
#include "target/program.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "support/files.h"
#include "support/names.h"

/* As in the kernel */
enum { INTERPRETERS_MOST = 5, HEAD_SIZE = 256 };

static struct program_choice chosen;

void programs_choose(struct program_choice choice)
{
	chosen = choice;
	if (choice.sysroot)
		chosen.sysroot = arena_take(g_canonicalize_filename(choice.sysroot, NULL));
}

const struct program_choice *programs_choice(void)
{
	return &chosen;
}

const char *program_variable(const char *name)
{
	const char *value = consult_variable(name);

	vec_each(setting, chosen.environment)
		if (g_str_has_prefix(setting, name) && setting[strlen(name)] == '=')
			value = setting + strlen(name) + 1;
	return value;
}

static const char *under(const char *root, const char *path)
{
	return root ? arena_printf("%s%s", root, path) : path;
}

const char *program_path_here(struct program_file file)
{
	return under(file.root, file.path);
}

static const char *target_root(void)
{
	static const char *root;

	if (chosen.sysroot)
		return chosen.sysroot;
	if (!root && chosen.target && !chosen.in_guest)
		root = process_root(chosen.target);
	return root;
}

/* A running script looks in its target's root by itself, whichever process that then is. */
const char *program_path_at_run(struct program_file file)
{
	return g_strcmp0(file.root, target_root()) ? program_path_here(file) : file.path;
}

static bool is_nameless(struct program_file file)
{
	return file.alias && g_str_has_prefix(file.path, "/proc/");
}

const char *program_path_shown(struct program_file file)
{
	return is_nameless(file) ? file.alias : program_path_at_run(file);
}

bool program_resolve(const char *root, const char *path, struct program_file *file,
		     const char **why_not)
{
	struct stat status;

	*file = (struct program_file){ arena_take(path_follow(root, path)), root, path };
	if (!file->path)
		*why_not = g_strerror(ELOOP);
	else if (consult_stat(program_path_here(*file), &status))
		*why_not = g_strerror(errno);
	else if (!S_ISREG(status.st_mode))
		*why_not = S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a plain file";
	else
		return true;
	return false;
}

/* Returns what follows /proc/PID, or null. */
static const char *after_pid(const char *path, gint64 *pid)
{
	char *rest;

	if (!g_str_has_prefix(path, "/proc/") || !g_ascii_isdigit(path[strlen("/proc/")]))
		return NULL;
	*pid = g_ascii_strtoll(path + strlen("/proc/"), &rest, 10);
	return rest;
}

/* Makes @path absolute, and gives the roots to look for it under, in order. */
static string_list roots_of(const char **path)
{
	gint64 pid = 0;
	const char *rest = after_pid(*path, &pid);
	string_list roots = { 0 };

	if (rest && g_str_has_prefix(rest, "/root/")) {
		*path = rest + strlen("/root");
		vec_push(&roots, arena_printf("/proc/%" G_GINT64_FORMAT "/root", pid));
		return roots;
	}
	if (**path != '/')
		*path = path_join(arena_take(g_get_current_dir()), *path);
	vec_push(&roots, target_root());
	if (target_root() && !chosen.sysroot)
		vec_push(&roots, NULL);
	return roots;
}

static bool path_locate(const char *path, struct program_file *file, const char **why_not)
{
	gint64 pid = 0;
	const char *rest = after_pid(path, &pid);
	string_list roots = roots_of(&path);

	if (rest && chosen.in_guest) {
		*why_not = process_objection(pid);
		return false;
	}
	if (rest && !strcmp(rest, "/exe"))
		return process_program(pid, file, why_not);
	vec_each(root, roots)
		if (program_resolve(root, path, file, why_not))
			return true;
	return false;
}

/* After an upgrade, the process of -x still has the file that was at the path. */
static void older_prefer(struct program_file *file)
{
	bool is_targets = chosen.target && !chosen.in_guest && !chosen.sysroot &&
			  !g_strcmp0(file->root, target_root());
	program_mapping_list mappings =
		is_targets ? process_mappings(chosen.target) : (program_mapping_list){ 0 };

	vec_each(mapping, mappings)
		if (is_nameless(mapping.file) && !strcmp(mapping.file.alias, file->path))
			*file = mapping.file;
}

/* A null @root stands for wherever the script's own paths lead. */
static bool name_locate(const char *root, const char *name, struct program_file *file,
			const char **why_not)
{
	const char *setting = program_variable("PATH");
	g_auto(GStrv) folders = g_strsplit(setting ? setting : "/usr/bin:/bin", ":", -1);
	const char *here = path_join(".", name);

	if (strchr(name, '/'))
		return root && *name == '/' ? program_resolve(root, name, file, why_not) :
					      path_locate(name, file, why_not);
	for (char **folder = folders; *folder; folder++)
		if (name_locate(root, **folder ? path_join(*folder, name) : here, file, why_not) &&
		    !consult_access(program_path_here(*file), X_OK))
			return true;
	if (*name && path_locate(here, file, why_not))
		return true;
	*why_not = "it is neither in $PATH nor in the working folder";
	return false;
}

static const char *head_read(struct program_file file)
{
	char *head = arena_alloc(HEAD_SIZE + 1);
	int fd = open(program_path_here(file), O_RDONLY | O_CLOEXEC);

	if (fd < 0)
		return "";
	if (read(fd, head, HEAD_SIZE) < 0)
		*head = '\0';
	close(fd);
	return head;
}

/* env only stands between a script and the interpreter that it names. */
static const char *interpreter_of(struct program_file file)
{
	const char *head = head_read(file), *first = NULL;
	g_auto(GStrv) words = NULL;

	if (!g_str_has_prefix(head, "#!"))
		return NULL;
	words = g_strsplit_set(arena_strndup(head + 2, strcspn(head + 2, "\n")), " \t", -1);
	for (char **word = words; *word; word++) {
		if (!**word || (first && (**word == '-' || strchr(*word, '='))))
			continue;
		if (first || !g_str_has_suffix(*word, "/env"))
			return arena_strdup(*word);
		first = arena_strdup(*word);
	}
	return first;
}

bool program_locate(const char *path, struct program_file *file, const char **why_not)
{
	const char *interpreter;

	if (!name_locate(NULL, path, file, why_not))
		return false;
	for (int depth = 0; (interpreter = interpreter_of(*file)); depth++) {
		if (depth == INTERPRETERS_MOST) {
			*why_not = "its #! lines lead from script to script without end";
			return false;
		}
		if (!name_locate(file->root, interpreter, file, why_not)) {
			*why_not = arena_printf("its interpreter %s: %s", interpreter, *why_not);
			return false;
		}
	}
	older_prefer(file);
	return true;
}

struct binary *program_find(const char *path, const char **why_not)
{
	struct program_file file;

	return program_locate(path, &file, why_not) ?
		       binary_of_program(file.path, file.root, why_not) :
		       NULL;
}

void program_files_add(program_file_list *files, struct program_file file)
{
	vec_each(known, *files)
		if (!strcmp(known.path, file.path))
			return;
	vec_push(files, file);
}

/* glob(3) would follow an absolute link out of the root. */
static void glob_walk(const char *root, const char *done, const char *rest,
		      program_file_list *files)
{
	const char *part, *folder, *why_not;
	struct program_file file;
	string_list entries;

	rest += strspn(rest, "/");
	if (!name_is_pattern(rest)) {
		if (program_resolve(root, *rest ? path_join(done, rest) : done, &file, &why_not) &&
		    g_str_has_prefix(head_read(file), ELFMAG))
			program_files_add(files, file);
		return;
	}
	part = arena_strndup(rest, strcspn(rest, "/"));
	rest += strlen(part);
	if (!name_is_pattern(part)) {
		glob_walk(root, path_join(done, part), rest, files);
		return;
	}
	folder = arena_take(path_follow(root, done));
	entries = folder ? folder_list(under(root, folder)) : (string_list){ 0 };
	vec_each(entry, entries)
		if (!fnmatch(part, strrchr(entry, '/') + 1, FNM_PERIOD))
			glob_walk(root, path_join(folder, strrchr(entry, '/') + 1), rest, files);
}

program_file_list program_glob(const char *pattern)
{
	string_list roots = roots_of(&pattern);
	program_file_list files = { 0 };

	vec_each(root, roots)
		if (!files.count)
			glob_walk(root, "/", pattern, &files);
	return files;
}
