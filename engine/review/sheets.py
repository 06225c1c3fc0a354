"""Writes tables for spreadsheets. Whatever a learner typed stays text, and is never a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.files import write_private

Rows = Iterable[Sequence[object]]
# Excel also takes the full-width signs of a Chinese keyboard as the start of a formula.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def csv_text(rows: Rows) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no new cell inside one.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue()


def write_csv(path: Path, rows: Rows) -> None:
    """Excel needs the byte order mark to read Chinese."""
    write_private(path, csv_text(rows).encode("utf-8-sig"))


def write_xlsx(path: Path, sheets: Mapping[str, Rows]) -> None:
    """The first row of each sheet is its header."""
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    style = None if number else bold
                    if isinstance(cell, int | float):
                        sheet.write(number, column, cell, style)
                    elif cell is not None:
                        sheet.write_string(number, column, str(cell), style)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    write_private(path, data.getvalue())
