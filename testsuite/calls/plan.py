"""Writes a plan for scenes/calls.c: every form of every call, and every named constant once."""

import re
import struct
import sys
from collections.abc import Iterator

import table

ADDRESS, DATA, UNMAPPED = 0x10000000, 0x80000, 0x20000000
memory = bytearray()

# The values that matter to kinds that are made of others
COMPOUND = {
    "futex": [op | flags for flags in (0, 128) for op in range(14) if op != 2] + [393],
    "quota": [n << 8 | n % 3 for n in (*range(0x800001, 0x80000A), *range(0x5801, 0x580A))],
    "ioprio": [n << 13 | 4 for n in range(4)],
    "semctl": [*range(4), *range(11, 21), 0x102],
    "msgctl": [*range(4), 11, 12, 13, 0x102],
    "shmctl": [*range(4), *range(11, 16), 0x102],
    "signals": [0x10002],
    "unshare": [0x80, 0x20000, 0x40000000],
}
ADDRESSES = [
    b"\2\0" + struct.pack(">H4B8x", 80, 9, 1, 2, 3),
    b"\12\0" + struct.pack(">HI8H", 80, 0, *range(0x2001, 0x2009)) + bytes(4),
    b"\1\0/tmp/socket\0",
    struct.pack("<HxxII", 16, 5, 6),
]


def put(data: bytes) -> int:
    address = ADDRESS + DATA + len(memory)
    memory.extend(data + bytes(16 - len(data) % 8))
    return address


def words(bits: int, *values: int) -> int:
    return put(b"".join((value % 2**bits).to_bytes(bits // 8, "little") for value in values))


def usual(kind: table.Kind, index: int, bits: int, time_bits: int) -> int:
    """Each argument differs from the others. strace shows a pointer that it cannot follow."""
    if kind.type == "string" or kind.name == "buffer":
        return put(f"text {index}\tof very many".encode())
    if kind.name == "argv":
        return words(bits, put(b"a=b"), put(f"c={index}".encode()), 0)
    if kind.name == "sockaddr":
        return put(ADDRESSES[0])
    if kind.name in ("timespec", "itimerspec", "utimens", "timex"):
        return words(time_bits, *range(2, 60))
    if kind.is_structure or kind.name == "sigaction":
        return words(bits, *range(2, 40))
    if kind.type == "pointer":
        return UNMAPPED + 0x100 * index
    named = [value for value in COMPOUND.get(kind.name, kind.values) if value]
    return named[0] if named else (7 << 32 if kind.type in ("s64", "u64") else 0) + 10 + index


def arguments(call: table.Call, bits: int, time_bits: int) -> list[int]:
    values = [usual(kind, index, bits, time_bits) for index, kind in enumerate(call.kinds)]
    for index, kind in enumerate(call.kinds):
        if kind.name == "sockaddr":
            values[index + 1] = len(ADDRESSES[0])
    if re.fullmatch(r"rt_sig(action|procmask|pending|suspend|timedwait)", call.name):
        values[-1] = 8
    if call.name in ("clone3", "openat2"):
        values[-1] = 64 if call.name == "clone3" else 24
    if call.name == "mmap2":
        values[-1] = 0x3000
    return values


def narrowed(call: table.Call, form: str) -> list[int]:
    """The number and the registers of a 32-bit form."""
    number, selector, block, mark, recipe = re.fullmatch(
        r"(\d+)(?:\.(\d+))?(?:\*(\d))?([ht]?)(?:/\w+)?(?:\((.*)\))?", form
    ).groups()
    steps = re.findall(r"(\d|-)([pkab]?)", recipe or "")
    registers, pointed, at = [0] * 7, [], 0
    for index, value in enumerate(arguments(call, 32, 64 if mark == "t" else 32)):
        word, take = steps[index] if recipe else (at, "p" * call.kinds[index].type.endswith("64"))
        if word == "-":
            continue
        at = int(word)
        pointed += [value] * (take in ("a", "b"))
        registers[at] = words(32, *pointed) if take in ("a", "b") else value >> 12 * (take == "k")
        if take == "p":
            at += 1
            registers[at] = value >> 32
        at += 1
    if block:
        registers = [0] * int(block) + [words(32, *registers)]
    if selector:
        registers[0] = int(selector)
    return [int(number), *(value % 2**32 for value in registers[:6])]


def variations(call: table.Call, seen: set[str]) -> Iterator[list[int]]:
    values = arguments(call, 64, 64)
    for index, kind in enumerate(call.kinds):
        if kind.name in seen:
            continue
        seen.add(kind.name)
        before, after = values[:index], values[index + 1:]
        for value in COMPOUND.get(kind.name, kind.values):
            yield [*before, value, *after]
        for address in ADDRESSES * (kind.name == "sockaddr"):
            yield [*before, put(address), len(address)]
        for protocol in range(263 * (kind.name == "protocol")):
            yield [2, 1, protocol]
        for level in (0, 1, 6, 17, 41) * (kind.name == "option"):
            yield from ([values[0], level, option, *after] for option in range(105))


def plan() -> Iterator[list[int]]:
    seen: set[str] = set()
    for call in table.calls():
        if call.number != "-":
            for values in (arguments(call, 64, 64), *variations(call, seen)):
                yield [64, int(call.number), *values]
        yield from ([32, *narrowed(call, form)] for form in call.forms)


if __name__ == "__main__":
    rows = b"".join(struct.pack("8Q", *(v % 2**64 for v in (row + [0] * 6)[:8])) for row in plan())
    sys.stdout.buffer.write(rows.ljust(DATA, b"\0") + memory)
