"""The runtime's core under a script's own C, on real threads: nanoseconds, growth and memory."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from harness import machine

from .costs import Tools, verdict

ROUNDS = 9
EVENTS = 20_000_000
WRAPPED = ["sp_cpu", "sp_tid", "sp_pid", "sp_os_wake_grower", "sp_os_alloc"]
SPEED_UP = 1.8
TENFOLD = 11  # the most that ten times the job may cost, with room for noise
UNCACHED = "more keys"


class Job(NamedTuple):
    declared: str
    handlers: list[str]
    total: str  # code that leaves the number of events in n
    scales: bool = True


SUM = "foreach (v = k in a) n += v"
IDIOM = ["start[tid()] = pid() + 1", "if (t = start[tid()]) { s <<< t; delete start[tid()] }"]
JOBS = {
    "count": Job("c", ["c++"], "n = c"),
    "keyed": Job("a", ['a["reads", pid()]++'], "foreach (v = [t, k] in a) n += v"),
    "stats": Job("a", ["a[pid()] <<< pid()"], "foreach (k in a) n += @count(a[k])"),
    "cpus": Job("a", ["a[cpu()] = a[cpu()] + 1"], SUM),
    "threads": Job("start, s", IDIOM, "n = @count(s)"),
    "sized": Job("start[1000], s", IDIOM, "n = @count(s)"),
    "shared": Job("a", ["a[pid()] = a[pid()] + 1"], SUM, scales=False),
}
SCATTERED = "a[pid()] = a[pid()] + pid() * 2654435761 % 1000003"


class Run(NamedTuple):
    events: float
    end: float
    allocated: float


def program(tools: Tools, job: Job, expected: int) -> Path:
    """Its end probe fails the run unless the count is exact."""
    script = (f"global {job.declared} "
              + "".join(f"probe timer.profile {{ {each} }} " for each in job.handlers)
              + f'probe end {{ {job.total}; if (n != {expected}) error("miscounted") }}')
    source = subprocess.check_output(
        [*tools["spile"], "-p3", "-DSTP_NO_OVERLOAD", "-DMAXTRYLOCK=100000000", "-e", script])
    Path("script.c").write_bytes(source)
    subprocess.run(
        ["cc", "-O2", "-w", "-fwrapv", "-fno-strict-aliasing", "-pthread", "-o", "native",
         f"-I{machine.SOURCE}/runtime", "script.c", Path(__file__).with_suffix(".c"),
         machine.BUILD / "libspile-user.a", *(f"-Wl,--wrap={name}" for name in WRAPPED)],
        check=True)
    return Path("native").resolve()


def run(path: Path, events: int, threads: int, keys: int) -> Run:
    said = subprocess.check_output([path, str(events), str(threads), str(keys)], timeout=600)
    return Run(*map(float, said.split()))


def best(runs: list[Run]) -> Run:
    return Run(*map(min, zip(*runs)))


def best_of(path: Path, events: int, threads: int, keys: int) -> Run:
    return best([run(path, events, threads, keys) for _ in range(ROUNDS)])


def thread_costs(tools: Tools, release: str) -> None:
    print("The core in a process: ns for each event on one thread, and on each of two")
    for name, job in JOBS.items():
        events = EVENTS if job.scales else EVENTS // 10
        path = program(tools, job, events)
        rounds = [[run(path, events, threads, 100) for threads in (1, 2)] for _ in range(ROUNDS)]
        one, two = (best(runs).events for runs in zip(*rounds))
        print(f"  {name:10}{one / events * 1e9:.1f} and {2 * two / events * 1e9:.1f} ns,"
              f" {one / two:.2f} times the updates: "
              + (verdict(one / two >= SPEED_UP) if job.scales else "one lock, for comparison"),
              flush=True)


def tenfold(name: str, small: Run, large: Run) -> None:
    time = (large.events + large.end) / (small.events + small.end)
    memory = large.allocated / small.allocated
    print(f"  {name:10}{time:.1f} times the time, {memory:.1f} times the memory: "
          + ("past the CPU's caches, for comparison" if name == UNCACHED else
             verdict(max(time, memory) <= TENFOLD)), flush=True)


def growth(tools: Tools, release: str) -> None:
    print("The core in a process, with ten times the events, and ten times the keys and events")
    for name, sizes in [("events", [(10**6, 100), (10**7, 100)]),
                        ("keys", [(10**6, 2048), (10**7, 20480)]),
                        (UNCACHED, [(10**6, 50000), (10**7, 500000)])]:
        tenfold(name, *(best_of(program(tools, JOBS["keyed"], events), events, 1, keys)
                        for events, keys in sizes))
    keys = 10**6
    times = []
    for limit, count in [("limit 10", 10), ("", keys)]:
        job = Job("a", [SCATTERED], f"foreach (k in a- {limit}) n++")
        times.append(best_of(program(tools, job, count), keys, 1, keys).end)
    print(f"  sorting   {keys} keys take {times[0] * 1000:.0f} ms with limit 10,"
          f" and {times[1] * 1000:.0f} ms with none", flush=True)


def memory(tools: Tools, release: str) -> None:
    print("The core's memory apart from rings, once every CPU has had events")
    events = 256 * 1000
    for name in ["count", "keyed", "stats", "threads", "shared"]:
        path = program(tools, JOBS[name], events)
        few, many = (run(path, events, cpus, 100).allocated for cpus in (4, 256))
        print(f"  {name:10}{(many - few) / 252 / 1024:.1f} KiB for each CPU,"
              f" {few / 2**20:.2f} MiB on 4 and {many / 2**20:.1f} MiB on 256", flush=True)
