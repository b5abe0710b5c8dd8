"""Commands that play a game at a table, from the deal to the rematch."""

from typing import Annotated

from pydantic import Field, StrictInt

from lcr.game.errors import RuleError
from lcr.game.match import next_first
from lcr.game.narration import undone
from lcr.rooms.errors import ForbiddenError
from lcr.rooms.room import Call, Number, Who
from lcr.rooms.table import Table
from lcr.rooms.table_view import Moment

Typed = Annotated[str, Field(max_length=100)]

command = Table.commands.add


@command()
def start(table: Table, call: Call) -> None:
    if table.game:
        raise RuleError("The game has started already.")
    table.deal(call.house, table.house_rules.first)


@command()
def rematch(table: Table, call: Call) -> None:
    """Deal again, to latecomers too. The start moves one seat to the left."""
    if not (table.game and table.game.over):
        raise RuleError("A rematch has to wait for the end of a game.")
    names = [person.name for person in table.present]
    first = names.index(next_first(table.game, names)) + 1 if names else 1
    table.deal(call.house, first)


@command()
def abandon(table: Table, call: Call) -> None:
    """Go back to the lobby. A game that is under way counts for nobody."""
    if table.status in ("playing", "paused"):
        table.tell(Moment(text="The host abandoned the game.", details=[{"type": "Abandoned"}]))
    table.clear()


def _actor(table: Table, call: Call) -> int | None:
    """The sender's seat, once it is sure that they may act now. None stands for the host."""
    game, seat = table.under_way(), table.seat_of(call.member)
    if not call.is_host:
        if table.tapping and seat not in game.present_holders:
            raise ForbiddenError("Only players with chips roll in this beat.")
        if not table.tapping and seat != game.roller:
            raise ForbiddenError(f"It is {game.name(game.roller or 0)}'s turn.")
    if table.paused:
        raise RuleError("The game is paused.")
    return seat


@command(Who.MEMBER, of_turn=True)
def roll(table: Table, call: Call, faces: Typed | None = None) -> None:
    """Roll, or at a table with real dice say what they show."""
    seat = _actor(table, call)
    if faces is not None and not table.real_dice:
        raise RuleError("This table is not playing with real dice.")
    if table.tapping and seat:
        if seat in table.ready:
            raise RuleError("You have rolled. Wait for the others.")
        table.countdown_from = table.countdown_from if table.ready else call.house.now
        table.ready.append(seat)
        if table.awaited():
            return
    with table.playing(call.house) as (match, events):
        roller = match.game.roller
        if faces is not None:
            events += match.throw(faces)
        else:
            events += match.play_turn() if table.tapping else match.roll()
        if roller in table.robots():
            events += match.play_wilds()


@command(Who.MEMBER, of_turn=True)
def choose(table: Table, call: Call, choice: StrictInt | Typed) -> None:
    """Play a Wild as one of the view's `choices`."""
    _actor(table, call)
    with table.playing(call.house) as (match, events):
        events += match.choose(choice)


def _come_or_go(table: Table, call: Call, verb: str, player: int) -> None:
    call.as_member(player, "Only the host can do that for another player.")
    with table.playing(call.house) as (match, events):
        seat = table.seat_of(player)
        if seat is None:
            raise RuleError("That player is not in this game.")
        events += match.come_or_go(verb, seat)


@command(Who.MEMBER)
def away(table: Table, call: Call, player: Number) -> None:
    _come_or_go(table, call, "away", player)


@command(Who.MEMBER)
def back(table: Table, call: Call, player: Number) -> None:
    _come_or_go(table, call, "back", player)


@command(Who.MEMBER)
def leave(table: Table, call: Call, player: Number) -> None:
    _come_or_go(table, call, "leave", player)


@command()
def pause(table: Table, call: Call) -> None:
    table.under_way()
    table.paused = True


@command()
def resume(table: Table, call: Call) -> None:
    table.under_way()
    if table.paused:
        table.paused = False
        table.turn_began = table.countdown_from = call.house.now


@command(of_turn=True)
def undo(table: Table, call: Call) -> None:
    """Take back the last thing that a person did. Every screen is told."""
    match = table.whole_match(call.house)
    before = match.game
    if before.over:
        if table.used_our_dice:
            raise RuleError("A finished game cannot be undone: its record gives away the dice.")
        table.count_win(call.house, -1)
        table.seed_shown = True
    match.undo({seat for seat in table.robots() if table.sitter(seat).device == "robot"})
    call.house.log(table, [f"undo {len(match.actions)}"])
    for seat in before.departed - match.game.departed:
        table.sitter(seat).here = True
    table.tell(Moment(text=undone(match.stream.drawn < table.drawn), details=[{"type": "Undone"}]))
    table.take(match, call.house)


@command()
def forget_game(table: Table, call: Call, number: Number) -> None:
    """Delete a past game."""
    call.house.shelve(table, number, None)
