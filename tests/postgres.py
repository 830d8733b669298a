"""One real Postgres for the test session, and a fresh database in it for each test that asks."""

import itertools

import psycopg
import pytest
from psycopg import sql

from citebox.config import Settings
from citebox.db import connect
from citebox.db.server import private_server


class Postgres:
    """The session's server, as its superuser."""

    def __init__(self, parameters, data):
        self.parameters, self.data = parameters, data
        self.names = (f"test_{number}" for number in itertools.count())
        with psycopg.connect(**parameters) as connection:
            # Copying files takes half the time of the default that came with Postgres 15.
            self.strategy = "STRATEGY FILE_COPY" if connection.info.server_version >= 150000 else ""

    def url(self, name):
        return f"postgresql://citebox@/{name}?host={self.parameters['host']}&port={self.parameters['port']}"

    def execute(self, statement, *names):
        """Runs a statement outside any transaction, with `names` quoted into its braces."""
        with psycopg.connect(**self.parameters, autocommit=True) as connection:
            connection.execute(sql.SQL(statement).format(*map(sql.Identifier, names)))

    def database(self, template):
        name = next(self.names)
        self.execute("CREATE DATABASE {} TEMPLATE {} " + self.strategy, name, template)
        yield self.url(name)
        self.execute("DROP DATABASE {} WITH (FORCE)", name)


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    home = tmp_path_factory.mktemp("postgres")
    with private_server(home) as address:
        server = Postgres(address.parameters, home / "postgres/data")
        server.execute("ALTER SYSTEM SET fsync = off")
        server.execute("SELECT pg_reload_conf()")
        server.execute("CREATE DATABASE migrated")
        with connect(Settings(home=home, database_url=server.url("migrated"), _env_file=None)):
            pass
        yield server


@pytest.fixture
def database_url(postgres):
    """A database with citebox's tables and nothing in them."""
    yield from postgres.database("migrated")


@pytest.fixture
def bare_database_url(postgres):
    """A database that citebox has never seen."""
    yield from postgres.database("template0")


@pytest.fixture
def db(database_url):
    with connect(Settings(database_url=database_url)) as database:
        yield database
