"""Choosing the way to solve a position."""

from math import isinf

from lcr.chances.exact.sizing import by_ring, side_by_side, size_up
from lcr.chances.exact.solution import Progress, Solution
from lcr.chances.exact.throws import wilds_played
from lcr.game.state import Game


def solve(game: Game, progress: Progress | None = None) -> Solution:
    """The chance of each seat and the length of the rest of the game. Ask `size_up` first."""
    game, report = wilds_played(game), progress or (lambda done: None)
    if isinf(size_up(game).memory):
        raise MemoryError("This game has too many positions to solve exactly.")
    # Imported late: Numba and SciPy take longer to load than a small game takes to solve.
    if game.over:
        seats = range(1, len(game.players) + 1)
        solution = Solution(tuple(float(s == game.winning_seat) for s in seats), 0.0, 0.0, (1.0,))
    elif by_ring(game):
        from lcr.chances.exact.ring import solve_ring

        solution = solve_ring(game, report, side_by_side(game))
    else:
        from lcr.chances.exact.chain import solve_chain

        solution = solve_chain(game, report)
    report(1.0)
    return solution
