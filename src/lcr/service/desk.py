"""Each thing that can be asked of the rooms, as one blocking transaction."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar, cast

from lcr.game.errors import RuleError
from lcr.game.match import Match
from lcr.rooms.errors import BusyError, ForbiddenError, StrangerError, UnknownError
from lcr.rooms.room import HOST, MIN_TOKEN, Call, Command, Room, Shown, Who
from lcr.rooms.table import Table
from lcr.rooms.table_view import PastGame
from lcr.service.limits import DAY, USUAL, Limits
from lcr.service.visit import Snapshot, Visit, digest, unpack
from lcr.sheets.writing import Rows
from lcr.store.database import Database
from lcr.store.transaction import OWNER_TOKENS

Kind = TypeVar("Kind", bound=Room)
LISTED = 100
_EXPIRED_AT_ONCE = 50


class Listing(Shown):
    code: str
    kind: str
    heading: str
    updated: float


class Desk:
    """Methods that write return the rooms that changed, which are committed by then."""

    def __init__(
        self, database: Database, clock: Callable[[], float] = time.time, limits: Limits = USUAL
    ) -> None:
        self.database, self.clock, self.limits = database, clock, limits

    @contextmanager
    def reading(self, snapshot: bool = False) -> Iterator[Visit]:
        with self.database.reading(snapshot) as transaction:
            yield Visit(transaction, self.clock())

    @contextmanager
    def writing(self) -> Iterator[Visit]:
        with self.database.writing() as transaction:
            yield Visit(transaction, self.clock())

    def open(self, room: Room) -> tuple[str, str]:
        """Store a new room, and return its code and its host's token."""
        token = secrets.token_urlsafe(24)
        with self.writing() as visit:
            if visit.room_count >= self.limits.tables:
                raise BusyError("This server holds as many tables as it may. Tell its owner.")
            visit.bind(visit.open(room), token, HOST)
            visit.save()
        return room.code, token

    def look(self, code: str, kind: str | None = None) -> Snapshot:
        with self.reading() as visit:
            return Snapshot.of(visit.find(code, kind))

    def command(self, code: str, kind: str, token: str, command: Command) -> list[Snapshot]:
        """The room that was asked comes first, changed or not."""
        receipt = digest(token, command.id)
        with self.writing() as visit:
            room = visit.find(code, kind)
            member, done = _sender(visit, room, token, receipt)
            if member is None and not (command.who is Who.ANYONE and len(token) >= MIN_TOKEN):
                raise _stranger()
            if done:
                return [Snapshot.of(room)]
            command.apply(room, Call(visit, token, member))
            return visit.save({room.code: receipt})

    def wake(self, code: str) -> list[Snapshot]:
        """Checking the deadline inside the transaction makes a timer fire once."""
        with self.writing() as visit:
            room = visit.find(code)
            if room.deadline is not None and room.deadline <= visit.now:
                room.wake(visit)
            return visit.save()

    def deadlines(self, most: int) -> list[tuple[str, float]]:
        with self.reading() as visit:
            return list(visit.transaction.deadlines(most))

    def changes(self, seen: dict[str, int]) -> tuple[list[Snapshot], list[str]]:
        """Of rooms seen at these versions, the ones that have moved on, and those that are gone."""
        with self.reading() as visit:
            versions = visit.transaction.versions(list(seen))
            rows = visit.transaction.rooms([c for c, now in versions.items() if now > seen[c]])
        return [Snapshot.of(unpack(row)) for row in rows], list(seen.keys() - versions.keys())

    def expire(self) -> int:
        """Delete some of the rooms that have lain unused too long, and count them."""
        if not self.limits.days:
            return 0
        with self.writing() as visit:
            count = visit.transaction.expire(visit.now - self.limits.days * DAY, _EXPIRED_AT_ONCE)
        if count:
            self.database.scrub()
        return count

    def place(self, code: str, token: str) -> tuple[Room, str, int | None]:
        """A room, its top room's kind, and the member that the token stands for there."""
        with self.reading() as visit:
            room = visit.find(code)
            return room, visit.find(room.top).kind, _sender(visit, room, token)[0]

    def delete(self, code: str, token: str) -> None:
        with self.writing() as visit:
            room = hosted(visit, code, token)
            if room.parent:
                raise RuleError("This table goes when its tournament or class is deleted.")
            visit.delete(room.code)
        self.database.scrub()

    def hosted(self, code: str, token: str, kind: type[Kind]) -> Kind:
        with self.reading() as visit:
            return cast(Kind, hosted(visit, code, token, kind.kind))

    def sheet(self, code: str, token: str, name: str) -> Rows:
        with self.reading(snapshot=True) as visit:
            rows = hosted(visit, code, token).sheet(name, visit)
        if rows is None:
            raise UnknownError("There is no such sheet here.")
        return rows

    def match(self, code: str) -> Match:
        with self.reading(snapshot=True) as visit:
            return cast(Table, visit.find(code, "table")).whole_match(visit)

    def past_games(self, code: str) -> list[PastGame]:
        with self.reading() as visit:
            summaries = visit.transaction.summaries(visit.find(code).code)
        return [PastGame.model_validate_json(summary) for summary in summaries]

    def record(self, code: str, number: int | None = None) -> str:
        with self.reading() as visit:
            record = visit.transaction.record(visit.find(code).code, number)
        if record is None:
            raise UnknownError("There is no such finished game at this table.")
        return record

    def new_owner(self, alone: bool = False) -> str:
        """With `alone`, every earlier owner's link stops working."""
        token = secrets.token_urlsafe(24)
        with self.writing() as visit:
            visit.transaction.add_owner(digest(token), visit.now, 1 if alone else OWNER_TOKENS)
        return token

    def is_owner(self, token: str) -> bool:
        with self.reading() as visit:
            return visit.transaction.is_owner(digest(token))

    def check_owner(self, token: str) -> None:
        if not self.is_owner(token):
            raise StrangerError("That needs an owner's link. The command lcr owner makes one.")

    def listing(self, token: str, skip: int) -> list[Listing]:
        self.check_owner(token)
        with self.reading() as visit:
            rows = visit.transaction.top_rooms(skip, LISTED)
        return [
            Listing(
                code=row.code, kind=row.kind, heading=unpack(row).heading(), updated=row.updated
            )
            for row in rows
        ]


def _stranger() -> StrangerError:
    return StrangerError("This device has no place at this table. Join it first.")


def _sender(visit: Visit, room: Room, token: str, receipt: str = "") -> tuple[int | None, bool]:
    member, owner, done = visit.transaction.sender(room.code, room.top, digest(token), receipt)
    return HOST if owner else member, done


def hosted(visit: Visit, code: str, token: str, kind: str | None = None) -> Room:
    """The room, if the token is its host's."""
    room = visit.find(code, kind)
    member = _sender(visit, room, token)[0]
    if member != HOST:
        raise _stranger() if member is None else ForbiddenError("Only the host can do that.")
    return room
