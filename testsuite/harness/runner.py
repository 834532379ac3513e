"""Runs the steps of cases: on this machine, and many cases to one boot in a guest."""

import collections
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from . import machine
from .transcript import output_lines

STEP_SECONDS, BOOT_SECONDS = (
    (1800, 7200) if machine.STRESS else (400, 3600) if os.environ.get("SPILE_FULL") else (120, 900)
)
# See accel_words() in qemu.c. The guest dies of it, or is stuck on what the kernel patches:
# a function's call site or a static key, which holds a call, a jump or a nop.
STALE_BREAKPOINT = re.compile(
    r"int3: 0000|rcu: INFO(.*\n){1,10}.*RIP: .*\n.*Code: .*<(e8>|e9>|eb>|0f> 1f|66> 90)"
)
CORES = threading.Semaphore(max(os.cpu_count(), 2))
CORES_TURN = threading.Lock()
MARK = b"\n\x1e\x1estep ended with "


def run(argv, seconds, **options):
    """Returns (stdout, stderr, status). Whatever the program started ends with it."""
    process = subprocess.Popen(
        argv, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, start_new_session=True, **options
    )
    try:
        return *process.communicate(timeout=seconds), process.returncode
    except subprocess.TimeoutExpired:
        os.killpg(process.pid, signal.SIGKILL)
        return *process.communicate(), "timed out"


class Run:
    """One case on one kernel, or on none."""

    def __init__(self, case, scratch, release=None):
        self.case, self.release = case, release
        self.folder = Path(tempfile.mkdtemp(dir=scratch))
        self.environment = machine.environment(scratch, release, case.debuginfo)
        self.outputs = {}  # by the number of the step
        self.trouble = None
        self.retried = False

    def record(self, number, output, status):
        if not self.case.steps[number].exact:
            names = {self.folder: "$PWD", machine.SOURCE: "$SOURCE", self.release: "$RELEASE"}
            for value, name in names.items():
                if value:
                    output = output.replace(str(value).encode(), name.encode())
        self.outputs[number] = output_lines(output, status)

    def steps(self, in_guest):
        return [(n, step) for n, step in enumerate(self.case.steps) if step.in_guest == in_guest]

    def on_host(self):
        for name, content in self.case.files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)
        for number, step in self.steps(in_guest=False):
            output, _, status = run(
                ["bash", "-o", "pipefail", "-c", step.command],
                STEP_SECONDS,
                cwd=self.folder,
                env=self.environment,
                stderr=subprocess.STDOUT,
            )
            self.record(number, output, status)
        return self

    def guest_script(self):
        """After the steps, a last report lists the warnings and scripts that they left behind."""
        mark = f"printf '{MARK.decode()}%d\\n' $?\n"
        script = f"cd {self.folder}\n"
        if self.case.stress:
            script += "dmesg -C\n"
        for _, step in self.steps(in_guest=True):
            script += f"timeout -k 5 {STEP_SECONDS} sh -c {shlex.quote(step.command)} 2>&1\n{mark}"
        if self.case.stress:
            script += "kernel-warnings\n"
        return script + (
            "for left in /proc/spile.*; do [ ! -e $left ] || { echo $left; spile-run -d '*'; }\n"
            f"done 2>&1\n{mark}"
        )

    def take(self, reports):
        """Takes this case's reports from the front. Returns false if the guest stopped in it."""
        for number, _ in self.steps(in_guest=True):
            if reports:
                self.record(number, *reports.pop(0))
        if not reports:
            return False
        left = reports.pop(0)[0]
        self.trouble = f"left in the kernel: {left.decode()}" if left else None
        return True


def fixtures_build(scratch, release):
    folder = scratch / release
    if os.environ.get("SPILE_TEST_CACHE"):
        kept = Path(f"{machine.cache(scratch)}.fixtures") / release
        kept.mkdir(parents=True, exist_ok=True)
        folder.symlink_to(kept)
    shutil.copytree(machine.SUITE / "fixtures/module", folder, dirs_exist_ok=True)
    shutil.copy2(machine.SOURCE / "runtime/abi/spile-marker.h", folder)
    subprocess.run(
        ["make", "-s", "-C", f"/lib/modules/{release}/build", f"M={folder.resolve()}",
         "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules"],
        env=machine.environment(scratch),
        check=True,
    )


def kernel_prepare(scratch, release, debuginfo=False):
    fixtures_build(scratch, release)
    # The runtime and the list of modules' tracepoints come first, so no case sees them made.
    subprocess.run(
        ["spile", "-p4", "-e", 'probe never, kernel.trace("none")? { }'],
        env=machine.environment(scratch, release),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    if debuginfo:
        subprocess.run(
            ["spile", "-l", 'kernel.function("vfs_read")'],
            env=machine.environment(scratch, release, debuginfo),
            capture_output=True,
            check=True,
        )


def boot(runs, scratch, release, accel):
    """Runs cases in one guest, and returns those that it did not reach."""
    script = scratch / f"job-{release}.sh"
    script.write_text('insmod "$FIXTURE"\n' + "".join(each.guest_script() for each in runs))
    output, log, status = run(
        [machine.BUILD / "spile-run", f"--vm={release}", f"--vm-accel={accel}", "--vm-cpus=2",
         f"--vm-image={machine.image(release)}", *runs[0].case.guest, "-c", f"sh {script}"],
        BOOT_SECONDS,
        cwd=scratch,
        env=machine.environment(scratch, release),
        stderr=subprocess.PIPE,
    )
    parts = re.split(MARK + rb"(\d+)\n", output)
    reports = [(text, int(code)) for text, code in zip(parts[::2], parts[1::2])]
    failure = f"the guest ended with status {status}:\n" + log.decode(errors="replace")
    for index, each in enumerate(runs):
        if not each.take(reports):
            if accel == "mttcg" and STALE_BREAKPOINT.search(failure) and not each.retried:
                warnings.warn(f"QEMU kept a stale breakpoint, so '{each.case.name}' runs again")
                each.retried = True
                return runs[index:]
            each.trouble = failure + parts[-1].decode(errors="replace")
            return runs[index + 1:] if output else runs_fail(runs, failure)
    # A kernel's complaint that did not stop it cannot be pinned on one case.
    return runs_fail(runs, failure) if status or log else []


def runs_fail(runs, trouble):
    for each in runs:
        each.trouble = trouble
    return []


def by_guest(runs):
    """Cases share a boot if they can. At full size each file has its own, so none skews another."""
    groups = collections.defaultdict(list)
    for each in runs:
        if each.steps(in_guest=True):
            groups[each.case.accel, each.case.guest, machine.STRESS and each.case.path].append(each)
    return groups


def on_kernel(cases, scratch, release):
    """Returns a finished Run for each case, by the case's id."""
    kernel_prepare(scratch, release, any(case.debuginfo for case in cases))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = list(pool.map(lambda case: Run(case, scratch, release).on_host(), cases))
    for (accel, *_), waiting in by_guest(runs).items():
        while waiting:
            cores = 2 if accel == "mttcg" else 1
            # CPUs that are to race need a core each.
            with CORES_TURN:
                for _ in range(cores):
                    CORES.acquire()
            try:
                waiting = boot(waiting, scratch, release, accel)
            finally:
                CORES.release(cores)
    return {id(each.case): each for each in runs}
