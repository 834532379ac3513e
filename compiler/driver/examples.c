// SPDX-License-Identifier: GPL-2.0-or-later
#include "driver/examples.h"

#include <stdio.h>
#include <string.h>

#include "driver/paths.h"
#include "support/files.h"

static const char *examples_folder(void)
{
	return path_join(data_folder("tapset"), "tools");
}

static const char *example_name(const char *path)
{
	const char *file = strrchr(path, '/') + 1;

	return arena_strndup(file, strcspn(file, "."));
}

/* Returns null after reporting that there is none. */
static const char *example_path(const char *name)
{
	string_list paths = folder_list(examples_folder()), names = { 0 };
	struct nearest nearest = { .wanted = name };

	vec_each(path, paths) {
		const char *stem = example_name(path);

		if (!strcmp(name, strrchr(path, '/') + 1) || !strcmp(name, stem))
			return path;
		nearest_offer(&nearest, stem);
		vec_push(&names, stem);
	}
	diag_error(LOC_NONE, "there is no example called '%s'", name);
	diag_hint("%s",
		  nearest_hint(&nearest, arena_printf("the examples are %s", names_join(names))));
	return NULL;
}

bool example_exists(const char *name)
{
	return name_is_identifier(name) &&
	       file_exists(arena_printf("%s/%s.stp", examples_folder(), name));
}

/* Each opens with a comment that says what it shows and how to run it. */
void examples_print(void)
{
	string_list paths = folder_list(examples_folder());

	vec_each(path, paths) {
		const char *text = file_read(path, NULL);
		g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", 0);

		printf("%s%s\n", path == paths.at[0] ? "" : "\n", example_name(path));
		for (char **line = lines; *line && **line; line++)
			if (g_str_has_prefix(*line, "//"))
				printf("%s%s\n", (*line)[2] ? " " : "", *line + 2);
	}
}

void example_open(struct options *options)
{
	const char *text;
	g_auto(GStrv) words = NULL;

	if (!options->script_path) {
		diag_error(LOC_NONE, "--example needs a name");
		diag_hint("'spile --example' alone lists them");
		return;
	}
	options->script_path = example_path(options->script_path);
	text = options->script_path ? file_read(options->script_path, NULL) : NULL;
	words = g_strsplit(text && g_str_has_prefix(text, "#!") ?
				   arena_strndup(text, strcspn(text, "\n")) :
				   "",
			   " -D", 0);
	for (char **word = words; *word; word++) {
		size_t length = strcspn(*word, "=");
		const char *name = arena_strndup(*word, length);

		if (word != words && (*word)[length] && !names_get(options->settings.defines, name))
			names_put(&options->settings.defines, name,
				  arena_strdup(*word + length + 1));
	}
}
