"""How long things take to start in a guest: the guest itself, and scripts with many probes."""

import shutil
import statistics
import subprocess
import time
import uuid
from pathlib import Path

from harness import machine

from .costs import Tools, measure, needed, verdict

ROUNDS = 3
TRACER = "/sys/kernel/tracing/current_tracer"
TRACER_TIMES = 3
BOOT_SHARE = 0.5
PATIENCE = ["timeout", "1800"]


def module_run(tools: Tools, name: str, script: str) -> str:
    """Builds a script, and returns the command that loads, attaches, detaches and unloads it."""
    Path("timed").mkdir(exist_ok=True)
    Path("timed.stp").write_text(script)
    needed(measure([*tools["spile"], "-w", "-DSTP_NO_OVERLOAD", "-p4", "-m", name, "timed.stp"]))
    shutil.move(f"{name}.ko", "timed")
    return f"{machine.BUILD}/spile-run -w {name}.ko -c /bin/true"


def guest_seconds(commands: list[str], release: str, setup: str = "true") -> list[float]:
    """By a clock that counts instructions, and that leaps while the guest waits for this machine.

    So the commands look for few files, and the best round counts.
    """
    lines = ["set -e", "cp timed/* /dev/shm", setup, "cd /dev/shm", "PATH=/bin LC_ALL=C"]
    lines += [f"a=$EPOCHREALTIME; {{ {command}; }} >/dev/null; echo $a $EPOCHREALTIME >>spent"
              for command in commands * ROUNDS]
    Path("timed.sh").write_text("\n".join([*lines, "cat spent"]))
    output = subprocess.check_output(
        [*PATIENCE, machine.BUILD / "spile-run", f"--vm={release}", "--vm-accel=icount",
         "--vm-timeout=900", "-c", "bash timed.sh"], stdin=subprocess.DEVNULL)
    shutil.rmtree("timed")
    seconds = [float(end) - float(start) for start, end in map(bytes.split, output.splitlines())]
    return [min(seconds[at::len(commands)]) for at in range(len(commands))]


def wildcard_attach(tools: Tools, release: str) -> None:
    own, tracer = guest_seconds(
        [module_run(tools, "wide", 'global n probe kernel.function("*") { n++ }'),
         f"echo function >{TRACER}; echo nop >{TRACER}"], release)
    print(f'kernel.function("*") on and off: {own:.2f} s of the guest\'s, the function tracer'
          f" {tracer:.2f} s, {own / tracer:.1f} times as long:"
          f" {verdict(own <= TRACER_TIMES * tracer)}", flush=True)


def seconds_to_word(command: list[str], word: str) -> float:
    start = time.perf_counter()
    with subprocess.Popen([*PATIENCE, *command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          text=True, errors="replace") as process:
        seen = [time.perf_counter() for line in process.stdout if word in line]
    if not seen:
        raise SystemExit(f"{command[0]} never printed its word")
    return seen[0] - start


def plain_boot(release: str) -> float:
    """With the CPUs, memory and emulator of spile's guests, and no device but a console."""
    root = Path("plain")
    root.mkdir(exist_ok=True)
    shutil.copy(shutil.which("busybox"), root)
    (root / "init").write_text("#!/busybox sh\necho booted-plainly\n/busybox reboot -f\n")
    (root / "init").chmod(0o755)
    subprocess.run(["busybox", "cpio", "-o", "-H", "newc", "-F", "../plain.cpio"], cwd=root,
                   input=b"busybox\ninit\n", capture_output=True, check=True)
    return seconds_to_word(
        [*"qemu-system-x86_64 -nodefaults -display none -no-reboot -accel tcg,thread=single -smp 2"
          " -m 1024 -serial stdio -initrd plain.cpio".split(), "-kernel", machine.image(release),
         "-append", "console=ttyS0 quiet panic=-1 no_timer_check cryptomgr.notests"],
        "booted-plainly")


def first_output(tools: Tools) -> float:
    word = uuid.uuid4().hex
    script = f'probe oneshot {{ println("{word}") }}'
    return seconds_to_word([*tools["spile"], "--vm", "--vm-accel=tcg", "-e", script], word)


def guest_start(tools: Tools, release: str) -> None:
    """The two take turns, after a run that saves the guest. Each script is one to be compiled."""
    first_output(tools)
    rounds = [(first_output(tools), plain_boot(release)) for _ in range(ROUNDS)]
    own, plain = map(statistics.median, zip(*rounds))
    print(f"--vm, to a new script's first output: {own:.2f} s, a plain boot {plain:.2f} s,"
          f" {own / plain:.2f} of its time: {verdict(own <= BOOT_SHARE * plain)}", flush=True)
