"""Chances for a server, where every piece of work is bounded in rolls.

The seed is fixed and is never a game's own, so these figures say nothing about dice to come.
"""

from itertools import accumulate, pairwise
from typing import Any

from lcr.chances.asking import simulate, solve_all
from lcr.chances.figures import SECONDS_A_ROLL, Simulation
from lcr.game.narration import narrate
from lcr.game.record import read_record
from lcr.game.state import Game

LIVE_GAMES, LIVE_ROLLS = 2_500, 2_000_000
"""2,500 games put every seat within two points, nineteen times in twenty."""
OUTLOOK_GAMES, OUTLOOK_ROLLS = 400_000, 20_000_000
STORY_POINTS, STORY_GAMES, STORY_ROLLS = 200, 20_000, 200_000_000
_EXACT_SECONDS, _EXACT_MEMORY = 1.0, 400 * 2**20


def _estimate(game: Game, games: int, rolls: int) -> Simulation:
    return simulate(game, games, seed=0, workers=1, budget=rolls)


def live(games: list[Game]) -> list[dict[str, Any]]:
    found = (_estimate(game, LIVE_GAMES, LIVE_ROLLS) for game in games)
    return [
        {"win": [round(p, 4) for p in each.win], "margin": round(each.margin, 4)} for each in found
    ]


def outlook(game: Game) -> dict[str, Any]:
    """Chances and length: exact where that is quick."""
    from lcr.chances.exact import size_up

    job = size_up(game)
    quick = job.seconds <= _EXACT_SECONDS and job.memory <= _EXACT_MEMORY
    found = solve_all([game]) if quick else _estimate(game, OUTLOOK_GAMES, OUTLOOK_ROLLS)
    width, bars = found.histogram(30)
    return found.summary() | {
        "games": getattr(found, "games", None),
        "unfinished": getattr(found, "unfinished", 0),
        "margin": getattr(found, "margin", 0),
        "minutes": found.minutes(game.rules.simultaneous),
        "pace": SECONDS_A_ROLL,
        "bar_width": width,
        "bars": list(bars.items()),
    }


def story(record: str) -> dict[str, Any]:
    """Each player's chance through a finished game, and the step that changed one most."""
    match = read_record(record)
    stride = len(match.actions) // STORY_POINTS + 1
    steps = [step for n, step in enumerate(match.retold()) if n % stride == 0 or step[0].over]
    found = [_estimate(game, STORY_GAMES, STORY_ROLLS // STORY_POINTS) for game, _ in steps]
    swings = [
        (abs(now - then), step, seat)
        for step, (before, after) in enumerate(pairwise(found), 1)
        for seat, (then, now) in enumerate(zip(before.win, after.win, strict=True), 1)
    ]
    _, step, seat = max(
        swings, key=lambda swing: (round(swing[0], 6), swing[2] == match.game.winning_seat)
    )
    then, now = (found[at].win[seat - 1] for at in (step - 1, step))
    cause = f" {narrate(*steps[step])[0]}" if stride == 1 else ""
    return {
        "players": match.game.players,
        "rolls": [game.rolls for game, _ in steps],
        "win": [[round(p, 4) for p in each.win] for each in found],
        "margin": max(each.margin for each in found),
        "swing_step": step,
        "swing_seat": seat,
        "swing": f"{match.game.name(seat)} went from {then:.0%} to {now:.0%}.{cause}",
    }


def longest(tables: tuple[tuple[Game, int], ...]) -> float:
    """Minutes for rounds played one after another, each as long as the slowest of its tables."""
    minutes = 0.0
    for game, count in tables:
        found = _estimate(game, LIVE_GAMES * 8, LIVE_ROLLS)
        over = [0.0, *(share**count for share in accumulate(found.lengths.values()))]
        rolls = sum(n * (b - a) for n, (a, b) in zip(found.lengths, pairwise(over), strict=True))
        minutes += found.minutes(game.rules.simultaneous) * rolls / found.mean_rolls
    return minutes
