// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "support/temporary.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "support/diag.h"
#include "support/files.h"
#include "support/ownership.h"
#include "support/spawn.h"

static const char *named, *temporary;
static bool is_kept;

void temporary_configure(const char *folder, bool keeps)
{
	named = folder;
	is_kept = keeps;
}

static const char *temporary_take_named(void)
{
	const char *path = arena_take(g_canonicalize_filename(named, NULL));
	const char *objection;

	if (access(path, F_OK) && errno != ENOENT) {
		diag_error(LOC_NONE, "cannot make the folder %s: %s", path, g_strerror(errno));
		return NULL;
	}
	objection = geteuid() ? NULL : private_folder_make(path);
	if (!objection)
		return folder_make(path) ? path : NULL;
	diag_warning(LOC_NONE, "not using the temporary folder %s: %s", path, objection);
	diag_hint("name one that only root can change, or use -k");
	consult_unrepeatable();
	named = NULL;
	return NULL;
}

static const char *temporary_make(void)
{
	const char *parent = arena_take(g_canonicalize_filename(g_get_tmp_dir(), NULL));
	const char *objection = parent_folder_objection(parent);
	char *path;

	if (objection && strcmp(parent, P_tmpdir) != 0) {
		diag_warning(LOC_NONE, "not using the temporary folder %s: %s", parent, objection);
		diag_hint("set TMPDIR to one that only root can change");
		consult_unrepeatable();
		parent = P_tmpdir;
		objection = parent_folder_objection(parent);
	}
	path = path_join(parent, "spileXXXXXX");
	if (!objection && mkdtemp(path))
		return path;
	diag_error(LOC_NONE, "cannot make a temporary folder in %s: %s", parent,
		   objection ? objection : g_strerror(errno));
	return NULL;
}

const char *temporary_folder(void)
{
	if (!temporary && named)
		temporary = temporary_take_named();
	if (!temporary && !named)
		temporary = temporary_make();
	programs_set_temporary(temporary);
	return temporary;
}

const char *temporary_folder_for_make(const char *name)
{
	const char *folder =
		temporary_folder() ? arena_printf("%s/spile-%s", temporary, name) : NULL;

	if (!folder)
		return NULL;
	if (g_regex_match_simple("[^-A-Za-z0-9/._+@~^!{}\\x80-\\xff]", folder, G_REGEX_RAW, 0)) {
		diag_error(LOC_NONE,
			   "kbuild cannot work in '%s', since the path has a space or punctuation",
			   folder);
		diag_hint("name a plainer folder with TMPDIR or --tmpdir");
		return NULL;
	}
	tree_remove(folder);
	return folder_make(folder) ? folder : NULL;
}

void temporary_folder_finish(void)
{
	if (temporary && is_kept)
		fprintf(stderr, "Keeping temporary directory \"%s\"\n", temporary);
	else if (temporary && !named)
		tree_remove(temporary);
	temporary = NULL;
}

const char *temporary_folder_made(void)
{
	return named ? NULL : temporary;
}
