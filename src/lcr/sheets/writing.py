"""Plain rows as CSV or XLSX, which open properly in a spreadsheet and keep text as text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from lcr.language import number, t_context
from lcr.language.messages import with_local_marks

Cell = str | int | float | Decimal | None
Rows = Iterable[Sequence[Cell]]

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_MONEY_PATTERNS = ("#,##0", "#,##0.0", "#,##0.00", "#,##0.000")  # By number of decimals.
_LONGEST_TITLE = 31


def sheet_title(name: str) -> str:
    """What one of a room's sheets is called on its tab, within Excel's rules for that."""
    titles = {
        "results": t_context("tab of a spreadsheet", "Results"),
        "treasurer": t_context("tab of a spreadsheet", "Treasurer"),
        "games": t_context("tab of a spreadsheet", "Games"),
        "faces": t_context("tab of a spreadsheet", "Faces"),
        "turns": t_context("tab of a spreadsheet", "Turns"),
    }
    return re.sub(r"[\[\]:*?/\\]", "", titles.get(name, name.title()))[:_LONGEST_TITLE]


def _escape_formula(cell: Cell) -> Cell:
    """CSV cannot mark a cell as text, so what would be run as a formula gets an apostrophe."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell


def _csv_cell(cell: Cell) -> Cell:
    return (
        with_local_marks(str(cell)) if isinstance(cell, float | Decimal) else _escape_formula(cell)
    )


def as_csv(rows: Rows) -> bytes:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between cells."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if "," in number(0.5) else ",")
    writer.writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel garbles accents.


def as_xlsx(rows: Rows, title: str) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(title), book.add_format({"bold": True})
        money_formats = [book.add_format({"num_format": pattern}) for pattern in _MONEY_PATTERNS]
        is_heading = True
        for row_number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if isinstance(cell, str):  # Never `write`, which would make formulas and links.
                    sheet.write_string(row_number, column, cell, bold if is_heading else None)
                elif isinstance(cell, Decimal):
                    decimals = -int(cell.as_tuple().exponent)
                    sheet.write_number(row_number, column, cell, money_formats[decimals])
                elif cell is not None:
                    sheet.write_number(row_number, column, cell)
            is_heading = not row  # A blank row is followed by a new set of headings.
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def as_file(rows: Rows, title: str, kind: str) -> bytes:
    return as_xlsx(rows, title) if kind == "xlsx" else as_csv(rows)
