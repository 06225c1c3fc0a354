"""A form in sections. Only the part in view is built, and an error leads to its field."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from desktop.window.dialogs import confirm, confirm_loss
from desktop.window.language import tr
from desktop.window.layouts import add, after_layout, clear, column, holder, reveal, row
from desktop.window.messages import explain, problems
from desktop.window.teacher.fields import Draft, Field, Location, Section, editor, pruned
from desktop.window.theme import px
from desktop.window.widgets import Banner, Card, Scroller, button, label

Model = TypeVar("Model", bound=BaseModel)


class Editor(QWidget):
    left = Signal()

    def __init__(self, title: str, draft: Draft, sections: Sequence[Section]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.draft, self.sections, self._saved = draft, sections, pruned(deepcopy(draft))
        self.controls: dict[Location, QWidget] = {}
        """Those in view, by their place in the draft."""
        self._open, self._more = -1, False
        self.problem, self._form = Banner(tone="bad"), Scroller(gap=12)
        self._form.body.setContentsMargins(0, 0, 8, 0)
        self.menu = QListWidget()
        self.menu.setAccessibleName(tr("Parts of the form"))
        self.menu.addItems([section.title for section in sections])
        self.menu.setFixedWidth(px(160))
        self.menu.setWordWrap(True)
        self.menu.currentRowChanged.connect(self._enter)
        self._sections_toggle = button(tr("More parts"), None, "quiet", "chevron-down")
        self._sections_toggle.setCheckable(True)
        self._sections_toggle.toggled.connect(self._set_optional_sections_visible)
        self._set_optional_sections_visible(False)
        self.head = row(
            button(tr("Back"), self.leave, "quiet", "arrow-left"),
            label(title, "heading"),
            button(tr("Save"), self.save, "primary", "save"),
            grow=1,
        )
        body = row(column(self.menu, self._sections_toggle, grow=0), self._form, gap=14, grow=1)
        self.setLayout(column(self.head, self.problem, body, margin=14, grow=2))
        self.menu.setCurrentRow(0)
        optional_sections = [section for section in sections if section.more]
        self._sections_toggle.setVisible(bool(optional_sections))
        self._sections_toggle.setChecked(any(map(self._has_content, optional_sections)))

    def _has_content(self, section: Section) -> bool:
        if section.key:
            return bool(self.draft.get(section.key))
        return any(spec.get(self.draft) for spec in section.fields)

    def _set_optional_sections_visible(self, is_visible: bool) -> None:
        if not is_visible and self.sections[max(self.menu.currentRow(), 0)].more:
            self.menu.setCurrentRow(0)
        for index, section in enumerate(self.sections):
            self.menu.setRowHidden(index, section.more and not is_visible)

    @property
    def is_changed(self) -> bool:
        return bool(pruned(self.draft) != self._saved)

    def write(self) -> bool:
        """Saves the draft, unless it has a fault."""
        raise NotImplementedError

    def save(self) -> None:
        with problems(self.problem.say):
            if self.write():
                self.left.emit()

    def leave(self) -> None:
        confirm_loss(self, self.left.emit) if self.is_changed else self.left.emit()

    def checked(self, schema: type[Model], data: Draft, within: Location = ()) -> Model | None:
        """The model, or None after leading the teacher to the first fault in the form's order."""
        try:
            model = schema.model_validate(pruned(data))
        except ValidationError as error:
            faults = [(_place(each, within), each) for each in error.errors()]
            # A list whose only item is at fault is also reported as too short.
            faults = [each for each in faults if each[1]["type"] != "too_short"] or faults
            location, fault = min(faults, key=lambda found: self._find(found[0]))
            self.blame(location, _plain(fault))
            return None
        self.problem.say("")
        return model

    def _find(self, location: Location) -> tuple[int, int, int]:
        """The section, the item (or -1) and the field that hold `location`."""
        for at, section in enumerate(self.sections):
            if section.key and location[:1] != (section.key,):
                continue
            item = int(location[1]) if section.key and location[1:] else -1
            inner = location[2:] if section.key else location
            for index, spec in enumerate(section.fields):
                if inner[: len(spec.steps)] == spec.steps[: len(inner)]:
                    return at, item, index
            if section.key:
                return at, item, 0
        return 0, -1, 0

    def blame(self, location: Location, message: str) -> None:
        at, item, index = self._find(location)
        section, spec = self.sections[at], self.sections[at].fields[index]
        if section.more:
            self._sections_toggle.setChecked(True)
        self.menu.setCurrentRow(at)
        self._show(item, spec.more)
        place = f"{section.title} {item + 1}" if item >= 0 else section.title
        whole_list = section.key and item < 0
        self.problem.say(
            f"{place}: {message}" if whole_list else f"{place} › {spec.title}: {message}"
        )
        self._reveal(((section.key, item) if section.key else ()) + spec.steps)

    def _reveal(self, location: Location) -> None:
        if control := self.controls.get(location):
            control.show()
            control.setFocus()
            after_layout(control, partial(reveal, control))

    def _enter(self, at: int) -> None:
        self._show(0 if len(self.draft.get(self.sections[at].key, ())) == 1 else -1)

    def _show(self, item: int = -1, more: bool = False) -> None:
        section = self.sections[self.menu.currentRow()]
        self._open, self._more, self.controls = item, more, {}
        clear(self._form.body)
        self._form.add(label(section.help, "muted"))
        if not section.key:
            self._fields(self._form.body, section, self.draft, ())
            return
        for index, part in enumerate(self.draft.setdefault(section.key, [])):
            self._form.add(self._item(section, index, part))
        self._form.add(row(button(section.add, partial(self._add, section), icon="plus"), None))

    def _item(self, section: Section, index: int, part: Draft) -> Card:
        first, is_open = section.fields[0], index == self._open
        value = first.get(part)
        name = first.options().get(value, value) if first.options else value
        name = f"{index + 1}.  {(name[0] if isinstance(name, list) else name) if name else ''}"
        toggle = partial(self._turn, section, -1 if is_open else index)
        head = row(label(name, "strong"), gap=2, grow=0)
        if is_open:
            if index:
                up = partial(self._move_up, section, index)
                head.addWidget(button(tr("Move up"), up, "quiet", "chevron-up"))
            remove = partial(self._remove, section, index)
            head.addWidget(button(tr("Remove"), remove, "quiet", "trash-2"))
        opener = button(tr("Close") if is_open else tr("Edit"), toggle, "quiet")
        opener.setAccessibleDescription(name)
        head.addWidget(opener)
        card = Card(head, gap=12, margin=10 if is_open else 6)
        if is_open:
            self._fields(card.body, section, part, (section.key, index))
        else:
            card.body.setContentsMargins(10, 2, 10, 2)
        return card

    def _fields(self, body: QVBoxLayout, section: Section, part: Draft, place: Location) -> None:
        def box(spec: Field) -> QVBoxLayout:
            control = self.controls[place + spec.steps] = editor(spec, part)
            control.setAccessibleDescription(spec.help)
            title = [] if spec.kind == "flag" else [label(spec.title, "strong")]
            return column(*title, *[label(spec.help, "small")] * bool(spec.help), control, gap=2)

        add(body, *(box(spec) for spec in section.fields if not spec.more))
        if extra := [box(spec) for spec in section.fields if spec.more]:
            folded = holder(column(*extra, gap=12))
            toggle = button(tr("More (optional)"), None, "quiet", "chevron-down")
            toggle.setCheckable(True)
            toggle.setChecked(self._more)
            toggle.toggled.connect(folded.setVisible)
            add(body, row(toggle, None), folded)
            if not self._more:
                folded.hide()

    def _turn(self, section: Section, index: int) -> None:
        self._show(index)
        self.menu.setFocus()
        self._reveal((section.key, index, *section.fields[0].steps))

    def _add(self, section: Section) -> None:
        self.draft[section.key].append(section.new())
        self._turn(section, len(self.draft[section.key]) - 1)

    def _move_up(self, section: Section, index: int) -> None:
        parts = self.draft[section.key]
        parts.insert(index - 1, parts.pop(index))
        self._turn(section, index - 1)

    def _remove(self, section: Section, index: int) -> None:
        def remove() -> None:
            del self.draft[section.key][index]
            self._turn(section, -1)

        title, text = tr("Remove this part?"), f"{section.title} {index + 1}"
        confirm(self, title, text, tr("Remove"), remove, danger=True)


def _plain(fault: ErrorDetails) -> str:
    limits = fault.get("ctx", {})
    messages = {
        "missing": tr("Fill this in."),
        "too_short": tr("Fill this in."),
        "string_too_long": tr("Keep each line to {max_length} characters."),
        "too_long": tr("There can be {max_length} at most."),
        "string_pattern_mismatch": tr("Use small English letters, digits and _ for the name."),
    }
    is_long_text = fault["type"] == "too_long" and isinstance(fault["input"], str)
    known = messages.get("string_too_long" if is_long_text else fault["type"])
    return known.format_map(limits) if known else explain(limits.get("error") or fault["msg"])


def _place(fault: ErrorDetails, within: Location) -> Location:
    """A card's file has it under `cards` and its id, and its form under `within`."""
    cause = fault.get("ctx", {}).get("error")
    place = (*fault["loc"], *getattr(cause, "location", ()))
    return (*within, *place[2:]) if within else place
