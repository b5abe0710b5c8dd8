"""What many games add up to."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lcr.chances.compiled import compiled

Numbers = NDArray[Any]
WINNER, ROLLS, TURNS = range(3)
"""The columns of a block's results, which have a row for each game. Unfinished is winner 0."""


@dataclass(frozen=True)
class Tally:
    games: int
    """Games played, unfinished ones included."""
    wins: tuple[int, ...]
    unfinished: int
    rolls: int
    """Summed over all games, and like `turns` counting only those still to come."""
    turns: int
    rolls_squared: int
    turns_squared: int
    lengths: dict[int, int]
    """How many games had each number of rolls to come, in rising order."""


class Count:
    """One worker's running totals."""

    def __init__(self, seats: int) -> None:
        self.wins = np.zeros(seats + 1, np.int64)
        self.lengths = np.zeros(0, np.int64)
        self.games = self.rolls = self.turns = self.rolls_squared = self.turns_squared = 0

    def add(self, results: Numbers) -> None:
        longest, rolls, turns, rolls_squared, turns_squared = _sums(results)
        if longest >= len(self.lengths):
            spare = np.zeros(longest + 1 - len(self.lengths), np.int64)
            self.lengths = np.concatenate((self.lengths, spare))
        _mark(results, self.wins, self.lengths)
        self.games += len(results)
        self.rolls += rolls
        self.turns += turns
        self.rolls_squared += rolls_squared
        self.turns_squared += turns_squared


def total(counts: list[Count]) -> Tally:
    unfinished, *wins = np.sum([count.wins for count in counts], axis=0).tolist()
    lengths = np.zeros(max(len(count.lengths) for count in counts), np.int64)
    for count in counts:
        lengths[: len(count.lengths)] += count.lengths
    (seen,) = lengths.nonzero()
    return Tally(
        games=sum(count.games for count in counts),
        wins=tuple(wins),
        unfinished=unfinished,
        rolls=sum(count.rolls for count in counts),
        turns=sum(count.turns for count in counts),
        rolls_squared=sum(count.rolls_squared for count in counts),
        turns_squared=sum(count.turns_squared for count in counts),
        lengths=dict(zip(seen.tolist(), lengths[seen].tolist(), strict=True)),
    )


@compiled
def _sums(results: Numbers) -> tuple[int, int, int, int, int]:
    longest = rolls = turns = rolls_squared = turns_squared = 0
    for game in range(len(results)):
        rolled, turned = int(results[game, ROLLS]), int(results[game, TURNS])
        longest = max(longest, rolled)
        rolls += rolled
        turns += turned
        rolls_squared += rolled * rolled
        turns_squared += turned * turned
    return longest, rolls, turns, rolls_squared, turns_squared


@compiled
def _mark(results: Numbers, wins: Numbers, lengths: Numbers) -> None:
    for game in range(len(results)):
        wins[results[game, WINNER]] += 1
        lengths[results[game, ROLLS]] += 1
