"""Setting an assignment, collecting its reports, and its overview."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QCheckBox, QDateEdit, QPushButton

from desktop.window import theme
from desktop.window.bridge import background
from desktop.window.corrections import before_and_after
from desktop.window.dialogs import Dialog, choose_folder, choose_save, tell
from desktop.window.language import language, locale, tr
from desktop.window.layouts import Flow, column, row
from desktop.window.messages import explain, problems
from desktop.window.pages.scenes import level_range
from desktop.window.teacher import papers
from desktop.window.teacher.desk import Tab
from desktop.window.teacher.rows import Rows
from desktop.window.widgets import Card, Picker, button, empty_state, field, figures, label
from engine.school.class_list import name_key
from engine.school.classes import Class
from engine.school.documents import Assignment, AssignmentFile
from engine.school.overview import CorrectionRow, Overview
from engine.school.teacher import Collected

AT_A_TIME = 20
INKS = {"done": "good", "started": "warn", "nothing done": "warn", "not handed in": "muted"}


class AssignmentsTab(Tab):
    chosen = ""

    def read(self) -> None:
        """Any screening of stored reports happens here, off the GUI thread."""
        super().read()
        if (group := self.desk.group()) and group.assignments:
            self.desk.teacher.build_overview(group, self._get_chosen_assignment(group))

    def _get_chosen_assignment(self, group: Class) -> Assignment:
        is_known = any(assignment.id == self.chosen for assignment in group.assignments)
        return group.assignment(self.chosen if is_known else None)

    def fill(self) -> None:
        group = self.desk.group()
        if group is None:
            text = tr("Import a class list first. Then you can set it an assignment.")
            go = button(tr("Class list"), self.desk.show_classes, "primary")
            self.add(empty_state("school", tr("No classes yet"), text, go))
            return
        new = partial(self.compose, group, None)
        if not group.assignments:
            text = tr("Pick scenes, and save them as one file for your pupils to open.")
            first = button(tr("New assignment…"), new, "primary", "plus")
            self.add(row(self.class_picker(group), None))
            self.add(empty_state("clipboard", tr("No assignments yet"), text, first))
            return
        titles = {each.id: each.title for each in reversed(group.assignments)}
        assignment = self._get_chosen_assignment(group)
        view, cards = self.desk.teacher.build_overview(group, assignment), self.desk.tutor.cards
        self.add(
            row(
                self.class_picker(group),
                Picker(tr("Assignment"), titles, assignment.id, self.show_assignment),
                button(tr("Edit"), partial(self.compose, group, assignment), "quiet", "pencil"),
                button(tr("New assignment…"), new, "quiet", "plus"),
                grow=1,
            ),
            Flow(
                button(tr("Collect reports…"), self._choose_folder, "primary", "folder-open"),
                button(tr("File for pupils…"), partial(self.share, assignment), icon="send"),
                button(tr("Spreadsheet…"), partial(self._export, view, ".xlsx"), "quiet", "sheet"),
                button(tr("PDF…"), partial(self._export, view, ".pdf"), "quiet", "printer"),
            ),
            figures(*papers.headlines(view)),
        )
        pupils = Rows(tr("Pupils"), papers.pupils(view, cards), partial(self._of_pupil, view))
        for item, pupil in zip(pupils.items, view.pupils, strict=True):
            item.setForeground(1, theme.colour(INKS[pupil.status]))
        self.add(pupils)
        if view.errors:
            table = papers.errors(view, cards)[: 1 + papers.COMMON_ERRORS]
            advice = tr(
                "Choose a pupil or an error to read the corrections, and strike a wrong one."
            )
            self.add(
                label(tr("Most common errors"), "heading"),
                label(advice, "muted"),
                Rows(tr("Most common errors"), table, partial(self._of_error, view)),
            )

    def show_assignment(self, assignment: str) -> None:
        self.chosen = assignment
        self.refresh()

    def compose(self, group: Class, old: Assignment | None) -> None:
        with problems(self.complain):
            Composer(self, group, old)

    def share(self, assignment: Assignment) -> None:
        tutor = self.desk.tutor
        with problems(self.complain):
            file = self.desk.teacher.assignment_file(
                assignment.class_id, assignment.id, tutor.shelf, tutor.cards
            )
            advice = tr("Pupils open it with “Open an assignment…” on their home page.")
            advice += "\n\n" + tr("Class key: {key}").format(key=file.key_fingerprint)
            name = AssignmentFile.file_name(file.stem)
            self._save(tr("File for pupils"), name, lambda path: file.write(path, ""), advice)

    def _export(self, view: Overview, suffix: str) -> None:
        name = f"{view.assignment.class_name} - {view.assignment.title}{suffix}"
        self._save(tr("Class overview"), name, partial(papers.save, view, self.desk.tutor.cards))

    def _save(self, title: str, name: str, write: Callable[[Path], object], then: str = "") -> None:
        def save(path: Path) -> None:
            text = f"{path}\n\n{then}".strip()
            background(self, partial(write, path), lambda _: tell(self, tr("Saved"), text))

        choose_save(self, title, name, save)

    def _choose_folder(self) -> None:
        choose_folder(self, tr("Choose the USB stick or the shared folder"), self.collect)

    def collect(self, folder: Path) -> None:
        def collected(found: Collected) -> None:
            self.refresh()
            counts = tr("New: {new}. Updated: {updated}. Already collected: {same}.")
            lines = [counts.format(**{name: len(names) for name, names in vars(found).items()})]
            if found.problems:
                lines += ["", tr("Left out: {count}").format(count=len(found.problems))]
            tell(
                self,
                tr("Reports collected"),
                "\n".join([*lines, *map(explain, found.problems[:20])]),
            )

        background(self, partial(self.desk.teacher.collect, folder), collected)

    def _of_error(self, view: Overview, index: int) -> None:
        kind = view.errors[index].kind
        rows = [each for each in view.corrections if each.fix.kind == kind]
        Corrections(self, view, self.desk.tutor.cards.title(kind, language()), rows).open()

    def _of_pupil(self, view: Overview, index: int) -> None:
        pupil, table = view.pupils[index], papers.pupils(view, self.desk.tutor.cards, whole=True)
        facts = dict(zip(table[0], table[index + 1], strict=True))
        del facts[tr("Pupil")], facts[tr("Common errors")]
        about = [f"{name}: {value}" for name, value in facts.items() if value != ""]
        rows = [each for each in view.corrections if each.pupil == pupil.id]
        Corrections(self, view, pupil.label, rows, about).open()


class Corrections(Dialog):
    def __init__(
        self,
        tab: AssignmentsTab,
        view: Overview,
        title: str,
        rows: list[CorrectionRow],
        about: Sequence[str] = (),
    ) -> None:
        super().__init__(tab, title, width=620)
        self._tab, self._class_id = tab, view.assignment.class_id
        if about:
            self.add(Flow(*(label(fact, "small") for fact in about), gap=2, cell=theme.px(170)))
        self._rows, self._of_one_pupil, self._list = rows, bool(about), column()
        if rows:
            self._more = button(tr("Show more"), self._show_more)
            advice = tr(
                "A struck correction is not counted. It leaves the pupil's own history "
                "when they open your next assignment file."
            )
            self.add(self._list, self._more, label(advice, "muted"))
            self._show_more()
        self.add_button(tr("Close"), self.accept, "primary")
        self.finished.connect(tab.refresh)

    def _show_more(self) -> None:
        for each in self._rows[self._list.count() :][:AT_A_TIME]:
            kind = self._tab.desk.tutor.cards.title(each.fix.kind, language())
            caption = label(kind if self._of_one_pupil else each.label, "caption", "warn")
            words = column(caption, before_and_after(each.fix.text, each.fix.corrected), gap=2)
            toggle = button(tr("Strike"))
            toggle.setCheckable(True)
            toggle.setChecked(each.struck)
            toggle.setAccessibleDescription(papers.example(each.fix))
            self._mark(toggle)
            toggle.clicked.connect(partial(self._strike, each.fix.key, toggle))
            self._list.addWidget(Card(row(words, toggle, grow=0), margin=8))
        self._more.setVisible(self._list.count() < len(self._rows))

    def _mark(self, toggle: QPushButton) -> None:
        toggle.setText(tr("Struck") if toggle.isChecked() else tr("Strike"))

    def _strike(self, key: str, toggle: QPushButton, *_: object) -> None:
        struck = toggle.isChecked()
        toggle.setChecked(not struck)
        with problems(self.complain):
            self._tab.desk.teacher.strike(self._class_id, key, struck)
            toggle.setChecked(struck)
        self._mark(toggle)


class Composer(Dialog):
    def __init__(self, tab: AssignmentsTab, group: Class, old: Assignment | None) -> None:
        super().__init__(tab, old.title if old else tr("New assignment"), width=700)
        self._tab, self._group, self._old = tab, group, old
        self.title = field(tr("Title"), old.title if old else "", tr("Title"))
        self.note = field(tr("Note for pupils"), old.note if old else "", tr("Note for pupils"))
        self.has_due = QCheckBox(tr("Due on"))
        due = old.due if old else None
        self.due = QDateEdit(QDate(*due.timetuple()[:3]) if due else QDate.currentDate().addDays(7))
        self.due.setAccessibleName(tr("Due on"))
        self.due.setLocale(locale())
        self.due.setDisplayFormat("yyyy-MM-dd")
        self.due.dateChanged.connect(lambda _: self.has_due.setChecked(True))
        self.has_due.setChecked(bool(due))
        self.scenes: dict[str, QCheckBox] = {}
        shelf = tab.desk.tutor.shelf
        for scene in sorted(shelf.scenes(), key=lambda scene: scene.id not in shelf.own_files):
            text = f"{scene.title.text(language())[:40]}  ({level_range(scene)})"
            box = self.scenes[scene.id] = QCheckBox(text.replace("&", "&&"))
            box.setChecked(bool(old and scene.id in old.scenes))
        # The title names the assignment, so that its reports stay with it.
        self.add(*([] if old else [self.title]), row(self.note, self.has_due, self.due, grow=0))
        self.add(label(tr("Scenes"), "strong"), Flow(*self.scenes.values(), cell=theme.px(290)))
        self.ask(tr("Save the file…"), self.save)

    def save(self) -> None:
        ticked = [scene for scene, box in self.scenes.items() if box.isChecked()]
        taken = {name_key(each.title) for each in self._group.assignments}
        if not self._old and name_key(self.title.text()) in taken:
            self.complain(tr("This class already has an assignment with that title."))
            return
        if not ticked or not self.title.text().strip():
            self.complain(tr("Give a title, and tick at least one scene."))
            return
        desk, due = self._tab.desk, self.due.date()
        with problems(self.complain):
            made = desk.teacher.set_assignment(
                self._group.id,
                self.title.text(),
                ticked,
                desk.tutor.shelf,
                self.note.text(),
                date(due.year(), due.month(), due.day()) if self.has_due.isChecked() else None,
            )
            self.accept()
            self._tab.show_assignment(made.id)
            self._tab.share(made)
