# SPDX-License-Identifier: GPL-2.0-or-later
# Included by testsuite/Makefile.inc: the sanitizers' and fuzzers' programs, and their parts of make stress.
# Each program has its own builds of the files under test, and takes the rest from the ordinary build.

CLANG = clang
checked_flags = $(DEFS) -I. $(build_spile_CPPFLAGS) $(RUNNER_CFLAGS) $(AM_CFLAGS) -g1 -O1 -MMD -MP
checked_libs = $(COMPILER_LIBS) $(RUNNER_LIBS) -pthread
objects_in = $(patsubst %.c,build/$(1)/%.o,$(filter %.c,$(2)))

build/sanitized/compiler.a: $(build_spile_OBJECTS)
build/sanitized/runner.a: $(build_spile_run_OBJECTS)
build/sanitized/compiler.a build/sanitized/runner.a:
	$(AM_V_AR)$(MKDIR_P) $(@D) && rm -f $@ && $(AR) crT $@ $^

# The runtime as a library of its own, so that a generated script links in no time
build_unit_libruntime_a_CPPFLAGS += -fPIC
rendering = runtime/runner/merge.c runtime/runner/render.c runtime/core/format.c runtime/core/histogram.c

build/sanitized/%.o: %.c
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(CC) $(checked_flags) $(sanitizers) -c -o $@ $<

build/sanitized/libruntime.so: build/unit/libruntime.a
	$(AM_V_CCLD)$(MKDIR_P) $(@D) && $(CC) $(sanitizers) -shared -o $@ -Wl,--whole-archive $< -Wl,--no-whole-archive

build/sanitized/spile-run: $(call objects_in,sanitized,$(rendering)) build/sanitized/runner.a
	$(AM_V_CCLD)$(CC) $(sanitizers) -o $@ $^ $(RUNNER_LIBS) -pthread

sanitized_programs = build/sanitized/libruntime.so build/sanitized/spile-run

# A script's own C for the kernel, run on threads
build/threads/%.o: %.c
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(CLANG) $(checked_flags) -O0 -fsanitize=thread -c -o $@ $<

build/threads/script.o: testsuite/sanitized/threads.stp build/spile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && SPILE_CACHE=$(@D)/cache build/spile -r 0.0 -p3 -DMAXTRYLOCK=100000000 \
		-DMAXACTION=100000000 -DSTP_NO_OVERLOAD $< >$(@:.o=.c) && \
		$(CLANG) -I$(srcdir)/runtime -w -g1 -fwrapv -fsanitize=thread -c -o $@ $(@:.o=.c)

build/threads/run: $(call objects_in,threads,testsuite/sanitized/threads.c $(core_sources) $(user_sources)) \
		build/threads/script.o build/sanitized/runner.a
	$(AM_V_CCLD)$(CLANG) -fsanitize=thread -Wl,--wrap=sp_cpu -o $@ $^ $(RUNNER_LIBS) -pthread

# The fuzzers. Those for scripts take long to build, so make check leaves them out.
quick_fuzzers = format regex marker records metadata
fuzzers = $(quick_fuzzers) syntax passes
fuzzed = $(call objects_in,fuzz,$(1))
fuzzed_parser = $(call fuzzed,$(filter compiler/syntax/% compiler/support/%,$(compiler_sources)) \
	runtime/debuginfo/consult.c $(nodist_build_spile_SOURCES))

build/fuzz/%.o: %.c | $(BUILT_SOURCES)
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(CLANG) $(checked_flags) -w $(sanitizers) -fsanitize=fuzzer-no-link \
		$(unchecked) -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION -c -o $@ $<

# An empty list is a null pointer, to which its length gets added.
build/fuzz/compiler/%.o: unchecked = -fno-sanitize=pointer-overflow
# It names the bounds of the coverage counters, which would clash with counters of its own.
build/fuzz/testsuite/fuzz/passes.o: unchecked = -fno-sanitize=fuzzer-no-link

build/fuzz/format: $(call fuzzed,compiler/support/arena.c compiler/sema/formats.c runtime/core/format.c)
build/fuzz/regex: $(call fuzzed,compiler/support/arena.c compiler/sema/regex.c runtime/core/regex.c)
build/fuzz/marker: $(call fuzzed,compiler/support/arena.c compiler/probes/marker_format.c compiler/target/sdt_operand.c)
build/fuzz/records: $(call fuzzed,$(rendering) \
	$(patsubst %,runtime/runner/%.c,names views values json_lines json_parts trace metrics))
build/fuzz/metadata: $(call fuzzed,$(rendering) runtime/runner/metadata.c runtime/runner/module.c)
build/fuzz/syntax: $(fuzzed_parser)
build/fuzz/passes: $(fuzzed_parser) $(call fuzzed,$(filter compiler/sema/% compiler/emit/%,$(compiler_sources)))

$(fuzzers:%=build/fuzz/%): build/fuzz/%: build/fuzz/testsuite/fuzz/%.o build/sanitized/compiler.a build/sanitized/runner.a
	$(AM_V_CCLD)$(CLANG) $(sanitizers) -fsanitize=fuzzer -fuse-ld=lld -o $@ $(filter %.o,$^) $(filter %.a,$^) $(checked_libs)

-include $(shell find build/fuzz build/sanitized build/threads -name '*.d' 2>/dev/null)

check_SCRIPTS = $(sanitized_programs) build/threads/run $(quick_fuzzers:%=build/fuzz/%)
stress_targets += stress-threads stress-generated stress-generated-kernel stress-fuzz

check-local test-programs: $(check_SCRIPTS)

stress-threads: build/threads/run
	@for seed in $$(seq $${SPILE_SEED:-1} $$(($${SPILE_SEED:-1} + 9))); do build/threads/run 200000 $$seed || exit; done

stress-generated: all $(sanitized_programs)
	@$(suite) $(PYTHON) -m generated.sanitized 10000

stress-generated-kernel: all build/scenes/turns
	@$(suite) $(PYTHON) -m generated.in_kernel 500

stress-fuzz: $(fuzzers:%=build/fuzz/%) build/fixtures/load
	@$(suite) $(PYTHON) -m fuzz $${FUZZERS:-$(fuzzers)}

clean-local:
	rm -rf build/fuzz build/sanitized build/threads

.PHONY: stress-fuzz stress-generated stress-generated-kernel stress-threads
