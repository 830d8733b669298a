"""Adds `pytest --quick`, which leaves out the integration tests: those that need Postgres, OCR or a browser.

A test is an integration test if it asks for the `postgres` or `browser` fixture, however indirectly, or if it is marked
`integration`. Any other test fails if it, or a process that it starts, uses one of the three.
"""

import gc
import math
import os
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import pytest

from tests.watch import sitecustomize

MOST_CASES = 20
"""A quick run takes at most this many cases of a parametrised test, evenly spread. Some tests have hundreds."""
WATCH = str(Path(sitecustomize.__file__).parent)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out integration tests, and sample long lists of cases")


def pytest_configure(config):
    gc.set_threshold(100_000)  # as the command does
    config.addinivalue_line("markers", "integration: needs Postgres, OCR or a browser")
    uses = tempfile.NamedTemporaryFile(prefix="citebox-test-uses-")  # noqa: SIM115
    config.add_cleanup(uses.close)
    os.environ["CITEBOX_TEST_USES"] = uses.name
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (WATCH, os.environ.get("PYTHONPATH"))))
    sys.path.append(WATCH)  # citebox gives its own children this path in place of PYTHONPATH


def is_integration(item):
    return item.get_closest_marker("integration") is not None


def pytest_itemcollected(item):
    if {"postgres", "browser"} & set(item.fixturenames):
        item.add_marker("integration")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        cases = defaultdict(list)
        for item in items:
            if not is_integration(item):
                cases[item.parent, item.originalname].append(item)
        kept = {item for own in cases.values() for item in own[:: math.ceil(len(own) / MOST_CASES)]}
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]
    # Slow files go first, so that no worker is left to finish one alone.
    slow = {item.path for item in items if is_integration(item)}
    items.sort(key=lambda item: item.path not in slow)


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every module and test again


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    Path(os.environ["CITEBOX_TEST_USES"]).write_text("")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    uses = Path(os.environ["CITEBOX_TEST_USES"])
    try:
        return (yield)
    finally:
        used = sorted(set(uses.read_text().splitlines()))
        if used and not is_integration(item):
            pytest.fail(f"This test used {' and '.join(used)}. Mark it `@pytest.mark.integration`.", pytrace=False)
