// SPDX-License-Identifier: GPL-2.0-or-later
/* A script in the running kernel: loading it, or saying why it cannot be loaded. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "abi/guest.h"
#include "debuginfo/elf_file.h"
#include "runner/device.h"
#include "runner/message.h"
#include "runner/signature.h"

#define CONTROL_PATH "/proc/" SP_CONTROL_PREFIX

static bool file_has(const char *path, const char *text)
{
	g_autofree char *content = NULL;

	return g_file_get_contents(path, &content, NULL, NULL) && strstr(content, text);
}

/* Returns "" if the kernel does not say. */
static char *running_build_id(void)
{
	g_autofree char *notes = NULL;
	size_t size = 0;

	g_file_get_contents("/sys/kernel/notes", &notes, &size, NULL);
	return notes_build_id(notes, size);
}

/* Offsets and addresses are compiled in, so even another build of the same release will not do. */
static bool kernel_matches(const struct module *module)
{
	const struct metadata *meta = &module->meta;
	g_autofree char *build_id = running_build_id();
	struct utsname system;

	if (!uname(&system) && strcmp(system.release, meta->release) != 0) {
		message_error(
			"the script was built for Linux %s, and this machine runs %s; build it with -r %s, " SP_TRY_A_GUEST,
			meta->release, system.release, system.release);
		return false;
	}
	if (*build_id && *meta->build_id && strcmp(build_id, meta->build_id) != 0) {
		message_error(
			"the script was built for another build of Linux %s (build id %s, running %s); if the kernel was updated, reboot or build the script again",
			meta->release, meta->build_id, build_id);
		return false;
	}
	return true;
}

/* With either switched off, the kernel accepts a probe and then never calls it. */
static bool hooks_are_enabled(void)
{
	if (file_has("/sys/kernel/debug/kprobes/enabled", "0"))
		message_warning(
			"kprobes are switched off, so return probes and some others see nothing; write 1 to /sys/kernel/debug/kprobes/enabled");
	if (!file_has("/proc/sys/kernel/ftrace_enabled", "0"))
		return true;
	message_error(
		"ftrace is switched off, so function probes would see nothing; run 'sysctl kernel.ftrace_enabled=1'");
	return false;
}

static void explain_refusal(const char *name, int error)
{
	g_autofree char *folder = g_strconcat("/sys/module/", name, NULL);

	if (error == ENOSYS)
		message_error(
			"this kernel was built without loadable modules; boot another, " SP_TRY_A_GUEST);
	else if (error == EPERM && geteuid() != 0)
		message_error(
			"loading a script into the kernel needs root; use sudo, " SP_TRY_A_GUEST);
	else if (error == EPERM && file_has("/proc/sys/kernel/modules_disabled", "1"))
		message_error(
			"kernel.modules_disabled is set, and only a reboot clears it; reboot, " SP_TRY_A_GUEST);
	else if (error == EPERM)
		message_error(
			"the kernel refused the module: this process lacks CAP_SYS_MODULE, as in most containers, or the kernel is in lockdown; run on the host, " SP_TRY_A_GUEST);
	else if (error == EEXIST)
		message_error(
			"a module named %s is loaded already; attach to it with -A, remove it with -d, or rename this one with -R",
			name);
	else if (error == EINVAL && g_file_test(folder, G_FILE_TEST_EXISTS))
		message_error("a part of the kernel is called %s; rename this module with -R",
			      name);
	else
		message_error("the kernel refused the module: %s; dmesg may say why",
			      g_strerror(error));
}

static long kernel_control(struct device *device, enum sp_control command, void *argument)
{
	return ioctl(device->fd, command, argument);
}

static char *kernel_map(struct device *device, size_t size)
{
	void *rings = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, device->fd, 0);

	return rings == MAP_FAILED ? NULL : rings;
}

/* A child between fork and exec, or a runner that is dying, may hold the control file a little longer. */
static bool module_delete(const char *name, int tries)
{
	while (syscall(SYS_delete_module, name, O_NONBLOCK)) {
		if (errno != EWOULDBLOCK || !tries--)
			return false;
		usleep(10000);
	}
	return true;
}

static bool kernel_unload(const char *name)
{
	if (!module_delete(name, 100)) {
		message_error("cannot remove the module %s: %s", name, g_strerror(errno));
		return false;
	}
	message_info("removed module %s", name);
	return true;
}

/* Removes what runners that were killed have left. Only a namesake of @next is worth waiting for. */
static void orphans_clear(const char *next)
{
	glob_t found;

	if (glob(CONTROL_PATH "*", 0, NULL, &found))
		return;
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *name = found.gl_pathv[i] + strlen(CONTROL_PATH);
		g_autofree char *flag = g_strdup_printf("/sys/module/%s/parameters/orphaned", name);

		if (file_has(flag, "1") && module_delete(name, strcmp(name, next) ? 0 : 1000))
			message_info("removed module %s, whose runner had died", name);
	}
	globfree(&found);
}

static bool kernel_close(struct device *device, bool stay)
{
	g_autofree char *name = device->name;

	if (device->rings)
		munmap(device->rings, device->rings_size);
	if (stay)
		kernel_control(device, SP_CONTROL_DETACH, NULL);
	close(device->fd);
	return stay || kernel_unload(name);
}

static int control_open(const char *name)
{
	g_autofree char *path = g_strconcat(CONTROL_PATH, name, NULL);

	return open(path, O_RDWR | O_CLOEXEC);
}

static bool kernel_open(struct device *device, const char *name)
{
	*device = (struct device){
		.fd = control_open(name),
		.control = kernel_control,
		.map = kernel_map,
		.close = kernel_close,
	};
	if (device->fd >= 0)
		device->name = g_strdup(name);
	else if (errno == ENOENT)
		message_error("no script named %s is loaded", name);
	else if (errno == EBUSY)
		message_error("the script %s has a runner already", name);
	else
		message_error("cannot open " CONTROL_PATH "%s: %s", name, g_strerror(errno));
	return device->fd >= 0;
}

bool device_load_kernel(struct device *device, const struct module *module)
{
	int error;

	if (!kernel_matches(module) || (module->meta.hooks && !hooks_are_enabled()))
		return false;
	orphans_clear(module->name);
	error = module_insert(module);
	if (error > 0)
		explain_refusal(module->name, error);
	if (error)
		return false;
	message_info("loaded module %s", module->name);
	if (kernel_open(device, module->name))
		return true;
	kernel_unload(module->name);
	return false;
}

bool device_attach_kernel(struct device *device, const char *name, struct metadata *meta)
{
	struct sp_buffer buffer = { 0, 0 };
	g_autofree char *bytes = NULL;
	long size;

	if (!kernel_open(device, name))
		return false;
	size = kernel_control(device, SP_CONTROL_METADATA, &buffer);
	bytes = g_malloc0(MAX(size, 0) + 1);
	buffer = (struct sp_buffer){ (sp_ulong)bytes, MAX(size, 0) };
	kernel_control(device, SP_CONTROL_METADATA, &buffer);
	if (metadata_parse(meta, name, bytes, buffer.size))
		return true;
	kernel_close(device, true);
	return false;
}

bool device_delete_kernel(const char *name)
{
	struct device device;
	bool good = true;
	glob_t found;

	if (strcmp(name, "*") != 0)
		return kernel_open(&device, name) && kernel_close(&device, false);
	if (glob(CONTROL_PATH "*", 0, NULL, &found))
		return true;
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *each = found.gl_pathv[i] + strlen(CONTROL_PATH);
		int fd = control_open(each);

		if (fd >= 0)
			close(fd);
		if (fd >= 0 || errno != EBUSY)
			good &= kernel_unload(each);
	}
	globfree(&found);
	return good;
}
