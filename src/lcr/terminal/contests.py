"""The commands `progressive` and `tournament`."""

from pathlib import Path
from typing import Annotated

import typer

from lcr.terminal.options import AsJson, GameOptions, Seed, takes_game

Auto = Annotated[bool, typer.Option("--auto", help="Let every game play itself.")]
Resume = Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on after a break.")]
Results = Annotated[Path | None, typer.Option(metavar="FILE", help="Write results: .csv or .xlsx.")]
Treasurer = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Write the accounts likewise.")
]


@takes_game
def progressive(
    game: GameOptions,
    auto: Auto = False,
    seed: Seed = None,
    resume: Resume = None,
    results: Results = None,
    treasurer: Treasurer = None,
    as_json: AsJson = False,
) -> None:
    """A series of three games, with 1, 2 and 3 chips."""
    from lcr.terminal.night import Night

    raise typer.Exit(
        Night("progressive", game, seed, resume, auto, as_json).run(results, treasurer)
    )


@takes_game
def tournament(
    game: GameOptions,
    auto: Auto = False,
    seed: Seed = None,
    fee: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="A flat entry fee, in place of a stake.")
    ] = None,
    resume: Resume = None,
    results: Results = None,
    treasurer: Treasurer = None,
    as_json: AsJson = False,
) -> None:
    """Tables, rounds and a final."""
    from lcr.terminal.night import Night

    night = Night("tournament", game, seed, resume, auto, as_json, fee)
    raise typer.Exit(night.run(results, treasurer))
