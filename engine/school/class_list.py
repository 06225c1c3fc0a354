"""Finds the pupils in a spreadsheet as teachers keep it. Other columns are never kept."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from engine.errors import TutorError
from engine.school.documents import LONGEST_NAME, MAX_PUPILS
from engine.school.sheets import Rows, read_sheets

HEADING_ROWS = 30
_WHO = "(?:students?|pupils?|learners?|child|childs|学生|学员|學生)"
_OF = f"{_WHO}?(?:legal)?"
HEADINGS = {
    "name": f"{_OF}(?:(?:full|chinese)?names?|姓名|名字|中文名|中文姓名)+|{_WHO}|姓名拼音",
    "given": f"{_OF}(?:(?:first|given|christian|fore)names?|first|名)",
    "family": f"{_OF}(?:(?:last|family|sur)name|last|姓|姓氏)",
    "alias": f"{_OF}(?:(?:english|preferred|nick)name|knownas|英文名|英文姓名|英文名字|拼音)+",
    "number": f"(?:{_WHO}|admission|adm|roll|candidate)(?:id|no|number)+|id|idno|idnumber|upn"
    "|学号|學號|学籍号|学生编号|学生学号|考号|座号|座號",
    "group": "class|classname|form|group|班级|班級|班别|班別",
}
# Sum is also a Cantonese name.
_TOTAL = re.compile(
    r"(?i)(?:grand |sub)?total\b|(?:count|sum|notes?)(?:$| ?[=\d]| of )|合计|总计|共计|备注|人数"
)
_NUMBERING = re.compile(r"^\d{1,3}[.．)、] ?(?=[^\W\d]{2})")
_HAN = "[\u3400-\u9fff]"


@dataclass(frozen=True)
class Entry:
    name: str
    alias: str = ""
    """An English or preferred name."""
    number: str = ""


@dataclass
class ClassList:
    entries: list[Entry] = field(default_factory=list)
    left_out: list[tuple[int, str]] = field(default_factory=list)
    """Each row that has text and gave no pupil, by its number."""
    groups: list[str] = field(default_factory=list)
    """The sheets, or the values of a Class column, where the file holds several classes."""
    group: str = ""


@lru_cache(maxsize=4 * MAX_PUPILS)
def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def read_class_list(path: Path, group: str | None = None) -> ClassList:
    """`group` picks a sheet, or a value of the Class column. Without it: the first sheet, whole."""
    sheets = {name: rows for name, rows in read_sheets(path, _fit).items() if any(map(any, rows))}
    sheets = {name: rows for name, rows in sheets.items() if _heading(rows)} or sheets
    if not sheets:
        raise TutorError(f"{path.name} is empty.")
    sheet = group if group in sheets else next(iter(sheets))
    found = _read(sheets[sheet], None if len(sheets) > 1 or group in sheets else group, path.name)
    if len(sheets) > 1:
        found.groups, found.group = list(sheets), sheet
    if group and group not in (*found.groups, *sheets, found.group):
        raise TutorError(f"{path.name} has no sheet or class called {group}.")
    if not found.entries:
        raise TutorError(f"{path.name} has no names. Put them under the heading Name.")
    if len(found.entries) > MAX_PUPILS:
        raise TutorError(f"{path.name} has more than the limit of {MAX_PUPILS} pupils a class.")
    return found


def _role(cell: str) -> str | None:
    """What a heading means. It may carry a remark in brackets, or be in two languages."""
    text = name_key(cell[:80])
    # Half of "Name (Last, First)" means that the comma is not the separator.
    if text.count("(") != text.count(")"):
        return None
    for words in (text, re.sub(r"\(.*\)", "", text), re.sub("[a-z]", "", text)):
        letters = re.sub(r"[\W_]", "", words)
        for role, pattern in HEADINGS.items():
            if re.fullmatch(pattern, letters):
                return role
    return None


def _heading(rows: Rows) -> tuple[int, list[str | None]] | None:
    """The heading row's index, and each column's role. A title such as "Pupils" ranks lower."""
    found = []
    for index, row in enumerate([row for row in rows if row][:HEADING_ROWS]):
        roles = [_role(cell) for cell in row]
        if {"name", "given", "family", "alias"} & set(roles):
            found.append((len(set(roles) - {None}), len(row), -index, row, roles))
    if not found:
        return None
    *_, row, roles = max(found, key=lambda candidate: candidate[:3])
    return rows.index(row), roles


def _fit(rows: Rows) -> tuple[int, ...]:
    if heading := _heading(rows):
        return len(set(heading[1]) - {None}), len(heading[1])
    return 0, int(2 * sum(len(row) > 1 for row in rows) > sum(map(bool, rows)))


def _is_name(text: str) -> bool:
    """A colon marks a remark, such as who the teacher is, and # a formula's error."""
    other = len(text) > LONGEST_NAME or _TOTAL.match(text) or re.search("(?i)[:：]|^#|^n/a$", text)
    return any(map(str.isalpha, text)) and not other


def _is_plain_name(text: str) -> bool:
    """Without a heading to go by, this tells a name from a title, a date or an address."""
    title = re.search(r"(?i)[\d@]|名单|名册|\b(?:class|list|year|register)\b", text)
    several = re.search(f"{_HAN}{{2}} {_HAN}{{2}}", text)
    return _is_name(text) and not title and not several


def _guess_roles(rows: Rows, file_name: str) -> list[str | None]:
    filled = [row for row in rows if row]
    width = max(map(len, filled))
    columns = [[row[at] for row in filled if at < len(row) and row[at]] for at in range(width)]
    counts = [
        len({cell for cell in cells if _is_plain_name(cell) and cell[1:]}) for cells in columns
    ]
    named = [at for at, count in enumerate(counts) if 2 * count > max(counts)]
    if len(named) != 1:
        raise TutorError(
            f"It is not clear which column of {file_name} holds the names. "
            "Add a row above them with the heading Name, or First name and Last name."
        )
    return ["name" if at == named[0] else None for at in range(width)]


def _blocks(roles: list[str | None]) -> list[dict[str, int]]:
    """A printed register often sets its list in two or three blocks, side by side."""
    blocks: list[dict[str, int]] = [{}]
    size = next((n for n in range(1, len(roles)) if roles[n:] == roles[:-n] and roles[n:]), 0)
    side_by_side = size and "name" in roles[size:]
    for at, role in enumerate(roles):
        if side_by_side and at and at % size == 0:
            blocks.append({})
        if role:
            blocks[-1].setdefault(role, at)
    return blocks


def _read(rows: Rows, group: str | None, file_name: str) -> ClassList:
    heading = _heading(rows)
    # A list pasted from a word processor: "1. Jon Wu".
    rows = [[_NUMBERING.sub("", cell) for cell in row] for row in rows]
    start, roles = heading or (-1, _guess_roles(rows, file_name))
    is_name = _is_name if heading else _is_plain_name
    found, groups, used = ClassList(), dict[str, None](), {start}
    numbered: set[Entry] = set()
    for block in _blocks(roles):
        latest = ""
        for index, row in enumerate(rows[start + 1 :], start + 1):
            cells = {role: row[at] for role, at in block.items() if at < len(row)}
            entry = _entry(cells)
            if not is_name(entry.name) or (heading and row == rows[start]) or entry in numbered:
                continue
            # Under a table of several columns, a long remark in one cell is not a pupil.
            if len(roles) > 1 and sum(map(bool, row)) == 1 and not _is_plain_name(entry.name):
                continue
            used.add(index)
            # Of a merged cell, only the first row has the text.
            latest = cells.get("group") or latest
            groups[latest] = None
            if not group or latest == group:
                found.entries.append(entry)
                found.group = group or ""
                numbered |= {entry} if entry.number else set()
    found.groups = [name for name in groups if name] if len(set(groups) - {""}) > 1 else []
    found.left_out = [
        (index + 1, ", ".join(filter(None, row))[:60])
        for index, row in enumerate(rows)
        if row and index not in used
    ]
    return found


def _entry(cells: dict[str, str]) -> Entry:
    name, given, family, alias = (cells.get(k, "") for k in ("name", "given", "family", "alias"))
    if family and not given and name_key(family) not in name_key(name).split():
        # Beside a Surname column, Name means the given name.
        given, name = ("", name) if re.match(_HAN, name) and name[0] == family[0] else (name, "")
    chinese = re.fullmatch(f"{_HAN}+", family + given)
    name = name or (family + given if chinese else f"{given} {family}".strip()) or alias
    # Registers pad two-character names to line up with three-character ones.
    name = re.sub(f"(?<={_HAN}) (?={_HAN})", "", name).strip(",;，；、 ")
    number = cells.get("number", "").removesuffix(".0")
    # Excel saves a long number as 2.02401E+11, which no longer tells pupils apart.
    number = "" if re.fullmatch(r"(?i)[\d.,]+E\+\d+", number) else number
    return Entry(name, alias[:LONGEST_NAME] if alias != name else "", number[:40])
