"""Commands that set a table up: who sits where, and by which rules."""

from itertools import chain, count
from typing import Annotated

from pydantic import Field

from lcr.contests.progressive import check_series
from lcr.game.errors import RuleError
from lcr.game.names import check_names
from lcr.rooms.house_rules import HouseRules
from lcr.rooms.people import Device, Person, offer_seat_moves
from lcr.rooms.room import Call, Name, Number, Who, add_host
from lcr.rooms.table import MAX_SEATS, Table
from lcr.rooms.table_view import Pace

_ROBOTS = ("Bolt", "Cog", "Gizmo", "Pixel", "Rivet", "Sprocket", "Widget", "Zippy")
_REMEMBERED = 5 * MAX_SEATS

command = Table.commands.add
command()(add_host)
offer_seat_moves(Table)


class NewTable(HouseRules):
    players: Annotated[list[Name], Field(max_length=1000)] = []
    """Names to seat on the host's own screen."""
    on_phones: bool = False
    """Whether phones may claim those seats."""
    robots: Number = 0
    real_dice: bool = False
    progressive: bool = False

    def build(self) -> Table:
        table = Table(real_dice=self.real_dice)
        _set_rules(table, self.house_rules(), self.progressive)
        for name in check_names(self.players):
            seat(table, name, "open" if self.on_phones else "host")
        for _ in range(self.robots):
            seat(table, _robot_name(table), "robot")
        return table


def seat(table: Table, name: str, device: Device, person: Person | None = None) -> Person:
    """Somebody who was here before under this name takes up their old tally."""
    if len(table.present) >= MAX_SEATS or len(table.people) >= _REMEMBERED:
        raise RuleError(f"This table is full: it holds at most {MAX_SEATS} players.")
    if person is None and (known := table.called(name)) and not known.here:
        person = known
    table.check_free(name, person)
    person = person or table.enrol(name, device)
    table.call(person, name)
    person.device, person.here = device, True
    return person


def _robot_name(table: Table) -> str:
    names = chain(_ROBOTS, (f"Robot {n}" for n in count(len(_ROBOTS) + 1)))
    return next(name for name in names if not table.called(name))


@command(Who.ANYONE)
def join(table: Table, call: Call, name: Name) -> None:
    """Take a seat, or during a game queue for the next. The host's seats stay on its screen."""
    if call.is_host:
        call.house.unbind(table, seat(table, name, "host").id)
        return
    person = None if call.member is None else table.person(call.member)
    if person and person.here:
        raise RuleError(f"This phone has a seat already, as {person.name}.")
    if table.locked:
        raise RuleError("The host has locked this table.")
    person = seat(table, name, "phone", person)
    call.house.unbind(table, person.id)
    call.house.bind(table, call.token, person.id)


@command(Who.STEWARD)
def add_robot(table: Table, call: Call) -> None:
    """Add an automatic seat."""
    seat(table, _robot_name(table), "robot")


@command()
def rename(table: Table, call: Call, player: Number, name: Name) -> None:
    person = table.person(player)
    table.check_free(name, person)
    table.call(person, name)


@command(Who.MEMBER)
def remove(table: Table, call: Call, player: Number) -> None:
    """Take a player off the table, and out of any game under way. They may join again."""
    call.as_member(player, "Only the host can remove another player.")
    person, place, game = table.person(player), table.seat_of(player), table.game
    if place and game and not game.over and place not in game.departed:
        with table.playing(call.house) as (match, events):
            events += match.come_or_go("leave", place)
    person.here, person.device = False, "open" if person.device == "phone" else person.device
    call.house.unbind(table, player)
    if not table.number:
        table.people.remove(person)


@command()
def move(table: Table, call: Call, player: Number, to: Number) -> None:
    """Move a player to seat `to` for the next game."""
    table.between_games()
    person, present = table.person(player), table.present
    if not person.here or not 1 <= to <= len(present):
        raise RuleError(f"There is no such move: the seats are 1 to {len(present)}.")
    present.remove(person)
    present.insert(to - 1, person)
    table.people = present + [each for each in table.people if not each.here]


def _set_rules(table: Table, house_rules: HouseRules, progressive: bool) -> None:
    table.evening.check_currency(rules := house_rules.rules())
    if progressive:
        check_series(rules, own_chips=house_rules.chips is not None)
    table.house_rules, table.progressive = house_rules, progressive


@command()
def set_rules(table: Table, call: Call, rules: HouseRules, progressive: bool = False) -> None:
    if table.game:
        raise RuleError("Rules are changed in the lobby, where everyone can see them first.")
    _set_rules(table, rules, progressive)


@command()
def settings(
    table: Table,
    call: Call,
    locked: bool | None = None,
    pace: Pace | None = None,
    timer: Annotated[int, Field(ge=0, le=600)] | None = None,
    real_dice: bool | None = None,
    live_chances: bool | None = None,
) -> None:
    """Change the settings given. `timer` is the seconds allowed for a turn, or 0 for no limit."""
    if live_chances and table.lesson and table.lesson.activity == "reward":
        raise RuleError("In the reward game, only the teacher sees the chances.")
    changes = {"locked": locked, "pace": pace, "timer": timer, "real_dice": real_dice}
    for setting, value in (changes | {"live_chances": live_chances}).items():
        if value is not None:
            setattr(table, setting, value)
    if timer is not None or real_dice is not None:
        table.turn_began, table.ready = call.house.now, []
