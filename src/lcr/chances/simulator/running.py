"""Sharing games out among workers, in blocks.

A block that is begun is finished and counted: dropping one would favour short games.
"""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress

import numpy as np

from lcr.chances.exact.throws import wilds_played
from lcr.chances.simulator import beats, lanes, turns
from lcr.chances.simulator.tally import Count, Tally, total
from lcr.chances.simulator.throws import key_of
from lcr.game import limits
from lcr.game.state import Game

BLOCK_GAMES = 2**15
BLOCK_WORK = 2**24
"""Sized so that a block takes some milliseconds, unless one game is longer."""
REPORT_SECONDS = 0.1


def run(
    game: Game,
    games: int,
    seed: int,
    workers: int = 1,
    budget: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Tally:
    """Play `game` out `games` times; fewer after Ctrl-C, or once `budget` rolls are spent.

    The same seed gives the same tally whatever `workers` is.
    """
    game = wilds_played(game)
    if game.over:
        wins = tuple(games * (seat == game.winning_seat) for seat in range(1, len(game.chips) + 1))
        return Tally(games, wins, games - sum(wins), 0, 0, 0, 0, {0: games} if games else {})
    batch = Batch(game, games, seed, budget)
    # Where a budget runs out is the same every time only if games are played in order.
    counts = [Count(len(game.players)) for _ in range(workers if budget is None else 1)]
    if len(counts) == 1 and not progress and threading.current_thread() != threading.main_thread():
        batch.work(counts[0])  # Ctrl-C cannot land here, halfway through a block.
    else:
        _oversee(batch, counts, progress or (lambda done: None))
    return total(counts)


class Batch:
    """The games still to be played."""

    def __init__(self, game: Game, games: int, seed: int, budget: int | None) -> None:
        self.games, self.begun, self.stopped = games, 0, False
        self.key, self.lock = key_of(seed), threading.Lock()
        self.budget = sys.maxsize if budget is None else min(max(budget, 1), sys.maxsize)
        self.seats, bound = len(game.players), lanes.mean_rolls_bound(game)
        # Lanes cannot stop partway, so they are used only where the budget is ample.
        self.in_lanes = lanes.fits(game) and (budget is None or games * bound <= budget)
        if self.in_lanes:
            refills = BLOCK_WORK * 4 // (bound * self.seats * lanes.LANES)
            self.first_size = min(BLOCK_GAMES, max(1, refills) * lanes.LANES)
            self.play = lanes.prepare(game)
        else:
            prepare = beats.prepare if game.rules.simultaneous else turns.prepare
            self.first_size, self.play = 1, prepare(game, max(1, limits.MAX_ROLLS - game.rolls))

    def work(self, count: Count) -> None:
        size = self.first_size
        while not self.stopped and count.rolls < self.budget:
            with self.lock:
                first, size = self.begun, min(size, self.games - self.begun)
                self.begun += size
            if size <= 0:
                return
            results = np.empty((size, 3), np.int64)
            played = self.play(self.key, first, results, self.budget - count.rolls)
            count.add(results[:played])
            # Lanes are seeded by the block; other games one by one, so their blocks may vary.
            if not self.in_lanes:
                fitting = BLOCK_WORK * count.games // (count.rolls * (self.seats + 8))
                size = max(1, min(fitting, 64 * size, BLOCK_GAMES))


def _oversee(batch: Batch, counts: list[Count], progress: Callable[[int], None]) -> None:
    with ThreadPoolExecutor(len(counts)) as pool:
        jobs = []
        try:
            with suppress(KeyboardInterrupt):
                jobs += [pool.submit(batch.work, count) for count in counts]
                while True:
                    ended, busy = wait(jobs, REPORT_SECONDS, FIRST_EXCEPTION)
                    progress(sum(count.games for count in counts))
                    if not busy or any(job.exception() for job in ended):
                        break
        finally:
            batch.stopped = True
    for job in jobs:
        job.result()
