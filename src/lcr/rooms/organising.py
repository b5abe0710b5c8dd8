"""The commands of a tournament, from the guest list to the final."""

from typing import Annotated

from pydantic import Field

from lcr.contests.tournament import check_field
from lcr.game.errors import RuleError
from lcr.game.match import RANDOM, ROLL_OFF
from lcr.game.rules import Rules
from lcr.rooms.errors import ForbiddenError
from lcr.rooms.gathered import Names, finish, guest_at_table, table_at
from lcr.rooms.house_rules import HouseRules, Word
from lcr.rooms.people import Person, claim, offer_seat_moves
from lcr.rooms.room import Call, Name, Number, Who, add_host
from lcr.rooms.tournament import Tournament

SIDE_TABLE = 8

command = Tournament.commands.add
command()(add_host)
command()(finish)
offer_seat_moves(Tournament)


class NewTournament(HouseRules):
    title: Name = "Tournament"
    guests: Names = []
    fee: Word | None = None

    def build(self) -> Tournament:
        tournament = Tournament(title=self.title)
        _set_terms(tournament, self.house_rules(), self.fee)
        tournament.admit(self.guests, "open", here=False)
        return tournament


def _set_terms(tournament: Tournament, rules: HouseRules, fee: str | None) -> None:
    if rules.first not in (RANDOM, ROLL_OFF):
        raise RuleError("Seats are drawn at random, so the start is random or a roll-off.")
    if tournament.paid and rules.rules().currency != tournament.house_rules.rules().currency:
        raise RuleError("Some guests have paid, so the currency cannot change.")
    tournament.house_rules, tournament.fee = rules, fee
    tournament.terms()


def _open(tournament: Tournament) -> None:
    if tournament.abandoned:
        raise RuleError("The tournament has been abandoned.")


def _check_in(tournament: Tournament, call: Call, person: Person, here: bool) -> None:
    _open(tournament)
    if tournament.rounds and person.here != here:
        if len(tournament.rounds) > 1:
            raise RuleError("The first round is over, so the field is closed.")
        (tournament.seat_late if here else tournament.unseat)(person, call.house)
    person.here = here


@command()
def set_rules(
    tournament: Tournament,
    call: Call,
    rules: HouseRules,
    fee: Word | None = None,
    title: Name | None = None,
) -> None:
    if tournament.rounds:
        raise RuleError("The rules are fixed once the draw is made.")
    _set_terms(tournament, rules, fee)
    tournament.title = title or tournament.title


@command()
def add_guests(tournament: Tournament, call: Call, names: Names, here: bool = False) -> None:
    """Add to the list. Walk-ins are `here` at once, and one who is listed as absent has come."""
    if not here:
        tournament.admit(names, "open", here=False)
        return
    for name in names:
        listed = tournament.called(name)
        person = (
            listed if listed and not listed.here else tournament.admit([name], "open", False)[0]
        )
        _check_in(tournament, call, person, True)


@command(Who.ANYONE)
def join(tournament: Tournament, call: Call, name: Name) -> None:
    """Check in from a phone, under a name on the list or as a walk-in."""
    if call.member is not None:
        raise RuleError("This device has a place here already.")
    person = tournament.called(name)
    if not (person and tournament.claimable(person)):
        tournament.check_free(name)
        person = tournament.admit([name], "open", here=False)[0]
    claim(tournament, call, person.id)
    _check_in(tournament, call, person, True)


@command()
def check_in(
    tournament: Tournament, call: Call, player: Number | None = None, here: bool = True
) -> None:
    """One guest, or with none named everyone. After the draw, it seats a latecomer."""
    for person in tournament.people if player is None else [tournament.person(player)]:
        _check_in(tournament, call, person, here)


@command()
def remove(tournament: Tournament, call: Call, player: Number) -> None:
    person = tournament.person(player)
    if player in tournament.paid:
        raise RuleError(f"{person.name} has paid. Refund them and untick that first.")
    _check_in(tournament, call, person, False)
    tournament.people.remove(person)
    call.house.unbind(tournament, player)


@command()
def mark_paid(tournament: Tournament, call: Call, player: Number, paid: bool = True) -> None:
    tournament.paid.pop(tournament.person(player).id, None)
    if paid:
        tournament.paid[player] = tournament.entry


@command()
def draw(tournament: Tournament, call: Call) -> None:
    """Seat those who are checked in. Once every table has a winner, seat the winners."""
    _open(tournament)
    heats = tournament.heats
    if tournament.champion:
        raise RuleError("The tournament is over.")
    if waiting := [number for number, heat in enumerate(heats, 1) if not heat.winner]:
        raise RuleError(f"Table {waiting[0]} has no winner yet.")
    field = [tournament.person(heat.winner) for heat in heats] or tournament.present
    check_field(len(field))
    tournament.draw(field, call.house)


@command(Who.MEMBER)
def report(
    tournament: Tournament, call: Call, table: Annotated[str, Field(max_length=20)], winner: Number
) -> None:
    """Name a table's winner. The organiser can correct any until the next round begins."""
    _open(tournament)
    heat = tournament.heat(table)
    if not call.is_host and (call.member not in heat.members or heat.status != "lobby"):
        raise ForbiddenError("Only the organiser can set this table's result now.")
    if winner not in heat.members:
        raise RuleError("The winner must be somebody at that table.")
    heat.status, heat.winner, heat.reported = "finished", winner, True
    table_at(call.house, heat.code).close(f"{tournament.person(winner).name} won this table.")


@command(Who.MEMBER)
def side_game(tournament: Tournament, call: Call) -> None:
    """For a guest who is out: sit down at a side game that is gathering, or open one."""
    person, heat = tournament.person(call.member), tournament.heat_of(call.member)
    if tournament.stage == "check-in" or (
        tournament.stage == "playing" and heat and heat.winner in (None, person.id)
    ):
        raise RuleError("You are still in the tournament.")
    latest = list(tournament.side_games.values())[-1:]
    table = next((table_at(call.house, code) for code in latest), None)
    if not table or table.game or len(table.people) >= SIDE_TABLE:
        table = tournament.open_table(call.house, "Side game", [], Rules())
        table.side, table.last_id = True, 2**20  # Its robots' ids must never be a guest's.
    if all(each.id != person.id for each in table.people):
        table.people.append(guest_at_table(person))
    tournament.side_games.pop(person.id, None)
    tournament.side_games[person.id] = table.code


@command()
def abandon(tournament: Tournament, call: Call) -> None:
    """Call it off. Every entry is refunded."""
    if tournament.champion:
        raise RuleError("The tournament is over.")
    tournament.abandoned = True
    tournament.close_tables(call.house, "The tournament has been abandoned.")
