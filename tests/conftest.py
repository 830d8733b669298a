import os
import signal

import pytest
from hypothesis import settings

from citebox.config import load_settings
from citebox.pretrained import store

pytest_plugins = ["tests.browser", "tests.postgres", "tests.quick"]

# A shell starts background jobs with Ctrl-C ignored, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

READERS = load_settings().readers


def pytest_configure(config):
    if store.missing(READERS):
        raise pytest.UsageError("The tests need the pretrained readers. Run `citebox fetch`.")
    examples = 20 if config.getoption("quick") else 60
    settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=examples)
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def clean_slate(monkeypatch, tmp_path):
    """No test sees the developer's settings, `.env` or stored cases."""
    for name in list(os.environ):
        if name.startswith(("CITEBOX_", "OPENAI_")) and not name.startswith("CITEBOX_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("CITEBOX_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("CITEBOX_READERS", str(READERS))
    monkeypatch.setenv("CITEBOX_AUDIT_SHARE", "0")  # a queue holds only what its test puts there
    monkeypatch.setenv("CITEBOX_CORES", "1")  # the other test processes fill the other cores
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def without_readers(clean_slate, monkeypatch):
    """Turns the pretrained readers off, for tests that do not depend on them. Each new process would load them anew."""
    monkeypatch.setenv("CITEBOX_USE_READERS", "false")


@pytest.fixture
def with_readers(without_readers, monkeypatch):
    """Turns them on again for one test of a file that does without."""
    monkeypatch.delenv("CITEBOX_USE_READERS")


@pytest.fixture
def all_cores(clean_slate, monkeypatch):
    """Lets citebox use every core, as it does by default."""
    monkeypatch.delenv("CITEBOX_CORES")
