// SPDX-License-Identifier: GPL-2.0-or-later
/* --runtime=user: the script and its runtime are a shared object in this process. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runner/device.h"
#include "runner/message.h"
#include "runner/wire.h"

static const struct sp_user_device *script;

static long user_control(struct device *device, enum sp_control command, void *argument)
{
	errno = script->control(command, argument);
	return errno ? -1 : 0;
}

static char *user_map(struct device *device, size_t size)
{
	return script->rings();
}

static bool user_close(struct device *device, bool stay)
{
	script->close();
	return true;
}

bool device_load_user(struct device *device, const struct module *module)
{
	int fd = memfd_create("spile-script", MFD_CLOEXEC);
	g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", fd);
	void *object;

	*device = (struct device){ .control = user_control, .map = user_map, .close = user_close };
	if (fd < 0 || !write_all(fd, module->bytes, module->size)) {
		message_error("cannot load %s: %s", module->path, g_strerror(errno));
		return false;
	}
	object = dlopen(path, RTLD_NOW);
	close(fd);
	script = object ? dlsym(object, SP_USER_DEVICE) : NULL;
	device->fd = script ? script->open() : -1;
	if (device->fd < 0)
		message_error("cannot load %s: %s", module->path,
			      script ? g_strerror(errno) : dlerror());
	return device->fd >= 0;
}
