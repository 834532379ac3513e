// SPDX-License-Identifier: GPL-2.0-or-later
#include "driver/paths.h"

#include "debuginfo/consult.h"
#include "support/files.h"

const char *own_path(void)
{
	const char *program = arena_take(consult_link("/proc/self/exe"));

	return program ? program : SPILE_BINDIR "/spile";
}

static const char *beside_program(const char *path)
{
	return arena_take(
		g_canonicalize_filename(path, arena_take(g_path_get_dirname(own_path()))));
}

/* Relative places come first, so that a tree or an installation can be moved. */
const char *data_folder(const char *name)
{
	const char *const roots[] = { "..", "../share/spile",
				      file_exists(beside_program("../config.status")) ?
					      SPILE_SRCDIR :
					      SPILE_DATADIR };

	for (size_t i = 0; i < G_N_ELEMENTS(roots); i++)
		if (file_exists(beside_program(path_join(roots[i], "runtime/abi/script.h"))))
			return beside_program(path_join(roots[i], name));
	return path_join(SPILE_DATADIR, name);
}

const char *settings_folder(void)
{
	const char *named = consult_variable("SYSTEMTAP_DIR");

	return named ? named : path_join(g_get_home_dir(), ".systemtap");
}

const char *user_tapset_folder(void)
{
	const char *data = consult_variable("XDG_DATA_HOME"), *home = consult_variable("HOME");

	if (data && *data == '/')
		return path_join(data, "spile/tapset");
	return path_join(home && *home == '/' ? home : g_get_home_dir(),
			 ".local/share/spile/tapset");
}

const char *runner_path(void)
{
	return beside_program("spile-run");
}

const char *user_runtime_path(void)
{
	const char *const folders[] = { ".", "../lib/spile", SPILE_LIBDIR };
	const char *path = NULL;

	for (size_t i = 0; i < G_N_ELEMENTS(folders) && !(path && file_exists(path)); i++)
		path = beside_program(path_join(folders[i], "libspile-user.a"));
	return path;
}
