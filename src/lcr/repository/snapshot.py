"""A room between its stored row and its screens."""

from collections.abc import Callable
from functools import cached_property

from lcr.language import current_language
from lcr.repository.storage import RoomRow
from lcr.rooms.kinds import KINDS, offers_of, view_of
from lcr.rooms.room import Room
from lcr.rooms.view import Offers, RoomView


class _Views:
    """One language's view of a room, and what is made from it."""

    def __init__(self, whole: RoomView) -> None:
        self._whole = whole

    @cached_property
    def whole_json(self) -> bytes:
        return self._whole.model_dump_json().encode()

    @cached_property
    def personal(self) -> Callable[[int], RoomView]:
        return KINDS[self._whole.kind].personal_views(self._whole)


class Snapshot:
    """A room at one version. Its view is built once for each language that a screen asks for."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._by_language: dict[str, _Views] = {}

    @cached_property
    def _offers(self) -> Offers:
        return offers_of(self.room)

    @property
    def _views(self) -> _Views:
        language = current_language()
        if language not in self._by_language:
            self._by_language[language] = _Views(view_of(self.room, self._offers))
        return self._by_language[language]

    def json(self, member: int | None = None) -> bytes:
        """The whole view, or as much of it as one member needs, in the current language."""
        if member is None:
            return self._views.whole_json
        return self._views.personal(member).model_dump_json().encode()

    def content(self, member: int | None) -> object:
        """Equal for two snapshots that show this member the same, whatever their versions."""
        if member is None:
            return self.room.version
        return self._views.personal(member).model_dump_json(exclude={"version"})


def room_from(row: RoomRow) -> Room:
    room = KINDS[row.kind].state.model_validate_json(row.state)
    room.code, room.version, room.parent = row.code, row.version, row.parent
    return room
