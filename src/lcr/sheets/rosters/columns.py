"""Where in a sheet the names may be, and which place is the likeliest."""

from dataclasses import dataclass
from itertools import islice, pairwise

from lcr.sheets.rosters.headings import is_heading, is_title, kind_of
from lcr.sheets.rosters.people import SUFFIX, clean, has_private, is_namelike
from lcr.sheets.rosters.sheet import Rows, Sheet, cell_at

Place = tuple[int, ...]  # The columns that make up a name, in the order that it is said.
EVERY_CELL: Place = ()
_PARTICLES = ("tussenvoegsel", "tussenvoegsels", "voorvoegsel")


@dataclass(frozen=True)
class Layout:
    sheet: Sheet
    headings: list[str]
    body: Rows
    above: Rows
    places: list[Place]
    best: Place
    doubt: str

    def label(self, place: Place) -> str:
        return " + ".join(map(self._heading, place)) or "Every cell"

    def _heading(self, index: int) -> str:
        heading = cell_at(self.headings, index)
        if not heading or has_private(heading) or self.headings.count(heading) > 1:
            return f"Column {index + 1}"
        return heading


def lay_out(sheet: Sheet) -> Layout:
    top = _heading_row(sheet.rows)
    headings = sheet.rows.get(top, [])
    body = {number: row for number, row in sheet.rows.items() if number > top}
    above = {number: row for number, row in sheet.rows.items() if number < top}
    used = sorted({index for row in body.values() for index, cell in enumerate(row) if cell})
    places, doubt = _by_heading(headings, used)
    if not places:
        places, doubt = _by_content(list(islice(body.values(), 60)), used, sheet.typed)
    if not headings and not sheet.typed:
        short = [number for number, row in body.items() if sum(map(bool, row)) == 1]
        if len(short) * 2 < len(body) and short == list(body)[:3][: len(short)]:
            above = {number: body.pop(number) for number in short}
    singles = [(index,) for index in used]
    return Layout(
        sheet, headings, body, above, list(dict.fromkeys(places + singles)), places[0], doubt
    )


def _heading_row(rows: Rows) -> int:
    top = list(islice(rows.items(), 30))
    scores = {
        number: (sum(map(bool, row)) > 1, sum(map(is_heading, row)) > 1)
        for place, (number, row) in enumerate(top)
        if any(map(kind_of, row))
        and not _is_data(row, top)
        and (sum(map(bool, row)) > 1 or _only_titles(top[:place], number))
    }
    if scores:
        return max(scores, key=scores.__getitem__)
    full = [(number, row) for number, row in top if sum(map(bool, row)) > 1]
    if len(full) < 2:
        return 0
    (number, first), *rest = full
    wordy_over_numbers = any(
        is_namelike(cell)
        and all(cell_at(row, n) and not any(map(str.isalpha, clean(row[n]))) for _, row in rest)
        for n, cell in enumerate(first)
    )
    plain = not (_is_data(first, top) or any(has_private(c) or c.isdigit() for c in first))
    return number if plain and (wordy_over_numbers or any(map(is_heading, first))) else 0


def _is_data(row: list[str], top: list[tuple[int, list[str]]]) -> bool:
    """Words such as "Guest" and "Paid" also fill columns, beside a person's name."""
    known = [index for index, cell in enumerate(row) if is_heading(cell)]
    if len(row) < 2 or any(kind_of(cell) not in (None, "person") for cell in row):
        return False
    others = [other for _, other in top if other != row and sum(map(bool, other)) > 1]
    echoed = [any(is_heading(cell_at(other, index)) for other in others) for index in known]
    return any("@" in cell for cell in row) or (bool(known) and all(echoed))


def _only_titles(above: list[tuple[int, list[str]]], number: int) -> bool:
    """In a plain list, the lines over a heading such as "Guests" may well be people."""
    unsure = [n for n, row in above if not is_title(row[-1])]
    return len(unsure) < 2 or (len(unsure) == 2 and unsure[-1] < number - 1 and not above[2:])


def _by_heading(headings: list[str], used: list[int]) -> tuple[list[Place], str]:
    first, last, full, name, person = (
        [index for index in used if kind_of(cell_at(headings, index)) == kind]
        for kind in ("first", "last", "full", "name", "person")
    )
    # A plain "Name" is the surname beside "Vorname", and the given name beside "Apellidos".
    if first and name and not last:
        last, name = name, []
    elif last and name and not first:
        first, name = name, []
    particle = [index for index in used if cell_at(headings, index).casefold() in _PARTICLES]
    pairs: list[Place] = [(a, *particle, b) for a, b in zip(first, last, strict=False)]
    whole: list[Place] = [(index,) for index in sorted(full + name) + person]
    places = pairs + whole or [(index,) for index in first + last]
    rivals = len(pairs) > 1 or (not pairs and len(whole) > 1)
    return places, "More than one column is headed like names" if rivals else ""


def _by_content(rows: list[list[str]], used: list[int], typed: bool) -> tuple[list[Place], str]:
    if len(used) < 2:
        return [tuple(used) or (0,)], ""
    rows = [row for row in rows if len(row) > 1 or not is_title(row[0])]
    filled = {index: [cell for row in rows if (cell := cell_at(row, index))] for index in used}
    names = {index: set(map(clean, filter(is_namelike, filled[index]))) for index in used}
    wordy = [index for index in used if len(names[index]) * 2 > len(filled[index])]
    wordy = [index for index in wordy if not all(map(str.islower, names[index]))] or wordy
    spaced = {index: sum(" " in name for name in names[index]) for index in used}
    whole = [index for index in wordy if spaced[index] * 2 > len(names[index])]
    best = max(used, key=lambda index: len(names[index]) + spaced[index] / 2)
    reason = "No heading says where the names are"
    pairs: list[Place] = [(a, b) for a, b in pairwise(wordy) if b == a + 1]
    del pairs[1:]
    pairs += [pair[::-1] for pair in pairs]
    if typed:
        pairs.reverse()
        longest = max(sum(not SUFFIX.fullmatch(cell) for cell in row) for row in rows)
        if wordy == used and (longest > 2 or all(spaced[n] == len(names[n]) for n in used)):
            return [EVERY_CELL, *pairs], "The commas seem to stand between people"
    if pairs and (typed or min(pairs[0]) not in whole):
        return [*pairs, EVERY_CELL], reason
    return [(best,), *pairs, *[EVERY_CELL] * (len(wordy) > 1)], reason
