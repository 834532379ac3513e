"""python3 -m fuzz [--runs N] TARGET...: fuzzes each for FUZZ_SECONDS, or for N inputs.

Each starts from its seeds and from found/TARGET, which keeps the inputs that have shown a fault.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import machine

from .seeds import SEEDS

LONGEST = 2048


def fuzz(target, runs, work):
    corpus = work / "corpus"
    corpus.mkdir()
    found = sorted(machine.SUITE.glob(f"fuzz/found/{target}/*"))
    inputs = [*SEEDS[target](work), *(path.read_bytes() for path in found)]
    assert inputs, f"{target} has no seeds"
    for number, content in enumerate(inputs):
        (corpus / str(number)).write_bytes(content)
    environment = machine.environment(work) | {
        "FUZZ_PROGRAM": str(machine.BUILD / "fixtures/load"),
        "SPILE_CACHE": str(work / "cache"),
        # The compiler leaves its tables for the end of the process.
        "ASAN_OPTIONS": f"detect_leaks={int(target in ('records', 'metadata'))}"
                        ":quarantine_size_mb=16",
        "UBSAN_OPTIONS": "print_stacktrace=1",
    }
    seconds = os.environ.get("FUZZ_SECONDS", "120")
    result = subprocess.run(
        [machine.BUILD / "fuzz" / target, corpus, "-close_fd_mask=3", "-timeout=90",
         f"-seed={environment['SPILE_SEED']}", f"-max_len={LONGEST}",
         f"-runs={len(inputs) + runs}" if runs else f"-max_total_time={seconds}",
         f"-artifact_prefix={machine.BUILD}/fuzz/{target}-"],
        env=environment, cwd=work, stderr=subprocess.PIPE, text=True, errors="replace", check=False,
    )
    done = re.search(r"#(\d+)\s+DONE\s+cov: (\d+)", result.stderr)
    if result.returncode or not done:
        print(f"{target} failed:", re.sub(r"(?m)^#\d+\s.*\n", "", result.stderr), sep="\n")
        return False
    print(f"{target}: {done[1]} inputs, {done[2]} edges", flush=True)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int)
    parser.add_argument("targets", nargs="+", choices=SEEDS)
    arguments = parser.parse_args()
    passed = 0
    for target in arguments.targets:
        with tempfile.TemporaryDirectory(prefix="spile-fuzz-") as work:
            passed += fuzz(target, arguments.runs, Path(work))
    print(f"{passed} passed, {len(arguments.targets) - passed} failed")
    return passed < len(arguments.targets)


if __name__ == "__main__":
    sys.exit(main())
