// SPDX-License-Identifier: GPL-2.0-or-later
/* Each place is examined in a process of its own, since a process knows of only one kernel. */
#include "driver/doctor.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "abi/guest.h"
#include "debuginfo/elf_file.h"
#include "driver/inputs.h"
#include "driver/paths.h"
#include "link/signing.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/jobs.h"
#include "support/temporary.h"
#include "target/index.h"
#include "target/kernel.h"
#include "target/processor.h"

static bool is_healthy = true;

static void found(const char *subject, const char *text)
{
	printf("  ok       %-9s %s\n", subject, text);
}

static void lacking(const char *subject, const char *text, const char *command)
{
	printf("  PROBLEM  %-9s %s\n  %18s run: %s\n", subject, text, "", command);
	is_healthy = false;
}

static const char *install(const char *packages)
{
	return arena_printf("%sapt-get install %s", geteuid() ? "sudo " : "", packages);
}

static void program_check(const char *subject, const char *name, const char *package)
{
	const char *path = arena_take(g_find_program_in_path(name));

	if (path)
		found(subject, path);
	else
		lacking(subject, arena_printf("%s is not on the PATH", name), install(package));
}

static void own_file_check(const char *subject, const char *path)
{
	if (file_exists(path))
		found(subject, path);
	else
		lacking(subject, arena_printf("spile's own %s is missing", path),
			"make install, in spile's source, or install its package again");
}

static void compiler_check(void)
{
	const char *name = kernel_compiler();
	const char *triplet =
		processor_is_foreign() ? arena_printf("-%s-linux-gnu", processor()->gnu) : "";

	if (processor_is_foreign())
		program_check("compiler", processor_tool("gcc"), arena_printf("gcc%s", triplet));
	else
		program_check("compiler", name, strstr(name, "gcc") ? strstr(name, "gcc") : name);
	program_check("linker", processor_tool("ld"), arena_printf("binutils%s", triplet));
	program_check("make", "make", "make");
}

static bool types_work(int number, void *unused)
{
	return index_types();
}

static const char *types_remedy(const struct kernel *kernel)
{
	if (!kernel->image && kernel->running && file_exists("/sys/kernel/btf/vmlinux"))
		return geteuid() ? "sudo spile --doctor" :
				   "mount -t tracefs tracefs /sys/kernel/tracing";
	return install(arena_printf("%slinux-image-%s", kernel->image ? "--reinstall " : "",
				    kernel->release));
}

static void types_check(void)
{
	const struct kernel *kernel = kernel_get();
	const char *setting = kernel_config("CONFIG_DEBUG_INFO_BTF");
	struct outcome outcome;
	const char *reason;

	if (setting && !*setting) {
		lacking("BTF", "the kernel was built without CONFIG_DEBUG_INFO_BTF",
			install(kernel_packages(" ")));
		return;
	}
	outcome = job_run(types_work, NULL);
	if (!outcome.status) {
		found("BTF", "the kernel's types and symbols can be read");
		return;
	}
	reason = strstr(outcome.messages.at, "cannot");
	lacking("BTF", reason ? arena_strndup(reason, strcspn(reason, "\n")) : "it cannot be read",
		types_remedy(kernel));
}

static void build_check(void)
{
	const struct kernel *kernel = kernel_get();

	if (kernel_has_headers())
		found("headers", kernel->build);
	else
		lacking("headers", arena_printf("there are none in %s", kernel->build),
			install(arena_printf("linux-headers-%s", kernel->release)));
	types_check();
	compiler_check();
	own_file_check("runtime", path_join(data_folder("runtime"), "Kbuild"));
	own_file_check("runner", runner_path());
}

static void lockdown_check(void)
{
	const char *rule = kernel_signature_rule();

	if (!rule)
		found("lockdown", "the kernel loads unsigned modules");
	else if (signing_is_wanted())
		found("lockdown", arena_printf("the kernel %s, and modules will be signed", rule));
	else
		lacking("lockdown",
			arena_printf("the kernel %s, and loads only signed modules", rule),
			"spile --sign-module -e 'probe oneshot { }'  # makes a key and says how to enrol it");
}

static void kernel_examine(void)
{
	printf("Linux %s%s\n", kernel_get()->release,
	       kernel_get()->running ? ", which is running" : ", to build modules for");
	build_check();
	if (!kernel_get()->running)
		return;
	if (geteuid())
		lacking("root", "loading a script needs root", "sudo spile ...");
	else
		found("root", "this user may load modules");
	lockdown_check();
}

static bool program_is_static(const char *path)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	Elf *elf = elf_version(EV_CURRENT) ? elf_begin(fd, ELF_C_READ_MMAP, NULL) : NULL;
	bool is_static = elf_is_static(elf);

	elf_end(elf);
	if (fd >= 0)
		close(fd);
	return is_static;
}

/* A guest of another processor takes its programs from the system that --sysroot names. */
static void system_check(const char *subject, const char *name, const char *package)
{
	static const char *const folders[] = { SP_GUEST_PROGRAM_FOLDERS };
	const char *root = kernel_get()->root;

	for (size_t i = 0; root && i < G_N_ELEMENTS(folders); i++) {
		const char *path = path_join(root, folders[i], name);

		if (file_exists(path)) {
			found(subject, path);
			return;
		}
	}
	lacking(subject, arena_printf("the system of --sysroot has no %s", name),
		arena_printf("dpkg-deb -x %s_*_%s.deb %s", package, processor()->debian,
			     root ? root : "ROOT"));
}

static void guest_examine(void)
{
	const struct kernel *kernel = kernel_get();
	const char *busybox = arena_take(g_find_program_in_path("busybox"));

	printf("A guest of Linux %s (--vm)\n", kernel->release);
	if (kernel->image) {
		found("image", kernel->image);
		build_check();
	} else {
		lacking("image", "there is none that this user can read",
			install(kernel_packages(" ")));
	}
	program_check("QEMU", arena_printf("qemu-system-%s", processor()->gnu),
		      processor()->qemu_package);
	if (processor_is_foreign()) {
		system_check("busybox", "busybox", "busybox-static");
		system_check("runner", "spile-run", "spile-run");
		return;
	}
	if (busybox && program_is_static(busybox))
		found("busybox", busybox);
	else
		lacking("busybox", "there is no statically linked one on the PATH",
			install("busybox-static"));
}

static void process_examine(void)
{
	puts("A process (--runtime=user)");
	program_check("compiler", "cc", "gcc libc6-dev");
	own_file_check("runtime", user_runtime_path());
	own_file_check("runner", runner_path());
}

enum place_to_run { IN_KERNEL, IN_GUEST, IN_PROCESS, PLACES };

static bool place_work(int place, void *data)
{
	static void (*const examine[PLACES])(void) = { kernel_examine, guest_examine,
						       process_examine };
	struct options options = **(const struct options **)data;

	is_healthy = true;
	options.in_guest = place == IN_GUEST;
	inputs_choose_target(&options);
	examine[place]();
	return is_healthy;
}

static void place_take(int place, struct outcome outcome, void *data)
{
	const struct options *options = *(const struct options **)data;
	int chosen = options->in_guest		    ? IN_GUEST :
		     options->settings.user_runtime ? IN_PROCESS :
						      IN_KERNEL;

	printf("%s%s", place ? "\n" : "", outcome.output.at);
	fflush(stdout);
	fputs(outcome.messages.at, stderr);
	if (place == chosen)
		is_healthy = !outcome.status;
}

bool doctor_run(const struct options *options)
{
	/* So that a warning about either comes once, and this process removes what is temporary. */
	if (!temporary_folder() || !cache_folder())
		return false;
	jobs_run((struct jobs){ PLACES, place_work, place_take, &options });
	return is_healthy;
}
