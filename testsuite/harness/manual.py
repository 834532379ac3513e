"""The manual's examples as cases. doc/testing.md says which blocks count."""

import re
from dataclasses import replace

from . import transcript
from .machine import SOURCE, SUITE
from .transcript import Case, Step

BLOCK = re.compile(r"^```(\w*)([ \w]*)\n(.*?)^```$", re.M | re.S)
NUMBER = r" *(?:0x[0-9a-f]+|\d+)"
MARKS = {"varies", "builds", "runs", "tapset", "full"}


def goes_on(command):
    return command.count("'") % 2 or command.endswith("\\")


def shown_steps(text, prompt):
    """Without a prompt, every line is part of a command."""
    steps = []
    for line in text.splitlines():
        if steps and goes_on(steps[-1].command):
            steps[-1].command += "\n" + line
        elif line.startswith(prompt):
            steps.append(Step(line.removeprefix(prompt)))
        else:
            steps[-1].expected.append(line)
    return steps


def command_steps(kind, marks, text):
    steps = shown_steps(text, "$ " if kind == "console" else "")
    own = [step.command.removeprefix("spile") for step in steps
           if step.command.startswith("spile ")]
    if "builds" in marks:
        return [Step(f"spile -p4{words}", expected=[r"{{.*\.ko}}"]) for words in own]
    if "runs" in marks:
        return [Step(f"spile{words}", expected=["..."]) for words in own]
    if kind == "sh":
        return [Step(step.command.removeprefix("build/"), expected=["{{.+}}", "..."])
                for step in steps if step.command.startswith("build/spile ")]
    for step in steps:
        if "varies" in marks:
            step.expected = [re.sub(NUMBER, lambda _: "{{" + NUMBER + "}}", line)
                             for line in step.expected]
        step.expected += ["[1]"] * any(" error: " in line for line in step.expected)
    return steps


def block_steps(kind, marks, body, file):
    if kind in ("console", "sh"):
        return command_steps(kind, marks, body)
    if kind != "stp" or not file.startswith("block"):
        return []
    if "tapset" in marks:
        return [Step(f"spile -W --check-tapset {file} >/dev/null")]
    return [Step(f"spile -w -p2 -E 'probe end {{}}' {file} >/dev/null")]


def page_cases(page, text, props):
    """One case has the blocks for make check, and another those for make check-full."""
    files, cases = {}, {}
    for number, (kind, words, body) in enumerate(BLOCK.findall(text)):
        marks = set(words.split())
        named = re.match(r"# (\S+\.stp)\n", body)
        file = named[1] if named else f"block{number}.{kind}"
        steps = block_steps(kind, marks, body, file)
        if marks - MARKS or (marks and not steps):
            raise ValueError(f"{page}: a block marked '{kind}{words}' would not be tested")
        if kind in ("stp", "c"):
            files[file] = body.encode()
        if not steps:
            continue
        needs = ["SPILE_FULL"] * ("full" in marks)
        name = " with ".join([page, *needs])
        if name not in cases:
            given = props.get(name, Case(name))
            cases[name] = replace(given, name=f"manual/{name}", steps=list(given.steps), path=None,
                                  in_turn=True, needs=needs, debuginfo="full" in marks)
        cases[name].steps += steps
    return [replace(case, files=case.files | files) for case in cases.values()]


def pages():
    props = {case.name: case for case in transcript.parse(SUITE / "manual.t")}
    paths = [SOURCE / "README.md", *sorted(SOURCE.glob("doc/*.md")),
             *sorted(SOURCE.glob("doc/examples/*.md"))]
    for path in paths:
        page = str(path.relative_to(SOURCE).with_suffix("")).removeprefix("doc/")
        for case in page_cases(page, path.read_text(), props):
            yield case.name, case
