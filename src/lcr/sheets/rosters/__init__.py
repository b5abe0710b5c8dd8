"""Finding the names in a class or guest list, however it was saved."""

from lcr.sheets.rosters.encoding import decode
from lcr.sheets.rosters.people import tell_apart
from lcr.sheets.rosters.reading import MAX_BYTES, Roster, read_roster

__all__ = ["MAX_BYTES", "Roster", "decode", "read_roster", "tell_apart"]
