"""A build and a load, for a script of a usual size and for one of ten times that."""

import re
import subprocess
import uuid
from pathlib import Path
from typing import Callable

from .costs import Cost, Tools, measure, needed, typical, verdict
from .starts import guest_seconds, module_run

TIMES = 10
ROUNDS = 3
MODULE = "xfs"  # one with thousands of functions


def listed(tools: Tools, pattern: str) -> list[str]:
    listing = subprocess.check_output([*tools["spile"], "-w", "-l", pattern], text=True)
    return sorted(set(re.sub(r'@[^"]*', "", listing).split()))


def handlers(points: list[str]) -> str:
    """Each has an array, a function and a part of the report to itself."""
    return "".join(
        f'global a{i} function f{i}(x) {{ return x > {i} ? "high" : "low" }}\n'
        f"probe {point} {{ if (pid() == target()) a{i}[f{i}(tid())] <<< cpu() }}\n"
        f'probe end {{ foreach (k in a{i}-) printf("{i} %s %d\\n", k, @sum(a{i}[k])) }}\n'
        for i, point in enumerate(points))


def statements(points: list[str]) -> str:
    body = "".join(f"if (tid() == {i}) a[execname(), {i}] += {i}\n" for i in range(len(points)))
    return f"global a probe {points[0]} {{ {body} }}"


def counter(points: list[str]) -> str:
    return f"global n probe {', '.join(points)} {{ n++ }}"


def jobs(tools: Tools) -> dict[str, tuple[Callable[[list[str]], str], list[str]]]:
    """What writes each script, and the probe points of the larger."""
    functions = listed(tools, 'kernel.function("[a-z]*").call')
    return {
        "handlers": (handlers, functions[:100]),
        "statements": (statements, functions[:200]),
        "functions": (counter, functions[:2000]),
        "tracepoints": (counter, listed(tools, 'kernel.trace("*")')[:500]),
        "in a module": (counter, listed(tools, f'module("{MODULE}").function("*").call')[:2000]),
    }


def build_file(tools: Tools, script: str) -> Cost | None:
    Path("sized.stp").write_text(f'{script} probe begin {{ print("{uuid.uuid4().hex}") }}')
    return measure([*tools["spile"], "-w", "-p4", "sized.stp"])


def tenfold_scripts(tools: Tools, release: str) -> None:
    print(f"From a usual script to one of {TIMES} times the size", flush=True)
    commands, reports = [], []
    for name, (write, points) in jobs(tools).items():
        counts = [len(points) // TIMES, len(points) // TIMES * TIMES]
        scripts = [write(points[:count]) for count in counts]
        commands += [module_run(tools, f"m{len(commands) + i}", scripts[i]) for i in range(2)]
        small, large = (
            needed(typical([build_file(tools, script) for _ in range(ROUNDS)]))
            for script in scripts)
        reports.append((f"{name} {counts[0]} to {counts[1]}", small, large))
    loads = guest_seconds(commands, release, f"/sbin/modprobe {MODULE}")
    for (name, small, large), few, many in zip(reports, loads[::2], loads[1::2]):
        ratios = [large.busy / small.busy, large.megabytes / small.megabytes, many / few]
        print(f"  {name:25}build {small.busy:.2f} to {large.busy:.2f} s of CPU ({ratios[0]:.1f}),"
              f" {small.megabytes:.0f} to {large.megabytes:.0f} MB ({ratios[1]:.1f}),"
              f" load {few:.2f} to {many:.2f} s ({ratios[2]:.1f}): {verdict(max(ratios) <= TIMES)}")
