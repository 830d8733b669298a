from pathlib import Path

import pytest

from tests.cli.conftest import citebox  # noqa: F401
from tests.endpoint import serve
from tests.learning.examples.papers import FORM, NEW, model
from tests.web.conftest import start  # noqa: F401


@pytest.fixture
def server(monkeypatch):
    """The command's model, and beside it the form and a paper that nobody has labelled."""
    Path("paper.yaml").write_text(FORM)
    Path("new.txt").write_text(NEW)
    with serve(model) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server
