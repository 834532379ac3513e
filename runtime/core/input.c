// SPDX-License-Identifier: GPL-2.0-or-later
/* input.char and input.line. For each byte the probes that it is due to run in the script's order. */
#include "core/context.h"
#include "core/session.h"

static const struct sp_group *inputs;
static struct sp_exchange line;

static void byte_feed(char byte)
{
	char text[] = { byte, '\0' };
	struct sp_exchange character = { .text = text, .length = !!byte, .size = sizeof(text) };

	/* A line that is cut still ends with its newline. */
	if (byte && line.length < line.size - (byte == '\n' ? 1 : 2))
		line.text[line.length++] = byte;
	line.text[line.length] = '\0';
	for (sp_u32 i = 0; i < inputs->count; i++) {
		const struct sp_site *site = &inputs->sites[i];

		if (!site->args[SP_INPUT_LINES])
			sp_report_exchange(site, &character);
		else if (byte == '\n')
			sp_report_exchange(site, &line);
	}
	if (byte == '\n')
		line.length = 0;
}

void sp_input_feed(const char *bytes, sp_ulong count)
{
	for (sp_ulong i = 0; i < count && sp_is_running() && inputs; i++)
		byte_feed(bytes[i]);
}

static void input_attach(struct sp_ctx *c, const struct sp_group *group)
{
	line.size = sp_script.limits.string_size;
	line.text = sp_os_alloc(line.size);
	if (line.text)
		inputs = group;
	else
		sp_attach_fail_memory(c, group->sites);
}

static void input_free(void)
{
	sp_os_free(line.text);
}

const struct sp_family sp_family_input = { .attach = input_attach, .free = input_free };
