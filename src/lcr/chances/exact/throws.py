"""What throws do and how likely they are, found by trying each on the engine."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil, log
from typing import NamedTuple

from lcr.chances.exact.solution import NEGLIGIBLE
from lcr.game.dice import DOT, WILD
from lcr.game.limits import MAX_DICE
from lcr.game.rules import Rules
from lcr.game.state import Game


class Effect(NamedTuple):
    lost: int
    """Chips that leave the roller, those passed included."""
    left: int
    right: int
    steals: int
    all_dots: bool


def wilds_played(game: Game) -> Game:
    while game.wilds:
        game, _ = game.choose()
    return game


def effect_of(rules: Rules, faces: str) -> Effect:
    steals = faces.count(WILD) if rules.wild == "steal" else 0
    trial = Game(("A", "B", "C"), replace(rules, simultaneous=False), (len(faces), 1, 1), 1, 3)
    after, _ = trial.roll(faces.replace(WILD, DOT) if steals else faces)
    kept, left, right = wilds_played(after).chips
    return Effect(len(faces) - kept, left - 1, right - 1, steals, set(faces) == {DOT})


@lru_cache(maxsize=64)
def effects(rules: Rules, dice: int) -> tuple[tuple[Effect, float], ...]:
    chances: dict[Effect, Fraction] = defaultdict(Fraction)
    for faces, chance in rules.throws(dice).items():
        chances[effect_of(rules, faces)] += chance
    return tuple((effect, float(chance)) for effect, chance in chances.items())


def all_to_pot(rules: Rules, dice: int) -> float:
    return sum(p for e, p in effects(rules, dice) if e.lost - e.left - e.right == dice)


def redeal_chance(rules: Rules) -> float:
    """No deal is more likely than this to end in another."""
    if not rules.dot_to_win:
        return 0.0
    return max(
        all_to_pot(rules, dice) / (all_to_pot(rules, dice) + rules.throws(dice)[DOT * dice])
        for dice in range(1, MAX_DICE + 1)
    )


def redeals_to_count(game: Game) -> int | None:
    """How many more deals must be told apart. None if each plays like the one before."""
    rules = game.rules
    if not rules.dot_to_win:
        return 0
    likely = ceil(log(NEGLIGIBLE) / log(redeal_chance(rules)))
    if game.redeals_left is not None and game.redeals_left < likely:
        return game.redeals_left
    # In Steal the pot can come back into play, and it grows with every deal.
    return likely if rules.wild == "steal" else None
