// SPDX-License-Identifier: GPL-2.0-or-later
/* The five passes, in order. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "author/author.h"
#include "debuginfo/consult.h"
#include "debuginfo/progress.h"
#include "doc/doc.h"
#include "driver/doctor.h"
#include "driver/inputs.h"
#include "driver/launch.h"
#include "driver/paths.h"
#include "driver/repeat.h"
#include "link/link.h"
#include "sema/sema.h"
#include "support/cache.h"
#include "support/files.h"
#include "support/spawn.h"
#include "support/temporary.h"
#include "syntax/printer.h"
#include "target/kernel.h"

static struct options options;

/* Ends a pass. Returns false if it found errors. */
G_GNUC_PRINTF(2, 3)
static bool pass_end(int pass, const char *format, ...)
{
	static gint64 started;
	gint64 now = g_get_monotonic_time();
	bool good = diag_flush();
	va_list args;

	va_start(args, format);
	if (good && pass && options.verbosity[pass - 1])
		fprintf(stderr, "Pass %d: %s in %.0f ms.\n", pass, arena_vprintf(format, args),
			(double)(now - started) / 1000);
	va_end(args);
	programs_set_verbose(pass < PASSES && options.verbosity[pass] > 1);
	started = now;
	return good;
}

static string_list listing_lines(unit_list units)
{
	bool verbose = options.verbosity[1];

	switch (options.task) {
	case TASK_DUMP_TYPES:
		return probe_types_list();
	case TASK_DUMP_ALIASES:
		return probe_aliases_list(verbose);
	case TASK_DUMP_FUNCTIONS:
		return functions_list(verbose);
	default:
		return probes_list(units, &options.settings, options.task == TASK_LIST_VARIABLES);
	}
}

static bool listing_run(unit_list units)
{
	string_list lines;

	progress_begin("making the list");
	lines = listing_lines(units);
	progress_end();
	vec_each(line, lines)
		puts(line);
	/* Programs use an empty listing as a quiet test, but a person wants the reason. */
	if (!lines.count && options.script_text && !diag_error_count() && isatty(STDERR_FILENO))
		probes_list_explain(units, &options.settings);
	return diag_flush() && lines.count;
}

static void units_print(unit_list units)
{
	g_autoptr(GString) text = g_string_new(NULL);

	vec_each(unit, units)
		print_unit(text, unit);
	fputs(text->str, stdout);
}

static void coverage_print(const struct script *script)
{
	vec_each(function, script->functions)
		if (function->result.loc.source->library)
			printf("%s: %s\n", loc_name(function->result.loc), function->result.name);
}

static struct script *elaboration_run(unit_list units)
{
	struct script *script;
	int sites = 0;

	progress_begin("finding the probe points");
	script = script_elaborate(units, &options.settings);
	progress_end();
	if (!script)
		return NULL;
	inputs_check(&options, script);
	vec_each(handler, script->handlers)
		sites += handler->sites.count;
	if (!pass_end(2, "elaborated %d probe points, %d handlers and %d functions", sites,
		      script->handlers.count, script->functions.count))
		return NULL;
	if (options.verbosity[1])
		fputs(script_storage_text(script), stderr);
	if (options.coverage)
		coverage_print(script);
	return script;
}

static const char *module_place(const struct link_job *job, const char *module)
{
	if (options.is_builder)
		return module;
	if (options.module_name) {
		const char *exported = module_export(job, module, options.module_name);

		/* Others may be able to write in the current folder, so that copy is not the one to load. */
		return exported && options.last_pass == PASSES && !job->user_runtime ?
			       module_named(module, options.module_name) :
			       exported;
	}
	if (options.last_pass == 4 && !cache_is_lasting())
		return module_export(job, module, "spile_script");
	return module;
}

static const char *module_make(struct translation translation)
{
	struct link_job job = link_job_for(&options, translation);
	const char *module;

	if (!file_exists(path_join(job.runtime_source, "abi/script.h"))) {
		diag_error(LOC_NONE, "spile's runtime is not in %s", job.runtime_source);
		diag_hint("%s", options.runtime_source ?
					"leave out -R; SystemTap's runtime is of no use to spile" :
					"install spile again");
		return NULL;
	}
	progress_begin("compiling the script");
	module = job.user_runtime || kernel_require_headers() ? script_link(&job) : NULL;
	progress_end();
	if (!module)
		return NULL;
	repeat_remember(module);
	module = module_place(&job, module);
	return module && pass_end(4, "made %s %s", module, job.route) ? module : NULL;
}

/* What would stop the run is said before any time goes into the build. */
static bool kernel_is_usable(void)
{
	if (options.settings.user_runtime || options.last_pass < PASSES)
		return true;
	return options.in_guest || options.is_builder ? kernel_require_headers() :
							kernel_require_loadable();
}

static bool module_deliver(const char *module)
{
	if (!module || options.last_pass == 4)
		return module && puts(module) >= 0;
	if (options.is_builder)
		return module_hand_over(&options, module);
	module_launch(&options, module);
	return false;
}

static bool passes_run(void)
{
	unit_list units = inputs_parse(&options);
	struct translation translation;
	struct script *script;

	if (!pass_end(1, "parsed the script, with %d library files in reach,",
		      library_file_count()))
		return false;
	if (options.task != TASK_RUN)
		return listing_run(units);
	if (options.last_pass == 1) {
		units_print(units);
		return true;
	}
	script = kernel_is_usable() ? elaboration_run(units) : NULL;
	if (!script || options.last_pass == 2)
		return script && fputs(script_text(script), stdout) >= 0;
	translation = script_translate(script);
	if (!pass_end(3, "translated to %zu bytes of C", strlen(translation.text)) ||
	    options.last_pass == 3)
		return !diag_error_count() && fputs(translation.text, stdout) >= 0;
	return module_deliver(module_make(translation));
}

static bool script_run(char **argv)
{
	struct link_job job = link_job_for(&options, (struct translation){ 0 });
	const char *module = repeat_find(&options, argv);

	return module ? module_deliver(module_place(&job, module)) : passes_run();
}

static bool task_run(int argc, char **argv)
{
	if (options.task == TASK_CLEAN_CACHE) {
		cache_clean();
		return true;
	}
	if (options.task == TASK_DOC)
		return doc_write(options.script_text, inputs_tapsets(&options),
				 options.output ? options.output : ".");
	if (options.task == TASK_CHECK_TAPSET)
		return tapset_check(&options);
	if (options.task == TASK_DOCTOR)
		return doctor_run(&options);
	if (options.is_remote && !options.is_builder)
		return fleet_launch(&options, argv);
	inputs_choose_target(&options);
	if (options.task == TASK_EXPLAIN)
		return probe_explain(&options);
	if (options.task == TASK_TEST)
		return tests_run(&options, argc, argv);
	return pass_end(0, "started") && script_run(argv);
}

int main(int argc, char **argv)
{
	bool good;

	consult_start(cache_owns);
	good = options_parse(&options, argc, argv) && task_run(argc, argv);
	if (fflush(stdout) || ferror(stdout))
		diag_error(LOC_NONE, "cannot write the output: %s", g_strerror(errno));
	good &= diag_flush();
	temporary_folder_finish();
	return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
