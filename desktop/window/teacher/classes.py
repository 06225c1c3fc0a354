"""The class list: importing it with a preview, and what can be done for one pupil."""

from functools import partial
from pathlib import Path

from desktop.window.bridge import background
from desktop.window.dialogs import Dialog, choose_file, confirm, tell
from desktop.window.language import tr
from desktop.window.layouts import Flow, clear, column, row
from desktop.window.messages import explain, problems
from desktop.window.teacher.desk import Tab
from desktop.window.teacher.rows import Rows
from desktop.window.widgets import Banner, Picker, button, empty_state, field, label
from engine.errors import TutorError
from engine.school.class_list import ClassList, read_class_list
from engine.school.classes import Class, Pupil

LISTED = 4


class ClassesTab(Tab):
    def fill(self) -> None:
        group = self.desk.group()
        self.warn(self.desk.teacher.problems)
        reset = button(tr("Reset a PIN…"), self._reset, "quiet", "key-round")
        if group is None:
            text = tr("Use your own CSV or Excel file. You will see the names before it is saved.")
            first = button(tr("Import a class list…"), self._choose, "primary", "upload")
            self.add(empty_state("school", tr("No classes yet"), text, first, reset))
            return
        self.add(
            Flow(
                self.class_picker(group),
                button(tr("Update the list…"), partial(self._choose, group.name), icon="upload"),
                button(tr("New class…"), self._choose, "quiet", "plus"),
                reset,
                button(tr("Erase the class"), partial(self._erase, group), "quiet", "trash-2"),
            )
        )
        labels, pupils = group.labels(), group.present
        advice = tr("Pupils: {count}. Choose one to mend their name or see their reset code.")
        self.add(label(advice.format(count=len(pupils)), "muted"))
        table = [[tr("Pupil"), tr("Student ID")], *([labels[p.id], p.number] for p in pupils)]
        self.add(Rows(tr("Class list"), table, lambda at: self._pupil(group, pupils[at])))

    def _choose(self, name: str = "") -> None:
        kinds = tr("Class list") + " (*.xlsx *.xlsm *.xls *.csv *.tsv *.txt)"
        choose_file(self, tr("Import a class list"), kinds, lambda path: self.preview(path, name))

    def preview(self, path: Path, name: str = "") -> None:
        def show(found: ClassList) -> None:
            Preview(self, path, name, found)

        background(self, partial(read_class_list, path), show)

    def _erase(self, group: Class) -> None:
        title = tr("Erase {name}?").format(name=group.name)
        text = tr("The list, the assignments and all reports are erased. This cannot be undone.")
        erase = partial(self.change, partial(self.desk.teacher.remove_class, group.id))
        confirm(self, title, text, tr("Erase"), erase, danger=True)

    def _pupil(self, group: Class, pupil: Pupil) -> None:
        teacher, name = self.desk.teacher, field(tr("Name"), pupil.name)
        advice = tr(
            "If they forget their PIN, they press “Forgot your PIN?” and type this code. "
            "It works only if they allowed it when they opened your assignment."
        )
        dialog = Dialog(self, group.labels()[pupil.id], label(tr("Name"), "strong"), name)
        dialog.add(label(tr("Reset code"), "strong"), label(pupil.reset_code, "heading", "info"))
        dialog.add(label(advice, "muted"))

        def rename() -> None:
            with problems(dialog.complain):
                teacher.rename_pupil(group.id, pupil.id, name.text())
                dialog.accept()
                self.refresh()

        def erase() -> None:
            dialog.reject()
            title = tr("Erase {name}?").format(name=pupil.name)
            text = tr("Their reports are erased too. This cannot be undone.")
            action = partial(self.change, partial(teacher.remove_pupil, group.id, pupil.id))
            confirm(self, title, text, tr("Erase"), action, danger=True)

        dialog.add_button(tr("Erase"), erase, "danger")
        dialog.ask(tr("Save"), rename)

    def _reset(self) -> None:
        teacher, profiles = self.desk.teacher, self.desk.tutor.profiles
        elsewhere = tr("On another computer, give the pupil their reset code from the class list.")
        names = [name for name in profiles.names() if profiles.has_pin(name)]
        if not names:
            text = tr("No learner on this computer has a PIN.") + " " + elsewhere
            tell(self, tr("Reset a PIN"), text)
            return
        picker = Picker(tr("Learner"), {name: name for name in names})
        dialog = Dialog(self, tr("Reset a PIN"), picker, label(elsewhere, "muted"))

        def reset() -> None:
            with problems(dialog.complain):
                teacher.reset_pin(name := picker.value)
                dialog.accept()
                tell(self, tr("Reset a PIN"), tr("{name} now has no PIN.").format(name=name))

        dialog.ask(tr("Remove their PIN"), reset)


class Preview(Dialog):
    def __init__(self, tab: ClassesTab, path: Path, name: str, found: ClassList) -> None:
        super().__init__(tab, tr("Is this list right?"), width=600)
        self._tab, self._path, self._found = tab, path, found
        self.name = field(tr("Class"), name or found.group or path.stem)
        self.name.textChanged.connect(self._show)
        head = row(label(tr("Class"), "strong", wrap=False), self.name, grow=1)
        if found.groups:
            whole = {} if found.group else {"": tr("Everyone in the file")}
            groups = whole | {group: group for group in found.groups}
            head.addWidget(Picker(tr("Part of the file"), groups, found.group, self._pick))
        self._list, self._named = column(), bool(name)
        self.add(head, self._list)
        self._show()
        self.ask(tr("Save the list"), self.save)

    def _pick(self, group: str) -> None:
        def read(found: ClassList) -> None:
            self._found = found
            self.action.setEnabled(True)
            if group and not self._named:
                self.name.setText(group)
            self._show()

        self.action.setEnabled(False)
        background(self, partial(read_class_list, self._path, group or None), read, self.complain)

    def _show(self) -> None:
        found = self._found
        try:
            changes = self._tab.desk.teacher.preview(self.name.text(), found.entries)
        except TutorError as error:
            self.problem.say(explain(error))
            return
        self.problem.say("")
        clear(self._list)
        notes = {
            tr("Only their order tells these apart. A Student ID column is safer: {names}"): (
                changes.namesakes
            ),
            tr("No longer on the list (their work is kept): {names}"): changes.left,
            tr("Rows that are not pupils: {names}"): [
                tr("row {number}: {text}").format(number=number, text=text)
                for number, text in found.left_out
            ],
        }
        for note, names in notes.items():
            if names:
                more = f" (+{len(names) - LISTED})" if len(names) > LISTED else ""
                text = note.format(names="; ".join(names[:LISTED]) + more)
                self._list.addWidget(Banner(text, "warn"))
        labels, pupils = changes.after.labels(), changes.after.present
        table = [[tr("Pupils: {count}").format(count=len(pupils)), tr("Student ID"), tr("Status")]]
        for pupil in pupils:
            state = tr("New") if pupil.id in changes.new else tr("Already in the class")
            if was := changes.renamed.get(pupil.id):
                state = tr("Was {name}").format(name=was)
            table.append([labels[pupil.id], pupil.number, state])
        self._list.addWidget(Rows(tr("Class list"), table))

    def save(self) -> None:
        desk = self._tab.desk
        with problems(self.complain):
            desk.class_id = desk.teacher.import_list(self.name.text(), self._found.entries).after.id
            self.accept()
            self._tab.refresh()
