"""make check-examples. doc/testing.md describes its settings."""

import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Optional

from harness import machine, runner
from harness.transcript import Case, Step

from . import catalogue, shapes
from .catalogue import Example

LOAD = Path(__file__).with_name("load")
RESULTS = machine.BUILD / "examples"
STAP = os.environ.get("STAP")
PEER_SERIES = "6.1"
PEER_MODULES = Path(os.environ.get("STAP_MODULES", RESULTS / "stap-modules")).resolve()
RUNS_TO_A_BOOT = 25
OUTPUT_BYTES = 300000
BUILD, MESSAGES, OUTPUT = range(3)  # the steps of a case


def case_of(example: Example, build: str, run: str) -> Case:
    watch = f"{run} -o out -c '{LOAD} {example.seconds or 0}' {example.module}.ko"
    return Case(example.name, debuginfo=example.debuginfo, steps=[
        Step(build),
        Step(f"{LOAD} prepare && touch out procfs && {watch} {example.settings}", in_guest=True),
        Step(f"head -qc {OUTPUT_BYTES} out procfs; rm out procfs", in_guest=True),
    ])


def succeeded(lines: list[str]) -> bool:
    return not lines or not re.fullmatch(r"\[(\d+|timed out)\]", lines[-1])


def spile_build(example: Example, scratch: Path, release: str) -> runner.Run:
    case = case_of(example, example.build_command("spile", "."), "spile-run")
    return runner.Run(case, scratch, release).on_host()


def peer_build(example: Example, scratch: Path, release: str) -> Optional[runner.Run]:
    """SystemTap is slow, so it has no time limit, and its modules and failures are kept."""
    module = PEER_MODULES / f"{example.module}.ko"
    if not module.exists() and not module.with_suffix(".failed").exists():
        PEER_MODULES.mkdir(parents=True, exist_ok=True)
        command = example.build_command(f"{STAP} -r {release}", str(PEER_MODULES))
        if os.system(f"{command} </dev/null 2>&1"):
            module.with_suffix(".failed").touch()
    if not module.exists():
        return None
    return runner.Run(case_of(example, f"cp {module} .", "staprun"), scratch, release).on_host()


def in_guests(runs: list[runner.Run], scratch: Path, release: str) -> None:
    for first in range(0, len(runs), RUNS_TO_A_BOOT):
        waiting = runs[first:first + RUNS_TO_A_BOOT]
        while waiting:
            waiting = runner.boot(waiting, scratch, release, "tcg")


def problems_of(example: Example, run: runner.Run) -> list[str]:
    built, messages = run.outputs[BUILD], run.outputs.get(MESSAGES, [])
    if example.needs and succeeded(built):
        return [f"it builds, but is listed as needing {example.needs}"]
    if example.needs:
        return [] if re.search(catalogue.REFUSALS[example.needs], "\n".join(built)) else built
    if not succeeded(built):
        return built
    if run.trouble:
        return run.trouble.splitlines()
    return [] if succeeded(messages) and not any("ERROR" in m for m in messages) else messages


def keep(path: Path, lines: list[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(line + "\n" for line in lines))


def transcript_of(run: runner.Run) -> list[str]:
    lines = [line for _, output in sorted(run.outputs.items()) for line in output]
    return lines + (run.trouble or "").splitlines()


def peer_report(ours: runner.Run, theirs: Optional[runner.Run], stem: Path) -> str:
    if not theirs:
        return "SystemTap cannot build it"
    keep(Path(f"{stem}.stap"), transcript_of(theirs))
    summary, lines = shapes.compare(ours.outputs.get(OUTPUT, []), theirs.outputs.get(OUTPUT, []))
    keep(Path(f"{stem}.shapes"), lines)
    return summary + "; SystemTap's run failed" * bool(problems_of(Example(""), theirs))


def on_kernel(examples: list[Example], series: str, release: str, scratch: Path) -> int:
    """Returns the number that failed."""
    examples = [each.on(series, machine.has_debuginfo(release)) for each in examples]
    runner.kernel_prepare(scratch, release, any(each.debuginfo for each in examples))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = dict(zip(examples, pool.map(lambda e: spile_build(e, scratch, release), examples)))
    runnable = [each for each in examples if not each.needs and not problems_of(each, runs[each])]
    peers = {}
    if not os.environ.get("BUILD_ONLY"):
        in_guests([runs[each] for each in runnable], scratch, release)
        if STAP and series == PEER_SERIES:
            peers = {each: peer_build(each, scratch, release) for each in runnable}
            in_guests([run for run in peers.values() if run], scratch, release)
    failed = 0
    for example, run in runs.items():
        stem, problems = RESULTS / series / example.name, problems_of(example, run)
        keep(Path(f"{stem}.spile"), transcript_of(run))
        failed += bool(problems)
        notes = [f"refused, since it needs {example.needs}"] * bool(example.needs)
        if example in peers:
            notes.append(peer_report(run, peers[example], stem))
        print(f"{series:5}{'FAILED' if problems else 'ok':7}{example.name:33}", *notes, flush=True)
        for line in problems[:12]:
            print("\t" + line)
    return failed


def main() -> int:
    examples = catalogue.chosen(os.environ.get("EXAMPLES", "*").split())
    kernels = machine.kernels()
    if not catalogue.INSTALLED.exists():
        raise SystemExit("the examples are not installed; install the package systemtap-doc")
    if not examples or not kernels:
        raise SystemExit("EXAMPLES matches no example" if kernels else "there is no kernel")
    # Under emulation, 6.1 takes minutes to attach hundreds of return probes.
    runner.STEP_SECONDS, runner.BOOT_SECONDS = 400, 2400
    scratch = Path(tempfile.mkdtemp(prefix="spile-examples-", dir="/tmp"))
    if os.path.isdir(os.environ.get("SPILE_CACHE", "")):
        (scratch / "cache").symlink_to(Path(os.environ["SPILE_CACHE"]).resolve())
    try:
        failed = sum(on_kernel(examples, *kernel, scratch) for kernel in kernels.items())
    finally:
        shutil.rmtree(scratch)
    print(f"What they printed is in {RESULTS}.")
    print(f"{len(examples) * len(kernels) - failed} passed, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
