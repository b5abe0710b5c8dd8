"""Plain rows as CSV or XLSX, which open properly in a spreadsheet and keep text as text."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal

Cell = str | int | float | Decimal | None
Rows = Iterable[Sequence[Cell]]


def _defused(cell: Cell) -> Cell:
    """CSV cannot mark a cell as text, so what would be run as a formula gets an apostrophe."""
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell


def as_csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([_defused(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def as_xlsx(rows: Rows, title: str) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(title), book.add_format({"bold": True})
        money = [book.add_format({"num_format": f"#,##0.{'0' * n}".rstrip(".")}) for n in range(4)]
        heading = True
        for down, row in enumerate(rows):
            for across, cell in enumerate(row):
                if isinstance(cell, str):  # Never `write`, which would make formulas and links.
                    sheet.write_string(down, across, cell, bold if heading else None)
                elif isinstance(cell, Decimal):
                    sheet.write_number(down, across, cell, money[-int(cell.as_tuple().exponent)])
                elif cell is not None:
                    sheet.write_number(down, across, cell)
            heading = not row
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return file.getvalue()


def as_file(rows: Rows, title: str, kind: str) -> bytes:
    return as_xlsx(rows, title) if kind == "xlsx" else as_csv(rows)
