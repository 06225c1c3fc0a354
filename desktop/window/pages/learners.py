"""Who is learning: a learner, with their PIN, a new learner, or a guest."""

import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.window import crash
from desktop.window.bridge import exclusively
from desktop.window.dialogs import Dialog, choose_file
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, column, row
from desktop.window.messages import explain
from desktop.window.pictures import Picture
from desktop.window.pins import ask_pin, reset_pin
from desktop.window.theme import px
from desktop.window.widgets import Banner, Choice, Page, Tile, button, field, label
from engine.memory.profile import Profile
from engine.memory.records import AgeBand
from engine.tutor import Tutor
from scenes.levels import Level

ANIMALS = ("fox", "panda", "tiger-face", "koala", "rabbit-face", "frog", "lion", "cat-face", "owl")


def avatar(name: str, side: int) -> Picture:
    """The same name always gets the same animal."""
    if not name:
        return Picture("waving-hand", side, 200)
    number = zlib.crc32(name.encode())
    return Picture(ANIMALS[number % len(ANIMALS)], side, number % 360)


def age_bands() -> dict[AgeBand, str]:
    return {AgeBand.CHILD: tr("Under 13"), AgeBand.TEEN: tr("13 to 17"), AgeBand.ADULT: tr("Adult")}


def language_switch(choose: Callable[[str], object]) -> QWidget:
    """Offers the other language in its own words, for someone who cannot read this one."""
    other, its_name = ("en", "English") if language() == "zh" else ("zh", "中文")
    return button(its_name, partial(choose, other), "quiet", "languages")


class LevelChoice(QWidget):
    def __init__(self, level: Level, on_change: Callable[[Level], object] = lambda _: None) -> None:
        super().__init__()
        meanings = {
            Level.A1: tr("I know a few words and short sentences."),
            Level.A2: tr("I can talk about simple, everyday things."),
            Level.B1: tr("I can tell a story and give my opinion."),
            Level.B2: tr("I can explain, discuss and negotiate."),
            Level.C1: tr("I speak freely about almost anything."),
        }
        names = (
            tr("Beginner"),
            tr("Elementary"),
            tr("Intermediate"),
            tr("Confident"),
            tr("Advanced"),
        )
        meaning = label(meanings[level], "muted")

        def changed(chosen: Level) -> None:
            meaning.setText(meanings[chosen])
            on_change(chosen)

        options = {one: f"{name}\n{one}" for one, name in zip(Level, names, strict=True)}
        self.choice = Choice(tr("Level"), options, level, changed)
        for one, made in self.choice.buttons.items():
            made.setAccessibleName(one)
            made.setAccessibleDescription(meanings[one])
            made.setMinimumWidth(px(84))
        self.setLayout(column(self.choice, meaning, gap=4))


class NewLearner(Dialog):
    """Makes a learner from nothing, or from a guest who wants to keep their lessons."""

    def __init__(
        self,
        parent: QWidget,
        tutor: Tutor,
        done: Callable[[Profile], object],
        guest: Profile | None = None,
    ) -> None:
        self.name = field(tr("Name"), placeholder=tr("Your name or nickname"))
        self.pin = field(tr("PIN (optional)"), placeholder=tr("PIN (optional)"), secret=True)
        self.level = LevelChoice(guest.level if guest else Level.A2)
        self.age = Choice(tr("Age"), age_bands(), guest.age_band if guest else AgeBand.TEEN)
        super().__init__(parent, tr("Keep my progress") if guest else tr("New learner"), width=640)
        self.add(row(self.name, self.pin, grow=0))
        self.add(label(tr("How is your English?"), "strong"), self.level)
        self.add(label(tr("How old are you?"), "strong"), self.age)
        self._tutor, self._done, self._guest = tutor, done, guest
        self.ask(tr("Save") if guest else tr("Start"), self._save)

    def _save(self) -> None:
        name, pin, guest = self.name.text(), self.pin.text() or None, self._guest
        level, age, profiles = self.level.choice.value, self.age.value, self._tutor.profiles
        if not name.strip():
            self.complain(tr("Type a name first."))
            return

        def make() -> Profile:
            if guest is None:
                return profiles.create(name, level, age, pin)
            guest.change(level=level if level != guest.level else None, age_band=age)
            return profiles.keep(guest, name, pin)

        self.attempt(make, self._done)


class LearnersPage(Page):
    opened = Signal(object)
    teacher_wanted = Signal()
    language_wanted = Signal(str)

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(widest=880)
        self.setAccessibleName(tr("Who is learning?"))
        self._tutor = tutor
        self.tiles: dict[str, Tile] = {}
        self.problem = Banner(tone="bad")
        switch = language_switch(self.language_wanted.emit)
        teachers = button(tr("For teachers"), self.teacher_wanted.emit, "quiet", "graduation-cap")
        brand = Picture("greenroom", px(34)), label("Greenroom", "heading", "good", wrap=False)
        self.add(row(*brand, None, switch, *([] if tutor.policy.guest_only else [teachers])))
        self.spread()
        self.add(None, label(tr("Who is learning?"), "title", centre=True), self.problem)
        names = tutor.profiles.names()
        self.problem.say(explain("\n".join(tutor.profiles.problems)))
        for name in names:
            self.tiles[name] = self._tile(name, avatar(name, px(72)), "", partial(self._open, name))
            if cause := crash.cause(tutor.profiles.path(name)):
                go_on = button(tr("Continue"), partial(self._open, name), "primary")
                self.add(Banner(f"{name}: {cause}", "info", go_on))
        self.guest = self._tile(
            tr("Guest"), avatar("", px(72)), tr("Nothing is saved"), self._guest
        )
        tiles = Flow(gap=12, cell=px(150), centred=True)
        self.add(tiles)
        if tutor.policy.guest_only:
            tiles.addWidget(self.guest)
        else:
            picture = Picture("seedling", px(72), 120)
            self.new = self._tile(tr("New learner"), picture, tr("Keeps your progress"), self._new)
            known, others = [*self.tiles.values()], [self.new, self.guest]
            # After a whole class of names, the other two would be out of sight.
            for tile in others + known if len(known) > 8 else known + others:
                tiles.addWidget(tile)
            bring = button(tr("Import a learner…"), self._import, "quiet", "upload")
            self.add(row(None, bring, None))
        private = tr("Everything you say stays on this computer.")
        if tutor.settings.server:
            private = tr("Your lines are sent to your school's server: {address}")
        self.add(
            None, None, label(private.format(address=tutor.settings.server), "small", centre=True)
        )

    def _tile(self, name: str, picture: Picture, note: str, act: Callable[[], object]) -> Tile:
        words = [label(name, "strong", centre=True)]
        words += [label(note, "small", centre=True)] if note else []
        return Tile(name, act, row(None, picture, None), *words, None)

    def _guest(self) -> None:
        self.opened.emit(self._tutor.profiles.guest())

    def _new(self) -> None:
        NewLearner(self, self._tutor, self.opened.emit)

    def _open(self, name: str) -> None:
        profiles = self._tutor.profiles
        exclusively(
            self,
            lambda: None if profiles.has_pin(name) else profiles.open(name),
            lambda profile: self.opened.emit(profile) if profile else self._ask_pin(name),
            self.problem.say,
        )

    def _ask_pin(self, name: str) -> None:
        title, unlock = tr("Hello, {name}!").format(name=name), self._tutor.profiles.open
        forgotten = partial(reset_pin, self, self._tutor, name, partial(self._open, name))
        ask_pin(self, title, tr("PIN"), partial(unlock, name), self.opened.emit, forgotten)

    def _import(self) -> None:
        choose_file(self, tr("Import a learner"), "JSON (*.json)", self._name_import)

    def _name_import(self, path: Path) -> None:
        """An export holds no PIN, and its name may be taken on this computer."""

        def bring(new_name: str, new_pin: str) -> Profile:
            from engine.memory.transfer import import_learner

            return import_learner(self._tutor.profiles, path, new_name or None, new_pin or None)

        def begin() -> None:
            dialog.attempt(partial(bring, name.text().strip(), pin.text()), self.opened.emit)

        name = field(tr("Name"), placeholder=tr("A new name (optional)"))
        pin = field(tr("PIN (optional)"), placeholder=tr("PIN (optional)"), secret=True)
        dialog = Dialog(self, tr("Import a learner"), label(path.name, "muted"), name, pin)
        dialog.ask(tr("Import"), begin)
