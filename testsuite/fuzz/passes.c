// SPDX-License-Identifier: GPL-2.0-or-later
/*
 * Scripts for the user runtime, all the way to C. The passes keep state for the life of a process,
 * so each input gets a child, which hands its coverage back.
 */
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "driver/options.h"
#include "emit/emit.h"
#include "fuzz.h"
#include "scripts.h"
#include "sema/sema.h"
#include "target/kernel.h"

enum { SECONDS_MOST = 60 };

extern char __start___sancov_cntrs[], __stop___sancov_cntrs[];

static struct options options;
static char *coverage;

static size_t coverage_size(void)
{
	return (uintptr_t)__stop___sancov_cntrs - (uintptr_t)__start___sancov_cntrs;
}

/* Not by memcpy(), which the sanitizer would stop at the gaps between each file's counters. */
__attribute__((__no_sanitize__("address"))) static void coverage_copy(volatile char *to,
								      const char *from)
{
	for (size_t i = coverage_size(); i--;)
		to[i] = from[i];
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	char *words[] = { "spile", "--runtime=user", "-e", "", NULL };
	string_list tapsets = { 0 };

	g_assert_true(options_parse(&options, G_N_ELEMENTS(words) - 1, words));
	kernel_choose((struct kernel_choice){ "0.0" });
	vec_push(&tapsets, arena_printf("%s/../tapset", g_getenv("SUITE")));
	library_open(tapsets, NULL, fuzz_environment());
	coverage = mmap(NULL, coverage_size(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
			-1, 0);
	g_assert_true(coverage != MAP_FAILED);
	return 0;
}

/* With these, a script would have spile open or compile whatever files it happens to name. */
static bool names_files(const char *text)
{
	return strstr(text, "process") || strstr(text, "@cast") || strstr(text, "@var") ||
	       strstr(text, "@enum") || strstr(text, "module");
}

static void passes_run(const char *text)
{
	struct source *source = source_new("s.stp", text, strlen(text), false);
	struct unit *unit = source ? parse(source, fuzz_environment()) : NULL;
	struct script *script =
		diag_flush() ? script_elaborate((unit_list){ &unit, 1 }, &options.settings) : NULL;

	if (diag_flush()) {
		script_text(script);
		script_translate(script);
	}
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
	g_autofree char *text = fuzz_text(&bytes, &size);
	int status;
	pid_t child;

	if (names_files(text))
		return 0;
	child = fork();
	g_assert_true(child >= 0);
	if (!child) {
		signal(SIGALRM, SIG_DFL);
		alarm(SECONDS_MOST);
		passes_run(text);
		coverage_copy(coverage, __start___sancov_cntrs);
		_exit(0);
	}
	while (waitpid(child, &status, 0) != child)
		;
	g_assert_cmpint(status, ==, 0);
	coverage_copy(__start___sancov_cntrs, coverage);
	return 0;
}
