"""The teacher's view, and the PIN in front of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from desktop.window.dialogs import tell_problem
from desktop.window.language import tr
from desktop.window.layouts import column, discard, holder, row
from desktop.window.messages import problems
from desktop.window.pins import ask_pin, choose_pin
from desktop.window.teacher.assignments import AssignmentsTab
from desktop.window.teacher.classes import ClassesTab
from desktop.window.teacher.desk import Desk
from desktop.window.teacher.form import Editor
from desktop.window.teacher.library import CardsTab, ScenesTab
from desktop.window.widgets import button, label
from engine.school.teacher import Teacher, TeacherDoor
from engine.tutor import Tutor


class TeacherView(QStackedWidget):
    closed = Signal()
    try_scene = Signal(object)

    def __init__(self, tutor: Tutor, teacher: Teacher) -> None:
        super().__init__()
        self.setAccessibleName(tr("For teachers"))
        desk = self.desk = Desk(tutor, teacher, self._edit, self.try_scene.emit, self._show_classes)
        self.pages = [tab(desk) for tab in (ClassesTab, AssignmentsTab, ScenesTab, CardsTab)]
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(tr("For teachers"))
        self.tabs.tabBar().setUsesScrollButtons(False)
        titles = tr("Class list"), tr("Assignments"), tr("Scenes"), tr("Rule cards")
        for page, title in zip(self.pages, titles, strict=True):
            self.tabs.addTab(page, title)
        self.tabs.setCurrentIndex(int(desk.group() is not None))
        self.tabs.currentChanged.connect(self._refresh)
        head = row(label(tr("For teachers"), "title"), grow=0)
        if not (door := TeacherDoor(tutor.profiles)).by_school:
            change = partial(_new_pin, self, door, lambda _: None)
            head.addWidget(button(tr("Change PIN"), change, "quiet", "key-round"))
        head.addWidget(button(tr("Lock and leave"), self.closed.emit, icon="lock"))
        self.addWidget(holder(column(head, self.tabs, gap=4, margin=16)))
        self._refresh()

    @property
    def has_unsaved(self) -> bool:
        editor = self.currentWidget()
        return isinstance(editor, Editor) and editor.is_changed

    def _refresh(self) -> None:
        self.pages[self.tabs.currentIndex()].refresh()

    def _show_classes(self) -> None:
        self.tabs.setCurrentIndex(0)

    def _edit(self, editor: Editor) -> None:
        def leave() -> None:
            self.removeWidget(editor)
            discard(editor)
            self._refresh()
            self.tabs.setFocus()

        editor.left.connect(leave)
        self.setCurrentIndex(self.addWidget(editor))


def open_teacher_view(tutor: Tutor, parent: QWidget, done: Callable[[TeacherView], object]) -> None:
    """Asks for the teacher's PIN, or for a first one, and then calls `done`."""

    def enter(teacher: Teacher) -> None:
        done(TeacherView(tutor, teacher))

    with problems(partial(tell_problem, parent)):
        door = TeacherDoor(tutor.profiles)
        if door.has_pin:
            ask_pin(parent, tr("For teachers"), tr("Teacher's PIN"), door.unlock, enter)
        else:
            _new_pin(parent, door, enter)


def _new_pin(parent: QWidget, door: TeacherDoor, done: Callable[[Teacher], object]) -> None:
    why = tr("It keeps pupils out of your class lists and reports on this computer.")
    choose_pin(parent, tr("Choose the teacher's PIN"), why, door.set_pin, done, door.has_pin)
