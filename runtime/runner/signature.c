// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/signature.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "abi/guest.h"
#include "runner/message.h"

#define SIGNATURE_MARK "~Module signature appended~\n"

bool module_is_signed(const struct module *module)
{
	size_t length = strlen(SIGNATURE_MARK);

	return module->size > length &&
	       !memcmp(module->bytes + module->size - length, SIGNATURE_MARK, length);
}

static bool setting_lacks(const char *path, const char *text)
{
	g_autofree char *content = NULL;

	return g_file_get_contents(path, &content, NULL, NULL) && !strstr(content, text);
}

/* These give the same error number as lockdown, and the kernel looks at them first. */
static bool may_load_modules(void)
{
	struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3, 0 };
	struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

	return !syscall(SYS_capget, &header, sets) && sets->effective & 1U << CAP_SYS_MODULE &&
	       !setting_lacks("/proc/sys/kernel/modules_disabled", "0");
}

static bool log_gained(int log, const char *text)
{
	char line[8192];
	ssize_t size;

	while ((size = read(log, line, sizeof(line))) > 0 || (size < 0 && errno == EPIPE))
		if (size > 0 && memmem(line, size, text, strlen(text)))
			return true;
	return false;
}

/* Where signatures are enforced, only the kernel's log tells an unknown key from a wrong sum. */
static bool refusal_explain(const struct module *module, int error, int log)
{
	bool is_enforced = setting_lacks("/sys/module/module/parameters/sig_enforce", "N");
	bool is_locked = setting_lacks("/sys/kernel/security/lockdown", "[none]");
	bool by_lockdown = error == EPERM && is_locked && may_load_modules();
	const char *rule = is_locked ? "is in lockdown" : "enforces signatures";

	if (!by_lockdown && error != EKEYREJECTED && error != ENOKEY && error != EBADMSG)
		return false;
	if (!module_is_signed(module))
		message_error(
			"the kernel %s, and the module is not signed; build it with --sign-module, " SP_TRY_A_GUEST,
			rule);
	else if (by_lockdown || error == ENOKEY || log_gained(log, "unavailable key"))
		message_error(
			"the kernel %s, and does not know the key that signed the module; enrol its certificate with 'mokutil --import' and reboot, " SP_TRY_A_GUEST,
			rule);
	else if (log < 0 && is_enforced)
		message_error(
			"the kernel %s, and does not accept the module's; its key is not enrolled, or the file has changed since it was signed",
			rule);
	else
		message_error(
			"the kernel finds the module's signature wrong: the file has changed since it was signed, or the key is revoked; build it again with --sign-module");
	return true;
}

int module_insert(const struct module *module)
{
	int log = module_is_signed(module) ? open("/dev/kmsg", O_RDONLY | O_NONBLOCK | O_CLOEXEC) :
					     -1;
	int error;

	if (log >= 0)
		lseek(log, 0, SEEK_END);
	/* libkmod loads only from files, and the name may have been changed in memory. */
	error = syscall(SYS_init_module, module->bytes, module->size, "") ? errno : 0;
	if (error && refusal_explain(module, error, log))
		error = -1;
	if (log >= 0)
		close(log);
	return error;
}
