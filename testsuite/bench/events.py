"""The instructions that a tracer adds to each event, in a guest whose clock counts them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from harness import machine

from .builds import Tools, measure

HERE = Path(__file__).resolve().parent
ROUNDS = 5  # as in the loads
KERNEL_JOBS = ["count", "tpcount", "keyed", "stats", "latency", "stream", "stack"]
UPROBE_JOBS = ["ucount", "umark", "ulatency"]
# SystemTap cannot put a uprobe in the files that a guest shares with this machine.
TO_MEMORY = f"[ ! -d load ] || (mount -t tmpfs none load; cp {machine.BUILD}/fixtures/hits load)\n"


def tracers(job: str, tools: Tools, load: str) -> dict[str, str]:
    """The command with which each tool traces the load."""
    commands = {"alone": load}
    for tool, runner in [("spile", machine.BUILD / "spile-run"), ("stap", "staprun")]:
        options = (["-DSTP_NO_OVERLOAD"] + ["-d", "kernel"] * (job == "stack")) * (tool == "stap")
        if tool in tools:
            name = f"{tool}_{job}"
            built = measure([*tools[tool], "-p4", "-m", name, *options, f"{HERE / job}.stp"])
            commands[tool] = f"{runner} -o /dev/shm/out -c '{load}' {name}.ko" if built else "false"
    if shutil.which("bpftrace"):
        commands["bpftrace"] = f"bpftrace -o /dev/shm/out -c '{load}' {HERE / job}.bt"
    return commands


def guest_run(commands: dict[str, str], release: str) -> dict[str, str]:
    """What each command said, then the end of its output and the number of lines in that."""
    Path("job.sh").write_text(TO_MEMORY + "".join(
        f": >/dev/shm/out; echo TOOL {tool}; {command} 2>&1; tail /dev/shm/out\n"
        "echo LINES $(wc -l </dev/shm/out)\n"
        for tool, command in commands.items()
    ))
    output = subprocess.run(
        [machine.BUILD / "spile-run", f"--vm={release}", "--vm-accel=icount", "--vm-memory=2048",
         "--vm-timeout=900", "-c", "sh job.sh"],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, timeout=3000, check=True,
    ).stdout
    return dict(re.findall(r"TOOL (\w+)\n(.*?LINES \d+)", output, re.S))


def remark(job: str, report: str, events: int) -> str:
    if job == "stream":
        return f" losing {1 - min(int(report.split()[-1]) / events, 1):.0%}"
    if job not in UPROBE_JOBS:
        return ""
    found = re.search(r"count:? (\d+)", report)
    counted = int(found[1]) if found else 0
    return "" if counted == events else f" BUT COUNTED {counted} OF {events}"


def job_cost(job: str, tools: Tools, release: str, program: str) -> None:
    """A stream is measured by its mean, so that the reader's work counts too."""
    events = 200000 if job == "stream" else 5000
    reports = guest_run(tracers(job, tools, f"{program} {events}"), release)
    loads = {tool: re.search(r"LOAD (\S+) (\S+)", report) for tool, report in reports.items()}
    costs = {tool: float(load[2 if job == "stream" else 1]) for tool, load in loads.items() if load}
    alone = costs.pop("alone")
    cells = []
    for tool, report in reports.items():
        if costs.get(tool, 0) <= alone and tool != "alone":
            costs.pop(tool, None)
            print(f"{tool} saw nothing of {job}, and said:\n{report}", file=sys.stderr)
        if tool in costs:
            cells.append(f"{tool} {costs[tool] - alone:.0f}{remark(job, report, events * ROUNDS)}")
        elif tool != "alone":
            cells.append(f"{tool} failed")
        if tool != "spile" and tool in costs and "spile" in costs:
            cells[-1] += f" (spile is {(costs['spile'] - alone) / (costs[tool] - alone):.2f} of it)"
    print(f"  {job:10}" + ", ".join(cells), flush=True)


def chosen(jobs: list[str]) -> list[str]:
    return [job for job in jobs if job in os.environ.get("JOBS", job).split()]


def kernel_costs(tools: Tools, release: str) -> None:
    print("Guest instructions added to each read", flush=True)
    for job in chosen(KERNEL_JOBS):
        job_cost(job, tools, release, f"{machine.BUILD}/fixtures/reads")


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
    for job in chosen(UPROBE_JOBS):
        job_cost(job, tools, release, f"{Path.cwd()}/load/hits")
