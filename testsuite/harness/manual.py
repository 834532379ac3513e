"""The manual's examples as cases. doc/testing.md says which blocks count."""

import re

from .machine import SOURCE
from .transcript import Case, Step

BLOCK = re.compile(r"^```(\w*)( varies)?\n(.*?)^```$", re.M | re.S)
NUMBER = r" *(?:0x[0-9a-f]+|\d+)"


def command_steps(text, varies):
    """A command goes on while a quote is open, or after a backslash."""
    steps = []
    for line in text.splitlines():
        if steps and (steps[-1].command.count("'") % 2 or steps[-1].command.endswith("\\")):
            steps[-1].command += "\n" + line
        elif line.startswith("$ "):
            steps.append(Step(line[2:]))
        elif varies:
            steps[-1].expected.append(re.sub(NUMBER, lambda _: "{{" + NUMBER + "}}", line))
        else:
            steps[-1].expected.append(line)
    for step in steps:
        step.expected += ["[1]"] * any(" error: " in line for line in step.expected)
    return steps


def page_case(name, text):
    case = Case(name, in_turn=True)
    for number, (kind, varies, body) in enumerate(BLOCK.findall(text)):
        if kind == "stp":
            named = re.match(r"# (\S+\.stp)\n", body)
            file = named[1] if named else f"block{number}.stp"
            case.files[file] = body.encode()
            if not named:
                case.steps.append(Step(f"spile -w -p2 -E 'probe end {{}}' {file} >/dev/null"))
        elif kind == "console":
            case.steps += command_steps(body, varies)
        elif kind == "sh" and body.startswith("build/spile "):
            case.steps.append(Step(body.removeprefix("build/"), expected=["{{.+}}", "..."]))
    return case


def pages():
    for path in [SOURCE / "README.md", *sorted((SOURCE / "doc").glob("*.md"))]:
        case = page_case(f"manual/{path.stem}", path.read_text())
        if case.steps:
            yield case.name, case
