"""Every case of the suite, and where it runs."""

import shlex

from generated import evaluator, generator

from . import manual, transcript
from .machine import BUILD, SUITE, seeds
from .transcript import Case, Step, output_lines


def transcripts(folder, **settings):
    for path in sorted((SUITE / folder).rglob("*.t")):
        for case in transcript.parse(path, **settings):
            yield f"{path.relative_to(SUITE).with_suffix('')}: {case.name}", case


def exact_case(name, script, output, status, in_kernel):
    """A script with the very bytes that it prints on standard output."""
    run = Step("spile --runtime=user -w s.stp 2>/dev/null", exact=True)
    steps = [run]
    if in_kernel:
        run = Step("spile-run s.ko 2>/dev/null", in_guest=True, exact=True)
        steps = [Step("build s.stp -w"), run]
    run.expected = output_lines(output, status)
    return name, Case(name, {"s.stp": script}, steps, in_turn=True)


def conformance():
    """These share a boot with the rest. test_conformance.py runs them in the user runtime."""
    for path in sorted(SUITE.glob("conformance/*/*.out")):
        status = path.with_suffix(".status")
        yield exact_case(
            f"conformance/{path.parent.name}/{path.stem}",
            path.with_suffix(".stp").read_bytes(),
            path.read_bytes(),
            int(status.read_text()) if status.exists() else 0,
            in_kernel=True,
        )


def generated(count, in_kernel):
    for seed in seeds(1, count):
        script = generator.Generator(seed).script()
        output = evaluator.Evaluator(script).run()
        yield exact_case(f"generated/{seed}", script.text().encode(), output, 0, in_kernel)


def units():
    for path in sorted((SUITE / "unit").glob("test_*.c")):
        program = shlex.quote(str(BUILD / "unit" / path.stem))
        yield f"unit/{path.stem}", Case(path.stem, steps=[Step(program, expected=["..."])])


def without_kernel():
    return [*units(), *transcripts("cases"), *generated(100, in_kernel=False)]


def with_kernel():
    return [
        *conformance(),
        *generated(15, in_kernel=True),
        *manual.pages(),
        *transcripts("live"),
        *transcripts("stress", stress=True),
    ]
