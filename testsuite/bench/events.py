"""The instructions that a tracer adds to each event, in a guest whose clock counts them."""

import itertools
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import machine

from .costs import Tools, measure, verdict

HERE = Path(__file__).resolve().parent
ROUNDS = 5  # as in rounds.h
OTHERS = 250  # the most events that the load's start and the tracer itself may add to a count
IS = r"(?:=|: )(\w+)"
BUCKETS = r"\|[@ ]* (\d+)$|(\d+) \|[@ ]*\|$"
# Where each tool's output has the job's counts. Buckets are added up; of others the largest counts.
KERNEL_JOBS = {
    "count": rf"n{IS}",
    "tpcount": rf"n{IS}",
    "keyed": rf"reads.*\]{IS}",
    "stats": r"reads.*count[= ](\w+)",
    "latency": BUCKETS,
    "stream": r"^LINES (\d+)",
    "stack": r"(?:^count |\]: )(\d+)",
    "threads": BUCKETS,
    "syscall": r"count[= ](\w+)",
    "syscalls": rf"\]{IS}",
    "several": rf"calls{IS}",
}
UPROBE_JOBS = dict.fromkeys(["ucount", "umark", "ulatency"], r"count:? (\d+)")
# The most that spile may cost, as a share of the cheaper peer's.
TARGETS = {"stack": 1.0, **dict.fromkeys(UPROBE_JOBS, 1.0)}
TARGET = 0.5
# A peer that reports a smaller share of the events is shown, but not compared.
LEAST_SEEN = 0.1
# The keyed job again, with strings of 64 KiB, which should cost no more.
ROOMY = "spile+64K"
# SystemTap cannot put a uprobe in the files that a guest shares with this machine.
TO_MEMORY = f"[ ! -d load ] || (mount -t tmpfs none load; cp {machine.BUILD}/fixtures/hits load)\n"


def tracers(job: str, tools: Tools, load: str) -> dict[str, str]:
    """The command with which each tool traces the load."""
    commands = {"alone": load}
    for tool, runner in [("spile", machine.BUILD / "spile-run"), ("stap", "staprun")]:
        options = (["-DSTP_NO_OVERLOAD"] + ["-d", "kernel"] * (job == "stack")) * (tool == "stap")
        if tool in tools:
            commands[tool] = traced(f"{tool}_{job}", [*tools[tool], *options], job, runner, load)
    if job == "keyed":
        commands[ROOMY] = traced("roomy", [*tools["spile"], "-DMAXSTRINGLEN=65536"], job,
                                 machine.BUILD / "spile-run", load)
    if bpftrace := shutil.which(os.environ.get("BPFTRACE", "bpftrace")):
        commands["bpftrace"] = f"{bpftrace} -o /dev/shm/out -c '{load}' {HERE / job}.bt"
    return commands


def traced(name: str, compiler: list[str], job: str, runner: Path | str, load: str) -> str:
    built = measure([*compiler, "-p4", "-m", name, f"{HERE / job}.stp"])
    return f"{runner} -o /dev/shm/out -c '{load}' {name}.ko" if built else "false"


def guest_run(jobs: dict[str, dict[str, str]], release: str) -> Iterator[dict[str, str]]:
    """For each job: what each command said, its output but a stream's lines, and their number."""
    Path("job.sh").write_text(TO_MEMORY + "".join("".join(
        f": >/dev/shm/out; echo TOOL {tool}; {command} 2>&1\n"
        "grep -av '^reads [0-9]* 1$' /dev/shm/out | tail -n 500\n"
        "echo LINES $(grep -ac '^reads [0-9]* 1$' /dev/shm/out)\n"
        for tool, command in commands.items()) + "echo DONE\n" for commands in jobs.values()))
    with subprocess.Popen(
        ["timeout", "6000", machine.BUILD / "spile-run", f"--vm={release}", "--vm-accel=icount",
         "--vm-memory=2048", "--vm-timeout=900", "-c", "sh job.sh"],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, errors="replace",
    ) as guest:
        for _ in jobs:
            output = "".join(itertools.takewhile("DONE\n".__ne__, guest.stdout))
            if not output:
                break
            yield dict(re.findall(r"TOOL (\S+)\n(.*?LINES \d+)", output, re.S))
    if guest.returncode:
        raise SystemExit("the guest failed")


def counted(pattern: str, report: str) -> int:
    counts = [int(found[found.lastindex or 0], 0) for found in re.finditer(pattern, report, re.M)]
    return sum(counts) if pattern == BUCKETS else max(counts, default=0)


def round_size(job: str) -> int:
    return 200000 if job == "stream" else 5000


def job_report(job: str, pattern: str, reports: dict[str, str]) -> None:
    """A stream is measured by its mean, so that the reader's work counts too."""
    events = ROUNDS * round_size(job)
    loads = {tool: re.search(r"LOAD (\S+) (\S+)", report) for tool, report in reports.items()}
    totals = {tool: float(load[2 if job == "stream" else 1])
              for tool, load in loads.items() if load}
    alone = totals.pop("alone")
    costs, cells = {}, []
    for tool, report in reports.items():
        if tool == "alone":
            continue
        count = counted(pattern, report)
        exact = job == "stream" or job in UPROBE_JOBS
        right = events <= count <= events + (0 if exact else OTHERS)
        own = tool in ("spile", ROOMY)
        if totals.get(tool, 0) <= alone or not count or (own and not right):
            print(f"{tool} counted {count} of {events} in {job}, and said:\n{report}",
                  file=sys.stderr)
            if own:
                raise SystemExit(1)
            cells.append(f"{tool} failed")
            continue
        costs[tool] = totals[tool] - alone
        seen = "" if right else f" (saw {count / events:.1%})"
        cells.append(f"{tool} {costs[tool]:.0f}{seen}")
        if count < events * LEAST_SEEN:
            del costs[tool]
    cost, target = costs.pop("spile"), TARGETS.get(job, TARGET)
    costs.pop(ROOMY, None)
    if costs:
        share = cost / min(costs.values())
        cells.append(f"{share:.2f} of the cheaper peer: {verdict(share <= target)}")
    print(f"  {job:10}" + ", ".join(cells), flush=True)


def jobs_run(patterns: dict[str, str], tools: Tools, release: str, program: str) -> None:
    jobs = {job: tracers(job, tools, f"{program} {round_size(job)}")
            for job in patterns if job in os.environ.get("JOBS", job).split()}
    for reports, job in zip(guest_run(jobs, release) if jobs else [], jobs):
        job_report(job, patterns[job], reports)


def kernel_costs(tools: Tools, release: str) -> None:
    print("Guest instructions added to each read, with counts checked", flush=True)
    jobs_run(KERNEL_JOBS, tools, release, f"{machine.BUILD}/fixtures/reads")


def with_symbols(stap: list[str], release: str) -> list[str]:
    """SystemTap allows return probes only if the kernel's build tree has a full System.map."""
    tree = Path("tree").resolve()
    tree.mkdir()
    for file in Path(f"/lib/modules/{release}/build").iterdir():
        (tree / file.name).symlink_to(file.resolve())
    if not (tree / "System.map").exists():
        (tree / "System.map").symlink_to(f"/usr/lib/debug/boot/System.map-{release}")
    return [str(tree) if word == release else word for word in stap]


def uprobe_costs(tools: Tools, release: str) -> None:
    print("Guest instructions added to each call in a program, with counts checked", flush=True)
    Path("load").mkdir()
    shutil.copy(machine.BUILD / "fixtures/hits", "load")
    if "stap" in tools:
        tools = {**tools, "stap": with_symbols(tools["stap"], release)}
    jobs_run(UPROBE_JOBS, tools, release, f"{Path.cwd()}/load/hits")
