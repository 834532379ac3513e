// SPDX-License-Identifier: GPL-2.0-or-later
/* /proc has what was mapped before the start, and perf reports the rest as it happens. */
#define _GNU_SOURCE
#include "runner/mappings.h"

#include <errno.h>
#include <glob.h>
#include <linux/perf_event.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner/message.h"

enum { PAGE = 4096, FEED_SIZE = 128 * PAGE };

struct mappings {
	GPtrArray *feeds; /* of struct perf_event_mmap_page, one for each CPU */
	GString *records;
	bool lost;
};

static void record_add(struct mappings *mappings, struct sp_mapping_record mapping,
		       const char *path)
{
	size_t start = mappings->records->len, size = sizeof(struct sp_record) + sizeof(mapping) +
						      SP_RECORD_ALIGN(strlen(path) + 1);
	struct sp_record record = { size, SP_RECORD_MAPPING, 0 };

	g_string_append_len(mappings->records, (const char *)&record, sizeof(record));
	g_string_append_len(mappings->records, (const char *)&mapping, sizeof(mapping));
	g_string_append(mappings->records, path);
	while (mappings->records->len < start + size)
		g_string_append_c(mappings->records, '\0');
}

static void process_read(struct mappings *mappings, const char *path)
{
	g_autofree char *text = NULL;
	char *rest;

	g_file_get_contents(path, &text, NULL, NULL);
	rest = text;
	for (char *line, *at; (line = strsep(&rest, "\n")) && *line;) {
		struct sp_mapping_record mapping = { .pid = strtoul(path + strlen("/proc/"), NULL,
								    10) };
		const char *file = strpbrk(line, "/[");

		mapping.start = strtoull(line, &at, 16);
		mapping.size = strtoull(at + 1, &at, 16) - mapping.start;
		if (!file || at[3] != 'x')
			continue;
		mapping.offset = strtoull(at + strlen(" r-xp"), NULL, 16);
		record_add(mappings, mapping, file);
	}
}

struct mappings *mappings_start(void)
{
	struct perf_event_attr attr = { .size = sizeof(attr),
					.type = PERF_TYPE_SOFTWARE,
					.config = PERF_COUNT_SW_DUMMY,
					.mmap = 1,
					.task = 1 };
	struct mappings *mappings = g_new0(struct mappings, 1);
	glob_t found;

	mappings->feeds = g_ptr_array_new();
	mappings->records = g_string_new(NULL);
	for (long cpu = 0; cpu < sysconf(_SC_NPROCESSORS_CONF); cpu++) {
		int fd =
			(int)syscall(SYS_perf_event_open, &attr, -1, cpu, -1, PERF_FLAG_FD_CLOEXEC);
		void *feed = fd < 0 ? MAP_FAILED :
				      mmap(NULL, PAGE + FEED_SIZE, PROT_READ | PROT_WRITE,
					   MAP_SHARED, fd, 0);

		if (feed != MAP_FAILED)
			g_ptr_array_add(mappings->feeds, feed);
		if (fd >= 0)
			close(fd);
	}
	if (!mappings->feeds->len)
		message_warning(
			"cannot follow what processes map (%s), so addresses in new ones will have no names",
			g_strerror(errno));
	if (glob("/proc/[0-9]*/maps", GLOB_NOSORT, NULL, &found))
		return mappings;
	for (size_t i = 0; i < found.gl_pathc; i++)
		process_read(mappings, found.gl_pathv[i]);
	globfree(&found);
	return mappings;
}

/* The start of PERF_RECORD_MMAP and of PERF_RECORD_FORK. */
struct event {
	struct perf_event_header header;
	guint32 pid, other;
	guint64 start, size, offset;
	char path[G_MAXUINT16];
};

static void feed_drain(struct mappings *mappings, struct perf_event_mmap_page *feed)
{
	guint64 head = __atomic_load_n(&feed->data_head, __ATOMIC_ACQUIRE);
	const char *data = (const char *)feed + PAGE;
	static struct event event;

	for (guint64 tail = feed->data_tail; tail < head; tail += event.header.size) {
		size_t at = tail % FEED_SIZE,
		       size = ((const struct perf_event_header *)(data + at))->size;
		size_t first = MIN(size, FEED_SIZE - at);

		memcpy(&event, data + at, first);
		memcpy((char *)&event + first, data, size - first);
		mappings->lost |= event.header.type == PERF_RECORD_LOST;
		if (event.header.type == PERF_RECORD_MMAP)
			record_add(mappings,
				   (struct sp_mapping_record){ event.pid, 0, event.start,
							       event.size, event.offset },
				   event.path);
		else if (event.header.type == PERF_RECORD_FORK && event.pid != event.other)
			record_add(mappings, (struct sp_mapping_record){ event.pid, event.other },
				   "");
	}
	__atomic_store_n(&feed->data_tail, head, __ATOMIC_RELEASE);
}

bool mappings_drain(struct mappings *mappings, struct sink *sink, sp_u32 ring)
{
	bool delivered = true;

	for (guint i = 0; i < mappings->feeds->len; i++)
		feed_drain(mappings, mappings->feeds->pdata[i]);
	if (mappings->records->len)
		delivered =
			sink->records(sink, ring, mappings->records->str, mappings->records->len);
	g_string_truncate(mappings->records, 0);
	return delivered;
}

void mappings_stop(struct mappings *mappings)
{
	if (mappings->lost)
		message_warning(
			"processes started too fast to follow, so some user addresses have no names");
	for (guint i = 0; i < mappings->feeds->len; i++)
		munmap(mappings->feeds->pdata[i], PAGE + FEED_SIZE);
	g_ptr_array_unref(mappings->feeds);
	g_string_free(mappings->records, TRUE);
	g_free(mappings);
}
