# SPDX-License-Identifier: GPL-2.0-or-later

compiler_sources = \
	compiler/author/author.h compiler/author/check.c compiler/author/explain.c \
	compiler/author/test.c compiler/author/test_case.c compiler/author/test_case.h \
	compiler/author/trial.c compiler/author/trial.h compiler/author/trial_script.c \
	compiler/author/trial_script.h compiler/doc/calls.c compiler/doc/comment.c \
	compiler/doc/comment.h compiler/doc/doc.c compiler/doc/doc.h compiler/doc/format.h \
	compiler/doc/layout.c compiler/doc/man.c compiler/doc/markdown.c compiler/doc/outline.c \
	compiler/doc/outline.h compiler/doc/page.c compiler/doc/page.h compiler/driver/arguments.c \
	compiler/driver/doctor.c compiler/driver/doctor.h compiler/driver/examples.c \
	compiler/driver/examples.h compiler/driver/inputs.c compiler/driver/inputs.h \
	compiler/driver/launch.c compiler/driver/launch.h compiler/driver/limits.c \
	compiler/driver/main.c compiler/driver/option_parsing.h compiler/driver/option_values.c \
	compiler/driver/options.c compiler/driver/options.h compiler/driver/options_long.c \
	compiler/driver/paths.c compiler/driver/paths.h compiler/driver/remote.c \
	compiler/driver/remote.h compiler/driver/repeat.c compiler/driver/repeat.h \
	compiler/driver/usage.c compiler/emit/body.c compiler/emit/embedded.c compiler/emit/emit.c \
	compiler/emit/emit.h compiler/emit/emitter.h compiler/emit/expr.c compiler/emit/globals.c \
	compiler/emit/images.c compiler/emit/images.h compiler/emit/print.c compiler/emit/stmt.c \
	compiler/emit/subjects.c compiler/emit/subjects.h compiler/emit/tables.c \
	compiler/emit/variables.c compiler/emit/writer.c compiler/link/failure.c \
	compiler/link/fast.c compiler/link/kbuild.c compiler/link/link.c compiler/link/link.h \
	compiler/link/routes.h compiler/link/runtime.c compiler/link/signing.c \
	compiler/link/signing.h compiler/link/toolchain.c compiler/probes/family.c \
	compiler/probes/family.h compiler/probes/function.c compiler/probes/function.h \
	compiler/probes/function_source.c compiler/probes/input.c compiler/probes/lifecycle.c \
	compiler/probes/marker.c compiler/probes/marker_format.c compiler/probes/marker_format.h \
	compiler/probes/netfilter.c compiler/probes/perf.c compiler/probes/process.c \
	compiler/probes/process.h compiler/probes/process_absolute.c \
	compiler/probes/process_events.c compiler/probes/process_mark.c \
	compiler/probes/process_plt.c compiler/probes/process_returns.c \
	compiler/probes/process_subjects.c compiler/probes/process_unwinders.c \
	compiler/probes/process_uprobe.c compiler/probes/procfs.c compiler/probes/spot_callees.c \
	compiler/probes/spot_functions.c compiler/probes/spot_lines.c \
	compiler/probes/spot_pattern.c compiler/probes/spot_pattern.h \
	compiler/probes/spot_search.h compiler/probes/spots.c compiler/probes/spots.h \
	compiler/probes/syscall.c compiler/probes/timer.c compiler/probes/tracepoint.c \
	compiler/probes/watchpoint.c compiler/sema/access.c compiler/sema/access.h \
	compiler/sema/aggregates.c compiler/sema/at_var.c compiler/sema/autoprint.c \
	compiler/sema/callers.c compiler/sema/calls.c compiler/sema/cast.c compiler/sema/checks.c \
	compiler/sema/context.c compiler/sema/dispensable.c compiler/sema/effects.c \
	compiler/sema/elaborate.c compiler/sema/entry_values.c compiler/sema/expressions.c \
	compiler/sema/fold.c compiler/sema/formats.c compiler/sema/functions.c \
	compiler/sema/gates.c compiler/sema/identities.c compiler/sema/library.c \
	compiler/sema/library.h compiler/sema/library_calls.c compiler/sema/library_scan.c \
	compiler/sema/listing.c compiler/sema/operators.c compiler/sema/optimise.c \
	compiler/sema/owners.c compiler/sema/passes.h compiler/sema/point_tree.c \
	compiler/sema/point_tree.h compiler/sema/points.c compiler/sema/points.h \
	compiler/sema/pretty.c compiler/sema/regex.c compiler/sema/regex.h compiler/sema/scope.h \
	compiler/sema/script.h compiler/sema/sema.c compiler/sema/sema.h compiler/sema/settle.c \
	compiler/sema/sharing.c compiler/sema/show.c compiler/sema/sketch.c compiler/sema/sketch.h \
	compiler/sema/source_variables.c compiler/sema/statements.c compiler/sema/storage.c \
	compiler/sema/summary.c compiler/sema/symbols.c compiler/sema/symbols.h \
	compiler/sema/types.c compiler/sema/types.h compiler/sema/uses.c compiler/sema/uses.h \
	compiler/sema/variables.c compiler/sema/views.c compiler/support/arena.c \
	compiler/support/arena.h compiler/support/cache.c compiler/support/cache.h \
	compiler/support/diag.c compiler/support/diag.h compiler/support/files.c \
	compiler/support/files.h compiler/support/jobs.c compiler/support/jobs.h \
	compiler/support/names.c compiler/support/names.h compiler/support/ownership.c \
	compiler/support/ownership.h compiler/support/source.c compiler/support/source.h \
	compiler/support/spawn.c compiler/support/spawn.h compiler/support/temporary.c \
	compiler/support/temporary.h compiler/syntax/conditionals.c compiler/syntax/macros.c \
	compiler/syntax/nodes.c compiler/syntax/parse.c compiler/syntax/parser.h \
	compiler/syntax/printer.c compiler/syntax/printer.h compiler/syntax/scan.c \
	compiler/syntax/scan.h compiler/syntax/token.h compiler/syntax/tree.c \
	compiler/syntax/tree.h compiler/target/arm64.c compiler/target/binary.c \
	compiler/target/binary.h compiler/target/btf.c compiler/target/c_type.c \
	compiler/target/c_type.h compiler/target/call_kinds.c compiler/target/calls.c \
	compiler/target/calls.h compiler/target/code.h compiler/target/debug_files.h \
	compiler/target/dwarf/convention.c compiler/target/dwarf/directory.c \
	compiler/target/dwarf/directory.h compiler/target/dwarf/directory_build.c \
	compiler/target/dwarf/entry.c compiler/target/dwarf/entry.h \
	compiler/target/dwarf/evaluate.c compiler/target/dwarf/globals.c \
	compiler/target/dwarf/location.c compiler/target/dwarf/location.h \
	compiler/target/dwarf/machine.c compiler/target/dwarf/machine.h \
	compiler/target/dwarf/members.c compiler/target/dwarf/routine.c \
	compiler/target/dwarf/routine.h compiler/target/dwarf/scopes.c \
	compiler/target/dwarf/statements.c compiler/target/dwarf/type_names.c \
	compiler/target/dwarf/types.c compiler/target/dwarf/types.h \
	compiler/target/dwarf/variables.h compiler/target/dwarf/verify.c \
	compiler/target/dwarf/verify.h compiler/target/dynamic.c compiler/target/dynamic.h \
	compiler/target/headers.c compiler/target/headers.h compiler/target/home_address.c \
	compiler/target/home_address.h compiler/target/home_lines.c compiler/target/home_lines.h \
	compiler/target/identity.c compiler/target/identity.h compiler/target/image.c \
	compiler/target/image.h compiler/target/index.c compiler/target/index.h \
	compiler/target/kallsyms.c compiler/target/kernel.c compiler/target/kernel.h \
	compiler/target/kernel_debug.c compiler/target/modules.c compiler/target/modules.h \
	compiler/target/packages.c compiler/target/place.c compiler/target/place.h \
	compiler/target/plt.c compiler/target/plt.h compiler/target/processor.c \
	compiler/target/processor.h compiler/target/program.c compiler/target/program.h \
	compiler/target/program_data.c compiler/target/program_data.h \
	compiler/target/program_libraries.c compiler/target/program_running.c \
	compiler/target/relocate.c compiler/target/sdt.c compiler/target/sdt.h \
	compiler/target/sdt_operand.c compiler/target/spot.c compiler/target/spot.h \
	compiler/target/survey.c compiler/target/survey.h compiler/target/survey_flat.c \
	compiler/target/survey_image.c compiler/target/survey_module.c \
	compiler/target/survey_running.c compiler/target/x86_64.c compiler/target/x86_64_code.c \
	compiler/target/x86_64_uprobe.c

include runtime/core/Makefile.inc
user_sources = \
	runtime/user/control.c runtime/user/embedded.h runtime/user/platform.c \
	runtime/user/platform.h runtime/user/task.c

runner_sources = \
	runtime/runner/agent.c runtime/runner/agent.h runtime/runner/board.c \
	runtime/runner/board.h runtime/runner/bulk.c runtime/runner/bulk.h \
	runtime/runner/code_files.c runtime/runner/code_files.h runtime/runner/command.c \
	runtime/runner/command.h runtime/runner/cut.c runtime/runner/cut.h runtime/runner/device.h \
	runtime/runner/device_kernel.c runtime/runner/device_user.c runtime/runner/errands.c \
	runtime/runner/errands.h runtime/runner/flame.c runtime/runner/flame.h \
	runtime/runner/fleet.c runtime/runner/fleet.h runtime/runner/fleet_builds.c \
	runtime/runner/fleet_builds.h runtime/runner/fleet_host.c runtime/runner/fleet_host.h \
	runtime/runner/fleet_lines.c runtime/runner/fleet_lines.h runtime/runner/frame_tables.c \
	runtime/runner/frame_tables.h runtime/runner/guest.c runtime/runner/guest.h \
	runtime/runner/hit.h runtime/runner/initramfs.c runtime/runner/initramfs.h \
	runtime/runner/input.c runtime/runner/input.h runtime/runner/json_lines.c \
	runtime/runner/json_parts.c runtime/runner/json_parts.h runtime/runner/lifeline.c \
	runtime/runner/lifeline.h runtime/runner/loader.c runtime/runner/loader.h \
	runtime/runner/main.c runtime/runner/mappings.c runtime/runner/mappings.h \
	runtime/runner/merge.c runtime/runner/merge.h runtime/runner/message.c \
	runtime/runner/message.h runtime/runner/metadata.c runtime/runner/metadata.h \
	runtime/runner/metrics.c runtime/runner/metrics.h runtime/runner/metrics_server.c \
	runtime/runner/metrics_server.h runtime/runner/module.c runtime/runner/module.h \
	runtime/runner/names.c runtime/runner/names.h runtime/runner/options.c \
	runtime/runner/options.h runtime/runner/output.c runtime/runner/output.h \
	runtime/runner/payload.h runtime/runner/pieces.c runtime/runner/pieces.h \
	runtime/runner/qemu.c runtime/runner/qemu.h runtime/runner/remote.c \
	runtime/runner/remote.h runtime/runner/remote_viewer.c runtime/runner/remote_viewer.h \
	runtime/runner/render.c runtime/runner/render.h runtime/runner/saved_guest.c \
	runtime/runner/saved_guest.h runtime/runner/setup.c runtime/runner/setup.h \
	runtime/runner/signals.c runtime/runner/signals.h runtime/runner/signature.c \
	runtime/runner/signature.h runtime/runner/sink.h runtime/runner/stall.c \
	runtime/runner/stall.h runtime/runner/terminal.c runtime/runner/terminal.h \
	runtime/runner/trace.c runtime/runner/trace_pairs.c runtime/runner/trace_pairs.h \
	runtime/runner/values.c runtime/runner/values.h runtime/runner/viewer.c \
	runtime/runner/viewer.h runtime/runner/views.c runtime/runner/views.h runtime/runner/vm.c \
	runtime/runner/vm.h runtime/runner/wire.c runtime/runner/wire.h runtime/runner/wire_sink.c \
	runtime/runner/wire_sink.h

debuginfo_sources = \
	runtime/debuginfo/consult.c runtime/debuginfo/consult.h runtime/debuginfo/debuginfo.c \
	runtime/debuginfo/debuginfo.h runtime/debuginfo/elf_file.c runtime/debuginfo/elf_file.h \
	runtime/debuginfo/lines.c runtime/debuginfo/lines.h runtime/debuginfo/progress.c \
	runtime/debuginfo/progress.h runtime/debuginfo/release.c runtime/debuginfo/release.h \
	runtime/debuginfo/relocate.c runtime/debuginfo/relocate.h runtime/debuginfo/search.c \
	runtime/debuginfo/search.h runtime/debuginfo/server.c runtime/debuginfo/symbols.c \
	runtime/debuginfo/symbols.h runtime/debuginfo/tables.c runtime/debuginfo/tables.h

AM_CFLAGS = -std=gnu11 -Wall -Wextra -Wshadow -Wmissing-prototypes -Wno-unused-parameter \
	-Wno-missing-field-initializers $(WERROR)

bin_PROGRAMS = build/spile build/spile-run

build_spile_SOURCES = $(compiler_sources) $(debuginfo_sources)
nodist_build_spile_SOURCES = build/syntax/grammar.c build/syntax/lexer.c
build_spile_CPPFLAGS = -I$(srcdir)/compiler -I$(srcdir)/runtime -Ibuild $(COMPILER_CFLAGS) \
	-DSPILE_SRCDIR='"$(abs_srcdir)"' -DSPILE_DATADIR='"$(pkgdatadir)"' \
	-DSPILE_BINDIR='"$(bindir)"' -DSPILE_LIBDIR='"$(pkglibdir)"'
build_spile_LDADD = $(COMPILER_LIBS)

# Joined to each script for the user runtime, so that a built one depends on no release's insides.
# Its arithmetic on the addresses that a script gives wraps, as it does in the kernel.
pkglib_LIBRARIES = build/libspile-user.a
build_libspile_user_a_SOURCES = $(user_sources) $(core_sources)
build_libspile_user_a_CPPFLAGS = -I$(srcdir)/runtime
build_libspile_user_a_CFLAGS = $(AM_CFLAGS) -fPIC -fwrapv -fvisibility=hidden

build_spile_run_SOURCES = $(runner_sources) $(debuginfo_sources) runtime/core/cfi.c \
	runtime/core/file_tables.c runtime/core/format.c runtime/core/histogram.c
build_spile_run_CPPFLAGS = -I$(srcdir)/runtime -Wa,-I$(srcdir)/runtime $(RUNNER_CFLAGS)
build_spile_run_LDFLAGS = -pthread
build_spile_run_LDADD = $(RUNNER_LIBS)
runtime/runner/build_spile_run-initramfs.$(OBJEXT): runtime/runner/guest-init.sh

BUILT_SOURCES = build/syntax/grammar.c build/syntax/grammar.h build/syntax/lexer.c
CLEANFILES = $(BUILT_SOURCES)

build/syntax/grammar.c build/syntax/grammar.h &: compiler/syntax/grammar.y
	$(AM_V_GEN)$(MKDIR_P) build/syntax && \
		$(BISON) -Wall $(WERROR) --header=build/syntax/grammar.h -o build/syntax/grammar.c $<

build/syntax/lexer.c: compiler/syntax/lexer.l
	$(AM_V_GEN)$(MKDIR_P) build/syntax && $(FLEX) -o $@ $<

# The runtime is installed as source, since it is built for each kernel where it is used.
data_files = runtime/Kbuild runtime/user/embedded.h $(shell cd $(srcdir) && \
	find runtime/abi runtime/core runtime/kernel -name '*.[ch]' && find tapset -type f)

# These take files of the source, and the folder under which they keep their paths.
tree_install = $(foreach folder,$(sort $(dir $(1))),$(INSTALL_DATA) -D -t "$(DESTDIR)$(2)/$(folder)" \
	$(foreach file,$(1),$(if $(filter $(folder),$(dir $(file))),$(srcdir)/$(file))) &&) :
tree_uninstall = ! cd "$(DESTDIR)$(2)" 2>/dev/null || rm -f $(1)

install-data-local:
	@$(call tree_install,$(data_files),$(pkgdatadir))

uninstall-local:
	@$(call tree_uninstall,$(data_files),$(pkgdatadir))

include_HEADERS = runtime/abi/spile-marker.h

EXTRA_DIST = compiler/syntax/grammar.y compiler/syntax/lexer.l runtime/runner/guest-init.sh \
	README.md quickstart $(data_files)

include doc/Makefile.inc
include packaging/Makefile.inc
include testsuite/Makefile.inc
