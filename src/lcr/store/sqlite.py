"""One file, with one writer at a time."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, exc

from lcr.game.errors import RuleError
from lcr.language import t_later
from lcr.repository.storage import UnavailableError
from lcr.store.database import (
    BUSY_SECONDS,
    READERS,
    Database,
    check_ours,
    upgrade,
)

_KNOWN_FAULTS = {
    sqlite3.SQLITE_BUSY: t_later("The database cannot be used: another program has it locked."),
    sqlite3.SQLITE_FULL: t_later("The database cannot be used: the disk is full."),
    sqlite3.SQLITE_IOERR: t_later("The database cannot be used: the disk is full or failing."),
    sqlite3.SQLITE_CORRUPT: t_later("The database cannot be used: the file is cut off or damaged."),
    sqlite3.SQLITE_NOTADB: t_later("The database cannot be used: the file is not a database."),
}


class Sqlite(Database):
    writers = 1
    _BEGIN_WRITING, _BEGIN_SNAPSHOT = "BEGIN IMMEDIATE", "BEGIN"

    def __init__(self, path: Path, existing: bool = False) -> None:
        if existing and not path.is_file():
            raise RuleError(f"There is no database at {path}.")
        with suppress(OSError):  # It will hold names, and the seeds of games under way.
            path.touch(0o600, exist_ok=False)
        self._existing = existing
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            pool_size=READERS + self.writers,
            pool_timeout=BUSY_SECONDS,
            hide_parameters=True,
            connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        )
        event.listen(engine, "connect", _prepare)
        super().__init__(engine)

    def scrub(self) -> None:
        with self._connected() as connection:
            # While a backup is reading, waiting for it would hold up every writer.
            connection.exec_driver_sql("PRAGMA busy_timeout=200")
            try:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    def leave_wal(self) -> None:
        """Move every row into the file itself, or raise. Nobody else may have it open.

        Closing does the same but hides a failure, and a -wal file that is left over is no sign of
        one: Apple's SQLite always keeps it.
        """
        with self._connected() as connection:
            if connection.exec_driver_sql("PRAGMA journal_mode=DELETE").scalar() != "delete":
                raise UnavailableError.saying(_KNOWN_FAULTS[sqlite3.SQLITE_BUSY])

    def is_whole(self) -> bool:
        with suppress(UnavailableError), self._connected() as connection:
            return bool(connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() == "ok")
        return False

    def _explain(self, error: BaseException | None) -> UnavailableError:
        sentence = _KNOWN_FAULTS.get(_code(error))
        return UnavailableError.saying(sentence) if sentence else UnavailableError(str(error))

    def _migrate(self, connection: Connection) -> None:
        check_ours(connection, self._existing)
        _use_wal(connection)
        # With foreign keys on, Alembic's copy-and-drop of a table deletes its children's rows.
        connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        connection.exec_driver_sql(self._BEGIN_WRITING)
        upgrade(connection)
        changed = connection.exec_driver_sql("SELECT total_changes()").scalar()
        if changed and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise UnavailableError("some rows have lost their room")
        connection.commit()
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _prepare(connection: Any, record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute("PRAGMA secure_delete=ON")


def _use_wal(connection: Connection) -> None:
    """SQLite does not wait for a lock here, and another server may be making the same switch."""
    give_up_at = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except exc.OperationalError as error:
            if _code(error.orig) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)
