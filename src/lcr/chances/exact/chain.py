"""The method for any game: list the positions, then push chance through them roll by roll."""

from array import array
from collections import deque

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from lcr.chances.exact.positions import Positions
from lcr.chances.exact.sizing import count_positions
from lcr.chances.exact.solution import NEGLIGIBLE, Progress, Solution, decided
from lcr.game import limits
from lcr.game.state import Game

_LISTING = 0.7
"""The share of the work that comes before the first roll."""


def solve_chain(game: Game, progress: Progress) -> Solution:
    seats = len(game.players)
    matrix, rolls, turns = _list_positions(game, progress)
    # A beat takes as many rolls as there are holders, so chance arrives some rolls ahead.
    groups = [(int(n), np.flatnonzero(rolls == n)) for n in np.unique(rolls)]
    moves = [(n, among, matrix[:, among] if len(groups) > 1 else matrix) for n, among in groups]
    ahead = deque(np.zeros(seats + len(rolls)) for _ in range(rolls.max() + 1))
    ahead[0][seats] = 1
    win, mean_turns, lengths = np.zeros(seats), 0.0, list[float]()
    while (playing := sum(chances.sum() for chances in ahead)) > NEGLIGIBLE:
        progress(_LISTING + (1 - _LISTING) * decided(playing))
        now = ahead.popleft()
        ahead.append(np.zeros_like(now))
        won, going = now[:seats], now[seats:]
        win += won
        if game.rolls + len(lengths) >= limits.MAX_ROLLS:
            lengths.append(float(now.sum()))
            continue
        lengths.append(float(won.sum()))
        mean_turns += float((going * turns).sum())
        for taken, among, move in moves:
            ahead[taken - 1] += move @ going[among]
    mean_rolls = sum(count * chance for count, chance in enumerate(lengths))
    return Solution(tuple(win.tolist()), mean_rolls, mean_turns, tuple(lengths))


def _list_positions(
    game: Game, progress: Progress
) -> tuple[csc_array, NDArray[np.intc], NDArray[np.intc]]:
    """The chance of each step from column to row; the rolls and turns that each column takes."""
    expected = count_positions(game)
    rolls, turns, onward, chances = array("i"), array("i"), array("i"), array("d")
    starts = array("q", [0])
    for listed, step in enumerate(Positions(game).steps()):
        if listed % 64 == 0:
            progress(_LISTING * min(listed / expected, 1))
        rolls.append(step.rolls)
        turns.append(step.turns)
        onward.extend(step.onward)
        chances.extend(step.chances)
        starts.append(len(onward))
    columns = np.asarray(starts, np.int32) if len(onward) < 2**31 else np.asarray(starts)
    shape = (len(game.players) + len(rolls), len(rolls))
    matrix = csc_array((np.asarray(chances), np.asarray(onward), columns), shape=shape)
    return matrix, np.asarray(rolls), np.asarray(turns)
