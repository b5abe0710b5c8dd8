"""Opening the database, bringing it up to date, and lending out transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, create_engine, event, exc, inspect, make_url

from lcr.game.errors import RuleError
from lcr.store.transaction import Transaction

BUSY_SECONDS = 5
CONNECTIONS = 8


class UnavailableError(OSError):
    """The database cannot be reached or written just now. Nothing was acknowledged."""


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = make_url(url)
        except (exc.ArgumentError, ValueError):
            address = None
        if (
            not address
            or address.drivername != "sqlite"
            or address.database in (None, "", ":memory:")
        ):
            raise RuleError("Give the database as sqlite:///FILE.")
        self.engine = create_engine(
            address,
            pool_size=CONNECTIONS,
            hide_parameters=True,
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        )
        event.listen(self.engine, "connect", _prepare_sqlite)
        # Writers queue here, rather than sleep and retry inside SQLite.
        self._writer = threading.Lock()
        try:
            self._migrate()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the write-ahead log."""
        with self._connected() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        with self._connected() as connection:
            yield Transaction(connection)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """Commits, durably, unless the block raises."""
        if not self._writer.acquire(timeout=BUSY_SECONDS):
            raise UnavailableError("The database is busy.")
        try:
            with self._connected() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield Transaction(connection)
                connection.commit()
        finally:
            self._writer.release()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.ProgrammingError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            reason = str(getattr(error, "orig", "it is busy")).partition("\n")[0]
            raise UnavailableError(f"The database cannot be used: {reason}.") from None

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
        with self._connected() as connection:
            _check_ours(connection, ScriptDirectory.from_config(config))
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            # With foreign keys on, Alembic's copy-and-drop of a table deletes its children's rows.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise UnavailableError("The database is damaged: some rows have lost their room.")
            connection.commit()
            connection.exec_driver_sql("PRAGMA foreign_keys=ON")


_MIGRATIONS = Path(__file__).with_name("migrations")


def _prepare_sqlite(connection: Any, record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")


def _check_ours(connection: Connection, scripts: ScriptDirectory) -> None:
    tables = set(inspect(connection).get_table_names())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise RuleError("This database is from a newer lcr. Upgrade lcr; nothing was changed.")
    if revision is None and tables - {"alembic_version"}:
        raise RuleError("This database belongs to another program. Nothing was changed.")
