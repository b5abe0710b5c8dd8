"""Reading what people give us, and saving games so that nothing is lost."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from lcr.game.errors import RuleError
from lcr.game.match import Match
from lcr.game.record import FORMAT, read_record, write_record
from lcr.sheets.rosters import decode

MAX_BYTES = 64 * 2**20  # Room for the record of a game that reaches the limit of rolls.
STDIN = Path("-")
_WRONG_PATH = {errno.ENOENT, errno.EISDIR, errno.ENOTDIR, errno.EACCES, errno.ENAMETOOLONG}


def data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("lcr", appauthor=False, ensure_exists=True)


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Name the file or line in any refusal. A wrong path is bad input, not a machine's fault."""
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None
    except OSError as error:
        if error.errno not in _WRONG_PATH:
            raise
        raise RuleError(f"{place}: {error.strerror}.") from None


def read_text(path: Path) -> str:
    with blaming(path):
        if path == STDIN:
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise RuleError(f"The file is over the limit of {MAX_BYTES >> 20} MB.")
        return decode(data)


def load(path: Path) -> Match:
    text = read_text(path)
    with blaming(path):
        return read_record(text)


def check_folder(path: Path) -> None:
    """Refuse, before any work is done, a place where its result could not go."""
    with blaming(path):
        if path == STDIN or path.is_dir():
            raise RuleError("Give the name of a file to write.")
        if not path.parent.is_dir():
            raise RuleError("There is no such folder to write in.")


def check_target(path: Path) -> None:
    check_folder(path)
    with blaming(path):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(200)
            if start and FORMAT.encode() not in start:
                raise RuleError("That file is not a saved game, so it will not be overwritten.")


def unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{n}") for n in count(2))
    return next(each for each in numbered if not each.exists()) if path.exists() else path


def save(match: Match, path: Path | None) -> Path:
    """With no path, the record goes to the user's data folder."""
    path = path or unused(data_folder() / f"game-{datetime.now():%Y%m%d-%H%M%S}.json")
    return write(path, write_record(match).encode())


def write(path: Path, data: bytes) -> Path:
    """Whole or not at all."""
    if path.exists() and not path.is_file():  # A device or a pipe cannot be swapped for a file.
        path.write_bytes(data)
        return path
    target = path.resolve()
    draft = target.with_name(f".lcr-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    return path


def save_or_rescue(match: Match, path: Path | None) -> Path:
    try:
        return save(match, path)
    except OSError as error:
        if path is None:
            raise
        reason = f"{error.strerror}. The game is saved in {save(match, None)} instead."
        raise OSError(None, reason, path) from None


def set_aside(path: Path) -> Path | None:
    """Move an unfinished game out of the way of a new one, and say where to."""
    with suppress(RuleError):
        if path.is_file() and not load(path).game.over:
            return path.rename(unused(path))
    return None
