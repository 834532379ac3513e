"""The list of examples."""

import fnmatch
import re
from dataclasses import dataclass, replace
from pathlib import Path

INSTALLED = Path("/usr/share/systemtap/examples")
# What spile has to say of a script on a kernel that lacks what it needs.
REFUSALS = {
    "debuginfo": r"install the package linux-image-\S+-dbg",
    "an older kernel": r"no kernel function matches",
}


@dataclass(frozen=True)
class Example:
    name: str
    arguments: str = ""
    settings: str = ""
    seconds: str = ""
    needs: str = ""
    debuginfo: bool = False

    @property
    def path(self) -> Path:
        return INSTALLED / f"{self.name}.stp"

    @property
    def module(self) -> str:
        return "x_" + re.sub(r"\W", "_", self.path.stem)

    def on(self, series: str, has_debuginfo: bool) -> "Example":
        """Keeps the need only if this kernel does not meet it."""
        needs, _, only = self.needs.partition(" on ")
        needs = needs if only in ("", series) else ""
        if needs == "debuginfo" and has_debuginfo:
            return replace(self, needs="", debuginfo=True)
        return replace(self, needs=needs)

    def build_command(self, compiler: str, folder: str) -> str:
        """Some look for tapsets beside themselves, and the module is left where it is built."""
        arguments = self.arguments.replace("-Itapset/", f"-I{self.path.parent}/tapset")
        return f"cd {folder} && {compiler} -p4 -m {self.module} {self.path} {arguments} >/dev/null"


def chosen(patterns: list[str]) -> list[Example]:
    rows = Path(__file__).with_name("list.tsv").read_text().splitlines()
    examples = [Example(*row.split("\t")) for row in rows if not row.startswith("#")]
    return [each for each in examples
            if any(fnmatch.fnmatch(name, pattern)
                   for pattern in patterns for name in (each.name, each.path.stem))]
