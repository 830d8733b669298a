import pytest

from tests.endpoint import answering, serve


@pytest.fixture
def server():
    with serve(answering()) as server:
        yield server
