import difflib
import os

import pytest

from harness import catalogue, machine, runner, transcript

KERNELS = machine.kernels()
WITH_KERNEL = catalogue.with_kernel()


def parameter(name, case):
    unset = [each for each in case.needs if not os.environ.get(each)]
    marks = [pytest.mark.skip(f"{each} is not set") for each in unset]
    return pytest.param(case, id=name, marks=marks)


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


@pytest.fixture(scope="session", params=list(KERNELS))
def finished(request, scratch):
    """Runs all the chosen cases for one kernel, so that they share a boot."""
    chosen = [
        item.callspec.params["case"]
        for item in request.session.items
        if hasattr(item, "callspec") and item.callspec.params.get("finished") == request.param
        and not item.get_closest_marker("skip")
    ]
    return runner.on_kernel(chosen, scratch, KERNELS[request.param])


@pytest.mark.parametrize("case", [parameter(*each) for each in catalogue.without_kernel()])
def test_host(case, scratch, changes):
    check(runner.Run(case, scratch).on_host(), changes)


@pytest.mark.parametrize("case", [parameter(*each) for each in WITH_KERNEL])
def test_kernel(finished, case, changes):
    check(finished[id(case)], changes)
