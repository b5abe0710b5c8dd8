"""One transaction's dealings with rooms: the `House` that they see."""

import re
import secrets
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from lcr.rooms.errors import UnknownError
from lcr.rooms.kinds import KINDS
from lcr.rooms.room import Room
from lcr.store.transaction import Change, RoomRow, Transaction

CODE_LETTERS = "CDFHJKMNPRTWXY3479"
"""Nothing that can be taken for another character, and no vowels to make words of."""
CODE_LENGTH = 5
CODES_A_ROOM = 10_000
"""Codes grow longer as rooms are added, so that about one guess in this many is right."""
CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH},12}}")


class Snapshot(NamedTuple):
    """A committed room, as every screen gets it."""

    room: Room
    view: bytes

    @classmethod
    def of(cls, room: Room) -> "Snapshot":
        return cls(room, room.view().model_dump_json().encode())


def digest(*parts: str) -> str:
    """Tokens are long and random, so a plain hash is enough to store them by."""
    return sha256("\n".join(parts).encode("utf-8", "replace")).hexdigest()


def unpack(row: RoomRow) -> Room:
    room = KINDS[row.kind].model_validate_json(row.state)
    room.code, room.version, room.parent = row.code, row.version, row.parent
    return room


class Visit:
    def __init__(self, transaction: Transaction, now: float) -> None:
        self.transaction, self.now = transaction, now
        self._loaded: dict[str, tuple[Room, str]] = {}
        self._news: dict[str, object] = {}
        self._entries: dict[str, list[str]] = defaultdict(list)

    @cached_property
    def room_count(self) -> int:
        return self.transaction.room_count()

    def find(self, code: str, kind: str | None = None) -> Room:
        code = code.upper()
        new = code not in self._loaded and CODE.fullmatch(code)
        if row := new and self.transaction.room(code, lock=not self._loaded):
            self.load(row)
        room = self._loaded[code][0] if code in self._loaded else None
        if room is None or kind not in (None, room.kind):
            raise UnknownError(f"There is no {kind or 'table'} with that code.")
        return room

    def load(self, row: RoomRow) -> Room:
        self._loaded[row.code] = (room := unpack(row)), row.state
        self._news[row.code] = room.news()
        return room

    def open(self, room: Room) -> Room:
        """Give a new room its code."""
        wanted = (self.room_count + len(self._loaded)) * CODES_A_ROOM
        length = next(n for n in count(CODE_LENGTH) if len(CODE_LETTERS) ** n >= wanted)
        while True:
            room.code = "".join(secrets.choice(CODE_LETTERS) for _ in range(length))
            if self.transaction.add_room(self._row(room, "")):
                self._loaded[room.code] = room, ""
                return room

    def save(self, receipts: dict[str, str] | None = None) -> list[Snapshot]:
        self.transaction.save(changes := self.changes(receipts or {}))
        return [Snapshot.of(self._loaded[change.row.code][0]) for change in changes]

    def changes(self, receipts: dict[str, str]) -> list[Change]:
        """A new version of each room that has changed, or that has a command's receipt to keep."""
        for room, _ in list(self._loaded.values()):
            if room.parent and room.news() != self._news.get(room.code):
                self.find(room.parent).hear(room, self)
        changes = []
        for code, (room, before) in self._loaded.items():
            state, receipt = room.model_dump_json(), receipts.get(code)
            if state != before or receipt:
                room.version += 1
                changes.append(Change(self._row(room, state), receipt, self._entries[code]))
        return changes

    def _row(self, room: Room, state: str) -> RoomRow:
        return RoomRow(
            room.code, room.kind, room.parent, room.version, state, room.deadline, self.now
        )

    def pick(self, among: int) -> int:
        return secrets.randbelow(among)

    def delete(self, code: str) -> None:
        self.transaction.delete_room(code)
        self._loaded.pop(code, None)

    def record(self, room: Room, number: int) -> str | None:
        return self.transaction.record(room.code, number)

    def shelved(self, room: Room) -> Sequence[str]:
        return self.transaction.summaries(room.code)

    def bind(self, room: Room, token: str, member: int) -> None:
        self.transaction.bind(room.top, digest(token), member)

    def unbind(self, room: Room, member: int) -> None:
        self.transaction.unbind(room.top, member)

    def log(self, room: Room, entries: list[str]) -> None:
        self._entries[room.code] += entries

    def logged(self, room: Room, since: int) -> list[str]:
        return self.transaction.entries(room.code, since) + self._entries[room.code]

    def shelve(self, room: Room, number: int, game: tuple[str, str] | None) -> None:
        self.transaction.shelve(room.code, number, game)
