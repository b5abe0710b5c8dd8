"""The method for large games in which a turn touches only the roller and the two neighbours.

The table is turned so that the seat to act is always first, and no step is ever stored. Pushed
turn by turn, chance needs no note of whose turn it is, because the count of turns tells: that
gives the winners and the means. A second push, roll by roll, gives the lengths.
"""

from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from math import comb
from threading import Event

import numpy as np
from numpy.typing import NDArray

from lcr.chances.exact import ranks
from lcr.chances.exact.solution import NEGLIGIBLE, Progress, Solution, decided
from lcr.chances.exact.throws import effects
from lcr.game.limits import MAX_DICE
from lcr.game.state import Game

_AT_ONCE = 1 << 23
"""Seats visited in one compiled call, which Ctrl-C has to wait for."""
_FAINT_BY_TURN, _FAINT_BY_ROLL = 1e-17, 1e-15
"""A row less likely than this is dropped. The means feel a loss more than the lengths do."""


def solve_ring(game: Game, progress: Progress, side_by_side: bool) -> Solution:
    """`side_by_side` makes the two pushes at once, in twice the memory."""
    if not side_by_side:
        figures = _winners(game, lambda done: progress(0.6 * done))
        return Solution(*figures, _lengths(game, lambda done: progress(0.6 + 0.4 * done)))
    ended = Event()

    def go_on(done: float) -> None:
        if ended.is_set():
            raise CancelledError

    with ThreadPoolExecutor(1) as pool:
        try:
            lengths = pool.submit(_lengths, game, go_on)
            return Solution(*_winners(game, progress), lengths.result())
        finally:
            ended.set()


def _winners(game: Game, progress: Progress) -> tuple[tuple[float, ...], float, float]:
    seats = np.array(list(game.ring(game.last))) - 1
    win, mean_rolls, mean_turns = np.zeros(len(game.players)), 0.0, 0.0
    by_turn = _push(game, np.array(game.chips)[seats], False, progress)
    for turn, (playing, rolling, won) in enumerate(by_turn):
        win[np.roll(seats, -turn)] += won
        mean_rolls += rolling
        mean_turns += playing
    return tuple(win.tolist()), mean_rolls, mean_turns


def _lengths(game: Game, progress: Progress) -> tuple[float, ...]:
    from_roller = np.roll([game.held(seat) for seat in game.ring(game.last)], -len(game.passing))
    return 0.0, *(float(won.sum()) for _, _, won in _push(game, from_roller, True, progress))


def _push(
    game: Game, chips: NDArray[np.int64], by_roll: bool, progress: Progress
) -> Iterator[tuple[float, float, NDArray[np.float64]]]:
    """For each step: the chance that it is played, that it is a roll, and of each winner."""
    seats, most = len(chips), int(chips.sum())
    ways, widths, starts = ranks.layout(seats, most)
    count = comb(most + seats, seats)
    onward, spread = np.empty(count, np.int32), np.zeros(seats, np.int64)
    for begun in range(0, count, batch := _AT_ONCE // seats):
        ranks.link(onward, spread, min(batch, count - begun), most, by_roll, ways, widths, starts)
        progress(0.05 * begun / count)
    moves, odds = _throw_tables(game)
    chances, thrown = np.zeros(count), np.zeros(count)
    chances[ranks.rank(chips, 0, ways, widths, starts)] = 1
    playing, faint = 1.0, _FAINT_BY_ROLL if by_roll else _FAINT_BY_TURN
    while playing > NEGLIGIBLE:
        blocks = [(far, starts[far], widths[far]) for far in range(most + 1) if widths[far]]
        by_total, rolling, won = np.zeros(most + 1), 0.0, np.zeros(seats)
        for far, start, width in blocks:
            rolling += ranks.throw(
                chances[start:], thrown[start:], width, by_total[far:], moves, odds, faint
            )
        for far, start, width in blocks:
            end = start + width * ways[3, most - far + 1]
            ranks.turn_table(thrown[start:end], onward[start:end], chances, won)
        playing = float(by_total.sum())
        yield playing, rolling, won
        most = int(np.flatnonzero(by_total).max(initial=0))
        # Steps get cheaper as the highest totals die out, so those mark most of the work.
        left = comb(most + seats, seats) / count
        progress(0.05 + 0.25 * decided(by_total[most] if left == 1 else 0) + 0.7 * (1 - left))


def _throw_tables(game: Game) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """By count of dice: each throw's chips lost, passed left and passed right, and its chance."""
    longest = len(effects(game.rules, MAX_DICE))
    moves, odds = np.zeros((MAX_DICE + 1, longest, 3), np.int64), np.zeros((MAX_DICE + 1, longest))
    odds[0, 0] = 1
    for dice in range(1, MAX_DICE + 1):
        for at, (effect, chance) in enumerate(effects(game.rules, dice)):
            moves[dice, at], odds[dice, at] = effect[:3], chance
    return moves, odds
