"""The time and the memory that it takes to get from source to a module."""

import shutil
import subprocess
import uuid
from pathlib import Path

from harness import machine

from .costs import Cost, Tools, measure, typical

ROUNDS = 5
CLOSE_ROUNDS = 31  # for differences of a few milliseconds
# The %s makes each script one that no cache has seen.
FRESH = {
    "hello": 'probe begin { println("hello %s") exit() }',
    "vfs_read": 'global n probe kernel.function("vfs_read") { n[execname(), "%s"] += $count }',
    "syscalls": 'global c probe syscall.* { c[name]++ } probe begin { print("%s") }',
}
STATEMENT = 'global n probe POINT { n[execname(), "%s"] += $count + $file->f_flags }'
# Builds that take longer than this many seconds are not repeated for a median.
SLOW = 20


def build_once(tool: list[str], script: str) -> Cost | None:
    return measure([*tool, "-p4", "-m", "fresh", "-e", script % uuid.uuid4().hex])


def build_often(tool: list[str], script: str) -> Cost | None:
    """The first round warms the tool's caches for this kernel."""
    build_once(tool, script)
    costs = [build_once(tool, script)]
    while len(costs) < ROUNDS and costs[-1] and costs[-1].seconds < SLOW:
        costs.append(build_once(tool, script))
    return typical(costs)


def compare(name: str, tools: Tools, script: str) -> None:
    costs = {tool: build_often(command, script) for tool, command in tools.items()}
    cells = [f"{tool} {cost or 'failed'}" for tool, cost in costs.items()]
    if (own := costs["spile"]) and (peer := costs.get("stap")):
        cells.append(f"{peer.seconds / own.seconds:.0f} times as fast as stap"
                     f" in {own.megabytes / peer.megabytes:.2f} of its memory")
    print(f"  {name:10}" + ", ".join(cells), flush=True)


def fresh_builds(tools: Tools, release: str) -> None:
    print("Source to module: median time, and peak memory of the largest process")
    for name, script in FRESH.items():
        compare(name, tools, script)


def statement_builds(tools: Tools, release: str) -> None:
    """Lines move between releases, so this takes the middle one that has the variables."""
    listing = subprocess.check_output(
        [*tools["spile"], "-L", 'kernel.statement("vfs_read@fs/read_write.c:*")'], text=True)
    points = [line.split()[0] for line in listing.splitlines()
              if "$count:" in line and "$file:" in line]
    point = points[len(points) // 2]
    print(f"Source to module with DWARF, at {point}")
    compare("statement", tools, STATEMENT.replace("POINT", point))


def index_cost(tools: Tools, release: str) -> None:
    """In a cache of its own, which first gets all that a script without DWARF would leave there."""
    spile = ["env", f"SPILE_CACHE={Path.cwd()}/cache", *tools["spile"], "-l"]
    measure([*spile, 'kernel.function("vfs_read")', "--ignore-kernel-debuginfo"])
    cost = measure([*spile, 'kernel.statement("vfs_read@*:*")'])
    size = sum(file.stat().st_size for file in Path("cache").glob("dwarf-*/*"))
    print(f"Indexing the kernel's DWARF: {cost or 'failed'}, for {size / 1e6:.0f} MB of cache")


def debuginfo_cost(tools: Tools, release: str) -> None:
    """The two take turns, after a round that warms the caches."""
    print("Source to module without need of DWARF: the kernel's debug package in use, and ignored")
    ways = [tools["spile"], [*tools["spile"], "--ignore-kernel-debuginfo"]]
    for name, script in FRESH.items():
        rounds = [[build_once(way, script) for way in ways] for _ in range(CLOSE_ROUNDS + 1)]
        used, ignored = map(typical, zip(*rounds[1:]))
        ratio = f", ratio {used.seconds / ignored.seconds:.2f}" if used and ignored else ""
        print(f"  {name:10}{used or 'failed'} and {ignored or 'failed'}{ratio}", flush=True)


def library_cost(tools: Tools, release: str) -> None:
    """The baseline is a copy of spile that finds no tapset beside it. They take turns."""
    Path("bare/build").mkdir(parents=True)
    Path("bare/runtime").symlink_to(machine.SOURCE / "runtime")
    spile, *options = tools["spile"]
    programs = [spile, shutil.copy(spile, "bare/build")]
    options += ["-p3", "-e", "probe begin { println(1) }"]
    rounds = [[measure([each, *options]) for each in programs] for _ in range(CLOSE_ROUNDS)]
    whole, bare = map(typical, zip(*rounds))
    if not whole or not bare:
        raise SystemExit("a script that does not use the library failed")
    print(f"The library adds {(whole.seconds - bare.seconds) * 1000:.1f} ms to a script that does"
          f" not use it: to C in {whole}, and with no library in {bare}")
