"""What solving a position would cost, worked out without starting on it."""

from dataclasses import dataclass
from math import exp, inf, lgamma

from lcr.chances.exact.throws import all_to_pot, redeal_chance, redeals_to_count, wilds_played
from lcr.game import limits
from lcr.game.state import Game

_MOST_POSITIONS = 2**31 - 1  # Positions are numbered in 32 bits.
_LIBRARIES = 200e6


@dataclass(frozen=True)
class Job:
    seconds: float
    """Rough time on one core; may be inf."""
    memory: float
    """Rough peak bytes; may be inf."""


def size_up(game: Game) -> Job:
    game = wilds_played(game)
    if game.over:
        return Job(0.0, 0.0)
    return _ring_job(game) if by_ring(game) else _chain_job(game)


def by_ring(game: Game) -> bool:
    """Whether the ring method applies, and is the quicker."""
    rules = game.rules
    if rules.simultaneous or rules.dot_to_win or rules.wild == "steal":
        return False
    if _present(game) < 3 or game.holders != game.present_holders:
        return False
    ring = _ring_job(game)
    far_from_limit = game.rolls + 10 * _steps(game, sum(game.chips)) < limits.MAX_ROLLS
    return far_from_limit and ring.seconds < _chain_job(game).seconds


def side_by_side(game: Game) -> bool:
    """Whether the ring's two pushes gain from a thread each, and the memory hardly matters."""
    return 1e5 < _spreads(sum(game.chips), _present(game)) < 2e7


def count_positions(game: Game) -> float:
    """About how many positions the chain would list."""
    rules, absent, seats = game.rules, game.absent, len(game.players) - len(game.departed)
    steal, redeals = rules.wild == "steal", redeals_to_count(game)
    chips = _in_play(game)
    if game.deferred:
        spreads = 2 * _spreads(chips, seats)
    elif called := absent.intersection(game.holders):
        spreads = _spreads(chips, _present(game)) + _spreads(chips, _present(game) + len(called))
    else:
        spreads = _spreads(chips, _present(game))
    if redeals != 0:
        dealt, rings = sum(rules.starting_chips(len(game.players))), 3 if absent else 1
        if redeals is None:
            spreads = rings * max(spreads, _spreads(dealt, seats))
        for deal in range(1, (redeals or 0) + 1):
            spreads += rings * _spreads(chips + deal * dealt if steal else dealt, seats)
    return spreads if rules.simultaneous else spreads * seats


def _present(game: Game) -> int:
    return len(game.players) - len(game.absent) - len(game.departed)


def _in_play(game: Game) -> int:
    return sum(game.chips) + (game.pot if game.rules.wild == "steal" else 0)


def _spreads(chips: int, seats: int) -> float:
    """The ways in which so many seats can hold at most so many chips."""
    return exp(min(lgamma(chips + seats + 1) - lgamma(chips + 1) - lgamma(seats + 1), 100))


def _steps(game: Game, chips: int) -> float:
    """About how many rolls pass before the chance of still playing is negligible."""
    rules = game.rules
    steps = (chips + 25) / all_to_pot(rules, 1)
    if rules.wild == "steal":  # The longer a game, the more often three Wilds start it afresh.
        steps *= 1.3 * exp(min(chips / all_to_pot(rules, 1) / 400, 20))
    if rules.dot_to_win:
        steps *= 2 / (1 - redeal_chance(rules)) ** 2
    return min(steps, limits.MAX_ROLLS)


def _ring_job(game: Game) -> Job:
    seats, chips = _present(game), sum(game.chips)
    positions = _spreads(chips, seats)
    if positions > _MOST_POSITIONS:
        return Job(inf, inf)
    turns = _steps(game, chips) * max(1, seats / 3)
    # Most positions have many chips in play, and those are left behind early.
    busy = turns * min(1, 0.1 + 3 / chips)
    step = 8e-9 * positions + 2e-7 * _spreads(chips, min(seats, 4))
    seconds = 1 + 1e-8 * positions * seats + busy * step + 1e-5 * turns * chips
    return Job(seconds, _LIBRARIES + 20 * positions * (1 + side_by_side(game)))


def _chain_job(game: Game) -> Job:
    positions, seats, chips = count_positions(game), len(game.players), _in_play(game)
    if positions > _MOST_POSITIONS:
        return Job(inf, inf)
    if game.rules.dot_to_win:
        chips = max(chips, sum(game.rules.starting_chips(seats)))
    if game.rules.simultaneous:
        ways_on = min(positions / 5 + 10, 5.5 ** min(seats, chips))
        listing = 2e-4 + 6e-7 * ways_on
    else:
        ways_on = 22 if game.rules.wild == "steal" else 12
        listing = ways_on * (4e-6 if game.rules.wild == "steal" else 2.5e-6)
    listing *= 1 + seats / 20
    step = 3e-5 + 1.5e-9 * positions * ways_on
    seconds = 0.4 + positions * listing + _steps(game, chips) * step
    return Job(seconds, _LIBRARIES + positions * (350 + 8 * seats + 40 * ways_on))
