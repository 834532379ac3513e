"""Compares what two tools print for one load, apart from what differs between any two runs."""

import re

MASKS = [
    (r"\x1b\[[\d;?]*[A-Za-z]", " "),
    (r"\b(stapio|staprun|spile-run)\b", "RUNNER"),
    (r"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun) \w{3} +\d+", "DATE"),
    (r"-?(0x[\da-fA-F]+|\b[\da-f]{8,}\b|\d+(\.\d+)?)", "N"),
    (r"@+ |@+$", " "),
    (r"\s+", " "),
]


def shape(line: str) -> str:
    for pattern, replacement in MASKS:
        line = re.sub(pattern, replacement, line)
    return line.strip()


def shapes(lines: list[str]) -> set[str]:
    return set(map(shape, lines)) - {""}


def compare(ours: list[str], theirs: list[str]) -> tuple[str, list[str]]:
    """Returns a summary, and the shapes of line that only one tool prints."""
    mine, other = shapes(ours), shapes(theirs)
    lines = [f"spile: {each}" for each in sorted(mine - other)]
    lines += [f"stap:  {each}" for each in sorted(other - mine)]
    if not lines:
        return ("the same shapes" if mine else "neither prints"), lines
    return (f"{len(mine & other)} shapes shared, {len(mine - other)} only spile's,"
            f" {len(other - mine)} only SystemTap's"), lines
