"""Settings, a section at a time: the learner's own choices, and this computer's."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.window.bridge import background, exclusively, in_turn
from desktop.window.dialogs import (
    choose_file,
    choose_folder,
    choose_save,
    confirm,
    tell_problem,
)
from desktop.window.language import tr
from desktop.window.layouts import Flow, Item, add, clear, column, row
from desktop.window.messages import explain, problems
from desktop.window.pages.learners import LevelChoice, NewLearner, age_bands
from desktop.window.pages.setup import get_selected_tier, tier_names
from desktop.window.pins import choose_pin
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Card, Choice, Page, button, field, label
from engine.memory.records import Mode


def _card(title: str, *items: Item, note: str = "") -> Card:
    notes = [label(note, "small")] if note else []
    return Card(label(title, "strong"), *items, *notes, gap=6)


class SettingsPage(Page):
    def __init__(self, visit: Visit) -> None:
        super().__init__(tr("Settings"), widest=820)
        self._visit, self._tutor, self._profile = visit, visit.tutor, visit.profile
        names = {
            "me": tr("My lessons"),
            "look": tr("Display"),
            "voice": tr("Voice"),
            "models": tr("Models"),
            "data": tr("My data"),
        }
        self.sections = Choice(tr("Settings"), names, visit.settings_section, self._open, "tab")
        self.problem, self.saved = Banner(tone="bad"), Banner(tone="good")
        self._cards = column(gap=12)
        self.add(self.sections, self.problem, self.saved, self._cards)
        visit.voice.problem.connect(self.problem.say)
        self._open(visit.settings_section)

    def _open(self, section: str) -> None:
        self._visit.settings_section = section
        self.problem.say("")
        self.saved.say("")
        clear(self._cards)
        add(self._cards, *getattr(self, f"_{section}")())

    def _change(self, name: str, value: object) -> None:
        with problems(self.problem.say):
            self._tutor.change(self._tutor.settings.but(**{name: value}))
            self._visit.changed.emit()

    def _change_learner(self, name: str, value: Any) -> None:
        in_turn(self, lambda: self._profile.change(**{name: value}), failed=self.problem.say)

    def _setting(self, name: str, title: str, *items: Item, note: str = "") -> Card:
        locked = name in self._tutor.policy.locked
        card = _card(title, *items, note=tr("Set by your school") if locked else note)
        card.setDisabled(locked)
        return card

    def _choice(self, name: str, title: str, options: Mapping[Any, str], note: str = "") -> Card:
        chosen = getattr(self._tutor.settings, name)
        choice = Choice(title, options, chosen, partial(self._change, name))
        return self._setting(name, title, choice, note=note)

    def _me(self) -> Iterator[QWidget]:
        profile, change = self._profile, self._change_learner
        modes = {Mode.COACH: tr("Coach"), Mode.IMMERSION: tr("Immersion")}
        yield _card(
            tr("Corrections"),
            Choice(tr("Corrections"), modes, profile.mode, partial(change, "mode")),
            note=tr("Coach shows a card after each reply. Immersion waits until the review."),
        )
        yield _card(tr("Level"), LevelChoice(profile.level, partial(change, "level")))
        ages = Choice(tr("Age"), age_bands(), profile.age_band, partial(change, "age_band"))
        yield _card(tr("Age"), ages)

    def _look(self) -> Iterator[QWidget]:
        system = {"system": tr("Like the computer")}
        yield self._choice(
            "language", "Language · 语言", system | {"en": "English", "zh": "简体中文"}
        )
        yield self._choice(
            "theme", tr("Colours"), system | {"light": tr("Day"), "dark": tr("Night")}
        )
        sizes = {scale: f"{scale:.0%}" for scale in (0.9, 1.0, 1.15, 1.3, 1.5, 2.0)}
        yield self._choice("text_scale", tr("Text size"), sizes)

    def _voice(self) -> Iterator[QWidget]:
        from desktop.window.voice.settings import VoiceSettings

        yield Card(VoiceSettings(self._visit.voice))

    def _models(self) -> Iterator[QWidget]:
        state = Banner("", "warn", button(tr("Get them"), partial(self._visit.go, "setup")))
        store, missing = self._tutor.store, tr("Not installed: {models}")

        def show(entries: list[Any]) -> None:
            names = ", ".join(entry.title for entry in entries)
            state.say(missing.format(models=names) if names else "")

        background(state, partial(store.missing, not self._tutor.policy.voice_off), show, state.say)
        yield state
        yield self._create_upgrade_banner()
        note = tr("Standard needs 8 GB of memory. Light needs 4 GB, and is quicker.")
        selected_tier = get_selected_tier(self._tutor)
        tiers = Choice(tr("Size"), tier_names(), selected_tier, partial(self._change, "tier"))
        yield self._setting("tier", tr("Size"), tiers, note=note)
        title = tr("Your own language model")
        yield self._own("language_model", title, partial(choose_file, self, title, "GGUF (*.gguf)"))
        title = tr("Your own speech recogniser")
        yield self._own("recogniser", title, partial(choose_folder, self, title))
        yield self._server()

    def _create_upgrade_banner(self) -> Banner:
        store = self._tutor.store
        banner = Banner("", "info", button(tr("Upgrade"), partial(self._visit.go, "setup")))
        text = tr("A better model is available: {models}. After you get it, start Greenroom again.")

        def show_upgrades(entries: list[Any]) -> None:
            titles = ", ".join(entry.title for entry in entries)
            banner.say(text.format(models=titles) if titles else "")

        get_upgrades = partial(store.get_upgrades, not self._tutor.policy.voice_off)
        background(banner, get_upgrades, show_upgrades, banner.say)
        return banner

    def _own(self, name: str, title: str, ask: Callable[[Callable[[Path], None]], None]) -> Card:
        from models.store import ModelStore

        def chosen(path: Path) -> None:
            role = name.removesuffix("_model")
            check = partial(ModelStore(**{name: path}).path, role)  # type: ignore[arg-type]
            background(self, check, lambda _: self._change(name, path), self.problem.say)

        path = getattr(self._tutor.settings, name)
        actions = [button(tr("Choose…"), partial(ask, chosen))]
        actions += [button(tr("Remove"), partial(self._change, name, None))] if path else []
        shown = label(str(path or tr("None: Greenroom uses its own.")), "muted")
        return self._setting(name, title, row(shown, *actions, grow=0))

    def _server(self) -> Card:
        def save() -> None:
            from models.server import check_address

            text = address.text().strip()
            try:
                if text:
                    check_address(text)
            except ValueError as error:
                problem.say(explain(error))
            else:
                self._change("server", text or None)

        title, problem = tr("School server"), Banner(tone="bad")
        address = field(title, self._tutor.settings.server or "", tr("Off"))
        address.returnPressed.connect(save)
        note = tr("For very slow computers. The server sees the lines of each lesson.")
        line = row(address, button(tr("Save"), save), grow=0)
        return self._setting("server", title, line, problem, note=note)

    def _data(self) -> Iterator[QWidget]:
        profile, visit = self._profile, self._visit
        if profile.is_guest:
            keep = button(tr("Keep my progress"), self._keep, "primary", "save")
            actions = [] if self._tutor.policy.guest_only else [Flow(keep)]
            yield _card(tr("A guest's lesson is not saved."), *actions)
            return
        note = tr("A PIN keeps classmates out of your lessons. It does not encrypt your file.")
        title = tr("Change the PIN") if profile.has_pin else tr("Set a PIN")
        pins = [button(title, partial(choose_pin, self, title, note, self._set_pin, self._reopen))]
        if profile.has_pin:
            remove = partial(in_turn, self, partial(self._set_pin, ""), self._reopen)
            pins.append(button(tr("Remove"), remove))
        yield _card(tr("PIN"), Flow(*pins), note=note)
        transcripts = QCheckBox(tr("Keep whole conversations"))
        transcripts.setChecked(profile.keep_transcripts)
        transcripts.toggled.connect(partial(self._change_learner, "keep_transcripts"))
        note = tr(
            "When this is off, only each lesson's review is kept. Turning it off erases them."
        )
        yield _card(tr("Transcripts"), transcripts, note=note)
        ask = partial(choose_save, self, tr("Export"), f"{visit.name}.json", self._export)
        note = tr("On the other computer, choose “Import a learner” on the first page.")
        export = button(tr("Export…"), ask, icon="download")
        yield _card(tr("Move to another computer"), Flow(export), note=note)
        forget = button(tr("Forget me"), self._ask_to_forget, "danger", "trash-2")
        note = tr("To forget one lesson, open it on the Progress page.")
        yield _card(tr("Forget"), Flow(forget), note=note)

    def _keep(self) -> None:
        NewLearner(self, self._tutor, self._reopen, self._profile)

    def _set_pin(self, pin: str) -> None:
        self._profile.change(pin=pin)

    def _reopen(self, _: object) -> None:
        self._open("data")

    def _export(self, path: Path) -> None:
        def write() -> None:
            from engine.memory.transfer import write_export

            write_export(self._profile, path)

        saved = tr("Saved as {file}").format(file=path)
        in_turn(self, write, lambda _: self.saved.say(saved), self.problem.say)

    def _ask_to_forget(self) -> None:
        name, profile, profiles = self._visit.name, self._profile, self._tutor.profiles

        def erase() -> None:
            # The learner is in, so they have given their PIN.
            profile.change(pin="")
            profile.close()
            profiles.forget(name)

        def leave(problem: str | None) -> None:
            self._visit.go("learners")
            if problem:
                tell_problem(window, problem)

        window = self.window()
        begin = partial(exclusively, window, erase, leave, leave)
        title = tr("Forget {name}?").format(name=name)
        text = tr("Every lesson, correction and word is erased from this computer, for good.")
        confirm(self, title, text, tr("Forget"), begin, danger=True)
