// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * The remote shell gets only a fixed command. The script, its settings and the command of -c
 * travel in frames, so nothing of theirs is ever quoted.
 */
#include "runner/remote.h"

#include <string.h>

#include "runner/message.h"
#include "runner/wire.h"

/* ssh puts the user and host into a ProxyCommand as they are, so they may hold nothing for a shell. */
#define URI_PATTERN                                   \
	"^(?:ssh://)?(?:(\\w[\\w.@+-]*)@)?"           \
	"(?|(\\w[\\w.+-]*)|\\[([\\w:][\\w:.%-]*)\\])" \
	"(?::([0-9]{1,5}))?/?\\z"

static void option_add(GStrvBuilder *words, const char *option, const char *value)
{
	if (!value || !*value)
		return;
	g_strv_builder_add(words, option);
	g_strv_builder_add(words, value);
}

char **remote_command(const char *uri, const struct run_options *options)
{
	g_autoptr(GRegex) pattern = g_regex_new(URI_PATTERN, G_REGEX_RAW, 0, NULL);
	g_autoptr(GStrvBuilder) words = g_strv_builder_new();
	g_autofree char *command = g_strconcat(options->fleet.command, " --serve", NULL);
	g_autoptr(GMatchInfo) match = NULL;
	g_auto(GStrv) parts = NULL;

	if (!strcmp(uri, "direct:"))
		return g_strdupv((char *[]){ "/proc/self/exe", "--serve", NULL });
	if (!g_regex_match(pattern, uri, 0, &match)) {
		g_autofree char *shown = g_strescape(uri, NULL);

		message_error(
			"--remote takes ssh://[USER@]HOST[:PORT] or direct:, not '%s'; for other settings, name a Host of ~/.ssh/config",
			shown);
		return NULL;
	}
	parts = g_match_info_fetch_all(match);
	option_add(words, "ssh", "-T");
	option_add(words, "-o", "RemoteCommand=none");
	option_add(words, "-l", parts[1]);
	option_add(words, "-p", parts[3]);
	option_add(words, "--", parts[2]);
	g_strv_builder_add(words, command);
	return g_strv_builder_end(words);
}

/* The release goes on to name folders here, so it is held to the form of one. */
enum greeting remote_greeting_parse(const char *line, char **text)
{
	const char *start = strstr(line, WIRE_GREETING " ");
	g_auto(GStrv) words = start ? g_strsplit(start, " ", 0) : NULL;

	if (!words)
		return GREETING_NONE;
	if (strcmp(words[1], WIRE_VERSION) != 0)
		*text = g_strdup(
			"its spile-run speaks another protocol; install this release there");
	else if (g_strv_length(words) < 4 ||
		 !g_regex_match_simple("^[0-9][\\w.+~-]*\\z", words[3], G_REGEX_RAW, 0))
		*text = g_strdup("its kernel's release is not a name that can be built for");
	else if (!g_regex_match_simple("^\\w+\\z", words[2], G_REGEX_RAW, 0))
		*text = g_strdup("its processor has no name that can be built for");
	if (*text)
		return GREETING_REFUSED;
	*text = g_strconcat(words[3], " on ", words[2], NULL);
	return GREETING_GOOD;
}

G_GNUC_PRINTF(2, 3)
static void argument_write(GString *wire, const char *format, ...)
{
	g_autofree char *word = NULL;
	va_list args;

	va_start(args, format);
	word = g_strdup_vprintf(format, args);
	va_end(args);
	frame_append(wire, FRAME_ARGUMENT, 0, word, strlen(word));
}

static void number_write(GString *wire, char option, long number)
{
	if (number)
		argument_write(wire, "-%c%ld", option, number);
}

/* Only what the agent acts on is sent, since its release may know fewer options than this one. */
void remote_job_write(GString *wire, const struct run_options *options, const struct module *module)
{
	argument_write(wire, "spile-run");
	argument_write(wire, "-r%ld:%s", options->remote_id, options->remote_uri);
	number_write(wire, 'x', options->target);
	number_write(wire, 'N', options->namespaces);
	number_write(wire, 'b', options->buffer_mib);
	number_write(wire, 'T', options->poll_ms);
	if (options->command) {
		argument_write(wire, "-c");
		argument_write(wire, "%s", options->command);
	}
	if (options->rename)
		argument_write(wire, "-R");
	if (options->quiet)
		argument_write(wire, "-w");
	if (message_verbosity())
		argument_write(wire, "-v");
	argument_write(wire, "--");
	argument_write(wire, "%s", module->path);
	for (char **setting = options->settings; *setting; setting++)
		argument_write(wire, "%s", *setting);
	frame_append(wire, FRAME_FOLDER, 0, ".", 1);
	frame_append(wire, FRAME_MODULE, 0, module->bytes, module->size);
	frame_append(wire, FRAME_GO, options->fleet.timeout_s, NULL, 0);
	frame_append(wire, FRAME_STDIN, 0, NULL, 0);
}
