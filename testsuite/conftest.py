import collections
import shutil
import tempfile
from pathlib import Path

import pytest

from harness import transcript


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="put new output into transcripts")


@pytest.fixture(scope="session")
def scratch():
    """In /tmp, which is where a guest can write."""
    folder = Path(tempfile.mkdtemp(prefix="spile-test-", dir="/tmp"))
    # Cleaning walks the whole cache, which takes minutes if it falls to a spile in a guest.
    (folder / "cache").mkdir(mode=0o700)
    (folder / "cache/cache_clean_interval_s").write_text("1000000\n")
    yield folder
    shutil.rmtree(folder)


@pytest.fixture(scope="session")
def changes(request):
    """The steps whose output differed, by transcript."""
    found = collections.defaultdict(list)
    yield found
    for path, steps in found.items():
        if path and request.config.getoption("--rewrite"):
            transcript.rewrite(path, steps)


def pytest_unconfigure(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    passed, failed, errors = (len(reporter.stats.get(k, [])) for k in ("passed", "failed", "error"))
    print(f"{passed} passed, {failed + errors} failed")
