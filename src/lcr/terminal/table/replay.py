"""Showing a saved game again."""

from pathlib import Path

from lcr.contests.ledger import Ledger
from lcr.game.stream import fingerprint
from lcr.language.english import counted
from lcr.terminal import files
from lcr.terminal.narrator import Narrator
from lcr.terminal.robots import introduce_robots, robot_seats
from lcr.terminal.screen import Screen, print_json
from lcr.terminal.table.summary import json_summary, show_summary


def show_replay(path: Path, as_json: bool) -> None:
    match = files.load_game(path)
    if as_json:
        print_json(json_summary(match.game, Ledger.of_game(match.game)))
        return
    screen = Screen()
    screen.introduce(match.game)
    introduce_robots(match, screen)
    narrator, robots = Narrator(screen, match), len(robot_seats(match))
    for step, (game, events) in enumerate(match.retold()):
        if not 1 <= step <= robots:  # After the deal, each robot's seating is a step.
            narrator.tell(game, events)
    show_summary(screen, match.game)
    if match.undos:
        screen.say(f"Every move checks out. Undo was used {counted(match.undos, 'time')}.")
    else:
        screen.say("Every move checks out.")
    screen.say(f"Seed {match.stream.seed}, fingerprint {fingerprint(match.stream.seed)}.")
