"""make coverage: counts the documented names that exist on every tested kernel."""

import fnmatch
import gzip
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness import library, machine

KINDS = ("function", "probe", "macro")
MAN_PAGES = Path("/usr/share/man/man3")


@dataclass
class Coverage:
    kind: str
    names: list[str]
    empty: list[str]  # pages that describe nothing, and so are not among the names
    missing: list[str]

    @property
    def present(self) -> int:
        return len(self.names) - len(self.missing)

    @property
    def share(self) -> float:
        return self.present / len(self.names)


def listed() -> dict[str, bool]:
    """Maps each page's name to whether it is left out as empty."""
    rows = Path(__file__).with_name("names.txt").read_text().splitlines()
    return {row.split()[0]: row.endswith(" empty") for row in rows if not row.startswith("#")}


def installed() -> dict[str, bool]:
    """Maps the name of each page on this machine to whether the page is empty."""
    return {
        path.name.removesuffix(".3stap.gz"): b"NAME" not in gzip.decompress(path.read_bytes())
        for kind in KINDS
        for path in MAN_PAGES.glob(f"{kind}::*.3stap.gz")
    }


def measure(scratch: Path) -> dict[str, Coverage]:
    pages = listed()

    def names(kind: str, empty: bool = False) -> list[str]:
        return [p.split("::")[1] for p in pages if p.startswith(kind + ":") and pages[p] == empty]

    releases = machine.kernels().values()
    if not releases:
        raise SystemExit("there is no kernel to count on; run ./quickstart check")
    found = {
        "function": [library.functions(scratch, release) for release in releases],
        "probe": [library.probes(scratch, release, names("probe")) for release in releases],
        "macro": [{name for page in library.reference().pages for name in page.macros}],
    }
    return {
        kind: Coverage(kind, names(kind), names(kind, empty=True),
                       [name for name in names(kind) if any(name not in f for f in found[kind])])
        for kind in KINDS
    }


def unexplained(names: list[str]) -> list[str]:
    """Those that nothing in backquotes on the differences page names or matches."""
    quoted = re.findall(r"`@?([\w.*]*[a-z][\w.*]*)(?:\(\))?`",
                        (machine.SOURCE / "doc/differences.md").read_text(), re.I)
    return [name for name in names if not any(fnmatch.fnmatchcase(name, q) for q in quoted)]


def report(coverage: Coverage) -> None:
    total = len(coverage.names)
    print(f"{coverage.kind}s: {coverage.present} of {total} ({coverage.share:.1%})")
    if coverage.empty:
        total += len(coverage.empty)
        print(f"  not counted, since their pages are empty: {' '.join(coverage.empty)}\n"
              f"  with those as missing: {coverage.present} of {total}"
              f" ({coverage.present / total:.1%})")
    if coverage.missing:
        print("  missing:", *coverage.missing)
    if unexplained(coverage.missing):
        print("  not on doc/differences.md:", *unexplained(coverage.missing))


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        results = measure(Path(scratch))
    print("SystemTap 4.8's documented names that exist on Linux", " and ".join(machine.kernels()))
    for coverage in results.values():
        report(coverage)
    pages = installed()
    if not pages:
        print("systemtap-doc's pages are not installed, so the list of names was not checked.")
        return 0
    ours = listed()
    differing = sorted(name for name in {*ours, *pages}
                       if name not in ours or name not in pages or (ours[name] and not pages[name]))
    print("The list of names", f"differs from the installed pages in: {' '.join(differing)}"
          if differing else "agrees with the installed pages.")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
