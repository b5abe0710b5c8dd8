"""The sheets of an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from lcr.game.errors import RuleError
from lcr.language import t, t_plural
from lcr.sheets.rosters.sheet import MAX_COLUMNS, MAX_ROWS, Sheet, number_rows, tidy

_MAX_UNPACKED = 20 * 2**20
_MAX_TAGS = 600_000
_MAX_SHEETS = 30
_MAX_ALL_ROWS = 2 * 2**20
_MAX_TEXT = 10 * 2**20
# Excel's "Strict" format differs, as far as cells go, only in these names.
_STRICT_NAMESPACES = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def read_workbook(data: bytes) -> list[Sheet]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            return _sheets(_from_strict(data))
    except RuleError:
        raise
    except Exception:  # A damaged workbook fails in openpyxl with errors of every type.
        raise RuleError(t("The workbook is damaged. Save it again as XLSX or CSV.")) from None


def _too_big() -> RuleError:
    return RuleError(
        t("The workbook unpacks to far more than a list needs. Copy the names to a new one.")
    )


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if any(part.filename.startswith("word/") for part in parts):
            raise RuleError(t("This is a Word document. Copy the names and paste them as text."))
        if len(parts) > 1000 or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise _too_big()
        if "xl/workbook.xml" not in archive.namelist():
            raise RuleError(t("This is not an Excel workbook. Save the list as XLSX or CSV."))
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            tags += content.count(b"<") - content.count(b"</")
            if tags > _MAX_TAGS or b"<!ENTITY" in content.replace(b"\0", b""):
                raise _too_big()


def _from_strict(data: bytes) -> bytes:
    """The workbook in the usual format, which is the only one that openpyxl reads."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if not any(name in archive.read("xl/workbook.xml") for name in _STRICT_NAMESPACES):
            return data
        with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
            for part in archive.infolist():
                content = archive.read(part)
                for strict, usual in _STRICT_NAMESPACES.items():
                    content = content.replace(strict, usual)
                copy.writestr(part.filename, content)
    return file.getvalue()


def _visible_worksheets(data: bytes) -> list[Any]:
    """Open a workbook with only those steps of openpyxl's `load_workbook` that cells need.

    The others can take hours on a small file: number formats and print areas go through slow
    patterns, and a sheet is parsed each time that it is listed, hidden or not.
    """
    from openpyxl.reader.excel import ExcelReader

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    visible = {
        link.target: worksheet
        for worksheet, link in reader.parser.find_sheets()
        if worksheet.state == "visible" and "chartsheet" not in link.Type
    }
    if len(visible) > _MAX_SHEETS:
        raise RuleError(
            t_plural(
                "The workbook has over {count} sheet. Copy the names to a new one.",
                "The workbook has over {count} sheets. Copy the names to a new one.",
                _MAX_SHEETS,
            )
        )
    reader.parser.sheets = list(visible.values())
    reader.read_worksheets()
    return list(reader.wb.worksheets)


def _sheets(data: bytes) -> list[Sheet]:
    from openpyxl.utils.escape import unescape  # Excel stores a line break as "_x000D_".

    # One stray cell far down makes a million blank rows, and one stored text can fill every
    # cell, so all sheets share a budget.
    rows = text = 0

    def cells(worksheet: Any) -> Iterator[list[str]]:
        nonlocal rows, text
        worksheet.reset_dimensions()  # Some programs write a wrong size, which would cut rows off.
        for row in worksheet.iter_rows(max_col=MAX_COLUMNS, values_only=True):
            blank = row.count(None) == len(row)
            found = [] if blank else ["" if value is None else str(value) for value in row]
            rows, text = rows + 1, text + sum(map(len, found))
            if rows > _MAX_ALL_ROWS or text > _MAX_TEXT:
                raise _too_big()
            yield [unescape(cell) for cell in found]

    sheets = []
    for worksheet in _visible_worksheets(data):
        sheets.append(Sheet(number_rows(cells(worksheet)), tidy(worksheet.title)))
        if sum(len(sheet.rows) for sheet in sheets) > 3 * MAX_ROWS:
            raise _too_big()
    return sheets
