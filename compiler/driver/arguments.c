// SPDX-License-Identifier: GPL-2.0-or-later
/* The words that options come from. */
#include <string.h>

#include "driver/option_parsing.h"
#include "driver/paths.h"
#include "support/files.h"
#include "support/spawn.h"

static void words_add(string_list *words, const char *text, const char *origin)
{
	const char *objection = words_add_split(words, text);

	if (objection)
		diag_error(LOC_NONE, "cannot read the options in %s: %s", origin, objection);
}

/* The kernel passes all that follows the program on a #! line as one word. */
static bool is_interpreter_line(int argc, char **argv)
{
	const char *text;

	if (argc < 3 || *argv[1] != '-' || !strchr(argv[1], ' ') ||
	    !g_file_test(argv[2], G_FILE_TEST_IS_REGULAR))
		return false;
	text = file_read(argv[2], NULL);
	return text && g_str_has_prefix(text, "#!") &&
	       g_strstr_len(text, (gssize)strcspn(text, "\n"), argv[1]);
}

string_list options_for_scripts(int argc, char **argv)
{
	char **copy = arena_copy(argv, (argc + 1) * sizeof(*argv));
	string_list words = { 0 };
	int option, index = -1;

	optind = 0;
	for (; (option = getopt_long(argc, copy, OPTION_LETTERS, long_options, &index)) != -1;
	     index = -1) {
		if (index < 0) {
			vec_push(&words, arena_printf("-%c", option));
			if (optarg)
				vec_push(&words, optarg);
		} else if (!g_str_has_prefix(long_options[index].name, "test")) {
			vec_push(&words, arena_printf("--%s%s%s", long_options[index].name,
						      optarg ? "=" : "", optarg ? optarg : ""));
		}
	}
	return words;
}

string_list options_paths(const struct options *options)
{
	string_list paths = { 0 };

	vec_push(&paths, options->script_text);
	vec_each(argument, options->arguments)
		vec_push(&paths, argument);
	return paths;
}

string_list arguments_gather(int argc, char **argv)
{
	const char *rc = path_join(settings_folder(), "rc");
	const char *text = file_read(rc, NULL);
	string_list words = { 0 };

	vec_push(&words, "spile");
	if (text)
		words_add(&words, text, rc);
	for (int i = 1; i < argc; i++) {
		if (i == 1 && is_interpreter_line(argc, argv))
			words_add(&words, argv[i], argv[2]);
		else
			vec_push(&words, argv[i]);
	}
	return words;
}
