"""`lcr.odds` and `lcr.simulate`. NumPy, SciPy and Numba load only once one is called."""

import os
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from statistics import fmean

from lcr.chances.figures import Odds, Simulation
from lcr.game.errors import RuleError, quoted
from lcr.game.match import RANDOM, ROLL_OFF
from lcr.game.rules import Rules
from lcr.game.state import Game
from lcr.game.stream import check_seed

Subject = Game | int | Iterable[str]
Progress = Callable[[float], None]

MAX_GAMES = 10**12
MAX_WORKERS = 256
PATIENCE = 4.0
"""Seconds that an exact answer may be expected to take before simulation stands in."""
STAND_IN_GAMES, STAND_IN_ROLLS = 4_000_000, 200_000_000


def odds(
    game: Subject,
    rules: Rules | None = None,
    *,
    first: int | str = 1,
    exact: bool = False,
    seed: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Chances and length from a position, or from the deal to some players.

    Exact if that takes a few seconds at most, or if `exact` insists; else a `Simulation`.
    """
    from lcr.chances.exact import size_up

    starts, seed = _starts(game, rules, first), _seed(seed)
    # With equal stacks, a drawn start is one game turned round the table.
    turned = len(starts) > 1 and len(set(starts[0].chips)) == 1
    solved = starts[:1] if turned else starts
    job, memory = size_up(starts[0]), _memory()
    if job.memory <= memory and (exact or job.seconds * len(solved) <= PATIENCE):
        return solve_all(solved, turned, progress)
    if exact:
        needed = f"about {job.memory / 2**30:,.0f} GB" if job.memory < 2**50 else "far more"
        raise RuleError(
            f"An exact answer needs more memory than this machine's {memory / 2**30:.0f} GB: "
            f"{needed}. Simulate it instead."
        )
    return _simulate(starts, STAND_IN_GAMES, seed, _cores(), STAND_IN_ROLLS, progress)


def simulate(
    game: Subject,
    games: int = 1_000_000,
    rules: Rules | None = None,
    *,
    first: int | str = 1,
    seed: int | None = None,
    workers: int | None = None,
    budget: int | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play many games. After Ctrl-C, or about `budget` rolls, returns those played so far."""
    workers = _cores() if workers is None else workers
    for name, count, most in (("games", games, MAX_GAMES), ("workers", workers, MAX_WORKERS)):
        if type(count) is not int or not 1 <= count <= most:
            raise RuleError(f"The number of {name} is from 1 to {most:,}, not {quoted(count)}.")
    return _simulate(_starts(game, rules, first), games, _seed(seed), workers, budget, progress)


def solve_all(starts: list[Game], turned: bool = False, progress: Progress | None = None) -> Odds:
    from lcr.chances.exact import solve

    def part(done: int) -> Progress | None:
        return (lambda share: progress((done + share) / len(starts))) if progress else None

    solutions = [solve(start, part(done)) for done, start in enumerate(starts)]
    win = tuple(map(fmean, zip(*(each.win for each in solutions), strict=True)))
    lengths: dict[int, float] = defaultdict(float)
    for each in solutions:
        for rolls, chance in enumerate(each.lengths):
            lengths[rolls] += chance / len(solutions)
    return Odds(
        method="exact",
        win=(fmean(win),) * len(win) if turned else win,
        mean_rolls=fmean(each.mean_rolls for each in solutions),
        mean_turns=fmean(each.mean_turns for each in solutions),
        lengths={rolls: chance for rolls, chance in lengths.items() if chance},
    )


def _simulate(
    starts: list[Game],
    games: int,
    seed: int,
    workers: int,
    budget: int | None,
    progress: Progress | None,
) -> Simulation:
    from numpy.random import default_rng

    from lcr.chances.simulator import run

    if len(starts) == 1:
        report = (lambda done: progress(done / games)) if progress else None
        return Simulation.of([run(starts[0], games, seed, workers, budget, report)], seed)
    # A drawn start: every seat opens its share of each batch, so stopping early favours none.
    lots, tallies, size = default_rng(seed), [], 1
    done = rolls = 0
    try:
        while done < games and (budget is None or rolls < budget):
            shares = lots.multinomial(min(size, games - done), [1 / len(starts)] * len(starts))
            batch = []
            for start, share in zip(starts, map(int, shares), strict=True):
                if share:
                    batch.append(run(start, share, int(lots.integers(2**63)), workers))
                    if batch[-1].games < share:
                        raise KeyboardInterrupt
            tallies += batch
            done, rolls = done + int(shares.sum()), rolls + sum(each.rolls for each in batch)
            size = max(size, min(4 * size, done * (budget or 10**9) // (4 * rolls + 1)))
            if progress:
                progress(done / games)
    except KeyboardInterrupt:
        if not tallies:
            raise
    return Simulation.of(tallies, seed)


def _starts(game: Subject, rules: Rules | None, first: int | str) -> list[Game]:
    """The positions that play may begin from, all equally likely."""
    if isinstance(game, Game):
        if rules is not None or first != 1:
            raise RuleError("A game brings its own rules and its own first player.")
        return [game]
    if first not in (RANDOM, ROLL_OFF):
        return [Game.deal(game, rules, first)]
    dealt = Game.deal(game, rules)
    seats = range(1, 2 if dealt.rules.simultaneous else len(dealt.players) + 1)
    return [replace(dealt, first=seat, last=seat - 1 or len(dealt.players)) for seat in seats]


def _seed(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else check_seed(seed)  # Short enough to retype.


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


def _memory() -> float:
    """What may be used: most of the machine's memory, or a modest guess where it will not say."""
    try:
        return 0.8 * os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    except (AttributeError, ValueError):
        return 4 * 2**30
