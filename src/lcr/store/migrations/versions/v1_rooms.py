"""Rooms, their members, logs and past games, and the owner's tokens."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _room_key() -> sa.ForeignKey:
    return sa.ForeignKey("rooms.code", ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("parent", sa.String, _room_key(), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("deadline", sa.Double, index=True),
        sa.Column("updated", sa.Double, nullable=False),
    )
    op.create_table(
        "members",
        sa.Column("room", sa.String, _room_key(), primary_key=True),
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("member", sa.Integer, nullable=False),
    )
    op.create_table(
        "log",
        sa.Column("room", sa.String, _room_key(), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("receipt", sa.String),
        sa.Column("entries", sa.Text, nullable=False),
        sa.Index("ix_log_receipt", "room", "receipt", unique=True),
    )
    op.create_table(
        "games",
        sa.Column("room", sa.String, _room_key(), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_table(
        "owners",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("created", sa.Double, nullable=False),
    )
