"""What the view of every kind of room begins with."""

from typing import Any

from lcr.rooms.models import ViewModel
from lcr.rooms.permission import Offer, Subject
from lcr.rooms.room import Room

Offers = dict[str, Offer]


class RoomView(ViewModel):
    code: str
    kind: str
    version: int
    parent: str | None
    offers: dict[str, Offer]
    """By type, the commands that somebody may send now."""


def common_fields(room: Room, offers: Offers) -> dict[str, Any]:
    return {
        "code": room.code,
        "kind": room.kind,
        "version": room.version,
        "parent": room.parent,
        "offers": offers,
    }


class PersonalOffers:
    """A room's offers as they concern one member, each found without a search."""

    def __init__(self, offers: dict[str, Offer]) -> None:
        self._offers = {
            name: (set(offer["senders"]), offer.get("own", {}), set(offer.get("barred", ())))
            for name, offer in offers.items()
        }

    def of(self, member: int, tables: list[str]) -> dict[str, Offer]:
        """For a member who can name only themselves and their own table."""
        offers: dict[str, Offer] = {}
        subjects: list[Subject] = [member, *tables]
        for name, (senders, own, barred) in self._offers.items():
            if member in senders:
                offers[name] = {"senders": [member]}
            elif member in own:
                offers[name] = {"senders": [], "own": {member: own[member]}}
            else:
                continue
            offers[name]["barred"] = [each for each in subjects if each in barred]
        return offers
