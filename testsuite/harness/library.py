"""The standard tapset: what its reference promises, and what the compiler finds in it."""

import functools
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterable, Optional

from . import machine


@dataclass
class Page:
    name: str
    title: str
    # The variables of each alias. One that only some kernels have ends in ?.
    aliases: dict[str, set[str]] = field(default_factory=dict)
    macros: list[str] = field(default_factory=list)


@dataclass
class Reference:
    messages: str
    files: dict[str, str]  # by their paths under doc/
    pages: list[Page]


def spile(scratch: Path, release: Optional[str], *arguments: object) -> subprocess.CompletedProcess:
    return subprocess.run(
        ["spile", *map(str, arguments)], cwd=machine.SOURCE, stdin=subprocess.DEVNULL,
        env=machine.environment(scratch, release), capture_output=True, text=True, timeout=600,
    )


def variables_in(text: str) -> set[str]:
    return set(re.findall(r"`(.+?)`", "".join(re.findall(r"^\| (`.*?`) \|", text, re.M))))


def calls_parse(header: str, starts: str, returns: str) -> dict[str, set[str]]:
    """The page of system calls has a row for each, after what they all have."""
    aliases = {}
    calls = re.findall(r"^\| `(syscall\.\w+)`", starts, re.M)
    for section, suffix in [(starts, ""), (returns, ".return")]:
        common, rows = section.split("\n| probe |")
        own = dict(re.findall(r"^\| `(.*?)` \|(.*)", rows, re.M))
        for call in calls:
            more = re.findall(r"`(.+?)`", own.get(call + suffix, ""))
            for family in ("", "nd_", "tp_"):
                aliases[family + call + suffix] = variables_in(header + common) | set(more)
    return aliases


def page_parse(name: str, text: str) -> Page:
    header, *entries = text.split("\n## ")
    page = Page(name, re.search(r"^# (.*)", header, re.M)[1])
    if ".calls`" in header:
        page.aliases = calls_parse(header, *entries)
        return page
    for entry in entries:
        signatures = entry.split("```")[1]
        page.macros += re.findall(r"^@define (\w+)", signatures, re.M)
        for alias in re.findall(r"^probe ([\w.]+)$", signatures, re.M):
            page.aliases.setdefault(alias, variables_in(header)).update(variables_in(entry))
    return page


def files_read(folder: Path) -> dict[str, str]:
    paths = [*folder.glob("reference/*"), *folder.glob("man/*")]
    return {str(path.relative_to(folder)): path.read_text() for path in sorted(paths)}


@functools.cache
def reference() -> Reference:
    """Made anew from the comments."""
    with tempfile.TemporaryDirectory() as folder:
        messages = spile(Path(folder), None, "--doc", "tapset", "-o", folder).stderr
        files = files_read(Path(folder))
    return Reference(messages, files, [
        page_parse(Path(name).stem, text) for name, text in files.items()
        if name.endswith(".md") and name != "reference/README.md"
    ])


def functions(scratch: Path, release: str) -> dict[str, list[tuple[str, list[str]]]]:
    """Maps each public function to the type of result and of parameters of each overload."""
    result, found = spile(scratch, release, "--dump-functions"), {}
    if result.returncode:
        raise RuntimeError(result.stderr)
    for name, gives, takes in re.findall(r"^(\w+):(\w+) \((.*)\)", result.stdout, re.M):
        found.setdefault(name, []).append((gives, re.findall(r":(\w+)", takes)))
    return found


def probes(scratch: Path, release: str, names: Iterable[str]) -> dict[str, set[str]]:
    """Maps each of the names that resolves to its variables."""
    result = spile(scratch, release, "-L", ",".join(names))
    if "error:" in result.stderr:
        raise RuntimeError(result.stderr)
    return {
        line.split()[0]: set(re.findall(r" ([\w$]+):", line)) for line in result.stdout.splitlines()
    }
