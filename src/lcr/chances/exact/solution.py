"""What the solver answers, and how it tells of its progress."""

from collections.abc import Callable
from dataclasses import dataclass
from math import log

Progress = Callable[[float], None]

NEGLIGIBLE = 1e-14
"""Play is followed until the chance that it is still going on is below this."""


@dataclass(frozen=True)
class Solution:
    win: tuple[float, ...]
    """By seat, seat 1 first."""
    mean_rolls: float
    """Still to come, as `Game.rolls` counts them: a Speed beat is counted whole as it ends."""
    mean_turns: float
    lengths: tuple[float, ...]
    """`lengths[k]` is the chance of exactly k more rolls. A tail below 1e-9 is cut."""


def decided(playing: float) -> float:
    """How far, from 0 to 1, the chance of still playing has sunk towards negligible."""
    return log(min(1, max(playing, NEGLIGIBLE))) / log(NEGLIGIBLE)
