"""The sheets of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator

from lcr.game.errors import RuleError
from lcr.sheets.rosters.sheet import MAX_COLUMNS, MAX_ROWS, Sheet, number_rows, tidy

_MAX_UNPACKED = 20 * 2**20
_MAX_TAGS = 600_000
_MAX_SHEETS = 30
_TOO_BIG = "The workbook unpacks to far more than a list needs. Copy the names to a new one."


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            return _sheets(data)
    except RuleError:
        raise
    except Exception:  # A damaged workbook fails in openpyxl with errors of every type.
        raise RuleError("The workbook is damaged. Save it again as XLSX or CSV.") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.filename.startswith("word/") for part in parts):
            raise RuleError("This is a Word document. Copy the names and paste them as text.")
        if len(parts) > 1000 or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise RuleError(_TOO_BIG)
        if "xl/workbook.xml" not in archive.namelist():
            raise RuleError("This is not an Excel workbook. Save the list as XLSX or CSV.")
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            tags += content.count(b"<") - content.count(b"</")
            if tags > _MAX_TAGS or b"<!ENTITY" in content.replace(b"\0", b""):
                raise RuleError(_TOO_BIG)


def _sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    visible = [page for page in book.worksheets if page.sheet_state == "visible"]
    if len(visible) > _MAX_SHEETS:
        raise RuleError(f"The workbook has over {_MAX_SHEETS} sheets. Copy the names to a new one.")
    sheets = []
    budget = iter(range(2 * 2**20))
    for page in visible:
        page.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
        rows = page.iter_rows(max_col=MAX_COLUMNS, values_only=True)
        cells = (
            ["" if value is None else str(value) for value in row]
            if row.count(None) < len(row)
            else []
            for row in _within(budget, rows)
        )
        sheets.append(Sheet(number_rows(cells), tidy(page.title)))
        if sum(len(sheet.rows) for sheet in sheets) > 3 * MAX_ROWS:
            raise RuleError(_TOO_BIG)
    return sheets


def _within(
    budget: Iterator[int], rows: Iterable[tuple[object, ...]]
) -> Iterator[tuple[object, ...]]:
    """One stray cell far down makes a million blank rows, so all sheets share a budget."""
    for row in rows:
        if next(budget, None) is None:
            raise RuleError(_TOO_BIG)
        yield row
