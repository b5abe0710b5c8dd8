"""Every kind of room, with its commands loaded."""

from lcr.rooms import organising, playing, seating, teaching  # noqa: F401
from lcr.rooms.classroom import Classroom
from lcr.rooms.room import Room
from lcr.rooms.table import Table
from lcr.rooms.tournament import Tournament

KINDS: dict[str, type[Room]] = {kind.kind: kind for kind in (Table, Tournament, Classroom)}
