"""Each target's first inputs, taken from the other tests."""

import functools
import gzip
import re
import struct
import subprocess

from generated.generator import Generator
from harness.machine import SUITE

LITERAL = rb'"((?:[^"\\\n]|\\.)*)"'
NUMBERS = struct.pack("<6q", 5, -1, 2**63 - 1, -(2**63), 0, 70000)
SECTIONS = r"""
.section .spile.meta, "a"
.incbin "description"
.section .modinfo, "a"
.ascii "license=GPL\0name=seed"
.zero 52
.section .gnu.linkonce.this_module, "a"
.ascii "seed"
.zero 52
"""


@functools.cache
def tests():
    paths = [path for kind in ("t", "stp", "c", "h") for path in SUITE.rglob(f"*.{kind}")]
    return b"\n".join(path.read_bytes() for path in sorted(paths))


def found(pattern):
    return sorted(set(re.findall(pattern, tests())))


def literals(before):
    """With the commonest escapes read."""
    return [text.replace(b"\\\\", b"\\") for text in found(before + LITERAL)]


def scripts(work):
    yield from found(rb"(?ms)^--- \S+\.stpm?\n(.*?)^(?:\$ |% |--- )")
    yield from found(rb"-e '([^']*)'")
    yield from (path.read_bytes() for path in sorted(SUITE.glob("conformance/*/*.stp")))
    yield from (Generator(seed).script().text().encode() for seed in range(5))


def formats(work):
    return [text + b"\0" + NUMBERS for text in literals(rb"printf\(")]


def regexes(work):
    return [text + b"\0" + re.sub(rb"\W", b"", text) * 2 for text in literals(rb"[=!]~ *")]


def markers(work):
    yield from literals(rb"(?:\.format\(|mark\(\w+, *)")
    yield from found(rb"-?\d+f?@[^\"'\n]{1,60}")


def record(kind, payload):
    payload += bytes(-len(payload) % 8)
    return struct.pack("<IiQ", 16 + len(payload), kind, 1) + payload


def records(work):
    """One of each kind in runtime/abi/transport.h, and one for each of some formats."""
    mapping = record(-7, struct.pack("<IIQQQ", 9, 0, 4096, 4096, 0) + b"/program\0")
    level = struct.pack("<QIIIIQIIII", 4100, 4, 1, 4, 16, 7, 64, 73, 76, 84)
    texts = b"/program\0ab\0_Z1fIiE\0f.c\0"
    kinds = [
        record(-1, b"") + record(-2, b"text\0") + record(-4, b"warning\0"),
        record(-3, struct.pack("<8q", 0, 10, 5, 1, 0, 70, 2, 1)),
        record(-3, struct.pack("<131q", 0, 0, 128, *[0] * 64, 3, *[0] * 62, 1)),
        record(-5, struct.pack("<II", 1, 0) + b"error\0advice\0"),
        *(mapping + record(-6, struct.pack("<IIQQ", 9, way, 1, 4100)) for way in range(5)),
        *(record(-10, struct.pack("<IIQ", 9, way, 1) + level + texts) for way in range(5)),
    ]
    yield from (b"\0" + each for each in kinds)
    row = record(0, struct.pack("<7q", 2, 1, 1, 1, 1, 1, 1))
    origins = [record(-11, struct.pack("<4I3q16s", site, 0, 1, 1, 0, 0, 0, b"task"))
               for site in range(4)]
    marks = [record(-12, struct.pack("<q", mark)) for mark in range(2)]
    yield b"%d%s%.*m%x\0" + b"".join(row + origin for origin in origins)
    yield b"%d%d%d%d%d%d%d\0" + marks[0] + row + kinds[1] + marks[1]
    yield from (text + b"\0" + record(0, NUMBERS) for text in literals(rb"printf\(")[::5])


def modules(work):
    """The stored module's description, alone and in the least ELF file that passes for a module."""
    stored = gzip.decompress((SUITE / "stored/module-1.so.gz").read_bytes())
    description = re.search(rb"(?s)spile-module\x001\x00.*?\0\0", stored)[0]
    yield description
    for runtime in (b"user", b"kernel"):
        (work / "description").write_bytes(description.replace(b"user", runtime))
        subprocess.run(["as", "-o", "seed.o"], input=SECTIONS, text=True, cwd=work, check=True)
        yield (work / "seed.o").read_bytes()


SEEDS = {"syntax": scripts, "passes": scripts, "format": formats, "regex": regexes,
         "marker": markers, "records": records, "metadata": modules}
