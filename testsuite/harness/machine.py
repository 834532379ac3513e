"""What tests find on this machine: the built programs and the installed kernels."""

import os
import re
from pathlib import Path

SUITE = Path(__file__).resolve().parent.parent
SOURCE = SUITE.parent
BUILD = Path(os.environ.get("SPILE_BUILD", SOURCE / "build")).resolve()
STRESS = bool(os.environ.get("SPILE_STRESS"))
FOR_STRESS = ["rt", "checking"]

# No test, benchmark or peer may ask the user's servers for debug files.
os.environ.pop("DEBUGINFOD_URLS", None)

# A tapset from 2008 that is not this project's to ship. Its cases run where a copy is at hand.
if (SOURCE / "../shared/inputs/marker.stp").exists():
    os.environ.setdefault("MARKER_TAPSET", str((SOURCE / "../shared/inputs/marker.stp").resolve()))

for root in (BUILD / "servers", Path("/")):
    if (root / "usr/share/systemtap/tapset/libvirt_probes.stp").exists():
        os.environ.setdefault("LIBVIRT_TAPSET", str(root / "usr/share/systemtap/tapset"))


def image(release):
    places = [f"/boot/vmlinuz-{release}", f"/lib/modules/{release}/vmlinuz"]
    return next((place for place in places if os.access(place, os.R_OK)), None)


def kernel_name(release):
    """What SPILE_KERNELS calls it: a series, such as 6.1, or one of the kernels for stress."""
    if release.endswith("+checking"):
        return "checking"
    return "rt" if "-rt-" in release else re.match(r"\d+\.\d+", release)[0]


def kernels():
    """Maps each name to its newest release that has headers and an image."""
    releases = [
        folder.name
        for folder in Path("/lib/modules").glob("*")
        if (folder / "build/include/generated/autoconf.h").exists() and image(folder.name)
    ]
    releases.sort(key=lambda release: [int(part) for part in re.findall(r"\d+", release)])
    found = {kernel_name(release): release for release in releases}
    wanted = os.environ.get("SPILE_KERNELS", "").split()
    for name in wanted:
        if name not in found:
            step = "stress" if name in FOR_STRESS else "check"
            raise SystemExit(f"no headers and image of the kernel {name}; run ./quickstart {step}")
    wanted = wanted or [name for name in found if name not in FOR_STRESS]
    return {name: found[name] for name in wanted}


def seeds(first, last):
    """SPILE_SEEDS=FIRST:LAST picks other seeds than these."""
    first, last = map(int, os.environ.get("SPILE_SEEDS", f"{first}:{last}").split(":"))
    return range(first, last + 1)


def cache(scratch):
    return Path(os.environ.get("SPILE_TEST_CACHE") or scratch / "cache").resolve()


def has_debuginfo(release):
    return Path(f"/usr/lib/debug/boot/vmlinux-{release}").exists()


def environment(scratch, release=None, debuginfo=False):
    """An environment that owes nothing to the user's own settings."""
    folders = [BUILD, BUILD / "fixtures", BUILD / "scenes", SUITE / "fixtures/bin", os.defpath,
               "/usr/sbin", "/sbin", BUILD / "servers/usr/bin", BUILD / "servers/usr/sbin"]
    variables = {
        "PATH": ":".join(map(str, folders)),
        "HOME": str(scratch),
        "LC_ALL": "C",
        "TZ": "UTC",
        "SPILE_CACHE": str(cache(scratch)),
        "SPILE_SEED": os.environ.get("SPILE_SEED") or "1",
        "SUITE": str(SUITE),
        # No kernel has this name, so a mistake in a case cannot probe the running one.
        "SYSTEMTAP_RELEASE": release or "0.0",
        # So that the tests prove that none is needed. A transcript may ask for it.
        "SPILE_IGNORE_KERNEL_DEBUGINFO": "" if debuginfo else "1",
        "G_DEBUG": "fatal-criticals",
    }
    passed_on = ["ASAN_OPTIONS", "LIBVIRT_TAPSET", "MARKER_TAPSET", "SPILE_STRESS"]
    variables.update({name: os.environ[name] for name in passed_on if name in os.environ})
    if release:
        variables["MODULES"] = str(scratch / release)
        variables["FIXTURE"] = str(scratch / release / "spile_fixture.ko")
    return variables
