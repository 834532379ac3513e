"""Changes to the bytes of an ELF file."""

import random
import struct
from dataclasses import dataclass

SECTION_HEADER, SIZE_FIELD = 64, 32
# What is read by following its own structure, so that any loss in it can be noticed.
SELF_CHECKING = (".debug_info", ".debug_abbrev", ".debug_line", ".debug_str", ".debug_addr",
                 ".debug_rnglists", ".debug_ranges", ".note.stapsdt", ".shstrtab", ".gnu_debugdata")
READ = SELF_CHECKING + (".debug_loc", ".symtab", ".strtab", ".dynsym", ".dynstr", ".dynamic",
                        ".rela", ".plt", ".eh_frame", ".gnu_debug", ".note.gnu.build-id")
EDGES = [b"\0", b"\xff", b"\x80", b"\x7f", b"\x01", b"\0" * 4, b"\xff" * 4, b"\xff" * 8]


@dataclass
class Section:
    name: str
    header: int
    start: int
    size: int


@dataclass
class Mutant:
    content: bytes
    description: str
    is_evident: bool  # it cannot be mistaken for another valid file


def sections(content: bytes, prefixes: tuple[str, ...]) -> list[Section]:
    table, = struct.unpack_from("<Q", content, 0x28)
    count, names_index = struct.unpack_from("<HH", content, 0x3c)
    headers = range(table, table + count * SECTION_HEADER, SECTION_HEADER)
    fields = [struct.unpack_from("<II16xQQ", content, header) for header in headers]
    names = content[fields[names_index][2]:]
    found = [Section(names[name:names.index(0, name)].decode(), header, start, size)
             for header, (name, kind, start, size) in zip(headers, fields) if kind != 8]
    return [each for each in found if each.name.startswith(prefixes) and each.size > 8]


def overwritten(content: bytes, at: int, new: bytes) -> bytes:
    return (content[:at] + new + content[at + len(new):])[:len(content)]


def file_cut(content: bytes, chance: random.Random) -> Mutant:
    size = chance.randrange(4, len(content))
    return Mutant(content[:size], f"cut to {size} bytes", True)


def section_cut(content: bytes, chance: random.Random) -> Mutant:
    section = chance.choice(sections(content, SELF_CHECKING))
    # An odd size is not at the end of a note.
    size = chance.randrange(1, section.size - 4, 2)
    return Mutant(overwritten(content, section.header + SIZE_FIELD, struct.pack("<Q", size)),
                  f"{section.name} cut to {size} bytes", True)


def section_filled(content: bytes, chance: random.Random) -> Mutant:
    section = chance.choice(sections(content, SELF_CHECKING))
    return Mutant(overwritten(content, section.start, b"\xff" * section.size),
                  f"{section.name} filled with ones", section.name != ".debug_addr")


def span_changed(content: bytes, chance: random.Random, name: str, start: int, size: int) -> Mutant:
    places = [start + chance.randrange(size) for _ in range(chance.choice([1, 1, 2, 6]))]
    for at in places:
        content = overwritten(content, at, chance.choice(EDGES + [chance.randbytes(1)] * 8))
    return Mutant(content, f"{name} changed at {places}", False)


def section_changed(content: bytes, chance: random.Random) -> Mutant:
    section = chance.choice(sections(content, READ) + sections(content, (".debug_info",)) * 6)
    return span_changed(content, chance, section.name, section.start, section.size)


def header_changed(content: bytes, chance: random.Random) -> Mutant:
    section = chance.choice(sections(content, READ))
    segments, = struct.unpack_from("<H", content, 0x38)
    return span_changed(content, chance, *chance.choice([
        (f"the header of {section.name}", section.header, SECTION_HEADER),
        ("the file's headers", 4, 60 + 56 * segments),
    ]))


def mutant(content: bytes, seed: int) -> Mutant:
    chance = random.Random(seed)
    change, = chance.choices(
        [file_cut, section_cut, section_filled, section_changed, header_changed], [1, 3, 1, 10, 3])
    return change(content, chance)
