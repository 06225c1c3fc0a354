"""Turns a CSV or xlsx file into rows of text, within limits that a hostile file cannot pass."""

import csv
import io
import itertools
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from engine.errors import TutorError
from scenes.text import decode, printable, read_bytes, size_text

MAX_LIST_BYTES = 2_000_000
MAX_UNPACKED_BYTES, MAX_TAGS = 10_000_000, 600_000
MAX_ROWS, MAX_COLUMNS, MAX_SHEETS = 3000, 60, 40
SEPARATORS = ("\t", ",", ";", "|", "，", "；", "、")

Rows = list[list[str]]
Fit = Callable[[Rows], tuple[int, ...]]


def read_sheets(path: Path, fit: Fit) -> dict[str, Rows]:
    """The visible sheets by name. CSV is one sheet, split by the separator with the best `fit`."""
    data = read_bytes(path, MAX_LIST_BYTES)
    if data.startswith(b"PK\x03\x04"):
        sheets = _workbook(data, path.name)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        raise TutorError(
            f"{path.name} is an old Excel or Word file, or has a password. Save it as .xlsx or CSV."
        )
    else:
        sheets = {"": _csv(decode(data, path.name), path.name, fit)}
    if any(any(rows[MAX_ROWS:]) for rows in sheets.values()):
        raise TutorError(f"{path.name} has more than the limit of {MAX_ROWS:,} rows.")
    return sheets


def _csv(text: str, name: str, fit: Fit) -> Rows:
    # School systems often export a web page, and call it .xls.
    if re.match(r"\s*(?:<[!?A-Za-z]|%PDF|\{\\rtf)", text):
        raise TutorError(f"{name} is a web page or a document. Save it as .xlsx or CSV.")
    # Excel obeys this line, and does not show it.
    text = re.sub(r'\A"?sep=."?(?=[\r\n])', "", text)
    sample = text[:20_000]
    separator = max(SEPARATORS, key=lambda mark: fit(list(_split(sample, mark, strict=False))))
    rows: Rows = []
    try:
        # A quote that is never closed would make one pupil of all the rows after it.
        rows.extend(_split(text, separator, strict=True))
    except csv.Error:
        raise TutorError(
            f"{name}, row {len(rows) + 1}: a quotation mark is out of place, or a cell is too long."
        ) from None
    return rows


def _split(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    return map(_cells, itertools.islice(reader, 2 * MAX_ROWS))


def _cells(row: Iterable[object]) -> list[str]:
    cells = [_cell(value) for value in itertools.islice(row, MAX_COLUMNS)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    # ="007" is how exports keep a leading zero.
    return re.sub(r'\A="(.*)"\Z', r"\1", printable(text[:400]))


def _workbook(data: bytes, name: str) -> dict[str, Rows]:
    import openpyxl

    try:
        # zipfile reads no more of a member than the size that it declares.
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = size_text(MAX_UNPACKED_BYTES)
                raise TutorError(f"{name} unpacks to more than the limit of {limit}.")
            # Each becomes an object a hundred times its size.
            if sum(archive.read(member).count(b"<") for member in archive.infolist()) > MAX_TAGS:
                raise TutorError(f"{name} has too many cells. Copy the list to a new workbook.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > MAX_SHEETS:
                raise TutorError(f"{name} has more than the limit of {MAX_SHEETS} sheets.")
            return {
                printable(sheet.title): [
                    _cells(row)
                    for row in sheet.iter_rows(1, 2 * MAX_ROWS, 1, MAX_COLUMNS, values_only=True)
                ]
                for sheet in sheets
            }
    except TutorError:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in its own way.
    except Exception:
        message = f"{name} is damaged, or is not an Excel workbook. Save it as .xlsx or CSV."
        raise TutorError(message) from None
