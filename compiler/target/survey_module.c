// SPDX-License-Identifier: GPL-2.0-or-later
/* A survey of a module from its file. */
#include <gelf.h>
#include <string.h>

#include "abi/spile-marker.h"
#include "debuginfo/elf_file.h"
#include "support/files.h"
#include "target/index.h"
#include "target/processor.h"
#include "target/survey.h"

static void section_words(const struct image *image, const char *name, GArray *words)
{
	struct span span = image_section(image, name);

	g_array_append_vals(words, span.bytes, span.size / sizeof(guint64));
}

/* The NUL-terminated strings of a section that start with @prefix, each without it. */
static string_list section_strings(const struct image *image, const char *name, const char *prefix)
{
	struct span span = image_section(image, name);
	string_list found = { 0 };

	for (size_t at = 0; at < span.size;) {
		const char *start = (const char *)span.bytes + at;
		const char *text = arena_strndup(start, strnlen(start, span.size - at));

		if (g_str_has_prefix(text, prefix))
			vec_push(&found, text + strlen(prefix));
		at += strlen(text) + 1;
	}
	return found;
}

static int symbol_compare(gconstpointer left, gconstpointer right)
{
	const struct raw_symbol *a = left, *b = right;

	return (a->address > b->address) - (a->address < b->address);
}

static void survey_functions(struct survey *survey, Elf *elf)
{
	for (Elf_Scn *table = NULL; (table = elf_nextscn(elf, table));) {
		GElf_Shdr header, home;
		GElf_Sym symbol;

		if (!gelf_getshdr(table, &header) || header.sh_type != SHT_SYMTAB)
			continue;
		for (int i = 0; gelf_getsym(elf_getdata(table, NULL), i, &symbol); i++) {
			const char *name = elf_strptr(elf, header.sh_link, symbol.st_name);
			struct raw_symbol raw;

			if (GELF_ST_TYPE(symbol.st_info) != STT_FUNC || !name || !symbol.st_shndx ||
			    !gelf_getshdr(elf_getscn(elf, symbol.st_shndx), &home))
				continue;
			raw = (struct raw_symbol){ arena_strdup(name),
						   home.sh_addr + symbol.st_value, 't' };
			g_array_append_val(survey->symbols, raw);
		}
	}
	g_array_sort(survey->symbols, symbol_compare);
}

static void survey_limits(struct survey *survey, const struct image *image)
{
	static const char *const sections[] = { ".noinstr.text", ".kprobes.text",
						".static_call.text" };
	g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(guint64));

	section_words(image, processor()->call_sites, survey->call_sites);
	section_words(image, "_kprobe_blacklist", listed);
	survey_forbid(survey, listed);
	for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
		struct span span = image_section(image, sections[i]);
		struct range range = { span.address, span.address + span.size };

		g_array_append_val(survey->forbidden, range);
	}
}

void survey_module_tracepoints(const struct image *image, GString *lines)
{
	g_autoptr(GArray) calls = g_array_new(FALSE, FALSE, sizeof(guint64));

	section_words(image, "_ftrace_events", calls);
	if (index_types())
		survey_tracepoints(image, index_types(), calls, lines);
}

static const char *survey_open_module(const struct image *image, const char *folder)
{
	string_list names = section_strings(image, ".modinfo", "name=");
	string_list markers = section_strings(image, SPILE_MARKER_SECTION, SPILE_MARKER_PREFIX);
	struct span types = image_section(image, ".BTF");
	g_autoptr(GString) lines = g_string_new(NULL);
	struct survey survey;

	if (!names.count)
		return "it is not a kernel module";
	vec_each(marker, markers)
		g_string_append_printf(lines, "%s\n", arena_take(g_strescape(marker, NULL)));
	if (!file_write(path_join(folder, INDEX_NAME), names.at[0], strlen(names.at[0])) ||
	    !file_write(path_join(folder, INDEX_MARKERS), lines->str, lines->len) ||
	    (types.bytes && !file_write(path_join(folder, INDEX_TYPES), types.bytes, types.size)) ||
	    (elf_has_dwarf(image->elf) && !file_write(path_join(folder, INDEX_HAS_DWARF), "", 0)))
		return "its index could not be written";
	survey_init(&survey);
	survey.text = (struct range){ IMAGE_MODULE_START, IMAGE_INIT_START };
	survey_functions(&survey, image->elf);
	survey_limits(&survey, image);
	survey_module_tracepoints(image, survey.tracepoints);
	return survey_save(&survey, folder, image_section(image, ".note.gnu.build-id"));
}

const char *survey_module(const char *path, const char *folder)
{
	struct image image;
	const char *trouble;

	if (!image_open(&image, path))
		return "it is missing, or is not an ELF file";
	trouble = arena_take(elf_layout_objection(image.elf));
	if (!trouble)
		trouble = image_relocate(&image) ? survey_open_module(&image, folder) :
						   "it is not a kernel module";
	image_close(&image);
	return trouble;
}
