"""Rows of cells, from a workbook or from text."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from lcr.game.errors import RuleError
from lcr.game.names import is_control, without_blanks
from lcr.language import t, t_plural, with_commas

MAX_PEOPLE = 2000
MAX_ROWS = 3 * MAX_PEOPLE
MAX_COLUMNS = 100
MAX_CELL = 200
SAMPLE_ROWS = 60  # How many rows a column is judged by.

Rows = dict[int, list[str]]

_INVISIBLE = re.compile("[\xad\u034f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]")
# Persian and emoji need joiners inside a word, and Indic scripts need one at its end.
_STRAY_JOINERS = re.compile(
    r"(?<![^\s!-@])[\u200c\u200d]+|\u200c(?!\S)|(?<![\u0900-\u0dff])\u200d(?!\S)"
)


@dataclass(frozen=True)
class Sheet:
    rows: Rows  # By row number, as a spreadsheet shows it. Blank rows are left out.
    title: str = ""
    hand_typed: bool = False  # A space follows each comma, which no program's export has.
    is_section: bool = False  # These rows are one table of several.
    messages: dict[int, str] = field(default_factory=dict)  # Lines around the list, by row number.

    @property
    def label(self) -> str:
        if not self.is_section:
            return self.title
        rows = t("Rows {first}–{last}", first=min(self.rows), last=max(self.rows))
        return with_commas([self.title, rows]) if self.title else rows


def too_long() -> RuleError:
    return RuleError(
        t_plural(
            "The list is too long: the limit is {count} name.",
            "The list is too long: the limit is {count} names.",
            MAX_PEOPLE,
        )
    )


def without_invisibles(text: str) -> str:
    if text.isascii():
        return text
    return _STRAY_JOINERS.sub("", without_blanks(_INVISIBLE.sub("", text)))


def tidy(cell: str) -> str:
    cell = " ".join(without_invisibles(cell).split())[:MAX_CELL]
    if not cell.isprintable():
        cell = "".join(c for c in cell if not is_control(c))
    return unicodedata.normalize("NFC", cell).strip()


def number_rows(rows: Iterable[Iterable[str]]) -> Rows:
    numbered = {}
    for number, row in enumerate(rows, 1):
        cells = [tidy(cell) if cell else "" for cell in islice(row, MAX_COLUMNS)]
        if any(cells):
            while not cells[-1]:
                cells.pop()
            numbered[number] = cells
        if len(numbered) > MAX_ROWS:
            raise too_long()
    return numbered


def cell_at(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def count_filled(row: list[str]) -> int:
    return len(row) - row.count("")
