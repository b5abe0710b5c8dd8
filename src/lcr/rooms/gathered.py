"""What tournaments and classes share: people who are split among tables of their own."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from lcr.contests.tournament import FINAL_TABLE, MAX_ENTRANTS
from lcr.game.errors import RuleError
from lcr.game.match import RANDOM
from lcr.game.names import name_key
from lcr.game.rules import Rules
from lcr.rooms.people import Device, Gathering, Person
from lcr.rooms.room import Call, House, Name, Room, Shown
from lcr.rooms.table import MAX_SEATS, Table
from lcr.rooms.table_view import Status
from lcr.sheets.rosters import tell_apart

FINISH_TURNS = 30_000
"""The most that one command plays, over all its tables."""

Names = Annotated[list[Name], Field(max_length=MAX_ENTRANTS)]


class Heat(BaseModel):
    """One table, as much of it as its parent needs to know."""

    code: str
    members: list[int]
    status: Status = "lobby"
    winner: int | None = None
    reported: bool = False
    """Played with real dice, away from any screen."""

    @property
    def on_paper(self) -> bool:
        return self.reported


class HeatView(Shown):
    code: str
    members: list[int]
    status: Status
    winner: int | None
    reported: bool


class Member(Shown):
    id: int
    name: str
    here: bool
    claimed: bool


class Hall(Gathering):
    title: str

    @property
    def heats(self) -> Sequence[Heat]:
        """The tables of the present round."""
        raise NotImplementedError

    def heading(self) -> str:
        return self.title

    def admit(self, names: list[str], device: Device, here: bool) -> list[Person]:
        """Equal names are told apart, never merged."""
        if len(self.people) + len(names) > MAX_ENTRANTS:
            raise RuleError(f"The list can hold at most {MAX_ENTRANTS:,} names.")
        taken, admitted = {name_key(person.name) for person in self.people}, []
        for name in names:
            admitted.append(person := self.enrol(tell_apart(name, taken), device))
            person.here = here
            taken.add(name_key(person.name))
        return admitted

    def claimable(self, person: Person) -> bool:
        return person.device == "open"

    def open_table(
        self,
        house: House,
        title: str,
        people: list[Person],
        rules: Rules,
        first: int | str = RANDOM,
    ) -> Table:
        table = Table(parent=self.code, title=title, fixed_rules=rules, fixed_first=first)
        table.people = [guest_at_table(person) for person in people]
        house.open(table)
        return table

    def heat(self, code: str) -> Heat:
        for heat in self.heats:
            if heat.code == code.upper():
                return heat
        raise RuleError("That table is not in the present round.")

    def heat_of(self, member: int | None) -> Heat | None:
        return next((heat for heat in self.heats if member in heat.members), None)

    def hear(self, child: Room, house: House) -> None:
        heat = next((heat for heat in self.heats if heat.code == child.code), None)
        if heat and isinstance(child, Table) and not heat.reported:
            seat = child.game and child.game.winning_seat
            heat.status, heat.winner = child.status, child.seated[seat - 1] if seat else None

    def changed(self, person: Person, house: House) -> None:
        if heat := self.heat_of(person.id):
            table = table_at(house, heat.code)
            table.person(person.id).device = guest_at_table(person).device
            table.call(table.person(person.id), person.name)

    def seat_late(self, person: Person, house: House) -> None:
        most = (
            MAX_SEATS
            if len(self.heats) == 1 and len(self.heats[0].members) > FINAL_TABLE
            else FINAL_TABLE
        )
        waiting = [
            heat for heat in self.heats if heat.status == "lobby" and len(heat.members) < most
        ]
        if not waiting:
            raise RuleError(f"Every table has begun, so there is no seat left for {person.name}.")
        heat = min(waiting, key=lambda each: len(each.members))
        heat.members.append(person.id)
        table_at(house, heat.code).people.append(guest_at_table(person))

    def unseat(self, person: Person, house: House) -> None:
        if heat := self.heat_of(person.id):
            if heat.status != "lobby" or len(heat.members) <= 2:
                raise RuleError(
                    f"{person.name}'s table needs them. Mark them as left at the table."
                )
            heat.members.remove(person.id)
            table = table_at(house, heat.code)
            table.people.remove(table.person(person.id))

    def members(self) -> list[Member]:
        return [
            Member(id=each.id, name=each.name, here=each.here, claimed=each.device == "phone")
            for each in self.people
        ]


def guest_at_table(person: Person) -> Person:
    device: Literal["phone", "host"] = "phone" if person.device == "phone" else "host"
    return Person(id=person.id, name=person.name, device=device)


def table_at(house: House, code: str) -> Table:
    table = house.find(code, "table")
    assert isinstance(table, Table)
    return table


def finish(
    hall: Hall, call: Call, table: Annotated[str, Field(max_length=20)] | None = None
) -> None:
    """Play a table, or with none named every table, to its end automatically."""
    for heat in [hall.heat(table)] if table else hall.heats:
        if heat.status != "finished" and not heat.on_paper:
            table_at(call.house, heat.code).play_out(call.house, FINISH_TURNS // len(hall.heats))
