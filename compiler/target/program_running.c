// SPDX-License-Identifier: GPL-2.0-or-later
/* The files of a running process, which may see another tree than the compiler does. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "debuginfo/consult.h"
#include "support/files.h"
#include "target/program.h"

#define DELETED " (deleted)"

static const char *entry_of(gint64 pid, const char *name)
{
	consult_unrepeatable();
	return arena_printf("/proc/%" G_GINT64_FORMAT "/%s", pid, name);
}

/* What cannot be looked at does not count as different. */
static bool files_differ(const char *first, const char *second)
{
	struct stat a, b;

	return !stat(first, &a) &&
	       (stat(second, &b) || a.st_dev != b.st_dev || a.st_ino != b.st_ino);
}

const char *process_root(gint64 pid)
{
	const char *root = entry_of(pid, "root");

	return files_differ(root, "/") ||
			       files_differ(entry_of(pid, "ns/mnt"), "/proc/self/ns/mnt") ?
		       root :
		       NULL;
}

const char *process_objection(gint64 pid)
{
	const char *status = pid > 0 ? file_read(entry_of(pid, "status"), NULL) : NULL;
	const char *line = status ? strstr(status, "\nTgid:") : NULL;
	gint64 leader = line ? g_ascii_strtoll(line + strlen("\nTgid:"), NULL, 10) : pid;

	if (programs_choice()->in_guest)
		return "with --vm the guest has not started yet, so no number can name a process of it";
	if (!status)
		return "there is no such process";
	return leader == pid ? NULL :
			       arena_printf("it is a thread of process %" G_GINT64_FORMAT, leader);
}

/*
 * /proc shows a path from the compiler's root if it can, or else from the top of the process's
 * mounts. A file that no path leads to any more can still be opened by @link.
 */
static struct program_file file_behind(gint64 pid, const char *link, const char *shown)
{
	const char *root = process_root(pid), *why_not;
	const char *top = arena_take(g_file_read_link(entry_of(pid, "root"), NULL));
	struct program_file file;

	if (root && top && g_str_has_prefix(shown, top) && shown[strlen(top)] == '/')
		shown += strlen(top);
	if (program_resolve(root, shown, &file, &why_not) &&
	    !files_differ(link, program_path_here(file)))
		return file;
	if (g_str_has_suffix(shown, DELETED))
		shown = arena_strndup(shown, strlen(shown) - strlen(DELETED));
	return (struct program_file){ link, NULL, shown };
}

bool process_program(gint64 pid, struct program_file *file, const char **why_not)
{
	const char *link = entry_of(pid, "exe"), *shown;

	*why_not = process_objection(pid);
	if (*why_not)
		return false;
	shown = arena_take(g_file_read_link(link, NULL));
	if (shown)
		*file = file_behind(pid, link, shown);
	else if (errno == EACCES)
		*why_not = "it belongs to another user, so only root can see its files";
	else
		*why_not = "it runs no program: it is a kernel thread, or it has ended";
	return shown;
}

program_mapping_list process_mappings(gint64 pid)
{
	const char *text = file_read(entry_of(pid, "maps"), NULL);
	g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
	program_mapping_list mappings = { 0 };

	for (char **line = lines; *line && **line; line++) {
		/* START-END PERMISSIONS OFFSET DEVICE INODE PATH */
		g_auto(GStrv) fields = g_strsplit(*line, " ", 6);
		struct program_mapping mapping = { 0 };
		const char *path, *link;
		char *dash;

		if (g_strv_length(fields) < 6 || !strchr(fields[1], 'x'))
			continue;
		mapping.start = g_ascii_strtoull(fields[0], &dash, 16);
		mapping.end = g_ascii_strtoull(dash + 1, NULL, 16);
		mapping.offset = g_ascii_strtoull(fields[2], NULL, 16);
		path = arena_strdup(g_strchug(fields[5]));
		link = arena_printf("map_files/%" G_GINT64_MODIFIER "x-%" G_GINT64_MODIFIER "x",
				    mapping.start, mapping.end);
		if (*path == '/' && strchr(fields[1], 'p'))
			mapping.file = file_behind(pid, entry_of(pid, link), path);
		vec_push(&mappings, mapping);
	}
	return mappings;
}
