"""How long a user waits for a module: for a new script, for a repeat, and on a new kernel."""

import os
import tempfile
from pathlib import Path

from harness import machine

from .builds import CLOSE_ROUNDS, FRESH, ROUNDS, build_often, build_once
from .costs import Cost, Tools, measure, needed, typical, verdict

HERE = Path(__file__).resolve().parent
WORKLOADS = ["count", "tpcount", "keyed", "stats", "latency", "stream", "stack"]
TRACEPOINT = 'global n probe kernel.trace("sched_switch") { n[$next->pid, "%s"]++ }'
REPEATED = {
    **{name: script % "" for name, script in FRESH.items()},
    "wildcard": 'global n probe kernel.function("*").call { n++ }',
}
WITH_DWARF = 'probe kernel.statement("vfs_read@fs/read_write.c:*") { println(@defined($count)) }'
TIMES_AS_FAST = 20
REPEAT_SECONDS = 0.030
FIRST_SHARE = 0.5


def workload_builds(tools: Tools, release: str) -> None:
    """SystemTap is timed once each, after a build that warms its caches for all tracepoints."""
    print(f"Source to module; the target is {TIMES_AS_FAST} times as fast as stap")
    scripts = {"hello": FRESH["hello"], "function": FRESH["vfs_read"], "tracepoint": TRACEPOINT}
    for job in WORKLOADS:
        text = (HERE / f"{job}.stp").read_text().replace("%", "%%")
        scripts[job] = text + ' probe begin { print("%s") }'
    if "stap" in tools:
        build_once(tools["stap"], scripts["tpcount"])
    for name, script in scripts.items():
        own = needed(build_often(tools["spile"], script))
        line = f"  {name:12}spile {own}"
        if "stap" in tools:
            peer = needed(build_once(tools["stap"] + ["-d", "kernel"] * (name == "stack"), script))
            ratio = peer.seconds / own.seconds
            line += f", stap {peer}, {ratio:.0f} times as fast: {verdict(ratio >= TIMES_AS_FAST)}"
        print(line, flush=True)


def repeats(tools: Tools, release: str) -> None:
    """The baseline is the same command with its passes run, which -v brings about."""
    print(f"A repeated command, to its module; the target is {REPEAT_SECONDS * 1000:.0f} ms")
    scripts = dict(REPEATED)
    if machine.has_debuginfo(release):
        scripts["DWARF"] = WITH_DWARF
    for name, script in scripts.items():
        command = [*tools["spile"], "-w", "-p4", "-e", script]
        needed(measure(command))
        own = needed(typical([measure(command) for _ in range(CLOSE_ROUNDS)]))
        verbose = ["sh", "-c", 'exec "$@" -v 2>/dev/null', "-", *command]
        passes = needed(typical([measure(verbose) for _ in range(ROUNDS)]))
        print(f"  {name:12}{own.seconds * 1000:.1f} ms, {own.seconds / passes.seconds:.2f} of the"
              f" {passes.seconds * 1000:.0f} ms with the passes:"
              f" {verdict(own.seconds < REPEAT_SECONDS)}", flush=True)


def first_build(tool: list[str], script: str) -> Cost:
    with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
        empty = ["env", f"SPILE_CACHE={folder}", f"SYSTEMTAP_DIR={folder}", "CCACHE_DISABLE=1"]
        return needed(build_once([*empty, *tool], script))


def first_builds(tools: Tools, release: str) -> None:
    """For hello world spile builds its runtime, and for a function it indexes the kernel too.

    It needs no DWARF for these. Its index of that is timed by the part 'index'.
    """
    print(f"The first build for a kernel, on {os.cpu_count()} CPUs, with empty caches"
          " and no DWARF for spile", flush=True)
    for name in ["hello", "vfs_read"]:
        own = first_build([*tools["spile"], "--ignore-kernel-debuginfo"], FRESH[name])
        line = f"  {name:12}spile {own}"
        if "stap" in tools:
            peer = first_build(tools["stap"], FRESH[name])
            share = own.seconds / peer.seconds
            line += f", stap {peer}, {share:.2f} of its time: {verdict(share <= FIRST_SHARE)}"
        print(line, flush=True)
