"""The true chances of the three-player game that the sheets ask pupils to play."""

from lcr.chances.asking import solve_all
from lcr.game.rules import Rules
from lcr.game.state import Game
from lcr.language import percent


def seat_chances(dice: str) -> list[str]:
    """Percentages, from the starter leftwards: the exact fractions are far too long to print."""
    return [percent(chance, ".1f") for chance in solve_all([Game.deal(3, Rules(dice=dice))]).win]
