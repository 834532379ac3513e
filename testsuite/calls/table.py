"""Reads as much of the table of system calls as it takes to make up arguments for each."""

import re
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "tapset/linux/syscall"


@dataclass
class Kind:
    name: str
    type: str
    values: list[int]  # that it has names for
    is_structure: bool


@dataclass
class Call:
    name: str
    number: str
    forms: list[str]
    kinds: list[Kind]


def entries() -> list[list[str]]:
    text = "".join(path.read_text() for path in sorted(FOLDER.glob("*.calls")))
    text = re.sub(r"^(#|\t(entry|return):).*\n", "", text, flags=re.M).replace("\n\t", " ")
    return [line.split() for line in text.splitlines() if line]


def set_values(mark: str, words: list[str]) -> list[int]:
    values: list[int] = []
    for word in words:
        given = re.search(r"=([-*\d]\w*)(/\S+)?$", word)
        if not given:
            following = [value + 1 if mark == "=" else 2 * value for value in values[-1:]]
            values += following or [int(mark == "|")]
        elif given[1] != "*":
            values.append(int(re.sub(r"^0(?=\d)", "0o", given[1]), 0))
    return values


def calls() -> list[Call]:
    kinds = {
        name: Kind(name, type, set_values(mark, rest) if mark in "=|" else [], mark == "*")
        for _, name, type, mark, *rest in (each for each in entries() if each[0] == "kind")
    }
    return [
        Call(
            name,
            number.split("/")[0],
            [] if forms == "-" else forms.split(","),
            [
                kinds[(re.findall(r"^\w+:(\w+)", word) or ["int"])[0]]
                for word in words
                if word[0] not in "|>~"
            ],
        )
        for _, name, number, forms, *words in (each for each in entries() if each[0] == "call")
    ]
