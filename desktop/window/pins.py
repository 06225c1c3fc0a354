"""The dialogs for a PIN, a learner's or the teacher's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.bridge import Result
from desktop.window.dialogs import Dialog
from desktop.window.language import tr
from desktop.window.layouts import column
from desktop.window.widgets import field, label
from engine.tutor import Tutor


def ask_pin(
    parent: QWidget,
    title: str,
    name: str,
    unlock: Callable[[str], Result],
    done: Callable[[Result], object],
    forgotten: Callable[[], object] | None = None,
) -> None:
    def enter() -> None:
        typed = pin.text()
        pin.clear()
        dialog.attempt(partial(unlock, typed), done)

    pin = field(name, secret=True)
    dialog = Dialog(parent, title, column(label(name, "strong"), pin, gap=2), width=420)
    if forgotten:
        dialog.add_button(tr("Forgot your PIN?"), dialog.reject, "quiet").clicked.connect(forgotten)
    dialog.ask(tr("Open"), enter)


def choose_pin(
    parent: QWidget,
    title: str,
    why: str,
    keep: Callable[..., Result],
    done: Callable[[Result], object],
    ask_old: bool = False,
) -> None:
    """`keep` is given the new PIN, and then the old one if that was asked for."""

    def save() -> None:
        *old, new, again = (box.text() for box in boxes)
        if not new or new != again:
            dialog.complain(tr("Type the same PIN in both boxes."))
        else:
            dialog.attempt(partial(keep, new, *old), done)

    names = [tr("Present PIN")] * ask_old + [tr("New PIN"), tr("New PIN again")]
    boxes = [field(name, secret=True) for name in names]
    dialog = Dialog(parent, title, label(why, "muted"), width=420)
    dialog.add(*(column(label(box.accessibleName(), "strong"), box, gap=2) for box in boxes))
    dialog.ask(tr("Save"), save)


def reset_pin(parent: QWidget, tutor: Tutor, name: str, done: Callable[[], object]) -> None:
    """Calls `done` once the learner has no PIN."""
    from engine.school.pupil import reset_forgotten_pin

    def reset() -> None:
        work = partial(reset_forgotten_pin, tutor.profiles, name, code.text())
        dialog.attempt(work, lambda _: done())

    by_school = bool(tutor.policy.teacher_pin)
    advice = (
        tr("Ask your teacher to type the teacher's PIN here, or to give you your reset code.")
        if by_school
        else tr("If you let your teacher reset your PIN, ask them for your reset code.")
    )
    code = field(tr("Reset code"), placeholder=tr("Reset code"), secret=by_school)
    dialog = Dialog(parent, tr("Forgot your PIN?"), label(advice), code)
    dialog.ask(tr("Remove my PIN"), reset)
