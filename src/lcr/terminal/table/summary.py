"""Where a game stands, as `play` and `replay` report it at the end."""

from typing import Any

from lcr.contests.ledger import Ledger
from lcr.game.state import Game
from lcr.language.english import counted
from lcr.terminal.screen import Screen


def json_summary(game: Game, ledger: Ledger) -> dict[str, Any]:
    fields = game.summary()
    if game.rules.stake:
        fields["ledger"] = ledger.summary()
    return fields


def show_summary(screen: Screen, game: Game) -> None:
    screen.show_seats(game)
    unit = "beat" if game.rules.simultaneous else "turn"
    length = f"{counted(game.rolls, 'roll')} in {counted(game.turns, unit)}."
    if game.roller:
        screen.say(f"{length} No winner yet: {game.name(game.roller)} is next.")
    else:
        screen.say(length)
