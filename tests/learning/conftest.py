from pathlib import Path

import pytest

from tests.cli.conftest import citebox  # noqa: F401
from tests.learning.slips import FORM, slip, write_labels


@pytest.fixture
def learn(citebox):  # noqa: F811
    """Runs `citebox learn` on slip.yaml, with labels for the slips of these numbers if any are given."""
    Path("slip.yaml").write_text(FORM)

    def learn(numbers=(), *more, **how):
        labels = ("--from", write_labels(numbers, **how)) if numbers else ()
        return citebox("learn", "--form", "slip.yaml", *labels, *more)

    return learn


@pytest.fixture
def extract(citebox, learn):  # noqa: F811
    """The result for a slip that no test learns from."""

    def extract(*more, number=900):
        done = citebox("extract", slip(number).write(), "--form", "slip.yaml", "--json", *more)
        assert done.status == 0, done.err
        return done.lines[0] | {"said": done.err}

    return extract
