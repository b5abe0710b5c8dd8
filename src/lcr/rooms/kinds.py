"""Every kind of room, with its commands loaded."""

from lcr.rooms import organising, playing, seating  # noqa: F401
from lcr.rooms.room import Room
from lcr.rooms.table import Table
from lcr.rooms.tournament import Tournament

KINDS: dict[str, type[Room]] = {kind.kind: kind for kind in (Table, Tournament)}
