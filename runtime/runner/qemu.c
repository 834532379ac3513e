// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/qemu.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "debuginfo/release.h"
#include "runner/board.h"
#include "runner/initramfs.h"
#include "runner/message.h"
#include "runner/saved_guest.h"
#include "runner/wire.h"

#define IMAGE_PREFIX "/boot/vmlinuz-"

/* Anything wrong in the guest's kernel stops it, so that the run fails and shows the log. */
#define KERNEL_OPTIONS                                                                          \
	"loglevel=5 panic=-1 oops=panic panic_on_warn=1 softlockup_panic=1 "                    \
	"sysctl.kernel.hung_task_panic=1 sysctl.kernel.panic_on_rcu_stall=1 unknown_nmi_panic " \
	"panic_print=64 no_timer_check cryptomgr.notests"

enum { FD_WIRE = 3, FD_MONITOR, FD_INITRAMFS, FD_SAVED };

static const char *root_of(const struct vm_options *options)
{
	return options->root ? options->root : "";
}

static char *newest_release(const char *root)
{
	g_autofree char *pattern = g_strconcat(root, IMAGE_PREFIX "*", NULL);
	const char *best = NULL;
	char *release = NULL;
	glob_t found;

	if (glob(pattern, 0, NULL, &found))
		return NULL;
	for (size_t i = 0; i < found.gl_pathc; i++)
		if (!access(found.gl_pathv[i], R_OK) &&
		    (!best || release_compare(found.gl_pathv[i], best) > 0))
			best = found.gl_pathv[i];
	if (best)
		release = g_strdup(best + strlen(pattern) - 1);
	globfree(&found);
	return release;
}

/* Inside another hypervisor KVM can hang although its device exists, so there it is not a default. */
static const char *default_accel(const struct board *board)
{
	g_autofree char *cpus = NULL;

	if (!board->is_native || access("/dev/kvm", R_OK | W_OK) ||
	    !g_file_get_contents("/proc/cpuinfo", &cpus, NULL, NULL))
		return "tcg";
	return strstr(cpus, " hypervisor") ? "tcg" : "kvm";
}

static void add_words(GPtrArray *argv, const char *words)
{
	g_auto(GStrv) each = g_strsplit(words, " ", 0);

	for (char **word = each; *word; word++)
		g_ptr_array_add(argv, g_strdup(*word));
}

/*
 * With a thread for each CPU, QEMU 7.2 now and then keeps a stale translation of code that another
 * CPU has patched, as attaching any probe does, and the guest spins on a breakpoint that is gone.
 */
static const char *accel_words(const char *accel)
{
	if (!strcmp(accel, "kvm"))
		return "-accel kvm -cpu host";
	if (!strcmp(accel, "icount"))
		return "-accel tcg -icount shift=0,sleep=off";
	return !strcmp(accel, "mttcg") ? "-accel tcg,thread=multi" : "-accel tcg,thread=single";
}

static void share_add(GPtrArray *argv, const char *tag, const char *folder)
{
	g_autoptr(GString) path = g_string_new(folder);

	g_string_replace(path, ",", ",,", 0);
	add_words(argv, "-virtfs");
	g_ptr_array_add(
		argv,
		g_strdup_printf(
			"local,path=%s,mount_tag=%s,security_model=none,readonly=on,multidevs=remap",
			path->str, tag));
}

static GPtrArray *qemu_arguments(const struct vm_options *options, const struct board *board,
				 const char *accel, const char *image)
{
	GPtrArray *argv = g_ptr_array_new_with_free_func(g_free);
	bool icount = !strcmp(accel, "icount");
	g_autofree char *words = g_strdup_printf(
		"%s%s -nodefaults -no-user-config -display none -no-reboot %s -smp %ld -m %ld"
		" -chardev socket,id=wire,fd=%d -chardev socket,id=monitor,fd=%d"
		" -mon monitor,mode=control"
		" -serial stdio -device virtio-serial-pci,max_ports=2"
		" -device virtserialport,chardev=wire,nr=1"
		" -initrd /proc/self/fd/%d",
		board->qemu, board->machine, accel_words(accel),
		options->cpus ? options->cpus : 2 - icount, options->memory_mib, FD_WIRE,
		FD_MONITOR, FD_INITRAMFS);

	add_words(argv, words);
	share_add(argv, "root", options->root ? options->root : "/");
	if (options->root)
		share_add(argv, "host", "/");
	add_words(argv, "-append");
	g_ptr_array_add(argv, g_strdup_printf("console=%s " KERNEL_OPTIONS " %s", board->console,
					      options->boot ? options->boot : ""));
	add_words(argv, "-kernel");
	g_ptr_array_add(argv, g_strdup(image));
	g_ptr_array_add(argv, NULL);
	return argv;
}

/* Ctrl-C is for the guest's job and not for QEMU, which must still never outlive us. */
static void qemu_child_setup(gpointer unused)
{
	sigset_t none;

	setsid();
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}

static bool qemu_spawn(struct qemu *qemu, const struct board *board, GPtrArray *argv, int initramfs,
		       int saved)
{
	static const int targets[] = { FD_WIRE, FD_MONITOR, FD_INITRAMFS, FD_SAVED };
	g_autoptr(GError) error = NULL;
	int wire[2], monitor[2], console[2];

	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, wire) ||
	    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, monitor) ||
	    pipe2(console, O_CLOEXEC)) {
		message_error("cannot connect to a guest: %s", g_strerror(errno));
		return false;
	}
	if (!g_spawn_async_with_pipes_and_fds(
		    NULL, (const char *const *)argv->pdata, NULL,
		    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, qemu_child_setup, NULL, -1,
		    console[1], console[1], (const int[]){ wire[1], monitor[1], initramfs, saved },
		    targets, G_N_ELEMENTS(targets) - (saved < 0), &qemu->pid, NULL, NULL, NULL,
		    &error))
		message_error("--vm needs QEMU; install the package %s (%s)", board->package,
			      error->message);
	close(wire[1]);
	close(monitor[1]);
	close(console[1]);
	qemu->wire = wire[0];
	qemu->monitor = monitor[0];
	qemu->console = console[0];
	return !error;
}

static void monitor_send(const struct qemu *qemu, const char *command)
{
	g_autofree char *text = g_strdup_printf("{'execute':'%s'}", command);

	write_all(qemu->monitor, text, strlen(text));
}

/* Returns a descriptor, or -1 if the guest has to boot. */
static int saved_find(struct qemu *qemu, const struct vm_options *options, GPtrArray *argv,
		      const char *image, const GString *initramfs)
{
	int saved;

	qemu->saved = saved_guest_path(options->cache, (char **)argv->pdata, image, initramfs);
	saved = open(qemu->saved, O_RDONLY | O_CLOEXEC);
	qemu->restored = saved >= 0;
	if (qemu->restored) {
		g_ptr_array_insert(argv, 1, g_strdup("-incoming"));
		g_ptr_array_insert(argv, 2, g_strdup_printf("fd:%d", FD_SAVED));
	}
	return saved;
}

static bool guest_start(struct qemu *qemu, const struct vm_options *options,
			const struct board *board, const char *image, const GString *initramfs)
{
	const char *accel = options->accel ? options->accel : default_accel(board);
	g_autoptr(GPtrArray) argv = qemu_arguments(options, board, accel, image);
	int files = memfd_create("spile-initramfs", MFD_CLOEXEC), saved = -1;
	bool started = files >= 0 && write_all(files, initramfs->str, initramfs->len);

	if (!started)
		message_error("cannot make the guest's first file system: %s", g_strerror(errno));
	/* KVM boots quickly, and a count of instructions should owe nothing to an earlier run. */
	if (options->cache && g_str_has_suffix(accel, "tcg"))
		saved = saved_find(qemu, options, argv, image, initramfs);
	message_info("starting a %sguest of Linux %s", qemu->restored ? "saved " : "",
		     qemu->release);
	started = started && qemu_spawn(qemu, board, argv, files, saved);
	if (files >= 0)
		close(files);
	if (saved >= 0)
		close(saved);
	if (started)
		monitor_send(qemu, "qmp_capabilities");
	if (started && qemu->restored)
		qemu_proceed(qemu, false);
	return started;
}

/* A kernel that is not in /boot may have its image among its modules. */
static char *image_of(const char *root, const char *release)
{
	g_autofree char *usual = g_strconcat(root, IMAGE_PREFIX, release, NULL);
	g_autofree char *other = g_build_filename(root, "/lib/modules", release, "vmlinuz", NULL);

	return g_strdup(access(usual, R_OK) && !access(other, R_OK) ? other : usual);
}

bool qemu_start(struct qemu *qemu, const struct vm_options *options, const char *release)
{
	g_autoptr(GString) initramfs = g_string_new(NULL);
	g_autofree char *image = NULL;
	const struct board *board;

	*qemu = (struct qemu){ .release = release ? g_strdup(release) :
						    newest_release(root_of(options)) };
	if (!qemu->release) {
		message_error(
			"--vm needs a readable kernel in %s/boot; install the package linux-image-%s",
			root_of(options), options->root ? "ARCH there" : board_native_name);
		return false;
	}
	image = options->image ? g_strdup(options->image) :
				 image_of(root_of(options), qemu->release);
	if (access(image, R_OK)) {
		message_error(
			"cannot boot %s: %s; install linux-image-%s, or name a copy with --vm-image",
			image, g_strerror(errno), qemu->release);
		return false;
	}
	board = board_for(image);
	if (!board->is_native && !options->root) {
		message_error(
			"%s is for another processor, so its guest needs a system of its own; name it with spile's --sysroot, or spile-run's --vm-root",
			image);
		return false;
	}
	return initramfs_build(initramfs, options->root, qemu->release) &&
	       guest_start(qemu, options, board, image, initramfs);
}

void qemu_proceed(struct qemu *qemu, bool sound)
{
	if (qemu->saved && sound)
		saved_guest_write(qemu->saved, qemu->monitor);
	write_all(qemu->wire, "\n", 1);
	qemu->proceeded = true;
}

void qemu_interrupt(const struct qemu *qemu)
{
	monitor_send(qemu, "inject-nmi");
}

void qemu_stop(struct qemu *qemu)
{
	if (qemu->pid) {
		kill(qemu->pid, SIGKILL);
		waitpid(qemu->pid, NULL, 0);
	}
	qemu->pid = 0;
}

void qemu_clear(struct qemu *qemu)
{
	const int fds[] = { qemu->wire, qemu->console, qemu->monitor };

	qemu_stop(qemu);
	for (size_t i = 0; i < G_N_ELEMENTS(fds); i++)
		if (fds[i] > 0)
			close(fds[i]);
	g_free(qemu->release);
	g_free(qemu->saved);
}
