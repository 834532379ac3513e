import collections
import difflib
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness import catalogue, machine, runner, transcript

KERNELS = machine.kernels()
WITH_KERNEL = catalogue.with_kernel()


def skips(case):
    unset = [each for each in case.needs if not os.environ.get(each)]
    return [pytest.mark.skip(f"{each} is not set") for each in unset]


def parameter(name, case):
    return pytest.param(case, id=name, marks=skips(case))


def kernel_parameter(series, name, case):
    marks = skips(case)
    if case.debuginfo and not machine.has_debuginfo(KERNELS[series]):
        marks.append(pytest.mark.skip(f"linux-image-{KERNELS[series]}-dbg is not installed"))
    return pytest.param(series, case, id=f"{series}-{name}", marks=marks)


def kernel_parameters():
    """To keep CI short, some cases take turns among the kernels, unless all tests are asked for."""
    on_each = os.environ.get("SPILE_FULL") or machine.STRESS
    for number, (name, case) in enumerate(WITH_KERNEL):
        able = [series for series in KERNELS if not case.kernels or series in case.kernels]
        for place, series in enumerate(able):
            if not case.in_turn or on_each or number % len(able) == place:
                yield kernel_parameter(series, name, case)


def check(run, changes):
    report = [run.trouble] if run.trouble else []
    for number, lines in sorted(run.outputs.items()):
        step = run.case.steps[number]
        if transcript.matches(step, lines):
            continue
        changes[run.case.path].append((step, lines))
        report.append(f"$ {step.command}")
        report += difflib.unified_diff(step.expected, lines, "expected", "got", lineterm="")
    if report:
        pytest.fail("\n".join(report), pytrace=False)
    assert len(run.outputs) == len(run.case.steps)


@pytest.fixture(scope="session")
def finished(request, scratch):
    """Runs all the chosen cases at once, so that those for one kernel share a boot."""
    chosen = collections.defaultdict(list)
    for item in request.session.items:
        if item.originalname == "test_kernel" and not item.get_closest_marker("skip"):
            chosen[item.callspec.params["series"]].append(item.callspec.params["case"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return {
            series: pool.submit(runner.on_kernel, cases, scratch, KERNELS[series])
            for series, cases in chosen.items()
        }


@pytest.mark.parametrize("case", [parameter(*each) for each in catalogue.without_kernel()])
def test_host(case, scratch, changes):
    check(runner.Run(case, scratch).on_host(), changes)


@pytest.mark.parametrize("series, case", list(kernel_parameters()))
def test_kernel(series, case, finished, changes):
    check(finished[series].result()[id(case)], changes)
