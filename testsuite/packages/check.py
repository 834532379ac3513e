"""make check-packages: spile from the tarball, a git clone and the .deb, each with its source gone.

Nothing is installed outside a scratch folder, except inside a guest.
"""

import os
import shutil
import subprocess

import pytest

from harness import machine

RELEASE = next(iter(machine.kernels().values()))
TOP = machine.BUILD.parent
SCRIPT = """global n
probe kernel.function("vfs_read") { if (pid() == target() && $count == 7) n++ }
probe end { printf("%d reads, %s\\n", n, vendor()) }
"""
LOAD = "dd if=/dev/zero of=/dev/null bs=7 count=100 status=none"
TRACED = "100 reads, from a package\n"


def shell(command, folder, **settings):
    print("$", command)
    result = subprocess.run(["bash", "-ec", command], cwd=folder, stdin=subprocess.DEVNULL,
                            capture_output=True, text=True, timeout=3600, **settings)
    assert not result.returncode, result.stdout[-3000:] + result.stderr[-3000:]
    return result.stdout


def as_user(command, folder, prefix):
    """With nothing of the build on the PATH, and a cache that only installations have used."""
    return shell(command, folder, env={
        "PATH": f"{prefix}/bin:{os.defpath}:/usr/sbin", "HOME": str(folder.parent),
        "SYSTEMTAP_RELEASE": RELEASE, "SPILE_IGNORE_KERNEL_DEBUGINFO": "1"})


def script_write(folder, prefix):
    (prefix / "share/spile/site-tapset/vendor.stp").write_text(
        'function vendor() { return "from a package" }\n')
    (folder / "s.stp").write_text(SCRIPT)


def traces(folder, prefix, program):
    script_write(folder, prefix)
    assert as_user(f"{program} --vm -c '{LOAD}' s.stp", folder, prefix) == TRACED
    user = f"{program} --runtime=user -e 'probe oneshot {{ print(vendor()) }}'"
    assert as_user(user, folder, prefix) == "from a package"
    assert f"{prefix}/share/spile/runtime" in as_user(f"{program} --doctor --vm", folder, prefix)
    page = as_user(f"man -M {prefix}/share/man -w {program}", folder, prefix)
    assert "/man1/spile.1" in page


def installs(folder, *options):
    """From folder/source, which then goes."""
    prefix = folder / "prefix"
    shell(f"./configure -q --prefix={prefix} {' '.join(options)}; make -s -j{os.cpu_count()};"
          f"make -s install DESTDIR={folder}/stage", folder / "source")
    assert not prefix.exists()
    (folder / "stage" / prefix.relative_to("/")).rename(prefix)
    shutil.rmtree(folder / "source")
    return prefix


@pytest.fixture
def folder(scratch, request):
    path = scratch / request.node.name
    path.mkdir()
    return path


def test_tarball(folder):
    shell("make -s dist-gzip", TOP)
    version = shell("build/spile -V", TOP).split("(spile ")[1].split(")")[0]
    shell(f"mkdir source; tar -C source --strip-components=1 -xf {TOP}/spile-{version}.tar.gz",
          folder)
    prefix = installs(folder, "--enable-stap-names")
    traces(folder, prefix, "stap")
    assert as_user(f"stap -p4 -m s s.stp; staprun --vm={RELEASE} s.ko -c '{LOAD}'", folder,
                   prefix) == "s.ko\n" + TRACED


@pytest.mark.skipif(not (machine.SOURCE / ".git").exists(), reason="this is no git checkout")
def test_clone(folder):
    shell(f"git clone -q {machine.SOURCE} source; cd source; autoreconf -i", folder)
    prefix = installs(folder)
    assert not (prefix / "bin/stap").exists()
    traces(folder, prefix, "spile")


@pytest.fixture(scope="module")
def debs():
    shell("make -s deb", TOP)
    assert not [path for path in (TOP / "build/deb").iterdir() if path.is_dir()]
    return TOP / "build/deb"


def test_deb_unpacked(folder, debs):
    shell(f"for deb in {debs}/*.deb; do dpkg-deb -x $deb root; done", folder)
    traces(folder, folder / "root/usr", "stap")


def test_deb_installed(folder, debs):
    """dpkg installs it in a guest. Its runner traces there, and systemd runs the unit."""
    shutil.copy(machine.SUITE / "packages/in-guest", folder)
    shell(f"for deb in {debs}/spile{{,-run}}_*.deb; do cp $deb .; dpkg-deb -x $deb root; done",
          folder)
    prefix = folder / "root/usr"
    script_write(folder, prefix)
    as_user("spile -p4 -m s s.stp", folder, prefix)
    output = as_user(f"spile-run --vm={RELEASE} -c \"./in-guest '{LOAD}'\"", folder, prefix)
    assert output == f"install ok installed\n{TRACED}started 7 one\nended\nsuccess\npurged\n"
