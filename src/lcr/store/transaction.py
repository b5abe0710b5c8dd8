"""Every query that the service makes."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from lcr.store.schema import games, log, members, owners, rooms

OWNER_TOKENS = 50
"""Each start of the server makes an owner's link; this many of the latest stay good."""


class RoomRow(NamedTuple):
    code: str
    kind: str
    parent: str | None
    version: int
    state: str
    deadline: float | None
    updated: float


# The statements on the path of a roll are built once.
_ROOM = select(rooms).where(rooms.c.code == bindparam("key"))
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


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.run = connection.execute

    def room(self, code: str) -> RoomRow | None:
        row = self.run(_ROOM, {"key": code}).first()
        return RoomRow(*row) if row else None

    def top_rooms(self, skip: int, most: int) -> list[RoomRow]:
        query = select(rooms).where(rooms.c.parent.is_(None)).order_by(rooms.c.updated.desc())
        return [RoomRow(*row) for row in self.run(query.offset(skip).limit(most))]

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        query = select(rooms.c.code, rooms.c.version).where(rooms.c.code.in_(codes))
        return {code: version for code, version in self.run(query)}  # noqa: C416

    def deadlines(self, most: int) -> Sequence[Any]:
        """The soonest (code, deadline) pairs."""
        query = select(rooms.c.code, rooms.c.deadline).where(rooms.c.deadline.is_not(None))
        return self.run(query.order_by(rooms.c.deadline).limit(most)).all()

    def add_room(self, row: RoomRow) -> None:
        self.run(insert(rooms), row._asdict())

    def save_room(self, row: RoomRow, receipt: str | None, entries: list[str]) -> None:
        code, _, _, version, state, deadline, updated = row
        changes = {"version": version, "state": state, "deadline": deadline, "updated": updated}
        self.run(_SAVE, {"key": code, **changes})
        if receipt or entries:
            text = "\n".join(entries)
            self.run(
                _APPEND, {"room": code, "version": version, "receipt": receipt, "entries": text}
            )

    def delete_room(self, code: str) -> None:
        self.run(delete(rooms).where(rooms.c.code == code))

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
        texts = self.run(query.order_by(log.c.version)).scalars()
        return [entry for text in texts for entry in text.splitlines()]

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

    def add_owner(self, token: str, now: float) -> None:
        self.run(insert(owners), {"token_hash": token, "created": now})
        kept = select(owners.c.token_hash).order_by(owners.c.created.desc()).limit(OWNER_TOKENS)
        self.run(delete(owners).where(owners.c.token_hash.not_in(kept)))
