"""Damaged programs and debug files get an error: no crash, no hang, and no silent "no match"."""

import re
import subprocess

import pytest

from damage import mutation
from harness import machine, runner

SOURCE = machine.SUITE / "damage/subject.c"
# The commands that build the program p, and the file that is then damaged.
FORMS = {
    "gcc": (f"gcc -g -O2 {SOURCE} -o p", "p"),
    "gcc-4": (f"gcc -gdwarf-4 -O0 {SOURCE} -o p", "p"),
    "clang": (f"clang -gdwarf-5 -O1 {SOURCE} -o p", "p"),
    "lto": (f"gcc -g -gz -O2 -flto {SOURCE} -o p", "p"),
    "split": (f"gcc -g -gsplit-dwarf -O1 -c {SOURCE} -o p.o; gcc p.o -o p", "p.dwo"),
    "separate": (f"gcc -g -O1 {SOURCE} -o p; objcopy --only-keep-debug p p.debug; strip p;"
                 "objcopy --add-gnu-debuglink=p.debug p", "p.debug"),
    "dwz": (f"gcc -g -O1 {SOURCE} -o p; cp p q; dwz -m shared p q", "shared"),
}
POINTS = ['function("*")', 'function("*").return', 'statement("*@*:*")', 'function("*").label("*")',
          'function("main").callees', 'mark("*")', "plt", "plt.return"]
LISTED = ", ".join(f'process("./p").{point}' for point in POINTS)
SCRIPT = """
probe process("./p").function("walk") {
    println($node->next->colour, $steps, $$parms$$, @var("root")->parts[1], $node$$)
}
probe process("./p").function("walk").return { println($return) }
probe process("./p").statement("*@subject.c:*") { println($$vars) }
probe process("./p").mark("*") { println($$parms, @cast($arg1, "struct node", "./p")->whole) }
"""
COMMANDS = [["-l", LISTED], ["-L", LISTED], ["-p3", "-e", SCRIPT]]


def outcomes(folder, environment):
    return [runner.run(["spile", *command], 60, cwd=folder, env=environment, stderr=subprocess.PIPE)
            for command in COMMANDS]


def faults(mutant, sound, damaged):
    for command, (_, errors, status) in zip(COMMANDS, damaged):
        if status not in (0, 1):
            yield f"{command[-2]} ended with {status}: {errors[-300:]}"
    (listing, said, _), _, (_, errors, status) = damaged
    if status == 1 and b"error: " not in errors:
        yield "the build failed with no error"
    lacks = not listing or (mutant.is_evident and listing != sound[0][0])
    if lacks and not re.search(rb"damaged|cannot be unpacked|not an ELF|not a prog|x86-64",
                               said + errors * (not mutant.is_evident)):
        yield f"the listing changed, and all that was said is {said}"


@pytest.mark.parametrize("form", FORMS)
def test_damage(form, scratch):
    commands, name = FORMS[form]
    folder = scratch / f"damage-{form}"
    folder.mkdir()
    environment = machine.environment(scratch)
    subprocess.run(["sh", "-ec", commands], cwd=folder, env=environment, check=True)
    content = (folder / name).read_bytes()
    sound = outcomes(folder, environment)
    assert [status for _, _, status in sound] == [0, 0, 0], [errors for _, errors, _ in sound]
    found = []
    for seed in machine.seeds(1, 12):
        mutant = mutation.mutant(content, seed * len(FORMS) + list(FORMS).index(form))
        (folder / name).write_bytes(mutant.content)
        found += [f"seed {seed}, {mutant.description}: {fault}"
                  for fault in faults(mutant, sound, outcomes(folder, environment))]
    assert not found, "\n".join(found)
