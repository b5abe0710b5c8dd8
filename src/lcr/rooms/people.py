"""The people in a room, and the devices that they play on."""

from typing import Literal

from pydantic import BaseModel

from lcr.game.errors import RuleError, quoted
from lcr.game.names import name_key
from lcr.rooms.room import Call, House, Number, Room, Who

Device = Literal["host", "phone", "robot", "open"]
"""Who rolls: the host's screen, a phone, nobody, or a phone that has yet to claim the seat."""


class Person(BaseModel):
    id: int
    name: str
    device: Device = "host"
    wins: int = 0
    here: bool = True
    """Whether they are to play in the next game."""


class Gathering(Room):
    """A room with people in it. A person's id is the member that their token stands for."""

    people: list[Person] = []
    last_id: int = 0

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if person.here]

    def person(self, member: int | None) -> Person:
        for person in self.people:
            if person.id == member:
                return person
        raise RuleError("That player is not here.")

    def called(self, name: str) -> Person | None:
        key = name_key(name)
        return next((person for person in self.people if name_key(person.name) == key), None)

    def check_free(self, name: str, for_whom: Person | None = None) -> None:
        if self.called(name) not in (None, for_whom):
            raise RuleError(f"The name {quoted(name)} is taken. Add an initial.")

    def enrol(self, name: str, device: Device) -> Person:
        self.last_id += 1
        self.people.append(Person(id=self.last_id, name=name, device=device))
        return self.people[-1]

    def claimable(self, person: Person) -> bool:
        return person.device == "open" and person.here

    def changed(self, person: Person, house: House) -> None:
        """Somebody has a new name or device, which a room may have to pass on."""


def release(room: Gathering, call: Call, player: Number) -> None:
    """Take a seat from its phone, so that another can claim it. The host rolls meanwhile."""
    call.as_member(player, "Only the host can release somebody else's seat.")
    person = room.person(player)
    person.device = "open"
    call.house.unbind(room, person.id)
    room.changed(person, call.house)


def claim(room: Gathering, call: Call, player: Number) -> None:
    """Bind a released seat to this phone."""
    person = room.person(player)
    if call.member is not None:
        raise RuleError("This device has a place here already.")
    if not room.claimable(person):
        raise RuleError(f"{person.name} is taken. The host can release the name.")
    person.device = "phone"
    call.house.bind(room, call.token, person.id)
    room.changed(person, call.house)


def offer_seat_moves(kind: type[Gathering]) -> None:
    kind.commands.add(Who.MEMBER)(release)
    kind.commands.add(Who.ANYONE)(claim)
