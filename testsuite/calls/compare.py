"""compare.py OURS THEIRS [-v]: checks each line of name(argstr) against strace -X verbose's.

The two spell things differently, so a line is reduced to its numbers, strings and constants' names.
What strace does not confirm is printed by call, and with -v beside both lines.
"""

import collections
import re
import sys

TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|(?<=\.)\d+|-?\b(?:0x[0-9a-f]+|\d+)\b|\w+')
SYNONYMS = {
    "PF_LOCAL": "AF_UNIX", "O_ASYNC": "FASYNC", "PTRACE_PEEKUSR": "PTRACE_PEEKUSER",
    "PTRACE_POKEUSR": "PTRACE_POKEUSER", "NULL": "0",
}
RENAMED = {
    "mmap2": "mmap", "pread": "pread64", "pwrite": "pwrite64", "fstatat": "newfstatat",
    "umount": "umount2", "sysctl": "_sysctl", "llseek": "_llseek", "select": "_newselect",
    "getrlimit": "ugetrlimit",
}


def value(token: str) -> int | str:
    if re.fullmatch(r"-?(0x[0-9a-f]+|\d+)", token):
        is_octal = re.fullmatch("0[0-7]{1,4}", token)
        number = int(token, 16 if "x" in token else 8 if is_octal else 10)
        return number % 2**32 if number < 0 or number >= 2**63 else number
    return re.sub("_OLD$", "", re.sub("^PF_", "AF_", token))


def tokens(line: str) -> list[int | str]:
    line = re.sub(r'inet_addr\("([^"]*)"\)|AF_INET6, "([^"]*)"', r"\1\2", line)
    return [value(SYNONYMS.get(each, each)) for each in TOKEN.findall(line)]


def is_planted(token: int | str) -> bool:
    """Whether plan.py chose it to tell one argument from another."""
    return token[0] == '"' if isinstance(token, str) else token >> 12 == 0x20000 or 10 <= token < 16


def unconfirmed(ours: str, theirs: str) -> list[str]:
    (name, *mine), (their_name, *known) = tokens(ours), tokens(theirs)
    stem = re.sub(r"^(old)+|(_time)?(64|32)$", "", str(their_name))
    if stem.startswith("syscall_"):
        return ["(unknown to strace)"]
    found = [] if {name, RENAMED.get(name)} & {their_name, stem} else [f"(is {their_name})"]
    known += [f"SIG{each}" for each in known]
    for token in mine:
        if isinstance(token, int) and token not in known:
            found.append(f"{token:#x}")
        elif token not in known and (token[0] == '"' or token.isupper()):
            found.append(token)
    shared = {token for token in mine if token in known and is_planted(token)}
    if sorted(shared, key=mine.index) != sorted(shared, key=known.index):
        found.append("(in another order)")
    return found


def planned(path: str) -> list[str]:
    lines = [line for line in open(path) if re.match(r"\w+\(", line)]
    first = next(n for n, line in enumerate(lines) if line.startswith("getppid("))
    return [re.sub(r"\s+= [-?\d].*", "", line).strip() for line in lines[first:]]


def main() -> None:
    ours, theirs = planned(sys.argv[1]), planned(sys.argv[2])
    by_call = collections.defaultdict(dict)
    print(f"{len(ours)} calls, and {len(theirs)} by strace")
    for mine, known in zip(ours, theirs):
        found = unconfirmed(mine, known)
        by_call[mine.split("(")[0]].update(dict.fromkeys(found))
        if found and "-v" in sys.argv:
            print(*found, f"\n  {mine}\n  {known}")
    for name, found in by_call.items():
        if found:
            print(name, *found)


if __name__ == "__main__":
    main()
