// SPDX-License-Identifier: GPL-2.0-or-later
/* Files under /proc/systemtap/MODULE, whose readers and writers run handlers. */
#include <string.h>

#include "probes/family.h"

static const struct attachment attachment = { "sp_family_procfs", 13, PHASE_REPORT,
					      .means = "a file under /proc" };

enum { NAME_MOST = 255, PATH_MOST = 1024, SIZE_MOST = 64 << 20 };

/* Those of the script so far. */
static string_list paths;

static const char *path_objection(const char *path)
{
	g_auto(GStrv) names = g_strsplit(path, "/", 0);

	if (!*path || strlen(path) > PATH_MOST)
		return arena_printf("it must have from 1 to %d bytes", PATH_MOST);
	if (!strcmp(path, "__stdin"))
		return "standard input comes through input.char and input.line";
	for (char **name = names; *name; name++) {
		if (!**name || !strcmp(*name, ".") || !strcmp(*name, ".."))
			return "write names with single slashes between them, and no . or ..";
		if (strlen(*name) > NAME_MOST)
			return arena_printf("a name may have %d bytes", NAME_MOST);
	}
	vec_each(other, paths) {
		size_t shorter = MIN(strlen(path), strlen(other));

		if (!strncmp(path, other, shorter) &&
		    (path[shorter] == '/' || other[shorter] == '/'))
			return arena_printf(
				"another probe has '%s', and a name cannot be both a file and a folder",
				other);
	}
	return NULL;
}

static gint64 size_check(gint64 size, const char *name, struct loc loc,
			 struct resolution *resolution)
{
	if (size < 1 || size > SIZE_MOST)
		resolution_refuse(resolution, problem_new(loc, "%s is out of range", name),
				  arena_printf("it must be a number from 1 to %d", SIZE_MOST));
	return size;
}

/* The larger, so that -D also reaches an alias's file. 0 is the runtime's default. */
static gint64 size_choose(const struct point *point, struct resolution *resolution)
{
	const struct component *given = point_component(point, "maxsize");
	const char *defined = names_get(resolution->defines, "STP_PROCFS_BUFSIZE");
	gint64 own = 0, common = 0;

	if (given)
		own = size_check(given->argument->number, "maxsize()", given->loc, resolution);
	if (defined)
		common = size_check(number_parse(defined, &common) ? common : 0,
				    "-DSTP_PROCFS_BUFSIZE", point->loc, resolution);
	return MAX(own, common);
}

static void procfs_resolve(const struct point *point, struct resolution *resolution)
{
	const struct expr *named = point->components.at[0].argument;
	const struct component *umask = point_component(point, "umask");
	const char *path = named ? named->text : "command", *objection = path_objection(path);
	bool writes = point_component(point, "write");
	gint64 size = size_choose(point, resolution);
	struct site *site;

	if (objection)
		resolution_refuse(resolution,
				  problem_new(named ? named->loc : point->loc,
					      "'%s' cannot be the path of a procfs file", path),
				  objection);
	else if (umask && umask->argument->number & ~0777)
		resolution_refuse(resolution, problem_new(umask->loc, "umask() is out of range"),
				  "it must be from 0 to 0777; write it in octal");
	if (resolution->problem)
		return;
	vec_push(&paths, path);
	site = site_add(resolution, &procfs_family, &attachment, point->components);
	site->symbol = path;
	site->args[SP_PROCFS_MODE] =
		(writes ? 0222 : 0444) & ~(umask ? umask->argument->number : 0077);
	site->args[SP_PROCFS_WRITES] = writes;
	site->args[SP_PROCFS_SIZE] = size;
}

struct context exchange_context(bool writable)
{
	struct context context = { 0 };

	vec_push(&context.variables,
		 ((struct context_variable){ .name = "$value",
					     .formula =
						     expr_text(EXPR_APPLY, LOC_NONE, "__value_get"),
					     .setter = writable ? "__value_set" : NULL,
					     .appender = writable ? "__value_append" : NULL }));
	return context;
}

static struct context procfs_context(struct site *site)
{
	return exchange_context(!site->args[SP_PROCFS_WRITES]);
}

#define ACCESSES(file) file ".read", file ".read.maxsize(number)", file ".write"
#define FORMS(file) ACCESSES(file), ACCESSES(file ".umask(number)")

const struct family procfs_family = {
	.patterns = (const char *const[]){ FORMS("procfs"), FORMS("procfs(string)"), NULL },
	.resolve = procfs_resolve,
	.context = procfs_context,
};
