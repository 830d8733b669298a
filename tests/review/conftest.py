import psycopg
import pytest

from citebox.config import Settings
from citebox.db import connect
from citebox.review import service
from tests.review.office import Office


@pytest.fixture(scope="package")
def shared(postgres):
    for url in postgres.database("migrated"):
        with connect(Settings(database_url=url, _env_file=None)) as database:
            yield database


@pytest.fixture
def office(shared):
    """Emptying one database is far quicker than making one for each test."""
    with psycopg.connect(**shared.address.parameters) as connection:
        for table in ("cases", "documents", "readings", "replies", "screens", "sessions", "users", "attempts"):
            connection.execute(f"DELETE FROM citebox.{table}")
    return Office(service.ReviewService(shared))
