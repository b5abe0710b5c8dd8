"""From a URL to its database."""

from pathlib import Path

from sqlalchemy import exc, make_url

from lcr.game.errors import RuleError
from lcr.store.database import Database
from lcr.store.sqlite import Sqlite

_FORMS = "Give the database as sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."


def open_database(text: str, existing: bool = False) -> Database:
    """Unless it must be `existing`, an empty database is set up. No message quotes the URL."""
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise RuleError(_FORMS) from None
    if url.drivername == "sqlite" and url.database and url.database != ":memory:" and not url.host:
        return Sqlite(Path(url.database).expanduser(), existing)
    if url.drivername not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise RuleError(_FORMS)
    if "@" in f"{url.host}{url.database}":
        raise RuleError("In the database's URL, write an @ in the password as %40.")
    try:
        from lcr.store.postgres import Postgres
    except ImportError:
        extra = "In lcr's folder, run: pip install '.[postgres]'"
        raise RuleError(f"PostgreSQL needs the postgres extra. {extra}") from None
    return Postgres(url, existing)
