"""make check-peer: portable generated scripts under SystemTap (STAP), spile and the evaluator."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import machine

from .evaluator import Evaluator
from .generator import Generator


def main():
    release = next(iter(machine.kernels().values()))
    stap = shlex.split(os.environ.get("STAP", "stap"))
    tools = {
        # Its C for a condition such as (a * b) draws warnings, which it makes errors. Without
        # -u it drops some errors.
        "stap": ([*stap, "-u", "-DMAXACTION=1000000", "-BCFLAGS_MODULE=-Wno-error"], "staprun"),
        "spile": ([machine.BUILD / "spile"], machine.BUILD / "spile-run"),
    }
    os.chdir(tempfile.mkdtemp(prefix="spile-peer-", dir="/tmp"))
    expected, job = {}, ""
    for seed in machine.seeds(1, 20):
        script = Generator(seed, portable=True).script()
        Path(f"{seed}.stp").write_text(script.text())
        for tool, (compiler, runner) in tools.items():
            name = f"{tool}{seed}"
            subprocess.run([*compiler, "-w", "-r", release, "-p4", "-m", name, f"{seed}.stp"],
                           capture_output=True, check=False)
            expected[name] = Evaluator(script).run()
            job += f"timeout 60 {runner} {name}.ko 2>&1; printf '\\036'\n"
    Path("job.sh").write_text(job)
    outputs = subprocess.run(
        [machine.BUILD / "spile-run", f"--vm={release}", "-c", "sh job.sh"],
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, timeout=3000, check=True,
    ).stdout.split(b"\036")
    failed = 0
    for (name, wanted), output in zip(expected.items(), outputs[:-1], strict=True):
        if output != wanted:
            failed += 1
            Path(f"{name}.expected").write_bytes(wanted)
            Path(f"{name}.out").write_bytes(output)
            print(f"{Path.cwd()}/{name}.out differs from {name}.expected")
    print(f"{len(expected) - failed} passed, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
