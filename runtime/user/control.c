// SPDX-License-Identifier: GPL-2.0-or-later
/* The controls of a script in a process, which are all that its runner sees of it. */
#include <errno.h>
#include <string.h>
#include <sys/eventfd.h>

#include "core/session.h"
#include "user/platform.h"

static int runner_event;

static int user_open(void)
{
	runner_event = sp_user_init();
	sp_session_set_reader(1);
	return runner_event;
}

static int user_set(const struct sp_setting *setting)
{
	enum sp_type type;
	sp_ulong size;
	char *value = sp_session_setting(setting->index, &type, &size);

	if (!value)
		return EINVAL;
	if (type == SP_TYPE_LONG)
		memcpy(value, &setting->number, size);
	else if (setting->length < size)
		memcpy(value, (const char *)setting->text, setting->length + 1);
	else
		return E2BIG;
	return 0;
}

static int user_control(enum sp_control command, void *argument)
{
	const struct sp_buffer *buffer = argument;
	eventfd_t wakes;

	switch (command) {
	case SP_CONTROL_SETUP:
		return sp_session_set_up(argument) ? 0 : ENOMEM;
	case SP_CONTROL_SET:
		return user_set(argument);
	case SP_CONTROL_BEGIN:
		return sp_session_begin() ? 0 : EINVAL;
	case SP_CONTROL_STATUS:
		eventfd_read(runner_event, &wakes);
		sp_session_status(argument);
		return 0;
	case SP_CONTROL_STOP:
		sp_exit();
		return 0;
	case SP_CONTROL_ABORT:
		sp_session_abort();
		return 0;
	case SP_CONTROL_END:
		sp_session_end();
		return 0;
	case SP_CONTROL_SURROUNDINGS:
		return sp_session_surround(argument) ? 0 : EINVAL;
	case SP_CONTROL_INPUT:
		sp_input_feed((const char *)buffer->address, buffer->size);
		return 0;
	case SP_CONTROL_SCRAPE:
		return sp_scrape() ? 0 : EINVAL;
	case SP_CONTROL_DETACH:
	case SP_CONTROL_METADATA:
	case SP_CONTROL_SERVE:
	case SP_CONTROL_REQUEST:
	case SP_CONTROL_ANSWER:
		break;
	}
	return ENOTSUP;
}

static void *user_rings(void)
{
	sp_ulong size;

	return sp_session_rings(&size);
}

static void user_close(void)
{
	sp_session_abandon();
	sp_session_free();
}

__attribute__((__visibility__("default"))) const struct sp_user_device sp_user_device = {
	user_open,
	user_control,
	user_rings,
	user_close,
};
