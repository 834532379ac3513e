// SPDX-License-Identifier: GPL-2.0-or-later
/* Turns a survey into the files of the index. */
#include "target/survey.h"

#include <string.h>

#include "abi/script.h"
#include "debuginfo/elf_file.h"
#include "support/files.h"
#include "target/index.h"

/* With indirect branch tracking, an endbr64 comes before the call site. */
enum { CALL_SITE_OFFSET_MAX = 4 };

void survey_init(struct survey *survey)
{
	*survey = (struct survey){
		.symbols = g_array_new(FALSE, FALSE, sizeof(struct raw_symbol)),
		.call_sites = g_array_new(FALSE, FALSE, sizeof(guint64)),
		.forbidden = g_array_new(FALSE, FALSE, sizeof(struct range)),
		.tracepoints = g_string_new(NULL),
	};
}

static struct raw_symbol *survey_symbol(const struct survey *survey, guint index)
{
	return &g_array_index(survey->symbols, struct raw_symbol, index);
}

guint64 survey_address(const struct survey *survey, const char *name)
{
	for (guint i = 0; i < survey->symbols->len; i++)
		if (!strcmp(survey_symbol(survey, i)->name, name))
			return survey_symbol(survey, i)->address;
	return 0;
}

void survey_forbid(struct survey *survey, GArray *addresses)
{
	for (guint i = 0; i < addresses->len; i++) {
		guint64 address = g_array_index(addresses, guint64, i);
		struct range range = { address, address + 1 };

		g_array_append_val(survey->forbidden, range);
	}
}

static void survey_forbid_sections(struct survey *survey)
{
	static const char *const sections[] = { "kprobes",  "entry",   "noinstr",
						"irqentry", "cpuidle", "static_call" };

	for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
		struct range range = {
			survey_address(survey, arena_printf("__%s_text_start", sections[i])),
			survey_address(survey, arena_printf("__%s_text_end", sections[i])),
		};

		g_array_append_val(survey->forbidden, range);
	}
}

static bool survey_forbids(const struct survey *survey, guint64 address)
{
	for (guint i = 0; i < survey->forbidden->len; i++) {
		struct range range = g_array_index(survey->forbidden, struct range, i);

		if (address >= range.start && address < range.end)
			return true;
	}
	return false;
}

/*
 * In a kernel that checks itself, the code behind kprobes and return hooks calls these outside
 * its guard against recursion. The kernel's own list does not have them.
 */
static bool serves_kprobes(const char *name)
{
	static const char *const prefixes[] = {
		"__asan_",
		"__kasan_check_",
		"kasan_check_",
		"__tsan_",
		"__kcsan_",
		"__msan_",
		"__sanitizer_cov_",
		"__ubsan_",
		"lock_is_held_",
		"rcu_lockdep_",
		"rcu_read_lock_any_",
		"rcu_read_lock_held",
		"rcu_read_lock_sched_held",
		"rcu_is_watching",
		"rethook_",
	};

	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++)
		if (*name == *prefixes[i] && g_str_has_prefix(name, prefixes[i]))
			return true;
	return false;
}

static int address_compare(gconstpointer a, gconstpointer b)
{
	return (*(const guint64 *)a > *(const guint64 *)b) -
	       (*(const guint64 *)a < *(const guint64 *)b);
}

static int line_compare(gconstpointer a, gconstpointer b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

static char symbol_class(const struct survey *survey, const struct raw_symbol *symbol,
			 struct range text, bool traceable)
{
	if (!strchr("tTW", symbol->type))
		return SYMBOL_DATA;
	if (symbol->address < text.start || symbol->address >= text.end)
		return SYMBOL_INIT;
	if (survey_forbids(survey, symbol->address) || serves_kprobes(symbol->name))
		return traceable ? SYMBOL_ENTRY_ONLY : SYMBOL_FORBIDDEN;
	return traceable ? SYMBOL_TRACEABLE : SYMBOL_UNTRACEABLE;
}

/* A label in the padding before a function, such as a section's end, is as near to its call site. */
static bool symbol_owns(const struct survey *survey, guint index, guint64 site)
{
	guint64 address = survey_symbol(survey, index)->address;

	if (site - address > CALL_SITE_OFFSET_MAX)
		return false;
	while (index < survey->symbols->len && survey_symbol(survey, index)->address == address)
		index++;
	return index == survey->symbols->len || survey_symbol(survey, index)->address > site;
}

static GString *symbols_text(const struct survey *survey, guint64 anchor)
{
	g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
	const guint64 *site = (const guint64 *)survey->call_sites->data;
	const guint64 *sites_end = site + survey->call_sites->len;
	GString *whole = g_string_new(NULL);
	const struct raw_symbol *first = NULL;

	for (guint i = 0; i < survey->symbols->len; i++) {
		const struct raw_symbol *symbol = survey_symbol(survey, i);
		bool traceable;

		/* The kernel calls an address by the first of its names. */
		if (!first || first->address != symbol->address)
			first = symbol;
		if (g_str_has_prefix(symbol->name, "__pfx_") ||
		    g_str_has_prefix(symbol->name, "__ksymtab_"))
			continue;
		while (site != sites_end && *site < symbol->address)
			site++;
		traceable = site != sites_end && symbol_owns(survey, i, *site);
		g_ptr_array_add(
			lines,
			g_strdup_printf("%s %c %" G_GINT64_FORMAT " %s\n", symbol->name,
					symbol_class(survey, symbol, survey->text, traceable),
					(gint64)(symbol->address - anchor),
					first == symbol ? "" : first->name));
	}
	g_ptr_array_sort(lines, line_compare);
	for (guint i = 0; i < lines->len; i++)
		g_string_append(whole, lines->pdata[i]);
	return whole;
}

const char *survey_save(struct survey *survey, const char *folder, struct span notes)
{
	guint64 anchor =
		survey->text.start ? survey->text.start : survey_address(survey, SP_ANCHOR);
	const char *build_id = arena_take(notes_build_id(notes.bytes, notes.size));
	g_autoptr(GString) symbols = NULL;
	bool written;

	if (!survey->text.start)
		survey->text = (struct range){ survey_address(survey, "_stext"),
					       survey_address(survey, "_etext") };
	survey_forbid_sections(survey);
	g_array_sort(survey->call_sites, address_compare);
	symbols = symbols_text(survey, anchor);
	written = file_write(path_join(folder, INDEX_SYMBOLS), symbols->str, symbols->len) &&
		  file_write(path_join(folder, INDEX_TRACEPOINTS), survey->tracepoints->str,
			     survey->tracepoints->len) &&
		  file_write(path_join(folder, INDEX_BUILD_ID), build_id, strlen(build_id));
	g_array_unref(survey->symbols);
	g_array_unref(survey->call_sites);
	g_array_unref(survey->forbidden);
	g_string_free(survey->tracepoints, TRUE);
	if (!anchor)
		return "it was built without CONFIG_KPROBES";
	return written ? NULL : "its index could not be written";
}
