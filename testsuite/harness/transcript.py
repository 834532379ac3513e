"""Transcripts: cases made of files, shell commands and the output that each must give."""

import re
from dataclasses import dataclass, field


@dataclass
class Step:
    command: str
    in_guest: bool = False
    expected: list = field(default_factory=list)
    exact: bool = False  # no line is a pattern
    line: int = 0  # where the expected output starts in the transcript


@dataclass
class Case:
    name: str
    files: dict = field(default_factory=dict)
    steps: list = field(default_factory=list)
    path: object = None
    accel: str = "tcg"
    needs: list = field(default_factory=list)  # environment variables that must be set
    debuginfo: bool = False  # it uses the kernel's
    in_turn: bool = False  # one kernel is enough for the everyday tests
    kernels: list = field(default_factory=list)  # the only ones that it runs on, if any
    guest: tuple = ()  # more options for its guest
    stress: bool = False  # any line in the kernel's log at the level of a warning fails it


def output_lines(output, status):
    text = output.decode(errors="backslashreplace").replace("\0", "\\0")
    lines = text.split("\n")
    last = lines.pop()
    return lines + [last + " (no newline)"] * bool(last) + [f"[{status}]"] * bool(status)


def line_pattern(line):
    if line == "...":
        return r"(?:(?!\[\d+\]\n).*\n)*?"
    parts = re.split(r"\{\{(.*?)\}\}(?!\})", line)
    return "".join(f"(?:{p})" if i % 2 else re.escape(p) for i, p in enumerate(parts)) + "\n"


def matches(step, lines):
    if step.exact:
        return lines == step.expected
    pattern = "".join(map(line_pattern, step.expected))
    return bool(re.fullmatch(pattern, "".join(line + "\n" for line in lines)))


def parse(path, **settings):
    cases, file, step = [], None, None
    lines = path.read_text().splitlines()
    for number, line in enumerate(lines, 1):
        following = lines[number] if number < len(lines) else ""
        if line.startswith("=== "):
            cases.append(Case(line[4:], path=path, **settings))
            file = step = None
        elif not cases and line.startswith("accel: "):
            settings["accel"] = line.split()[1]
        elif not cases and line.startswith("needs: "):
            settings["needs"] = settings.get("needs", []) + line.split()[1:]
        elif not cases and line == "debuginfo: yes":
            settings["debuginfo"] = True
        elif not cases and line == "kernels: in turn":
            settings["in_turn"] = True
        elif not cases and line.startswith("kernels: "):
            settings["kernels"] = line.split()[1:]
        elif not cases and line.startswith("guest: "):
            settings["guest"] = tuple(line.split()[1:])
        elif not cases or (not line and following.startswith("=== ")):
            continue
        elif line.startswith("--- "):
            file, step = line[4:], None
            cases[-1].files[file] = b""
        elif line.startswith(("$ ", "% ")):
            file, step = None, Step(line[2:], line[0] == "%", line=number)
            cases[-1].steps.append(step)
        elif file:
            cases[-1].files[file] += line.encode() + b"\n"
        elif step and line.startswith("> ") and not step.expected:
            step.command += "\n" + line[2:]
            step.line = number
        elif step:
            step.expected.append(line)
    for case in cases:
        if not case.steps or [other.name for other in cases].count(case.name) > 1:
            raise ValueError(f"{path}: '{case.name}' has no command, or its name is taken")
    return cases


def rewrite(path, changes):
    """Puts new output in place of the expected. @changes is a list of (step, lines)."""
    lines = path.read_text().splitlines()
    by_place = {step.line: (step, output) for step, output in changes}
    for start, (step, output) in sorted(by_place.items(), reverse=True):
        lines[start:start + len(step.expected)] = output
    path.write_text("".join(line + "\n" for line in lines))
