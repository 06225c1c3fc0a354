"""Describes a form's fields, and edits them in a draft: plain data in the shape of the file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from desktop.window.theme import px
from desktop.window.widgets import Picker, field

Draft = dict[str, Any]
Location = tuple[int | str, ...]
Options = Callable[[], Mapping[str, str]]


@dataclass(frozen=True)
class Field:
    path: str
    """Where the value is in its part of the draft, such as `hint.word`."""
    title: str
    help: str = ""
    kind: Literal["line", "lines", "table", "mapping", "flag", "fixed"] = "line"
    options: Options | None = None
    more: bool = False
    """Most teachers can leave it alone, so it is folded away."""
    default: str = ""
    """The entry of `options` to show while the draft has no value."""

    @property
    def steps(self) -> Location:
        return tuple(int(step) if step.isdigit() else step for step in self.path.split("."))

    def get(self, part: Any) -> Any:
        for step in self.steps:
            part = (part.get(step) if isinstance(part, dict) else part[step]) if part else None
        return part

    def put(self, part: Any, value: object) -> None:
        *parents, last = self.steps
        for step in parents:
            part[step] = part.get(step) or {}
            part = part[step]
        part[last] = value


@dataclass(frozen=True)
class Section:
    title: str
    help: str
    fields: Sequence[Field]
    key: str = ""
    """Where a section of many like parts, such as goals, keeps their list."""
    add: str = ""
    new: Callable[[], Draft] = dict
    more: bool = False
    """An optional section, hidden from the menu until it is expanded."""


def pruned(value: Any) -> Any:
    """Removes empty values. Lists keep their length, so that error indexes stay valid.

    An empty tuple is kept: it marks a table key that has no values.
    """
    if isinstance(value, list):
        return [pruned(item) for item in value]
    if isinstance(value, dict):
        items = ((key, pruned(item)) for key, item in value.items())
        return {key: item for key, item in items if item not in (None, "", [], {})}
    return value


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _parse_table(text: str) -> dict[str, Sequence[str]]:
    """Parses lines of `name = one | two`. A name with no values maps to an empty tuple."""
    table: dict[str, Sequence[str]] = {}
    for line in _lines(text.replace("＝", "=").replace("｜", "|")):
        name, _, values = line.partition("=")
        name = name.strip()
        table[name] = [*table.get(name, ()), *_lines(values.replace("|", "\n"))] or ()
    return table


def _parse_mapping(text: str) -> dict[str, str]:
    """Parses lines of `name = value`. Malformed lines are kept, for the schema to reject."""
    return {name: " | ".join(values) or name for name, values in _parse_table(text).items()}


class _Lines(QPlainTextEdit):
    """It grows with its lines, up to a point."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setPlainText(text)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        self.ensurePolished()
        lines = min(max(self.document().lineCount(), 2), 10)
        self.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + px(30))


def editor(spec: Field, part: Draft) -> QWidget:
    """A control that writes every change straight into `part`."""
    value, put = spec.get(part), partial(spec.put, part)
    if spec.options:
        options, chosen = dict(spec.options()), str(value or spec.default)
        # A link to a goal that has since gone stays in view, to be mended.
        return Picker(spec.title, options | {chosen: options.get(chosen, chosen)}, chosen, put)
    if spec.kind == "flag":
        box = QCheckBox(spec.title)
        box.setChecked(bool(value))
        box.toggled.connect(put)
        return box
    if spec.kind in ("line", "fixed"):
        line = field(spec.title, value or "")
        line.setCursorPosition(0)
        line.setEnabled(spec.kind == "line")
        line.textChanged.connect(lambda text: put(text.strip()))
        return line
    if spec.kind == "table":
        rows = (value or {}).items()
        value = [f"{name} = {' | '.join(texts)}" if texts else name for name, texts in rows]
    elif spec.kind == "mapping":
        value = [f"{name} = {text}" for name, text in (value or {}).items()]
    lines = _Lines("\n".join(value or ()))
    lines.setAccessibleName(spec.title)
    parse = {"table": _parse_table, "mapping": _parse_mapping, "lines": _lines}[spec.kind]
    lines.textChanged.connect(lambda: put(parse(lines.toPlainText())))
    return lines
