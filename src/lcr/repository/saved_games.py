"""The file in which the offline app saves its rooms, and which it or a server loads."""

import json
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel

from lcr.game import record
from lcr.game.errors import RuleError
from lcr.language import t
from lcr.repository.snapshot import room_from
from lcr.repository.storage import Changes, GameRow, LogRow, RoomRow

FORMAT, VERSION = "lcr-games", 1
MAX_BYTES = 100 * 2**20


class Restored(NamedTuple):
    """Counts of top rooms."""

    added: int
    same: int
    kept: int
    replaced: int


class Comparison(NamedTuple):
    """How saved top rooms stand to those in a storage."""

    new: list[str]
    different: list[str]
    in_the_way: list[RoomRow]
    """The storage's rows that have the codes of the different ones."""


class SavedGames(BaseModel):
    """It has no tokens, since the offline app and a server's owner are the host everywhere."""

    rooms: list[RoomRow]
    log: list[LogRow]
    games: list[GameRow]

    def as_changes(self, tops: Collection[str] | None = None) -> Changes:
        """What adds these top rooms, or all of them, to a storage."""
        rooms = [row for row in self.rooms if tops is None or row.top in tops]
        codes = {row.code for row in rooms}
        return Changes(
            new_rooms=sorted(rooms, key=lambda row: row.parent is not None),  # Parents first.
            log=[row for row in self.log if row.room in codes],
            new_games=[row for row in self.games if row.room in codes],
        )


def compare(saved: Sequence[RoomRow], stored: Sequence[RoomRow]) -> Comparison:
    here = {row.code: row for row in stored}
    different = {
        row.top
        for row in saved
        if row.code in here and here[row.code]._replace(updated=row.updated) != row
    }
    tops = [row.code for row in saved if not row.parent]
    return Comparison(
        [top for top in tops if top not in here and top not in different],
        sorted(different),
        [here[row.code] for row in saved if row.top in different and row.code in here],
    )


def write_saved_games(saved: SavedGames) -> bytes:
    document = {"format": FORMAT, "version": VERSION, **saved.model_dump(mode="json")}
    return json.dumps(record.seal(_with_plain_numbers(document))).encode()


def read_saved_games(file: bytes) -> SavedGames:
    document = _parse(file)
    try:
        if record.seal(_with_plain_numbers(document))["checksum"] != document["checksum"]:
            raise _damaged()
        saved = SavedGames.model_validate(document)
        for row in saved.rooms:
            room_from(row)
    except (KeyError, TypeError, ValueError):
        raise _damaged() from None
    return saved


def _damaged() -> RuleError:
    return RuleError(t("This file of saved games is cut off, or has been changed."))


def _with_plain_numbers(document: dict[str, Any]) -> dict[str, Any]:
    """Other programs write 5.0 as 5, which must not change the checksum."""
    rooms = [
        [int(cell) if isinstance(cell, float) and cell.is_integer() else cell for cell in row]
        for row in document["rooms"]
    ]
    return document | {"rooms": rooms}


def _parse(file: bytes) -> dict[str, Any]:
    text = file.decode(json.detect_encoding(file), "replace")
    if not text.strip():
        raise RuleError(t("This file is empty."))
    try:
        document = record.read_json(text)
    except ValueError:
        document = None
    if document is None and FORMAT in text:
        raise _damaged()
    found = document.get("format") if isinstance(document, dict) else None
    if found == record.FORMAT:
        raise RuleError(
            t(
                "This is the record of one game, which lcr replay shows. "
                "Choose a file that was made by Save all games."
            )
        )
    if found != FORMAT:
        raise RuleError(t("This is not a file of lcr's saved games."))
    if not isinstance(document.get("version"), int):
        raise _damaged()
    if document["version"] != VERSION:
        raise RuleError(t("These games were saved by a newer lcr. Update this one to load them."))
    return dict(document)
