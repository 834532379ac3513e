"""What the parts share: the cost of a command, and how a result stands to its target."""

import os
import statistics
import subprocess
import time
from typing import NamedTuple

Tools = dict[str, list[str]]


class Cost(NamedTuple):
    seconds: float
    busy: float  # seconds of CPU, which a loaded machine changes less
    megabytes: float  # at the peak of the largest process

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s ({self.busy:.3f} s of CPU) {self.megabytes:.0f} MB"


def measure(command: list[str]) -> Cost | None:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        return None
    busy = usage.ru_utime + usage.ru_stime
    return Cost(time.perf_counter() - start, busy, usage.ru_maxrss / 1000)


def needed(cost: Cost | None) -> Cost:
    if not cost:
        raise SystemExit("a build failed")
    return cost


def typical(costs: list[Cost | None]) -> Cost | None:
    if not all(costs):
        return None
    seconds, busy, megabytes = zip(*costs)
    return Cost(statistics.median(seconds), statistics.median(busy), max(megabytes))


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"
