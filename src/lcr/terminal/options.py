"""The options that describe a game, shared by every command that takes one."""

import inspect
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from lcr.game.errors import RuleError
from lcr.game.guide import OPTIONS
from lcr.game.names import split_names
from lcr.game.rules import Rules
from lcr.game.variants import VARIANTS

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed always gives the same dice.")
]


def _rule(option: str, metavar: str | None = None) -> Any:
    return typer.Option(f"--{option.replace('_', '-')}", metavar=metavar, help=OPTIONS[option])


@dataclass(frozen=True)
class GameOptions:
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAMES", help="The players, in turn order.")
    ] = None
    players: Annotated[
        int | None, typer.Option(metavar="N", help="A number of players, in place of names.")
    ] = None
    names_file: Annotated[
        Path | None, typer.Option("--names", metavar="FILE", help="A class or guest list.")
    ] = None
    column: Annotated[
        str | None, typer.Option(metavar="C", help="The column of that list that has the names.")
    ] = None
    variant: Annotated[str | None, typer.Option(metavar="NAME", help=", ".join(VARIANTS))] = None
    dice: Annotated[str | None, _rule("dice", "FACES")] = None
    chips: Annotated[str | None, _rule("chips", "N[,N...]")] = None
    first: Annotated[str | None, _rule("first", "random|roll-off|SEAT")] = None
    dot_to_win: Annotated[bool, _rule("dot_to_win")] = False
    runner_up: Annotated[bool, _rule("runner_up")] = False
    finish_round: Annotated[bool, _rule("finish_round")] = False
    stake: Annotated[str | None, _rule("stake", "AMOUNT")] = None
    currency: Annotated[str | None, _rule("currency", "CODE")] = None
    cap: Annotated[str | None, _rule("cap", "AMOUNT")] = None
    charity: Annotated[str | None, _rule("charity", "CAUSE")] = None

    @property
    def given(self) -> bool:
        return self != GameOptions()

    def rules(self) -> Rules:
        shared = {field.name for field in fields(Rules)} & {field.name for field in fields(self)}
        options = {name: value for name in shared if (value := getattr(self, name)) is not False}
        variant = "classic" if self.variant is None else self.variant
        return Rules.variant(variant, **options)

    def who(self) -> list[str] | int | None:
        """The players' names or their number, if the options tell."""
        names = [name.rstrip(",") for name in self.names or () if name != ","]
        if len(names) == 1:
            if names[0].isdecimal():
                raise RuleError("A game needs at least 2 names. For a count, use --players N.")
            names = split_names(names[0])
        if self.names_file:
            if names:
                raise RuleError("Give names or --names FILE, not both.")
            from lcr.terminal.roster import load_roster

            roster = load_roster(self.names_file, self.column)
            for note in roster.notes:
                print(note, file=sys.stderr)
            names = roster.names
        if names and self.players not in (None, len(names)):
            raise RuleError(f"There are {len(names)} names, but --players is {self.players}.")
        if names or self.players is not None:
            return names or self.players
        chips = self.rules().chips
        return len(chips) if isinstance(chips, tuple) else None

    def everyone(self) -> list[str] | int:
        if (players := self.who()) is None:
            raise RuleError(NOBODY)
        return players


def takes_game(command: Callable[..., None]) -> Callable[..., None]:
    """Spread a command's first parameter, a `GameOptions`, into options that Typer can see."""
    shared = inspect.signature(GameOptions).parameters
    own = list(inspect.signature(command).parameters.values())[1:]

    @wraps(command)
    def spread(**values: Any) -> None:
        command(GameOptions(**{name: values.pop(name) for name in shared}), **values)

    parameters = [*shared.values(), *own]
    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {each.name: each.annotation for each in parameters}
    return spread


NOBODY = "Who is playing? Give names, like Ana Ben Cy, or --players N."
