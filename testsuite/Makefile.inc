# SPDX-License-Identifier: GPL-2.0-or-later
# Included by Makefile.am. doc/testing.md describes the targets.

check_LIBRARIES = build/unit/libruntime.a
check_PROGRAMS = build/fixtures/load build/fixtures/reads build/fixtures/split build/fixtures/traffic \
	build/unit/test_array build/unit/test_merge build/unit/test_shard build/unit/test_walk

sanitizers = -fsanitize=address,undefined -fno-sanitize-recover=all
unit_cppflags = -DSP_UNIT_TEST -I$(srcdir)/runtime $(RUNNER_CFLAGS)
unit_libs = build/unit/libruntime.a $(RUNNER_LIBS) -lcmocka

build_unit_libruntime_a_SOURCES = $(core_sources) $(user_sources) runtime/runner/merge.c
build_unit_libruntime_a_CPPFLAGS = $(unit_cppflags) $(sanitizers)

build_unit_test_array_SOURCES = testsuite/unit/test_array.c testsuite/unit/unit.h
build_unit_test_array_CPPFLAGS = $(unit_cppflags)
build_unit_test_array_LDFLAGS = $(sanitizers)
build_unit_test_array_LDADD = $(unit_libs)
EXTRA_build_unit_test_array_DEPENDENCIES = $(check_LIBRARIES)

build_unit_test_merge_SOURCES = testsuite/unit/test_merge.c
build_unit_test_merge_CPPFLAGS = $(unit_cppflags)
build_unit_test_merge_LDFLAGS = $(sanitizers)
build_unit_test_merge_LDADD = $(unit_libs)
EXTRA_build_unit_test_merge_DEPENDENCIES = $(check_LIBRARIES)

build_unit_test_shard_SOURCES = testsuite/unit/test_shard.c
build_unit_test_shard_CPPFLAGS = $(unit_cppflags)
build_unit_test_shard_LDFLAGS = $(sanitizers)
build_unit_test_shard_LDADD = $(unit_libs)
EXTRA_build_unit_test_shard_DEPENDENCIES = $(check_LIBRARIES)

build_unit_test_walk_SOURCES = testsuite/unit/test_walk.c $(debuginfo_sources) \
	runtime/runner/code_files.c runtime/runner/frame_tables.c runtime/runner/names.c
build_unit_test_walk_CPPFLAGS = $(unit_cppflags) $(sanitizers) -g
build_unit_test_walk_LDFLAGS = $(sanitizers)
build_unit_test_walk_LDADD = $(unit_libs)
EXTRA_build_unit_test_walk_DEPENDENCIES = $(check_LIBRARIES)

build_fixtures_load_SOURCES = testsuite/fixtures/load.c
build_fixtures_load_LDFLAGS = -pthread
build_fixtures_split_SOURCES = testsuite/fixtures/split.c
build_fixtures_split_CFLAGS = $(AM_CFLAGS) -fno-omit-frame-pointer -fno-optimize-sibling-calls
build_fixtures_traffic_SOURCES = testsuite/fixtures/traffic.c
build_fixtures_traffic_LDFLAGS = -pthread
build_fixtures_reads_SOURCES = testsuite/bench/reads.c testsuite/bench/rounds.h

suite = SPILE_BUILD=$(abs_builddir)/build PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$(abs_srcdir)/testsuite

# Each causes the events of some probe families, or sets up what some functions report.
scenes = $(patsubst $(srcdir)/testsuite/%.c,build/%,$(wildcard $(srcdir)/testsuite/scenes/*.c))

build/scenes/%: testsuite/scenes/%.c $(wildcard $(srcdir)/testsuite/scenes/*.h)
	$(AM_V_CCLD)$(MKDIR_P) $(@D) && $(CC) $(AM_CFLAGS) $(CFLAGS) -pthread -o $@ $<

CLEANFILES += $(scenes)

test-programs: all $(check_PROGRAMS) $(scenes)

check-local: $(check_PROGRAMS) $(scenes)
	@$(suite) $(PYTEST) $(srcdir)/testsuite $(PYTESTFLAGS)

build/fixtures/hits: testsuite/bench/hits.c testsuite/bench/rounds.h
	$(AM_V_CCLD)$(MKDIR_P) $(@D) && $(CC) $(AM_CFLAGS) -g -O2 -o $@ $<

CLEANFILES += build/fixtures/hits

bench: all build/fixtures/hits build/fixtures/reads
	@$(suite) $(PYTHON) -m bench

check-full: all
	@SPILE_FULL=1 $(MAKE) check
	@$(MAKE) check-examples
	@$(MAKE) check-arm64

# Each part runs even if another has failed.
stress_targets = stress-kernels

stress: test-programs
	@status=0; for part in $(stress_targets); do $(MAKE) $$part || status=1; done; exit $$status

stress-kernels: test-programs
	@export SPILE_KERNELS="$${SPILE_KERNELS:-6.1 6.12 rt checking}"; \
	case $$SPILE_KERNELS in *checking*) $(srcdir)/testsuite/stress/kernel/build >/dev/null || exit;; esac; \
	SPILE_STRESS=1 $(suite) $(PYTEST) $(srcdir)/testsuite -k stress/ $(PYTESTFLAGS)

check-arm64: all
	@root=$$($(srcdir)/testsuite/arm64/root) && build/spile -w -a arm64 --sysroot="$$root" --vm --test \
		$(addprefix $(srcdir)/testsuite/,conformance/cases conformance/defects arm64/cases) && \
		PATH=$(abs_builddir)/build:$$PATH $(srcdir)/testsuite/arm64/manual "$$root"

check-rdma: all
	@SPILE_RDMA=1 $(MAKE) check PYTESTFLAGS='-k live/rdma $(PYTESTFLAGS)'

coverage: all
	@$(suite) $(PYTHON) -m documented.coverage

check-examples: all build/scenes/everyday
	@$(suite) $(PYTHON) -m examples.check

check-packages: all
	@CC='$(CC)' $(suite) $(PYTEST) $(srcdir)/testsuite/packages/check.py $(PYTESTFLAGS)

check-peer: all
	@$(suite) $(PYTHON) -m generated.peer

lint: all
	@$(srcdir)/testsuite/lint $(abs_builddir) $(DEFS) -I$(abs_builddir) \
		$(build_spile_CPPFLAGS) $(unit_cppflags)

.PHONY: bench check-arm64 check-examples check-full check-packages check-peer check-rdma coverage lint stress stress-kernels \
	test-programs

include testsuite/sanitized/Makefile.inc

EXTRA_DIST += testsuite
