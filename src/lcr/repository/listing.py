"""A room's line in a list of rooms."""

from lcr.language import t
from lcr.repository.snapshot import room_from
from lcr.repository.storage import RoomRow
from lcr.rooms.models import ViewModel

LISTED_AT_ONCE = 100


class Listing(ViewModel):
    code: str
    kind: str
    heading: str
    updated: float
    damaged: bool
    """Its state cannot be read, so all that can be done is to delete or restore it."""


def listing(row: RoomRow) -> Listing:
    try:
        heading, damaged = room_from(row).heading(), False
    except (KeyError, ValueError):
        heading, damaged = t("A damaged room"), True
    return Listing(
        code=row.code, kind=row.kind, heading=heading, updated=row.updated, damaged=damaged
    )
