import pytest

from citebox.config import Settings
from citebox.jobs import execution
from tests.jobs.office import Hand


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url)


@pytest.fixture
def hand(db, settings):
    yield Hand(db, settings)
    execution._resources(settings).opened.close()
    execution._resources.cache_clear()
