// SPDX-License-Identifier: GPL-2.0-or-later
/* A survey of a kernel from the tables inside its image. */
#include <bpf/btf.h>
#include <string.h>

#include "support/files.h"
#include "target/c_type.h"
#include "target/index.h"
#include "target/survey.h"

/* Appends the pointers that lie between two symbols. */
static void words_between(const struct survey *survey, const struct image *image, const char *start,
			  const char *stop, GArray *words)
{
	guint64 from = survey_address(survey, start), to = survey_address(survey, stop);
	struct span span = image_at(image, from);

	if (from && to > from && to - from <= span.size)
		g_array_append_vals(words, span.bytes, (to - from) / sizeof(guint64));
}

static guint64 field_read(const struct image *image, const struct btf *btf, const char *type,
			  guint64 address, const char *name)
{
	const struct c_type *record = btf_find_type(btf, type);
	struct c_member member;

	if (!address || !record || !c_type_member(record, name, &member))
		return 0;
	return image_word(image, address + member.bit_offset / 8);
}

void survey_tracepoints(const struct image *image, const struct btf *btf, GArray *calls,
			GString *lines)
{
	for (guint i = 0; i < calls->len; i++) {
		guint64 call = g_array_index(calls, guint64, i);
		guint64 class = field_read(image, btf, "trace_event_call", call, "class");
		guint64 point = field_read(image, btf, "trace_event_call", call, "tp");
		const char *system = image_string(
			image, field_read(image, btf, "trace_event_class", class, "system"));
		/* An event that is no tracepoint has a name there, which leads nowhere as a pointer. */
		const char *name =
			image_string(image, field_read(image, btf, "tracepoint", point, "name"));

		if (system && name)
			g_string_append_printf(lines, "%s:%s\n", system, name);
	}
}

static void survey_probe_limits(struct survey *survey, const struct image *image)
{
	g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(guint64));

	words_between(survey, image, "__start_mcount_loc", "__stop_mcount_loc", survey->call_sites);
	words_between(survey, image, "__start_kprobe_blacklist", "__stop_kprobe_blacklist", listed);
	survey_forbid(survey, listed);
}

static const char *survey_open_image(const struct image *image, const char *folder)
{
	bool is_flat = image->flat.bytes;
	struct span types = is_flat ? flat_types(image) : image_section(image, ".BTF");
	struct span whole = image_whole(image);
	const struct btf *btf = types.bytes ? btf__new(types.bytes, types.size) : NULL;
	g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(guint64));
	struct survey survey;

	if (!btf)
		return "it has no BTF; it needs CONFIG_DEBUG_INFO_BTF";
	survey_init(&survey);
	if (!kallsyms_read(image, survey.symbols))
		return "the symbol table in its image was not found; it needs CONFIG_KALLSYMS";
	survey_probe_limits(&survey, image);
	words_between(&survey, image, "__start_ftrace_events", "__stop_ftrace_events", calls);
	if (is_flat && !survey.call_sites->len)
		flat_call_sites(&survey, image);
	if (is_flat && !calls->len)
		flat_events(&survey, image, btf, calls);
	survey_tracepoints(image, btf, calls, survey.tracepoints);
	if (!file_write(path_join(folder, INDEX_TYPES), types.bytes, types.size) ||
	    (!is_flat && !file_write(path_join(folder, INDEX_UNPACKED), whole.bytes, whole.size)))
		return "its index could not be written";
	return survey_save(&survey, folder,
			   is_flat ? flat_notes(image, types) : image_section(image, ".notes"));
}

const char *survey_image(const char *path, const char *folder)
{
	struct image image;
	const char *trouble;

	if (!image_open(&image, path))
		return arena_printf(
			"%s is damaged, or is packed with none of xz, zstd, gzip and bzip2", path);
	trouble = survey_open_image(&image, folder);
	image_close(&image);
	return trouble;
}
