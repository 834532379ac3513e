"""The conformance cases in the user runtime, and the scripts to refuse, through spile --test."""

import os
import re
import subprocess

import pytest

from harness import machine, runner

FOLDER = machine.SUITE / "conformance"
KERNELS = machine.kernels()
SCRIPTS = sorted(str(path.relative_to(FOLDER)) for path in FOLDER.glob("*/*.stp"))


def parameters():
    """Some cases test the kernel's version. They take turns, unless all tests are asked for."""
    for number, script in enumerate(SCRIPTS):
        for place, series in enumerate(KERNELS):
            if os.environ.get("SPILE_FULL") or number % len(KERNELS) == place:
                yield pytest.param(series, script, id=f"{series}-conformance/{script}")


def tap_read(scratch, series, scripts, *options):
    """Maps each script to its line and the comments under it."""
    output, messages, _ = runner.run(
        ["spile", "-w", *options, "--test", *scripts], runner.BOOT_SECONDS, cwd=FOLDER,
        env=machine.environment(scratch, KERNELS[series]), stderr=subprocess.PIPE)
    text = output.decode(errors="replace")
    assert f"1..{len(scripts)}\n" in text, messages
    found = re.finditer(r"^(?:not )?ok \d+ - (\S+).*\n(#.*\n)*", text, re.M)
    return {each[1]: each[0] for each in found}


@pytest.fixture(scope="module")
def reports(request, scratch):
    chosen = {}
    for item in request.session.items:
        if item.originalname == "test_conforms":
            series, script = item.callspec.params["series"], item.callspec.params["script"]
            # Those that are refused never get as far as a guest.
            options = ("--vm", "-p3") if script.startswith("rejects/") else ()
            chosen.setdefault((series, options), []).append(script)
    return {(series, script): report for (series, options), scripts in chosen.items()
            for script, report in tap_read(scratch, series, scripts, *options).items()}


@pytest.mark.parametrize("series, script", list(parameters()))
def test_conforms(series, script, reports):
    report = reports[series, script]
    if not re.fullmatch(r"ok \d+ - \S+\n", report):
        pytest.fail(report, pytrace=False)
