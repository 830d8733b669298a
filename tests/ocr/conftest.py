import pytest


@pytest.fixture(autouse=True)
def several_workers(all_cores):
    """These tests cover the reading of pages side by side."""
