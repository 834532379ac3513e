"""STAP names SystemTap's command, PARTS picks parts, and JOBS picks jobs within them.

doc/performance.md has the method and the figures.
"""

import os
import shlex
import tempfile

from harness import machine

from . import builds, events, native, sizes, starts, waits

PARTS = {
    "builds": builds.fresh_builds,
    "workloads": waits.workload_builds,
    "repeats": waits.repeats,
    "first": waits.first_builds,
    "wildcard": starts.wildcard_attach,
    "vm": starts.guest_start,
    "sizes": sizes.tenfold_scripts,
    "library": builds.library_cost,
    "index": builds.index_cost,
    "statement": builds.statement_builds,
    "debuginfo": builds.debuginfo_cost,
    "events": events.kernel_costs,
    "uprobes": events.uprobe_costs,
    "cores": native.thread_costs,
    "growth": native.growth,
    "memory": native.memory,
}
WITH_DEBUGINFO = ["index", "statement", "debuginfo"]


def main() -> None:
    release = next(iter(machine.kernels().values()))
    chosen = os.environ.get("PARTS", "").split() or list(PARTS)
    if not set(chosen) <= set(PARTS):
        raise SystemExit(f"PARTS may have: {' '.join(PARTS)}")
    tools = {"spile": [str(machine.BUILD / "spile"), "-r", release]}
    if os.environ.get("STAP"):
        tools["stap"] = [*shlex.split(os.environ["STAP"]), "-w", "-r", release]
    else:
        print("Set STAP to SystemTap's command to compare with it.")
    os.environ.pop("SPILE_IGNORE_KERNEL_DEBUGINFO", None)
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chdir(folder)
        print(f"Linux {release}")
        for part in chosen:
            if part in WITH_DEBUGINFO and not machine.has_debuginfo(release):
                print(f"The part '{part}' needs the package linux-image-{release}-dbg")
            else:
                PARTS[part](tools, release)


main()
