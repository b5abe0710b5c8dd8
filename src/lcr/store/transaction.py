"""Every query that the service makes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Connection,
    Executable,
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


class Change(NamedTuple):
    row: RoomRow
    receipt: str | None
    entries: list[str]


# The statements on the path of a roll are built once.
_ROOM = select(rooms).where(rooms.c.code == bindparam("key"))
_SAVE = update(rooms).where(rooms.c.code == bindparam("key"))
_APPEND = insert(log).values(room=bindparam("key"))
_SEATS = (
    select(members.c.token_hash, members.c.member, rooms)
    .join_from(rooms, members)
    .where(rooms.c.code.in_(bindparam("codes")), members.c.token_hash.in_(bindparam("tokens")))
)
_VERSIONS = select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(bindparam("codes")))
_ROOMS = select(rooms).where(rooms.c.code.in_(bindparam("codes")))
_ENTRIES = (
    select(log.c.entries)
    .where(log.c.room == bindparam("key"), log.c.version >= bindparam("since"))
    .order_by(log.c.version)
)
_SHELVE = insert(games)
_UNSHELVE = delete(games).where(
    games.c.room == bindparam("key"), games.c.number == bindparam("number")
)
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
    def __init__(self, connection: Connection) -> None:
        self.run = connection.execute

    def room(self, code: str, lock: bool = False) -> RoomRow | None:
        """Among writers, `lock` takes the top room, and so every room that a command can reach."""
        row = self.run(_ROOM, {"key": code}).first()
        return RoomRow(*row) if row else None

    def rooms(self, codes: Sequence[str]) -> list[RoomRow]:
        return [RoomRow(*row) for row in self._among(_ROOMS, codes)]

    def versions(self, codes: Sequence[str]) -> dict[str, int]:
        return dict(self._among(_VERSIONS, codes))

    def _among(self, query: Executable, codes: Sequence[str]) -> Iterator[Any]:
        for start in range(0, len(codes), _AT_ONCE):
            yield from self.run(query, {"codes": codes[start : start + _AT_ONCE]}).all()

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

    def save(self, changes: list[Change]) -> None:
        states, lines = [], []
        for (code, _, _, version, state, deadline, updated), receipt, entries in changes:
            both = {"key": code, "version": version}
            states.append(both | {"state": state, "deadline": deadline, "updated": updated})
            if receipt or entries:
                lines.append(both | {"receipt": receipt, "entries": "\n".join(entries)})
        for statement, rows in ((_SAVE, states), (_APPEND, lines)):
            if rows:
                self.run(statement, rows)

    def delete_room(self, code: str) -> None:
        self.run(delete(rooms).where(rooms.c.code == code))

    def expire(self, before: float, most: int) -> int:
        """Delete top rooms in which nothing has changed since a time, and count them."""
        child = rooms.alias()
        lively = exists().where(child.c.parent == rooms.c.code, child.c.updated >= before)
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

    def seats(self, senders: list[tuple[str, str]]) -> dict[tuple[str, str], tuple[RoomRow, int]]:
        """For each (code, token) that is a member's, the room and the member."""
        codes, tokens = zip(*senders, strict=True)
        found = self.run(_SEATS, {"codes": codes, "tokens": tokens}).all()
        return {(row[0], token): (RoomRow(*row), member) for token, member, *row in found}

    def bind(self, top: str, token: str, member: int) -> None:
        self.run(delete(members).where(members.c.room == top, members.c.token_hash == token))
        self.run(insert(members), {"room": top, "token_hash": token, "member": member})

    def unbind(self, top: str, member: int) -> None:
        self.run(delete(members).where(members.c.room == top, members.c.member == member))

    def entries(self, code: str, since: int) -> list[str]:
        lines = self.run(_ENTRIES, {"key": code, "since": since}).scalars().all()
        return [entry for line in lines for entry in line.splitlines()]

    def shelve(self, code: str, number: int, game: tuple[str, str] | None) -> None:
        self.run(_UNSHELVE, {"key": code, "number": number})
        if game:
            row = {"room": code, "number": number, "summary": game[0], "record": game[1]}
            self.run(_SHELVE, row)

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
