"""make bench: build time and cost per event, beside the peers that are installed.

STAP names SystemTap's command. doc/performance.md has the method and the figures.
"""

import os
import re
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

from harness import machine

JOBS = os.environ.get("JOBS", "count tpcount keyed stats latency stream stack").split()
HERE = Path(__file__).resolve().parent
ROUNDS = 5
LIBRARY_ROUNDS = 31
# The %s makes each script one that no cache has seen.
FRESH = {
    "hello": 'probe begin { println("hello %s") exit() }',
    "vfs_read": 'global n probe kernel.function("vfs_read") { n[execname(), "%s"] += $count }',
    "syscalls": 'global c probe syscall.* { c[name]++ } probe begin { print("%s") }',
}
# Builds that take longer than this many seconds are not repeated for a median.
SLOW = 20


def build(tool, name, *arguments):
    """Returns the seconds and the peak MB of the largest process, or None if it failed."""
    start = time.perf_counter()
    process = subprocess.Popen([*tool, "-p4", "-m", name, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    return None if status else (time.perf_counter() - start, usage.ru_maxrss / 1000)


def fresh_build(tool, script):
    """The first round warms the tool's caches for this kernel."""
    runs = []
    for _ in range(ROUNDS + 1):
        runs.append(build(tool, "fresh", "-e", script % uuid.uuid4().hex))
        if len(runs) > 1 and (not runs[-1] or runs[-1][0] > SLOW):
            break
    del runs[0]
    return (statistics.median(r[0] for r in runs), max(r[1] for r in runs)) if all(runs) else None


def build_times(tools):
    print("Source to module: median seconds, and peak MB of the largest process")
    for name, script in FRESH.items():
        results = {tool: fresh_build(command, script) for tool, command in tools.items()}
        cells = [
            f"{tool} {result[0]:.3f} s {result[1]:.0f} MB" if result else f"{tool} failed"
            for tool, result in results.items()
        ]
        if results["spile"] and results.get("stap"):
            cells.append(f"{results['stap'][0] / results['spile'][0]:.0f} times as fast as stap")
        print(f"  {name:9}" + ", ".join(cells))


def library_cost(release: str) -> None:
    """The baseline is a copy of spile that finds no tapset beside it. They take turns."""
    Path("bare/build").mkdir(parents=True)
    Path("bare/runtime").symlink_to(machine.SOURCE / "runtime")
    times = {machine.BUILD / "spile": [], shutil.copy(machine.BUILD / "spile", "bare/build"): []}
    for _ in range(LIBRARY_ROUNDS):
        for program, each in times.items():
            start = time.perf_counter()
            subprocess.run([program, "-r", release, "-p3", "-e", "probe begin { println(1) }"],
                           stdout=subprocess.DEVNULL, check=True)
            each.append((time.perf_counter() - start) * 1000)
    whole, bare = map(statistics.median, times.values())
    print(f"The library adds {whole - bare:.1f} ms to a script that does not use it"
          f" (to C in {whole:.1f} ms, and {bare:.1f} ms with no library)")


def tracers(job, tools, load):
    """The command with which each tool traces the load."""
    commands = {"alone": load}
    for tool, runner in [("spile", machine.BUILD / "spile-run"), ("stap", "staprun")]:
        options = (["-DSTP_NO_OVERLOAD"] + ["-d", "kernel"] * (job == "stack")) * (tool == "stap")
        if tool in tools and build(tools[tool], f"{tool}_{job}", *options, HERE / f"{job}.stp"):
            commands[tool] = f"{runner} -o /dev/shm/out -c '{load}' {tool}_{job}.ko"
    if shutil.which("bpftrace"):
        commands["bpftrace"] = f"bpftrace -o /dev/shm/out -c '{load}' {HERE / job}.bt"
    return commands


def event_cost(job, tools, release):
    """A stream is measured by its mean, so that the reader's work counts too."""
    reads = 200000 if job == "stream" else 5000
    commands = tracers(job, tools, f"{machine.BUILD}/fixtures/reads {reads}")
    Path("job.sh").write_text("".join(
        f": >/dev/shm/out; echo TOOL {tool}; {command} 2>&1; echo LINES $(wc -l </dev/shm/out)\n"
        for tool, command in commands.items()
    ))
    output = subprocess.run(
        [machine.BUILD / "spile-run", f"--vm={release}", "--vm-accel=icount", "--vm-memory=2048",
         "--vm-timeout=900", "-c", "sh job.sh"],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, timeout=3000, check=True,
    ).stdout
    costs, notes = {}, {}
    for tool, text in re.findall(r"TOOL (\w+)\n(.*?LINES \d+)", output, re.S):
        load = re.search(r"LOAD (\S+) (\S+)", text)
        lost = 1 - min(int(text.split()[-1]) / (reads * ROUNDS), 1)
        notes[tool] = f" losing {lost:.0%}" if job == "stream" else ""
        costs[tool] = float(load[2 if job == "stream" else 1]) if load else None
    alone = costs.pop("alone")
    added = {tool: cost - alone for tool, cost in costs.items() if cost}
    cells = []
    for tool in costs:
        cells.append(f"{tool} " + (f"{added[tool]:.0f}{notes[tool]}" if costs[tool] else "failed"))
        if tool != "spile" and tool in added and "spile" in added:
            cells[-1] += f" (spile is {added['spile'] / added[tool]:.2f} of it)"
    print(f"  {job:9}" + ", ".join(cells), flush=True)


def main():
    release = next(iter(machine.kernels().values()))
    tools = {"spile": [machine.BUILD / "spile", "-r", release]}
    if os.environ.get("STAP"):
        tools["stap"] = [*shlex.split(os.environ["STAP"]), "-w", "-r", release]
    else:
        print("Set STAP to SystemTap's command to compare with it.")
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chdir(folder)
        print(f"Linux {release}")
        build_times(tools)
        library_cost(release)
        print("Guest instructions added to each read")
        for job in JOBS:
            event_cost(job, tools, release)


if __name__ == "__main__":
    main()
