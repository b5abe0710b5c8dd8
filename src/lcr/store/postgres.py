"""PostgreSQL, which any number of servers can share."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine, event, func, select, text

from lcr.game.errors import RuleError
from lcr.store.database import (
    ANYTHING,
    BUSY_SECONDS,
    READERS,
    Database,
    UnavailableError,
    check_ours,
    upgrade,
)
from lcr.store.transaction import Change, RoomRow, Transaction

_CHANNEL = "lcr"
_MIGRATION_LOCK = int.from_bytes(b"lcr")
_RETRY_SECONDS = 0.5
# A database that vanishes without a word is given up on, unless the URL says otherwise.
_USUAL = {
    "application_name": "lcr",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "20000",
}
_REASONS = {
    psycopg.errors.DiskFull: "the disk is full",
    psycopg.errors.LockNotAvailable: "another program has this table locked",
}


# Rows are locked in the order of the sort, so the parent comes first.
_LOCK = text("""
    SELECT code, kind, parent, version, state, deadline, updated FROM rooms
    WHERE code IN (CAST(:key AS varchar), (SELECT parent FROM rooms WHERE code = :key))
    ORDER BY parent NULLS FIRST FOR UPDATE
""")
# One round trip, which waits for no lock.
_SAVE_IF_NEXT = text("""
    WITH due AS (
        SELECT new.* FROM json_to_recordset(CAST(:changes AS json)) AS new (
            code text, version integer, state text, deadline float8, updated float8,
            receipt text, entries text
        ) JOIN rooms ON rooms.code = new.code AND rooms.version = new.version - 1
        FOR NO KEY UPDATE OF rooms SKIP LOCKED
    ), saved AS (
        UPDATE rooms SET (version, state, deadline, updated)
            = (due.version, due.state, due.deadline, due.updated)
        FROM due WHERE rooms.code = due.code
    ), logged AS (
        INSERT INTO log (room, version, receipt, entries)
        SELECT code, version, receipt, entries FROM due
    )
    SELECT code FROM due
""")
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notice)")


class _Writing(Transaction):
    def room(self, code: str, lock: bool = False) -> RoomRow | None:
        if not lock:
            return super().room(code)
        rows = self.run(_LOCK, {"key": code}).all()
        return RoomRow(*rows[-1]) if rows and rows[-1].code == code else None


class Postgres(Database):
    writers, shared = 4, True
    _WRITING = _Writing
    _BEGIN_WRITING = "BEGIN"
    _BEGIN_SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: URL, existing: bool = False) -> None:
        self._name, self._existing = secrets.token_hex(4), existing
        query = {**_USUAL, **url.query, "client_encoding": "utf8"}
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            pool_size=READERS + self.writers,
            max_overflow=READERS,
            pool_timeout=BUSY_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
            connect_args={"autocommit": True},
        )
        event.listen(engine, "connect", _prepare)
        super().__init__(engine)

    def save_if_next(self, changes: list[Change]) -> set[str]:
        rows = [
            row._asdict() | {"receipt": receipt, "entries": "\n".join(entries)}
            for row, receipt, entries in changes
        ]
        with self._connected() as connection:
            return set(connection.scalars(_SAVE_IF_NEXT, {"changes": json.dumps(rows)}).all())

    def notify(self, notice: str) -> None:
        with self._connected() as connection:
            connection.execute(_NOTIFY, {"notice": f"{self._name} {notice}"})

    @contextmanager
    def listening(self, hear: Callable[[str], None]) -> Iterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._listen, args=[hear, stop], daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _listen(self, hear: Callable[[str], None], stop: threading.Event) -> None:
        address, options = self.engine.dialect.create_connect_args(self.engine.url)
        while not stop.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(*address, **options, autocommit=True) as line,
            ):
                line.execute(f"LISTEN {_CHANNEL}")
                hear(ANYTHING)  # Whatever was said while nobody listened.
                while not stop.is_set():
                    for each in line.notifies(timeout=1):
                        sender, _, notice = each.payload.partition(" ")
                        if sender != self._name:
                            hear(notice)
            # The pool's connections died with this one, and each would fail a request.
            self.engine.dispose()
            stop.wait(_RETRY_SECONDS)

    def _explain(self, error: BaseException | None) -> UnavailableError:
        for kind, reason in _REASONS.items():
            if isinstance(error, kind):
                return UnavailableError(reason)
        # The first line may name hosts and users. Later ones may quote rows.
        return UnavailableError(str(error).partition("\n")[0].rstrip("."), public=False)

    def _migrate(self, connection: Connection) -> None:
        if connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
            raise RuleError("This database cannot hold every name. Create it with ENCODING UTF8.")
        connection.exec_driver_sql(self._BEGIN_WRITING)
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        check_ours(connection, self._existing)
        upgrade(connection)
        connection.commit()


def _prepare(connection: Any, record: object) -> None:
    connection.execute(f"SET lock_timeout = '{BUSY_SECONDS}s'")
    connection.execute("SET default_transaction_isolation = 'read committed'")
    # Plans are kept, so one made while a table was small must still go by its keys.
    for habit in ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit"):
        connection.execute(f"SET {habit} = off")
    # A server that freezes in the middle of a command must not keep that table's lock.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
