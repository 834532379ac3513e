// SPDX-License-Identifier: GPL-2.0-or-later
#define _GNU_SOURCE
#include "runner/vm.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "abi/guest.h"
#include "debuginfo/progress.h"
#include "runner/message.h"
#include "runner/qemu.h"
#include "runner/signals.h"
#include "runner/stall.h"
#include "runner/terminal.h"
#include "runner/wire_sink.h"

enum { TICK_MS = 250, LAST_WORDS_MS = 10000, LOG_KEPT = 256 * 1024, INTERRUPTS_TO_KILL = 3 };

enum outcome { VM_RUNNING, VM_FINISHED, VM_DIED, VM_HUNG, VM_CANCELLED };

struct vm {
	const struct run_options *options;
	const struct module *module;
	struct sink *sink;
	struct qemu qemu;
	struct frame_reader reader, sink_reader;
	GString *log;
	enum outcome outcome;
	int signals, status, interrupts;
	bool booted, wants_input, output_lost, next_file_wanted;
};

static void vm_send_text(const struct vm *vm, enum frame_type type, const char *text)
{
	frame_send(vm->qemu.wire, type, 0, text, strlen(text));
}

static void vm_send_job(struct vm *vm)
{
	g_autofree char *here = g_get_current_dir();
	g_autofree char *folder =
		g_strconcat(vm->options->vm.root ? SP_GUEST_HOST : "", here, NULL);
	struct present present = { 0 };

	progress_end();
	clock_gettime(CLOCK_REALTIME, &present.time);
	if (getrandom(present.seed, sizeof(present.seed), 0) < 0)
		message_warning("cannot seed the guest's random numbers: %s", g_strerror(errno));
	frame_send(vm->qemu.wire, FRAME_PRESENT, 0, &present, sizeof(present));
	vm_send_text(vm, FRAME_FOLDER, folder);
	for (char **variable = environ; *variable; variable++)
		vm_send_text(vm, FRAME_ENVIRONMENT, *variable);
	for (char **argument = vm->options->argv; *argument; argument++)
		vm_send_text(vm, FRAME_ARGUMENT, *argument);
	if (vm->module)
		frame_send(vm->qemu.wire, FRAME_MODULE, 0, vm->module->bytes, vm->module->size);
	vm_send_text(vm, FRAME_GO, "");
	vm->booted = true;
	vm->wants_input = vm->options->command || (vm->module && vm->module->meta.input);
}

static void vm_output_failed(struct vm *vm)
{
	if (!vm->output_lost)
		frame_send(vm->qemu.wire, FRAME_SIGNAL, SIGTERM, NULL, 0);
	vm->output_lost = true;
}

static void vm_take_frames(struct vm *vm)
{
	if (!frame_reader_fill(&vm->reader, vm->qemu.wire))
		vm->outcome = VM_DIED;
	for (struct frame frame; frame_reader_next(&vm->reader, &frame);) {
		if (frame.type == FRAME_ALIVE && !vm->booted) {
			vm_send_job(vm);
		} else if (frame.type == FRAME_MORE) {
			vm->wants_input = true;
		} else if (frame.type == FRAME_STDOUT) {
			if (stall_write(STDOUT_FILENO, frame.bytes, frame.size) < frame.size)
				vm_output_failed(vm);
		} else if (frame.type == FRAME_STDERR) {
			write_all(STDERR_FILENO, frame.bytes, frame.size);
		} else if (frame.type == FRAME_SINK) {
			if (!wire_sink_feed(&vm->sink_reader, &frame, vm->sink))
				vm_output_failed(vm);
		} else if (frame.type == FRAME_EXIT) {
			vm->status = (int)frame.number;
			vm->outcome = VM_FINISHED;
		}
	}
}

static bool vm_take_log(struct vm *vm)
{
	char bytes[4096];
	ssize_t size = read(vm->qemu.console, bytes, sizeof(bytes));

	for (ssize_t i = 0; i < size; i++)
		if (bytes[i] != '\r')
			g_string_append_c(vm->log, bytes[i]);
	if (vm->log->len > 2UL * LOG_KEPT)
		g_string_erase(vm->log, 0, LOG_KEPT);
	return size > 0;
}

/* Some complaints are logged without a panic, and one may be under way as the job ends. */
static bool log_shows_trouble(const GString *log)
{
	return g_regex_match_simple(
		"\\] ((\\[ )?BUG[: ]|WARNING: |Oops|Kernel panic|INFO: task .* blocked|"
		"rcu: INFO: .* stall|general protection fault|-+\\[ cut here)",
		log->str, G_REGEX_RAW, 0);
}

/* The guest's init sends one byte when it has booted, and waits for one. */
static void vm_take_greeting(struct vm *vm)
{
	char byte;

	if (read(vm->qemu.wire, &byte, 1) == 1)
		qemu_proceed(&vm->qemu, !log_shows_trouble(vm->log));
	else
		vm->outcome = VM_DIED;
}

static void vm_take_input(struct vm *vm)
{
	char bytes[32768];
	ssize_t size = read(STDIN_FILENO, bytes, sizeof(bytes));

	frame_send(vm->qemu.wire, FRAME_STDIN, 0, bytes, MAX(size, 0));
	vm->wants_input = false;
}

/* Also called in the middle of a write that waits for its reader. */
static int vm_take_signals(void *data)
{
	struct vm *vm = data;

	for (int number; (number = signals_next(vm->signals));) {
		vm->next_file_wanted |= number == SIGUSR2;
		if (number == SCRAPE_SIGNAL && vm->booted && vm->options->metrics)
			frame_send(vm->qemu.wire, FRAME_SIGNAL, number, NULL, 0);
		if (number == SIGUSR2 || number == SIGCHLD || number == SCRAPE_SIGNAL)
			continue;
		if (!vm->booted || ++vm->interrupts >= INTERRUPTS_TO_KILL) {
			vm->outcome = VM_CANCELLED;
			vm->status = 128 + number;
		} else {
			frame_send(vm->qemu.wire, FRAME_SIGNAL, number, NULL, 0);
		}
	}
	return vm->interrupts;
}

static void vm_relay(struct vm *vm)
{
	long silent_ms = 0;

	while (vm->outcome == VM_RUNNING) {
		struct pollfd fds[] = {
			{ vm->qemu.wire, POLLIN, 0 },
			{ vm->qemu.console, POLLIN, 0 },
			{ vm->wants_input && terminal_is_ours() ? STDIN_FILENO : -1, POLLIN, 0 },
			{ vm->signals, POLLIN, 0 },
		};
		gint64 start = g_get_monotonic_time();

		/* Only time spent waiting counts, so a slow reader or Ctrl-Z is not a hang. */
		poll(fds, G_N_ELEMENTS(fds), TICK_MS);
		silent_ms += MIN((g_get_monotonic_time() - start) / 1000, TICK_MS);
		if (fds[1].revents && !vm_take_log(vm))
			vm->outcome = VM_DIED;
		if (fds[2].revents)
			vm_take_input(vm);
		if (fds[3].revents)
			vm_take_signals(vm);
		if (vm->next_file_wanted && vm->sink) {
			vm->next_file_wanted = false;
			vm->sink->next_file(vm->sink);
		}
		if (fds[0].revents) {
			silent_ms = 0;
			(vm->qemu.proceeded ? vm_take_frames : vm_take_greeting)(vm);
		}
		if (silent_ms > vm->options->vm.timeout_s * 1000)
			vm->outcome = VM_HUNG;
	}
}

static void vm_finish_log(struct vm *vm)
{
	gint64 deadline = g_get_monotonic_time() + LAST_WORDS_MS * 1000L;
	struct pollfd console = { vm->qemu.console, POLLIN, 0 };

	while (g_get_monotonic_time() < deadline)
		if (poll(&console, 1, TICK_MS) > 0 && !vm_take_log(vm))
			break;
}

static int vm_conclude(struct vm *vm)
{
	if (vm->outcome == VM_HUNG)
		qemu_interrupt(&vm->qemu);
	if (vm->outcome == VM_FINISHED && !log_shows_trouble(vm->log))
		qemu_stop(&vm->qemu);
	if (vm->outcome == VM_CANCELLED)
		return vm->status;
	vm_finish_log(vm);
	if (vm->outcome == VM_FINISHED && !log_shows_trouble(vm->log))
		return vm->output_lost && !vm->status ? EXIT_FAILURE : vm->status;

	if (vm->outcome == VM_HUNG)
		message_error(
			"the guest hung: nothing came from it for %ld s%s. Its log:",
			vm->options->vm.timeout_s,
			vm->booted ?
				"" :
				" while starting; try --vm-accel=tcg or a longer --vm-timeout");
	else if (vm->booted)
		message_error("the guest's kernel failed. Its log:");
	else
		message_error("a guest of Linux %s did not start. Its log:", vm->qemu.release);
	fputs(vm->log->str, stderr);
	return EXIT_FAILURE;
}

/* A saved guest that does not come back is thrown away, and a new one is booted. */
static bool vm_boot_and_relay(struct vm *vm, const char *release)
{
	struct vm_options options = vm->options->vm;

	while (qemu_start(&vm->qemu, &options, release)) {
		progress_begin("starting a guest of Linux %s", vm->qemu.release);
		stall_watch(vm_take_signals, vm);
		vm_relay(vm);
		stall_watch(NULL, NULL);
		if (!vm->booted)
			progress_end();
		if (!vm->qemu.restored || vm->booted || vm->outcome == VM_CANCELLED)
			return true;
		message_info("the saved guest did not start");
		unlink(vm->qemu.saved);
		qemu_clear(&vm->qemu);
		g_string_truncate(vm->log, 0);
		options.cache = NULL;
		vm->outcome = VM_RUNNING;
	}
	return false;
}

int vm_run(const struct run_options *options, const struct module *module, struct sink *sink)
{
	g_autoptr(GString) log = g_string_new(NULL);
	struct vm vm = { .options = options, .module = module, .sink = sink, .log = log };
	const char *release = options->vm.release;
	int status = EXIT_FAILURE;

	vm.signals = signals_open();
	if (module && !module->meta.user) {
		if (release && strcmp(release, module->meta.release) != 0) {
			message_error(
				"%s was built for Linux %s, not %s; use --vm alone to boot its own kernel",
				module->path, module->meta.release, release);
			return EXIT_FAILURE;
		}
		release = module->meta.release;
	}
	if (vm_boot_and_relay(&vm, release))
		status = vm_conclude(&vm);
	qemu_clear(&vm.qemu);
	frame_reader_clear(&vm.reader);
	frame_reader_clear(&vm.sink_reader);
	return status;
}
