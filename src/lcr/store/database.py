"""What both kinds of database do: run their migrations, and open transactions."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import ClassVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, exc, inspect

from lcr.game.errors import RuleError
from lcr.language import t_later
from lcr.repository.storage import UnavailableError
from lcr.store.transaction import SqlTransaction

BUSY_SECONDS = 5
READERS = 4
ANY_ROOM = "*"
"""The notice that any room may have changed."""

_MIGRATIONS = Path(__file__).with_name("migrations")


class Database:
    """The repository's `Storage`."""

    writers: ClassVar[int]
    """How many transactions can write at once."""
    shared: ClassVar[bool] = False
    """Whether notices pass between the servers that use it."""
    _WRITING: ClassVar[type[SqlTransaction]] = SqlTransaction
    _BEGIN_WRITING: ClassVar[str]
    _BEGIN_SNAPSHOT: ClassVar[str]

    def __init__(self, engine: Engine) -> None:
        """The engine's connections begin no transaction by themselves."""
        self.engine = engine
        try:
            with self._connected() as connection:
                self._migrate(connection)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    def scrub(self) -> None:
        """Leave as little trace of deleted rows as the database allows."""

    def notify(self, notice: str) -> None:
        """Wake the other servers. Notices can be lost, so the rows remain the truth."""

    def listening(self, on_notice: Callable[[str], None]) -> AbstractContextManager[None]:
        """Meanwhile, another thread calls `on_notice` with the other servers' notices."""
        return nullcontext()

    @contextmanager
    def reading(self, snapshot: bool = False) -> Iterator[SqlTransaction]:
        """With `snapshot`, every query sees the same moment."""
        with self._connected() as connection:
            if snapshot:
                connection.exec_driver_sql(self._BEGIN_SNAPSHOT)
            yield SqlTransaction(connection, self._explaining_errors)

    @contextmanager
    def writing(self) -> Iterator[SqlTransaction]:
        """Commits, durably, unless the block raises."""
        with self._connected() as connection:
            connection.exec_driver_sql(self._BEGIN_WRITING)
            yield self._WRITING(connection, self._explaining_errors)
            connection.commit()

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        with self._explaining_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, exc.DataError):
            raise
        except exc.DBAPIError as error:
            raise self._explain(error.orig) from None
        except exc.TimeoutError:
            sentence = t_later("The database cannot be used: it is busy.")
            raise UnavailableError.saying(sentence) from None

    def _explain(self, error: BaseException | None) -> UnavailableError:
        raise NotImplementedError

    def _migrate(self, connection: Connection) -> None:
        """Call `check_ours`, then `upgrade` under a lock, so that only one server migrates."""
        raise NotImplementedError


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(connection: Connection) -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def check_ours(connection: Connection, existing: bool) -> None:
    """With `existing`, an empty database is refused too."""
    tables = set(inspect(connection).get_table_names())
    revision = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(_config())
    if revision not in {None, *(script.revision for script in scripts.walk_revisions())}:
        raise RuleError("This database is from a newer lcr. Upgrade lcr; nothing was changed.")
    if revision is None and tables - {"alembic_version"}:
        raise RuleError("This database belongs to another program. Nothing was changed.")
    if revision is None and existing:
        raise RuleError("This database is empty: no lcr server has set it up yet.")
