import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from lcr.store.database import Database
from lcr.store.schema import metadata


def test_the_migrations_build_the_schema():
    with closing(Database("sqlite:///new.sqlite")) as database, database.engine.connect() as link:
        assert compare_metadata(MigrationContext.configure(link), metadata) == []
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [link.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
            "wal",
            2,
            1,
        ]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "CREATE TABLE alembic_version(version_num); INSERT INTO alembic_version VALUES ('99')",
            "newer",
        ),
        ("CREATE TABLE recipes(name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(cli, script, cause):
    with closing(sqlite3.connect("other.sqlite")) as other:
        other.executescript(script)
    before = Path("other.sqlite").read_bytes()
    result = cli("serve", "--db", "sqlite:///other.sqlite")
    assert (result.code, cause in result.err) == (2, True)
    assert Path("other.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("url", "code", "cause"),
    [("games.db", 2, "sqlite:///FILE"), ("sqlite:///no/where.db", 1, "unable to open")],
)
def test_a_database_that_cannot_be_opened(cli, url, code, cause):
    result = cli("serve", "--db", url)
    assert (result.code, cause in result.err) == (code, True)
