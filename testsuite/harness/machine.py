"""What tests find on this machine: the built programs and the installed kernels."""

import os
import re
from pathlib import Path

SUITE = Path(__file__).resolve().parent.parent
SOURCE = SUITE.parent
BUILD = Path(os.environ.get("SPILE_BUILD", SOURCE / "build")).resolve()

# No test, benchmark or peer may ask the user's servers for debug files.
os.environ.pop("DEBUGINFOD_URLS", None)

# A tapset from 2008 that is not this project's to ship. Its cases run where a copy is at hand.
if (SOURCE / "../shared/inputs/marker.stp").exists():
    os.environ.setdefault("MARKER_TAPSET", str((SOURCE / "../shared/inputs/marker.stp").resolve()))


def kernels():
    """Maps each series, such as 6.1, to its newest release that has headers and an image."""
    releases = [
        folder.name
        for folder in Path("/lib/modules").glob("*")
        if (folder / "build/include/generated/autoconf.h").exists()
        and os.access(f"/boot/vmlinuz-{folder.name}", os.R_OK)
    ]
    releases.sort(key=lambda release: [int(part) for part in re.findall(r"\d+", release)])
    found = {re.match(r"\d+\.\d+", release)[0]: release for release in releases}
    wanted = os.environ.get("SPILE_KERNELS", "").split()
    missing = [series for series in wanted if series not in found]
    if missing:
        raise SystemExit(f"no headers and image of Linux {missing[0]}; run ./quickstart check")
    return {series: found[series] for series in wanted or found}


def has_debuginfo(release):
    return Path(f"/usr/lib/debug/boot/vmlinux-{release}").exists()


def environment(scratch, release=None, debuginfo=False):
    """An environment that owes nothing to the user's own settings."""
    folders = [BUILD, BUILD / "fixtures", BUILD / "scenes", SUITE / "fixtures/bin", os.defpath,
               "/usr/sbin", "/sbin"]
    variables = {
        "PATH": ":".join(map(str, folders)),
        "HOME": str(scratch),
        "LC_ALL": "C",
        "TZ": "UTC",
        "SPILE_CACHE": str(scratch / "cache"),
        "SUITE": str(SUITE),
        # No kernel has this name, so a mistake in a case cannot probe the running one.
        "SYSTEMTAP_RELEASE": release or "0.0",
        # So that the tests prove that none is needed. A transcript may ask for it.
        "SPILE_IGNORE_KERNEL_DEBUGINFO": "" if debuginfo else "1",
        "G_DEBUG": "fatal-criticals",
    }
    passed_on = ["ASAN_OPTIONS", "MARKER_TAPSET"]
    variables.update({name: os.environ[name] for name in passed_on if name in os.environ})
    if release:
        variables["MODULES"] = str(scratch / release)
        variables["FIXTURE"] = str(scratch / release / "spile_fixture.ko")
    return variables
