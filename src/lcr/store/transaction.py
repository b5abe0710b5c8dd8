"""Every query that the service makes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Select,
    Table,
    TextClause,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    text,
    update,
)

from lcr.store.schema import games, log, members, owners, rooms

OWNER_TOKENS = 50
"""Each start of the server makes an owner's link; this many of the latest stay good."""
_AT_ONCE = 500


class RoomRow(NamedTuple):
    code: str
    kind: str
    parent: str | None
    version: int
    state: str
    deadline: float | None
    updated: float

    @property
    def top(self) -> str:
        return self.parent or self.code


# The statements on the path of a roll are built once.
_ROOM = select(rooms).where(rooms.c.code == bindparam("key"))
_OTHER = rooms.alias()
_PARENT = select(_OTHER.c.parent).where(_OTHER.c.code == bindparam("key")).scalar_subquery()
# Rows are locked in the order of the sort, so the parent comes first.
_LOCK = (
    select(rooms)
    .where(rooms.c.code.in_([bindparam("key"), _PARENT]))
    .order_by(rooms.c.parent.nulls_first())
    .with_for_update()
)
_SAVE = update(rooms).where(rooms.c.code == bindparam("key"))
_APPEND = insert(log)
_MEMBER = select(members.c.member).where(
    members.c.room == bindparam("top"), members.c.token_hash == bindparam("token")
)
_OWNER = select(func.count()).where(owners.c.token_hash == bindparam("token"))
_DONE = select(func.count()).where(
    log.c.room == bindparam("key"), log.c.receipt == bindparam("receipt")
)
_SENDER = select(_MEMBER.scalar_subquery(), _OWNER.scalar_subquery(), _DONE.scalar_subquery())


def _unless_there(table: Table) -> TextClause:
    """An insert that both databases understand, and that no race can make fail."""
    names, values = (", ".join(mark + name for name in table.c.keys()) for mark in ("", ":"))  # noqa: SIM118
    return text(f"INSERT INTO {table.name} ({names}) VALUES ({values}) ON CONFLICT DO NOTHING")


class Transaction:
    def __init__(self, connection: Connection, locking: bool = False) -> None:
        """`locking` says that this transaction writes, and that others may be writing too."""
        self.run, self._locking = connection.execute, locking

    def room(self, code: str, lock: bool = False) -> RoomRow | None:
        """The lock is on the top room too, so it covers every room that a command can reach."""
        rows = self.run(_LOCK if lock and self._locking else _ROOM, {"key": code}).all()
        return RoomRow(*rows[-1]) if rows and rows[-1][0] == code else None

    def rooms(self, codes: Sequence[str]) -> list[RoomRow]:
        return [RoomRow(*row) for row in self._among(select(rooms), codes)]

    def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(self._among(select(rooms.c.code, rooms.c.version), codes))

    def _among(self, query: Select[Any, Any], codes: Sequence[str]) -> Iterator[Any]:
        for start in range(0, len(codes), _AT_ONCE):
            yield from self.run(query.where(rooms.c.code.in_(codes[start : start + _AT_ONCE])))

    def room_count(self) -> int:
        return self.run(select(func.count()).select_from(rooms)).scalar_one()

    def top_rooms(self, skip: int, most: int) -> list[RoomRow]:
        query = select(rooms).where(rooms.c.parent.is_(None)).order_by(rooms.c.updated.desc())
        return [RoomRow(*row) for row in self.run(query.offset(skip).limit(most))]

    def deadlines(self, most: int) -> Sequence[Any]:
        """The soonest (code, deadline) pairs."""
        query = select(rooms.c.code, rooms.c.deadline).where(rooms.c.deadline.is_not(None))
        return self.run(query.order_by(rooms.c.deadline).limit(most)).all()

    def add_room(self, row: RoomRow) -> bool:
        """False if the code is taken."""
        return self.run(_unless_there(rooms), row._asdict()).rowcount == 1

    def save_room(self, row: RoomRow, receipt: str | None, entries: list[str]) -> None:
        code, _, _, version, state, deadline, updated = row
        changes = {"version": version, "state": state, "deadline": deadline, "updated": updated}
        self.run(_SAVE, {"key": code, **changes})
        if receipt or entries:
            line = {"room": code, "version": version, "receipt": receipt}
            self.run(_APPEND, line | {"entries": "\n".join(entries)})

    def delete_room(self, code: str) -> None:
        self.run(delete(rooms).where(rooms.c.code == code))

    def expire(self, before: float, most: int) -> int:
        """Delete top rooms in which nothing has changed since a time, and count them."""
        lively = exists().where(_OTHER.c.parent == rooms.c.code, _OTHER.c.updated >= before)
        old = select(rooms.c.code).where(rooms.c.parent.is_(None), rooms.c.updated < before)
        query = old.where(~lively).limit(most).with_for_update(skip_locked=True)
        codes = self.run(query).scalars().all()
        self.run(delete(rooms).where(rooms.c.code.in_(codes)))
        return len(codes)

    def sender(
        self, code: str, top: str, token: str, receipt: str
    ) -> tuple[int | None, bool, bool]:
        """The token's member, whether it is the owner's, and whether this command is done."""
        keys = {"key": code, "top": top, "token": token, "receipt": receipt}
        member, owner, done = self.run(_SENDER, keys).one()
        return member, bool(owner), bool(done)

    def bind(self, top: str, token: str, member: int) -> None:
        self.run(delete(members).where(members.c.room == top, members.c.token_hash == token))
        self.run(insert(members), {"room": top, "token_hash": token, "member": member})

    def unbind(self, top: str, member: int) -> None:
        self.run(delete(members).where(members.c.room == top, members.c.member == member))

    def entries(self, code: str, since: int) -> list[str]:
        query = select(log.c.entries).where(log.c.room == code, log.c.version >= since)
        lines = self.run(query.order_by(log.c.version)).scalars()
        return [entry for line in lines for entry in line.splitlines()]

    def shelve(self, code: str, number: int, game: tuple[str, str] | None) -> None:
        self.run(delete(games).where(games.c.room == code, games.c.number == number))
        if game:
            row = {"room": code, "number": number, "summary": game[0], "record": game[1]}
            self.run(insert(games), row)

    def summaries(self, code: str) -> Sequence[str]:
        query = select(games.c.summary).where(games.c.room == code)
        return self.run(query.order_by(games.c.number.desc())).scalars().all()

    def record(self, code: str, number: int | None) -> str | None:
        """A past game's record; with no number, the latest."""
        query = select(games.c.record).where(games.c.room == code).order_by(games.c.number.desc())
        query = query if number is None else query.where(games.c.number == number)
        return self.run(query.limit(1)).scalar()

    def is_owner(self, token: str) -> bool:
        return bool(self.run(_OWNER, {"token": token}).scalar())

    def add_owner(self, token: str, now: float, most: int = OWNER_TOKENS) -> None:
        self.run(_unless_there(owners), {"token_hash": token, "created": now})
        kept = select(owners.c.token_hash).order_by(owners.c.created.desc()).limit(most)
        self.run(delete(owners).where(owners.c.token_hash.not_in(kept)))
