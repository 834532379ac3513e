"""What the long runs of generated scripts share: their seeds, their work folder and their count."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path

from harness import machine


def seeds():
    """As many as the command line says, from SPILE_SEED on."""
    start = int(os.environ.get("SPILE_SEED") or 1)
    return machine.seeds(start, start + int(sys.argv[1]) - 1)


@contextlib.contextmanager
def work_folder():
    with tempfile.TemporaryDirectory(prefix="spile-generated-", dir="/tmp") as folder:
        yield Path(folder)


def agrees(name, text, expected, output):
    """Keeps the script of a failure, with both outputs."""
    if output == expected:
        return True
    kept = machine.BUILD / "generated" / name
    kept.mkdir(parents=True, exist_ok=True)
    for file, content in {"s.stp": text.encode(), "expected": expected, "output": output}.items():
        (kept / file).write_bytes(content)
    print(f"{kept}/output is not what was expected", flush=True)
    return False


def conclude(results):
    results = list(results)
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    sys.exit(not results or not all(results))
