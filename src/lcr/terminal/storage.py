"""The commands `backup` and `restore`, and the choice of database."""

import json
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lcr.game.errors import RuleError
from lcr.language import listed
from lcr.language.english import counted
from lcr.service.limits import DAY
from lcr.terminal.options import AsJson

if TYPE_CHECKING:
    from lcr.store.database import Database

Db = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="LCR_DB",
        help="sqlite:///FILE or postgresql://... The default is a file in your data folder.",
    ),
]
File = Annotated[Path, typer.Argument(metavar="FILE", show_default=False)]


def database_at(url: str | None, existing: bool = False) -> "Database":
    from lcr.store.opening import open_database
    from lcr.store.sqlite import Sqlite
    from lcr.terminal.files import data_folder

    return open_database(url, existing) if url else Sqlite(data_folder() / "lcr.sqlite", existing)


def backup(
    file: File,
    db: Db = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite FILE.")] = False,
    as_json: AsJson = False,
) -> None:
    """Copy every table, tournament and class to a file, even while games run."""
    from lcr.store.backup import back_up
    from lcr.terminal.files import blaming, check_folder

    check_folder(file)
    with closing(database_at(db, existing=True)) as database, blaming(file):
        if Path(f"{file.resolve()}-wal").exists():
            raise RuleError("That is a database in use. Choose another name.")
        if file.exists() and not (replace and file.is_file()):
            raise RuleError("That file exists. Choose another name, or add --replace.")
        count = back_up(database, file.resolve())
    print(json.dumps({"saved": count}) if as_json else f"Saved {counted(count, 'room')}.")


def restore(
    file: File,
    db: Db = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Where a table differs, keep the database's.")
    ] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Where a table differs, take the backup's.")
    ] = False,
    renew: Annotated[
        bool, typer.Option("--renew", help="Count the tables as changed today, for expiry.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add a backup, or the web app's saved games, to a database. Other tables are left alone."""
    from lcr.store import backup
    from lcr.terminal.files import blaming

    if keep and replace:
        raise RuleError("Choose --keep or --replace, not both.")
    choice: backup.Clash = "keep" if keep else "replace" if replace else "refuse"
    with ExitStack() as stack:
        with blaming(file):
            saved = stack.enter_context(backup.opened(file))
        database = stack.enter_context(closing(database_at(db)))
        now = time.time()
        days = 0 if renew else int((now - (backup.earliest_change(saved) or now)) // DAY)
        try:
            done = backup.restore(saved, database, choice, now if renew else None)
        except backup.ClashError as clash:
            raise RuleError(
                f"The database has its own version of {listed(clash.codes, most=5)}, and nothing "
                "was overwritten. Add --keep to leave those, or --replace to take the backup's."
            ) from None
    report = [f"Added {counted(done.added, 'room')}."]
    if done.replaced:
        report.append(f"Replaced {done.replaced:,}.")
    if done.kept:
        report.append(f"Kept the database's version of {done.kept:,}.")
    if done.same:
        report.append(f"Found {done.same:,} there already.")
    print(json.dumps(done._asdict()) if as_json else " ".join(report))
    if days > 0:
        print(
            f"The oldest has lain unused for {counted(days, 'day')}. If a server's --expire-days "
            "would delete it, restore again with --renew.",
            file=sys.stderr,
        )
