"""The tables as the latest migration leaves them."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()


def _room() -> Column[str]:
    return Column("room", String, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


rooms = Table(
    "rooms",
    metadata,
    Column("code", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("parent", String, ForeignKey("rooms.code", ondelete="CASCADE"), index=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("deadline", Double, index=True),
    Column("updated", Double, nullable=False),
)

members = Table(
    "members",
    metadata,
    _room(),
    Column("token_hash", String, primary_key=True),
    Column("member", Integer, nullable=False),
)

log = Table(
    "log",
    metadata,
    _room(),
    Column("version", Integer, primary_key=True),
    Column("receipt", String),  # A hash of the token and id of the command, if one caused this.
    Column("entries", Text, nullable=False),
    Index("ix_log_receipt", "room", "receipt", unique=True),
)

games = Table(
    "games",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True),
    Column("summary", Text, nullable=False),
    Column("record", Text, nullable=False),
)

owners = Table(
    "owners",
    metadata,
    Column("token_hash", String, primary_key=True),
    Column("created", Double, nullable=False),
)
