"""Spreads of chips round a ring, numbered so that a throw moves whole runs of them at once.

There is a block for each count of chips at the far seats, which a throw cannot touch. In a block,
a row is what the roller and the neighbours hold, fewest first, and a column how the far chips lie.
"""

from math import comb

import numpy as np
from numpy.typing import NDArray

from lcr.chances.compiled import compiled

Counts = NDArray[np.int64]
Chances = NDArray[np.float64]


def layout(seats: int, most: int) -> tuple[Counts, Counts, Counts]:
    """`ways[k, n]`, in which k seats hold fewer than n chips; each block's width and start."""
    ways = np.array([[n and comb(n + k - 1, k) for n in range(most + 2)] for k in range(seats + 1)])
    widths = np.diff(ways[seats - 3])
    sizes = widths * ways[3, :0:-1]
    return ways, widths, np.cumsum(sizes) - sizes


@compiled
def _row(own: int, left: int, right: int) -> int:
    beside, near = left + right, own + left + right
    return near * (near + 1) * (near + 2) // 6 + beside * (beside + 1) // 2 + right


@compiled(inline="always")
def rank(chips: Counts, roller: int, ways: Counts, widths: Counts, starts: Counts) -> int:
    """The number of a spread as seen from the roller's seat."""
    seats, far, column = len(chips), 0, 0
    roller -= seats if roller else 0  # Counting from the end wraps round without a division.
    for passed in range(seats - 3):
        column += ways[passed, far] if passed else 0
        far += chips[roller + 2 + passed]
    row = _row(chips[roller], chips[roller + 1], chips[roller + seats - 1])
    return int(starts[far] + row * widths[far] + column)


@compiled
def link(
    onward: NDArray[np.int32],
    chips: Counts,
    count: int,
    most: int,
    by_roll: bool,
    ways: Counts,
    widths: Counts,
    starts: Counts,
) -> None:
    """Note what the next `count` spreads become when play moves on, or `~seat` if that seat won."""
    seats, total = len(chips), chips.sum()
    for _ in range(count):
        holders, nearest = int(chips[0] > 0), 0
        for seat in range(seats - 1, 0, -1):
            if chips[seat]:
                holders, nearest = holders + 1, seat
        after = rank(chips, nearest if by_roll else 1, ways, widths, starts)
        onward[rank(chips, 0, ways, widths, starts)] = after if holders > 1 else ~nearest
        for seat in range(seats - 2, -2, -1):
            if total < most:
                chips[seat] += 1
                total += 1
                break
            total -= chips[seat]
            chips[seat] = 0


@compiled(fastmath=True)
def throw(
    chances: Chances,
    thrown: Chances,
    width: int,
    by_total: Chances,
    moves: Counts,
    odds: Chances,
    faint: float,
) -> float:
    """Empty one block into `thrown`, adding to `by_total`. Returns the chance that dice rolled."""
    rolling, start = 0.0, 0
    for near in range(len(by_total)):
        for beside in range(near + 1):
            own, dice = near - beside, min(near - beside, len(odds) - 1)
            for right in range(beside + 1):
                row, chance = chances[start : start + width], 0.0
                start += width
                for column in range(width):
                    chance += row[column]
                if chance > faint:
                    by_total[near] += chance
                    if dice:
                        rolling += chance
                    for at in range(odds.shape[1]):
                        likely = odds[dice, at]
                        if likely == 0:
                            break
                        move = moves[dice, at]
                        to = width * _row(own - move[0], beside - right + move[1], right + move[2])
                        target = thrown[to : to + width]
                        for column in range(width):
                            target[column] += likely * row[column]
                if chance:
                    row[:] = 0
    return rolling


@compiled
def turn_table(thrown: Chances, onward: NDArray[np.int32], chances: Chances, won: Chances) -> None:
    """Empty `thrown` into the spreads that the next seat sees, or into `won`."""
    for at in range(len(thrown)):
        chance = thrown[at]
        if chance:
            thrown[at] = 0
            if onward[at] >= 0:
                chances[onward[at]] += chance
            else:
                won[~onward[at]] += chance
