// SPDX-License-Identifier: GPL-2.0-or-later
/* A command's record is a checksum of the rest, its module, its warnings, and what it consulted. */
#include "driver/repeat.h"

#include <stdio.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "debuginfo/consult.h"
#include "debuginfo/progress.h"
#include "support/cache.h"
#include "support/files.h"

#define KIND "command"
#define RECORD "record"

static const char *key;
static GString *warnings;

static bool needs_passes(const struct options *options)
{
	for (int pass = 1; pass < PASSES; pass++)
		if (options->verbosity[pass - 1])
			return true;
	return options->task != TASK_RUN || options->last_pass < 4 || options->coverage ||
	       !cache_folder() || !cache_is_lasting();
}

/* All that steers the passes and is no file or variable. A terminal gets its warnings in colour. */
static const char *command_key(char **argv)
{
	string_list inputs = { 0 };
	struct utsname system = { 0 };

	uname(&system);
	vec_push(&inputs, file_stamp("/proc/self/exe"));
	vec_push(&inputs, arena_take(g_get_current_dir()));
	vec_push(&inputs, arena_printf("%s %u %u %d", system.release, geteuid(), getegid(),
				       progress_is_drawn()));
	while (*++argv)
		vec_push(&inputs, *argv);
	return cache_key(inputs);
}

static const char *checksum(const char *bytes, size_t size)
{
	return arena_take(g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes, size));
}

static const char *after(const char *text)
{
	return text + strlen(text) + 1;
}

const char *repeat_find(const struct options *options, char **argv)
{
	const char *folder, *record, *end, *module, *notes;
	size_t size = 0;

	if (needs_passes(options)) {
		consult_unrepeatable();
		return NULL;
	}
	key = command_key(argv);
	warnings = g_string_new(NULL);
	diag_copy_to(warnings);
	folder = cache_find(KIND, key);
	record = folder ? file_read(path_join(folder, RECORD), &size) : NULL;
	if (!record || strlen(record) == size)
		return NULL;
	end = record + size;
	module = after(record);
	if (strcmp(record, checksum(module, end - module)) != 0)
		return NULL;
	notes = after(after(module));
	if (!consult_again(notes, end - notes) || !cache_has(module))
		return NULL;
	fputs(after(module), stderr);
	if (options->verbosity[PASSES - 1])
		fputs("Passes 1 to 4: skipped, since nothing has changed.\n", stderr);
	return module;
}

static bool leave_empty(const char *folder, void *unused)
{
	return true;
}

void repeat_remember(const char *module)
{
	g_autoptr(GString) notes = consult_finish();
	g_autoptr(GString) record = g_string_new(NULL);
	const char *folder, *sum;

	if (!key || !notes || !diag_flush())
		return;
	g_string_append_printf(record, "%s%c%s%c", module, 0, warnings->str, 0);
	g_string_append_len(record, notes->str, (gssize)notes->len);
	sum = checksum(record->str, record->len);
	g_string_prepend_len(record, sum, (gssize)strlen(sum) + 1);
	folder = cache_entry(KIND, key, leave_empty, NULL);
	/* One that a crash cuts short fails its checksum, and that costs only time. */
	if (folder)
		file_write_unsynced(path_join(folder, RECORD), record->str, record->len);
}
