"""python3 -m generated.in_kernel COUNT: scripts in guests, shared out among the kernels.

Their probes are event handlers, which run in turn on different CPUs. So their globals are locked or
sharded as in real work, and must still give what the evaluator says.
"""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

from harness import machine

from . import batch
from .evaluator import Evaluator
from .generator import Generator

PER_BOOT, SIZE = 125, 3
EVENT = 'kernel.trace("sys_enter")'
# Event N is a call of getpriority(2) about the process 7000000 + N, which cannot exist.
GUARD = "if ($id != 140 || $regs->si != 7000000 + {}) next;"
MARK = b"\036"


def build(work, release, seed):
    script = Generator(seed, blind=True).script(SIZE)
    text = script.text(EVENT, GUARD)
    (work / f"s{seed}.stp").write_text(text)
    done = subprocess.run(
        ["spile", "-w", "-p4", "-DMAXACTION=1000000", "-DSTP_NO_OVERLOAD", "-m", f"s{seed}",
         f"s{seed}.stp"],
        cwd=work, env=machine.environment(work, release), capture_output=True, check=False,
    )
    return text, Evaluator(script).run(), done.stderr if done.returncode else b""


def boot(work, release, seeds):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        built = list(pool.map(lambda seed: build(work, release, seed), seeds))
    (work / "job.sh").write_text("dmesg -C\n" + "".join(
        f"timeout 120 spile-run -b1 s{seed}.ko -c 'turns {SIZE}' 2>&1 || echo status $?\n"
        "printf '\\036'\n" for seed in seeds) + "kernel-warnings\n")
    guest = subprocess.run(
        ["spile-run", f"--vm={release}", f"--vm-image={machine.image(release)}", "-c", "sh job.sh"],
        cwd=work, env=machine.environment(work, release), stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE, timeout=7200, check=False,
    )
    *outputs, rest = guest.stdout.split(MARK)
    outputs += [b"the guest did not get here\n"] * (len(seeds) - len(outputs))
    if guest.returncode or rest:
        print(f"the guest of {release} ended with status {guest.returncode}:", rest)
        yield False
    for seed, (text, expected, errors), output in zip(seeds, built, outputs):
        (work / f"s{seed}.ko").unlink(missing_ok=True)
        yield batch.agrees(f"{release}-{seed}", text, expected, errors + output)


def results(work):
    releases = list(machine.kernels().values())
    for place, release in enumerate(releases):
        seeds = batch.seeds()[place::len(releases)]
        for first in range(0, len(seeds), PER_BOOT):
            yield from boot(work, release, seeds[first:first + PER_BOOT])


if __name__ == "__main__":
    with batch.work_folder() as folder:
        batch.conclude(results(folder))
