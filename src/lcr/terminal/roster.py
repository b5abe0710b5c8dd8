"""The command `roster`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lcr.terminal.options import AsJson

if TYPE_CHECKING:
    from lcr.sheets.rosters import Roster


def load_roster(path: Path, column: str | None) -> "Roster":
    from lcr.sheets.rosters import MAX_BYTES, read_roster
    from lcr.terminal.files import STDIN, blaming

    with blaming("standard input" if path == STDIN else path):
        if path == STDIN:
            return read_roster(sys.stdin.buffer.read(MAX_BYTES + 1), column)
        with path.open("rb") as file:
            return read_roster(file.read(MAX_BYTES + 1), column)


def roster(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="Text, CSV, TSV or XLSX; - is standard input.")
    ],
    column: Annotated[
        str | None,
        typer.Option(metavar="C", help="The column with the names: a heading, number or letter."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the names found in a class or guest list."""
    from dataclasses import asdict

    from lcr.terminal.screen import Screen, print_json

    found = load_roster(file, column)
    if as_json:
        print_json(asdict(found))
        return
    Screen().say(*found.names)
    for note in found.notes:
        print(note, file=sys.stderr)
