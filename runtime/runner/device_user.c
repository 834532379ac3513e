// SPDX-License-Identifier: GPL-2.0-or-later
/* --runtime=user: the script is a shared object, and this process holds its runtime. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/session.h"
#include "runner/device.h"
#include "runner/message.h"
#include "runner/wire.h"
#include "user/platform.h"

struct sp_script sp_script;

static int user_set(const struct sp_setting *setting)
{
	enum sp_type type;
	sp_ulong size;
	char *value = sp_session_setting(setting->index, &type, &size);

	if (!value)
		return EINVAL;
	if (type == SP_TYPE_LONG)
		memcpy(value, &setting->number, size);
	else if (g_strlcpy(value, (const char *)setting->text, size) >= size)
		return E2BIG;
	return 0;
}

static int user_dispatch(struct device *device, enum sp_control command, void *argument)
{
	eventfd_t wakes;

	switch (command) {
	case SP_CONTROL_SETUP:
		return sp_session_set_up(argument) ? 0 : ENOMEM;
	case SP_CONTROL_SET:
		return user_set(argument);
	case SP_CONTROL_BEGIN:
		return sp_session_begin() ? 0 : EINVAL;
	case SP_CONTROL_STATUS:
		eventfd_read(device->fd, &wakes);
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
	case SP_CONTROL_DETACH:
	case SP_CONTROL_METADATA:
		break;
	}
	return ENOTSUP;
}

static long user_control(struct device *device, enum sp_control command, void *argument)
{
	errno = user_dispatch(device, command, argument);
	return errno ? -1 : 0;
}

static char *user_map(struct device *device, size_t size)
{
	sp_ulong whole;

	return sp_session_rings(&whole);
}

static bool user_close(struct device *device, bool stay)
{
	sp_session_abandon();
	sp_session_free();
	return true;
}

bool device_load_user(struct device *device, const struct module *module)
{
	int fd = memfd_create("spile-script", MFD_CLOEXEC);
	g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", fd);
	const struct sp_script *script = NULL;
	void *object;

	*device = (struct device){
		.fd = sp_user_init(),
		.control = user_control,
		.map = user_map,
		.close = user_close,
	};
	if (fd < 0 || device->fd < 0 || !write_all(fd, module->bytes, module->size)) {
		message_error("cannot load %s: %s", module->path, g_strerror(errno));
		return false;
	}
	object = dlopen(path, RTLD_NOW);
	close(fd);
	if (object)
		script = dlsym(object, "sp_script");
	if (!script) {
		message_error("cannot load %s: %s", module->path, dlerror());
		return false;
	}
	sp_script = *script;
	sp_session_set_reader(true);
	return true;
}
