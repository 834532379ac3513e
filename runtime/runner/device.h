/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A loaded script as the runner sees it: controls, rings and a descriptor to wait on. */
#ifndef SPILE_RUNNER_DEVICE_H
#define SPILE_RUNNER_DEVICE_H

#include "abi/transport.h"
#include "runner/module.h"

struct device {
	int fd;
	char *name;
	/* As ioctl(): returns -1 and sets errno on failure. */
	long (*control)(struct device *device, enum sp_control command, void *argument);
	char *(*map)(struct device *device, size_t size);
	/* Unloads the script, unless it is to stay. */
	bool (*close)(struct device *device, bool stay);
	char *rings;
	size_t rings_size;
};

bool device_load_user(struct device *device, const struct module *module);
bool device_load_kernel(struct device *device, const struct module *module);
bool device_attach_kernel(struct device *device, const char *name, struct metadata *meta);
/* Removes a script that has no runner; "*" removes all such. */
bool device_delete_kernel(const char *name);

#endif
