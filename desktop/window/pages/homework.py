"""The pupil's side of an assignment: opening it, its card on the home page, and handing in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.window.bridge import background, in_turn
from desktop.window.dialogs import Dialog, choose_file, confirm
from desktop.window.language import day, language, tr
from desktop.window.layouts import Flow, add, clear, column, row
from desktop.window.pages.hand_in import HandInDialog
from desktop.window.pages.scenes import choose
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Card, Picker, button, glyph, label
from engine.school.documents import AssignmentFile, Seat
from engine.school.enrolment import Homework
from engine.school.pupil import Offer, Satchel


@dataclass(frozen=True)
class Work:
    homework: Homework
    seat: Seat
    completed_scene_ids: set[str]


def _satchel(visit: Visit) -> Satchel:
    return Satchel(visit.profile, visit.tutor.policy)


def read_homework(visit: Visit) -> list[Work]:
    """Newest first. It reads the learner's file, so it is not for the window's thread."""
    if visit.profile.is_guest:
        return []
    satchel = _satchel(visit)
    return [
        Work(homework, seat, satchel.get_completed_scene_ids(homework))
        for homework in satchel.homework()
        if (seat := satchel.seat(homework.assignment))
    ]


class HomeworkCard(Card):
    def __init__(self, visit: Visit, works: list[Work], changed: Callable[[], object]) -> None:
        self._visit, self._works, self._changed, self._details = visit, works, changed, column()
        titles = {at: work.homework.assignment.title for at, work in enumerate(works)}
        title: QWidget = label(titles[0], "heading")
        if len(works) > 1:
            title = Picker(tr("Assignment"), titles, 0, self._show)
        heading = row(glyph("clipboard-list", "info", 22), title, grow=1)
        super().__init__(heading, self._details, tone="info")
        self._show(0)

    def _show(self, at: int) -> None:
        visit, work = self._visit, self._works[at].homework
        assignment, scenes = work.assignment, Flow()
        facts = [assignment.class_name, self._works[at].seat.label]
        facts += [tr("Due {day}").format(day=day(assignment.due))] if assignment.due else []
        done = self._works[at].completed_scene_ids
        onward = next((scene for scene in assignment.scenes if scene not in done), None)
        for scene in assignment.scenes:
            local_id = work.get_playable_scene_id(scene)
            text, icon = visit.scene_title(local_id), "play"
            if scene in done:
                text, icon = tr("{scene}: done").format(scene=text), "circle-check"
            start = partial(choose, self, visit, local_id)
            scenes.addWidget(
                made := button(text, start, "primary" if scene == onward else "plain", icon)
            )
            made.setEnabled(local_id in visit.tutor.shelf.ids())
        hand_in = partial(self._preview_report, work)
        actions = Flow(
            button(tr("Hand in…"), hand_in, "quiet" if onward else "primary", "send"),
            button(tr("Put away"), partial(self._put_away, work), "quiet", "x"),
        )
        clear(self._details)
        note = [label(assignment.note)] if assignment.note else []
        add(self._details, label("  ·  ".join(facts), "muted"), *note, scenes, actions)

    def _preview_report(self, homework: Homework) -> None:
        create_draft = partial(_satchel(self._visit).create_draft, homework)
        in_turn(self, create_draft, partial(HandInDialog, self, self._visit, homework))

    def _put_away(self, work: Homework) -> None:
        def put_away() -> None:
            in_turn(self, partial(_satchel(self._visit).put_away, work), lambda _: self._changed())

        text = tr("Your lessons are kept. Open the file again to bring the assignment back.")
        confirm(self, tr("Put this assignment away?"), text, tr("Put away"), put_away)


def open_assignment(parent: QWidget, visit: Visit, done: Callable[[], object]) -> None:
    def read(path: Path) -> None:
        work = partial(Offer.read, path, visit.tutor.policy)
        background(parent, work, lambda offer: _offer(parent, visit, offer, done))

    kinds = tr("Assignment") + f" (*{AssignmentFile.SUFFIX})"
    choose_file(parent, tr("Open an assignment"), kinds, read)


def _offer(parent: QWidget, visit: Visit, offer: Offer, done: Callable[[], object]) -> None:
    assignment, tutor, satchel = offer.file.assignment, visit.tutor, _satchel(visit)
    seats, known = {seat.id: seat for seat in offer.file.seats}, satchel.known_seat(offer)
    question = tr("Which name on the class list is yours?")
    names = {"": tr("Choose your name")} | {key: seat.label for key, seat in seats.items()}
    picker = Picker(question, names, known.id if known else "")
    shared = {scene.id: scene.title.text(language()) for scene in offer.scenes}
    scenes = [shared.get(scene) or visit.scene_title(scene) for scene in assignment.scenes]
    dialog = Dialog(parent, f"{assignment.class_name}: {assignment.title}")
    dialog.add(label(tr("Scenes: {titles}").format(titles=", ".join(scenes))))
    if offer.cards:
        count = len({kind for file in offer.cards for kind in file.cards})
        dialog.add(label(tr("Your teacher's rule cards: {count}").format(count=count)))
    has_changed_key, fingerprint = satchel.has_changed_key(offer), offer.file.key_fingerprint
    if fingerprint:
        dialog.add(label(tr("Class key: {key}").format(key=fingerprint), "muted"))
    if has_changed_key or satchel.has_duplicate_class_name(offer):
        warning = tr(
            "This file may not be from your teacher. Whoever made it can read what you hand in. "
            "Ask your teacher first."
        )
        dialog.add(Banner(warning, "warn"))
    trust_key = QCheckBox(tr("My teacher has checked the class key"), dialog)
    trust_key.setVisible(has_changed_key)
    allow_reset = QCheckBox(tr("Let my teacher reset my PIN if I forget it"))
    advice = tr("Tick this only if your teacher gave you the file.")
    dialog.add(trust_key, label(question, "strong"), picker, allow_reset, label(advice, "muted"))

    def show_stored_consent() -> None:
        # Consent covers one reset code, so it does not carry over to another row.
        seat = seats.get(picker.value)
        allow_reset.setChecked(bool(seat and satchel.is_pin_reset_allowed(offer, seat)))

    def enrol_learner(seat: Seat, allow_pin_reset: bool, trust_new_key: bool) -> None:
        satchel.accept(
            offer,
            seat,
            tutor.shelf,
            tutor.cards,
            allow_pin_reset=allow_pin_reset,
            trust_new_key=trust_new_key,
        )
        tutor.refresh()

    def accept() -> None:
        if picker.value:
            choices = seats[picker.value], allow_reset.isChecked(), trust_key.isChecked()
            dialog.attempt(partial(enrol_learner, *choices), lambda _: done())
        else:
            dialog.complain(tr("Choose your name first."))

    show_stored_consent()
    picker.currentIndexChanged.connect(show_stored_consent)
    dialog.ask(tr("Open"), accept)
