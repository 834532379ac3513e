// SPDX-License-Identifier: GPL-2.0-or-later
/* The places in a program's unwinder at which the runtime lets exceptions pass return probes. */
#include <string.h>

#include "abi/process.h"
#include "probes/process.h"
#include "support/names.h"

/* It attaches before the return probes, and detaches after them. */
static const struct attachment attachment = { "sp_family_unwinder", 39, PHASE_EVENT, true };

/* As the Itanium C++ ABI names them. A personality routine sets the address just before it lands. */
static const char *const starts[] = { "_Unwind_RaiseException", "_Unwind_Resume",
				      "_Unwind_Resume_or_Rethrow", "_Unwind_ForcedUnwind", NULL };
#define LANDS "_Unwind_SetIP"

static void unwinder_search(site_list *sites, const struct subject *subject)
{
	binary_symbol_list symbols = binary_symbols(subject->binary);

	vec_each(symbol, symbols) {
		bool lands = !strcmp(symbol.name, LANDS);
		struct site site = { .attachment = &attachment, .subject = subject };

		if (!symbol.is_function || (!lands && !g_strv_contains(starts, symbol.name)) ||
		    uprobe_arguments(subject->binary, (struct uprobe_place){ symbol.address },
				     site.args))
			continue;
		site.args[SP_UPROBE_OPTIONS] = lands ? SP_UPROBE_LANDS : 0;
		site.point = site.name = arena_printf("%s in %s, for exceptions' sake", symbol.name,
						      subject->binary->path);
		vec_push(sites, arena_copy(&site, sizeof(site)));
	}
}

static bool may_unwind(struct program_file library)
{
	const char *name = strrchr(library.alias ? library.alias : library.path, '/');

	return name &&
	       (g_str_has_prefix(name, "/libgcc_s") || g_str_has_prefix(name, "/libunwind"));
}

/*
 * A file may have an unwinder of its own, as one that is linked statically does. One that only
 * cleans up after exceptions, as libc does, still meets gcc's, which libc opens to cancel a thread.
 */
static void candidates_add(program_file_list *files, struct program_file file, gint64 pid)
{
	program_file_list libraries = libraries_known(file, pid);
	const char *why_not;
	struct binary *binary = binary_of_any_width(file.path, file.root, &why_not);
	struct program_file usual;

	program_files_add(files, file);
	if (binary && elf_section(binary->elf, ".gcc_except_table") &&
	    program_library_named(file, "libgcc_s.so.1", &usual))
		program_files_add(files, usual);
	vec_each(library, libraries)
		if (may_unwind(library))
			program_files_add(files, library);
}

static site_list unwinders_search(const struct subject *subject)
{
	struct program_file own = { subject->binary->path, subject->binary->root };
	struct program_file program = subject->host;
	bool is_any_program = program_is_library(program);
	program_file_list files = { 0 };
	site_list sites = { 0 };
	const char *why_not;

	candidates_add(&files, own, subject->pid);
	if (!is_any_program || target_program(&program))
		candidates_add(&files, program, subject->pid ? subject->pid : target_running());
	vec_each(file, files) {
		struct subject *unwinder = arena_new(
			struct subject, binary_of_any_width(file.path, file.root, &why_not),
			is_any_program || subject->pid ? NULL : program_path_at_run(subject->host),
			subject->pid);

		if (unwinder->binary)
			unwinder_search(&sites, unwinder);
	}
	return sites;
}

site_list unwinders_find(const struct subject *subject)
{
	static GHashTable *known;
	const char *key = arena_printf("%s %s %" G_GINT64_FORMAT, subject->binary->file,
				       program_path_here(subject->host), subject->pid);
	site_list sites;

	if (!names_get(known, key)) {
		sites = unwinders_search(subject);
		names_put(&known, key, arena_copy(&sites, sizeof(sites)));
	}
	return *(site_list *)names_get(known, key);
}
