"""python3 -m generated.sanitized COUNT: scripts in the user runtime, under ASan and UBSan.

The script's C, the runtime and the runner's formatting are all checked. Compiling takes most of the
time, so most scripts are short, their C is not optimised, and the runtime is a shared library.
"""

import functools
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor

from harness import machine

from . import batch
from .evaluator import Evaluator
from .generator import Generator

PROGRAMS = machine.BUILD / "sanitized"
# Traps need no library of clang's own, and take it less time to compile.
COMPILE = ["clang", "-std=gnu11", "-fwrapv", "-fPIC", "-w", f"-I{machine.SOURCE}/runtime",
           "-fsanitize=address,undefined", "-fsanitize-trap=undefined",
           "-fsanitize-address-outline-instrumentation"]


def check(work, seed):
    script = Generator(seed).script(size=4 if seed % 20 == 0 else 1)
    text, result = script.text(), work / f"{seed}.so"
    output = text.encode()
    for step in (
        [machine.BUILD / "spile", "--runtime=user", "-w", "-p3", "-"],
        [*COMPILE, "-c", "-o", result.with_suffix(".o"), "-xc", "-"],
        ["ld", "-shared", "-o", result, result.with_suffix(".o"), PROGRAMS / "libruntime.so"],
        [PROGRAMS / "spile-run", "-b1", result],
    ):
        done = subprocess.run(step, input=output, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              env=machine.environment(work), timeout=600, check=False)
        output = done.stdout
        if done.returncode:
            output += f"{step[0]} ended with status {done.returncode}\n".encode()
            break
    for path in work.glob(f"{seed}.*"):
        path.unlink()
    return batch.agrees(f"sanitized-{seed}", text, Evaluator(script).run(), output)


def main():
    with batch.work_folder() as work, ProcessPoolExecutor(os.cpu_count()) as pool:
        batch.conclude(pool.map(functools.partial(check, work), batch.seeds()))


if __name__ == "__main__":
    main()
