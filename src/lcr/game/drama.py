"""The moments of a game that are worth announcing, and the roll that can end it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from lcr.game.dice import CARDS, DOT, FACE_WORDS
from lcr.game.limits import MAX_DICE
from lcr.game.money import write_amount
from lcr.game.rules import Rules
from lcr.game.state import Game
from lcr.language import listed

Kind = Literal["final-two", "comeback", "last-chip", "can-end"]

_DOTS_WIN = ("One dot wins {prize}!", "Two dots win {prize}!", "Three dots win {prize}!")


@dataclass(frozen=True)
class Highlight:
    kind: Kind
    seats: tuple[int, ...]
    text: str


def highlights(before: Game, after: Game) -> list[Highlight]:
    """The biggest thing that a turn has changed, and then what hangs on the next roll."""
    found = [None if after.over else _biggest_change(before, after), can_end(after)]
    return [each for each in found if each]


def tell(before: Game, after: Game) -> list[str]:
    return [each.text for each in highlights(before, after)]


def at_stake(game: Game) -> str | None:
    """What the winner will get, unless that depends on how the game ends."""
    rules, chips = game.rules, sum(game.chips) + game.pot + game.wild_pot
    if rules.prize:
        return rules.prize
    if rules.charity or (rules.runner_up and rules.wild == "pot"):
        return None
    if rules.stake:
        return write_amount(chips * rules.stake, rules.currency)
    return rules.count_chips(chips)


def can_end(game: Game) -> Highlight | None:
    """If the roll that is due can end the game, what it takes."""
    endings = _endings_of(game)
    if not endings:
        return None
    winner, prize = endings[0][1], at_stake(game) or "the game"
    name = game.name(winner)
    if game.rules.simultaneous:
        text = f"This roll can win somebody {prize}!"
    elif game.holders == (winner,) and endings == ((DOT * game.dice, winner),):
        text = _DOTS_WIN[game.dice - 1].format(prize=prize)
    elif game.dice == 1 and game.rules.dice != CARDS:
        faces = [FACE_WORDS[face] for face, seat in endings if seat == winner]
        text = f"If {game.name(game.roller or 0)} rolls {listed(faces, 'or')}, {name} wins {prize}!"
    else:
        text = f"This roll can win {name} {prize}!"
    return Highlight("can-end", (winner,), text)


def _biggest_change(before: Game, after: Game) -> Highlight | None:
    if after.deals != before.deals:
        return None
    if len(after.holders) == 2 < len(before.holders):
        first, second = map(after.name, after.holders)
        return Highlight("final-two", after.holders, f"The final two: {first} and {second}.")
    if back := tuple(seat for seat in after.holders if not before.held(seat)):
        names = listed([after.name(seat) for seat in back], most=3)
        if len(back) == 1:
            return Highlight("comeback", back, f"{names} is back from nothing!")
        return Highlight("comeback", back, f"{names} are back from nothing!")
    if last := tuple(s for s in after.holders if after.held(s) == 1 < before.held(s)):
        names, one = listed([after.name(s) for s in last], most=3), after.rules.count_chips(1)
        if len(last) == 1:
            return Highlight("last-chip", last, f"{names} is down to {one}.")
        return Highlight("last-chip", last, f"{names} are down to {one} each.")
    return None


def _endings_of(game: Game) -> tuple[tuple[str, int], ...]:
    """The throws that end the game now, each with its winner."""
    is_close = len(game.holders) <= (2 if game.rules.simultaneous else MAX_DICE)
    if not game.dice or game.throws or not is_close:
        return ()
    # Only small stacks can run out, so many positions are alike, and are worked out once.
    alike = replace(
        game,
        players=("",) * len(game.players),
        chips=tuple(min(chips, MAX_DICE + 1) for chips in game.chips),
        first=1,
        pot=min(game.pot, 1),
        wild_pot=0,
        rolls=0,
        turns=min(game.turns, 1),
        emptied=(),
    )
    return _remembered_endings(alike)


@lru_cache(8192)
def _remembered_endings(game: Game) -> tuple[tuple[str, int], ...]:
    endings = _try_every_throw(game)
    if game.rules.simultaneous:  # There are many, and one is enough.
        first = next(endings, None)
        return (first,) if first else ()
    return tuple(endings)


def _try_every_throw(game: Game) -> Iterator[tuple[str, int]]:
    for faces in _different_throws(game.rules, game.dice):
        after, _ = game.roll(faces)
        while after.wilds:
            after, _ = after.choose()
        if after.winning_seat:
            yield faces, after.winning_seat
        elif after.throws:  # Others have yet to throw in this beat.
            yield from _try_every_throw(after)


@lru_cache(256)
def _different_throws(rules: Rules, dice: int) -> list[str]:
    """One for each set of faces, whatever their order."""
    return list({"".join(sorted(faces)): faces for faces in rules.throws(dice)}.values())
