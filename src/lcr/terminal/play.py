"""The commands `play` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

from lcr.terminal.options import AsJson, GameOptions, Seed, takes_game


@takes_game
def play(
    game: GameOptions,
    auto: Annotated[bool, typer.Option("--auto", help="Let the game play itself.")] = False,
    rolls: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Take the dice from a file; - is standard input."),
    ] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep a record of the game.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Carry on with a saved game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play one game in the terminal."""
    from lcr.terminal.sitting import Sitting

    sitting = Sitting(as_json, auto, rolls, save)
    raise typer.Exit(sitting.run(game, seed, resume))


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    as_json: AsJson = False,
) -> None:
    """Show a saved game again, checking every move."""
    from lcr.terminal.sitting import show_again

    show_again(file, as_json)
