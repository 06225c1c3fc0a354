"""What the teacher's tabs have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from desktop.window import keyboard
from desktop.window.bridge import in_turn, on_window_thread
from desktop.window.dialogs import tell_problem
from desktop.window.language import language, tr
from desktop.window.layouts import clear
from desktop.window.messages import explain, problems
from desktop.window.teacher.form import Editor
from desktop.window.widgets import Banner, Picker, Scroller
from engine.school.classes import Class
from engine.school.teacher import Teacher
from engine.tutor import Tutor
from scenes.schema import Scene


@dataclass
class Desk:
    tutor: Tutor
    teacher: Teacher
    edit: Callable[[Editor], object]
    try_scene: Callable[[Scene], object]
    show_classes: Callable[[], object]
    class_id: str = ""

    def group(self) -> Class | None:
        """The class in view, as it is now on the disk."""
        groups = self.teacher.classes()
        return next((each for each in groups if each.id == self.class_id), next(iter(groups), None))


class Tab(Scroller):
    """It is built again each time it is shown or changed."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(gap=10)
        self.body.setContentsMargins(0, 10, 6, 0)
        self.desk = desk

    def refresh(self) -> None:
        in_turn(self, self.read, self._rebuild)

    def read(self) -> None:
        """Runs off the window's thread, so that `fill` finds every file parsed already."""
        self.desk.teacher.classes()
        self.desk.tutor.shelf.scenes()
        self.desk.tutor.cards.title("other", language())

    def _rebuild(self, _: None) -> None:
        focused = keyboard.name_of(self.focusWidget()) if keyboard.is_within(self) else ""
        clear(self.body)
        with problems(self.complain):
            self.fill()
        if focused:
            on_window_thread(self, keyboard.focus_named)(self, focused)

    def complain(self, text: str) -> None:
        tell_problem(self, text)

    def fill(self) -> None:
        raise NotImplementedError

    def change(self, action: Callable[[], object]) -> None:
        with problems(self.complain):
            action()
        self.refresh()

    def warn(self, faults: list[str]) -> None:
        self.add(*(Banner(explain(fault), "bad") for fault in faults))

    def class_picker(self, group: Class) -> Picker[str]:
        def choose(class_id: str) -> None:
            self.desk.class_id = class_id
            self.refresh()

        names = {each.id: each.name for each in self.desk.teacher.classes()}
        return Picker(tr("Class"), names, group.id, choose)
