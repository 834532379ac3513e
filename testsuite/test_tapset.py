"""Holds the standard tapset to its reference, and to what SystemTap documents."""

import re
import subprocess

import pytest

from documented import coverage
from harness import library, machine

KERNELS = machine.kernels()
REFERENCE = library.reference()
WITH_ALIASES = [pytest.param(page, id=page.name) for page in REFERENCE.pages if page.aliases]
NEED_KERNEL_DWARF = {"print_backtrace_fileline", "symfile", "symfileline", "symline"}


def refuse(problems):
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def build_fast(scratch, series, name, lines, *options):
    script = scratch / f"{name}-{series}.stp"
    script.write_text("".join(line + "\n" for line in lines))
    result = library.spile(scratch, KERNELS[series], "-p4", "--vp", "00010", *options, script)
    if result.returncode or "by the fast route" not in result.stderr:
        refuse(["it did not build by the fast route:", result.stderr])


def test_every_public_name_has_a_comment():
    refuse(REFERENCE.messages.splitlines())
    assert REFERENCE.pages
    refuse([f"{page.name} has no title" for page in REFERENCE.pages
            if re.search(r"\.stpm?$", page.title)])


def test_the_reference_is_fresh():
    kept, made = library.files_read(machine.SOURCE / "doc"), REFERENCE.files
    refuse([f"doc/{name} is stale; run make reference"
            for name in sorted({*kept, *made}) if kept.get(name) != made.get(name)])


def test_groff_accepts_the_man_pages():
    pages = {name: text for name, text in REFERENCE.files.items() if name.startswith("man/")}
    assert pages
    for name, text in pages.items():
        result = subprocess.run(["groff", "-man", "-Tutf8", "-ww", "-z"], input=text,
                                capture_output=True, text=True, check=True)
        assert not result.stderr, name


@pytest.mark.parametrize("page", WITH_ALIASES)
@pytest.mark.parametrize("series", KERNELS)
def test_aliases(series, page, scratch):
    found = library.probes(scratch, KERNELS[series], page.aliases)
    problems, script = [], []
    for alias, promised in page.aliases.items():
        if alias not in found:
            problems.append(f"{alias} does not resolve")
            continue
        allowed = {name.rstrip("?") for name in promised}
        lacking = {name for name in promised - found[alias] if not name.endswith("?")}
        extra = {name for name in found[alias] - allowed if name[0] not in "_$"}
        problems += [f"{alias} lacks {', '.join(sorted(lacking))}"] * bool(lacking)
        problems += [f"{alias} sets, unpromised, {', '.join(sorted(extra))}"] * bool(extra)
        used = sorted(allowed & found[alias])
        prints = [f"print({', '.join(used[at:at + 16])})" for at in range(0, len(used), 16)]
        # These are other names in the declarations of syscall.*.
        if not alias.startswith(("nd_syscall.", "tp_syscall.")):
            script.append(f"probe {alias} {{ {' '.join(prints) or 'print(1)'} }}")
    refuse(problems)
    build_fast(scratch, series, page.name, script)


@pytest.mark.parametrize("series", KERNELS)
def test_functions_compile(series, scratch):
    """The arguments are globals that vary, so that no call is folded away."""
    script = ['global number, text probe begin { number = pid(); text = execname() }']
    for name, overloads in library.functions(scratch, KERNELS[series]).items():
        if name in NEED_KERNEL_DWARF:
            continue
        for gives, takes in overloads:
            call = f"{name}({', '.join('text' if t == 'string' else 'number' for t in takes)})"
            statement = call if gives == "unknown" else f"print({call})"
            script.append(f'probe kernel.function("vfs_read") {{ {statement} }}')
    build_fast(scratch, series, "functions", script, "-g", "-u")


@pytest.mark.parametrize("series", KERNELS)
def test_functions_have_tests(series, scratch):
    paths = [*machine.SUITE.rglob("*.t"), *machine.SUITE.glob("conformance/*/*.out")]
    text = "".join((path.with_suffix(".stp") if path.suffix == ".out" else path)
                   .read_text(errors="replace") for path in paths)
    text = re.sub(r"^=== .*|function \w+", "", text, flags=re.M)
    called = set(re.findall(r"(?<![\w@$])(\w+)\(", text))
    refuse([f"no test calls {name}()" for name in library.functions(scratch, KERNELS[series])
            if name not in called])


@pytest.fixture(scope="module")
def covered(scratch):
    return coverage.measure(scratch)


@pytest.mark.parametrize("kind, least", [("function", 0.95), ("probe", 0.90)])
def test_enough_documented_names_exist(kind, least, covered):
    assert covered[kind].share >= least, covered[kind].missing


@pytest.mark.parametrize("kind", coverage.KINDS)
def test_missing_names_have_reasons(kind, covered):
    refuse([f"the {kind} {name} is missing, and doc/differences.md does not say why"
            for name in coverage.unexplained(covered[kind].missing)])
