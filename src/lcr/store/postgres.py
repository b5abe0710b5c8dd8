"""PostgreSQL, which any number of servers can share."""

import secrets
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from sqlalchemy import URL, Connection, create_engine, event, func, select, text

from lcr.game.errors import RuleError
from lcr.language import t_later
from lcr.repository.storage import UnavailableError
from lcr.store.database import (
    ANY_ROOM,
    BUSY_SECONDS,
    READERS,
    Database,
    check_ours,
    upgrade,
)
from lcr.store.transaction import SqlTransaction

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
_KNOWN_FAULTS = {
    psycopg.errors.DiskFull: t_later("The database cannot be used: the disk is full."),
    psycopg.errors.LockNotAvailable: t_later(
        "The database cannot be used: another program has this table locked."
    ),
}


# Locking a top room stands for its children too. Every writer locks in the order of the codes, so
# none can deadlock. The result is the rooms asked for whose top room was not locked.
_LOCK = """
    WITH asked AS (SELECT code, coalesce(parent, code) AS top FROM rooms WHERE code = ANY(:codes)),
    locked AS (
        SELECT code FROM rooms WHERE code IN (SELECT top FROM asked) ORDER BY code FOR UPDATE {}
    )
    SELECT code FROM asked WHERE top NOT IN (SELECT code FROM locked)
"""
_LOCK_OR_WAIT, _LOCK_OR_SKIP = text(_LOCK.format("")), text(_LOCK.format("SKIP LOCKED"))
_NOTIFY = text(f"SELECT pg_notify('{_CHANNEL}', :notice)")


class _Writing(SqlTransaction):
    def lock(self, codes: Sequence[str], wait: bool) -> set[str]:
        statement = _LOCK_OR_WAIT if wait else _LOCK_OR_SKIP
        return set(self.run(statement, {"codes": list(codes)}).scalars().all())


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

    def notify(self, notice: str) -> None:
        with self._connected() as connection:
            connection.execute(_NOTIFY, {"notice": f"{self._name} {notice}"})

    @contextmanager
    def listening(self, on_notice: Callable[[str], None]) -> Iterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._listen, args=[on_notice, stop], daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _listen(self, on_notice: Callable[[str], None], stop: threading.Event) -> None:
        address, options = self.engine.dialect.create_connect_args(self.engine.url)
        while not stop.is_set():
            with (
                suppress(psycopg.Error),
                psycopg.connect(*address, **options, autocommit=True) as connection,
            ):
                connection.execute(f"LISTEN {_CHANNEL}")
                on_notice(ANY_ROOM)  # Notices may have been missed while disconnected.
                while not stop.is_set():
                    for each in connection.notifies(timeout=1):
                        sender, _, notice = each.payload.partition(" ")
                        if sender != self._name:
                            on_notice(notice)
            # The pool's connections died with this one, and each would fail a request.
            self.engine.dispose()
            stop.wait(_RETRY_SECONDS)

    def _explain(self, error: BaseException | None) -> UnavailableError:
        for kind, sentence in _KNOWN_FAULTS.items():
            if isinstance(error, kind):
                return UnavailableError.saying(sentence)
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
    for setting in ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit"):
        connection.execute(f"SET {setting} = off")
    # A server that freezes in the middle of a command must not keep that table's lock.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
