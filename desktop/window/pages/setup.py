"""First run: brings the models, by download or from a folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from desktop.window.bridge import background, in_turn, on_window_thread
from desktop.window.dialogs import choose_folder
from desktop.window.language import tr
from desktop.window.layouts import Flow, column, holder, row
from desktop.window.messages import problems
from desktop.window.pages.learners import language_switch
from desktop.window.pictures import ScenePicture
from desktop.window.theme import px
from desktop.window.widgets import Banner, Card, Choice, Page, button, field, label, progress_bar
from engine.tutor import Tutor
from models.catalogue import Entry, catalogue
from models.progress import OnProgress, Progress, Stage, megabytes
from models.scheduler import Cancel, Cancelled

_EntriesByVoice = dict[bool, list[Entry]]


def tier_names() -> dict[str | None, str]:
    return {None: tr("Automatic"), "light": tr("Light"), "standard": tr("Standard")}


def get_selected_tier(tutor: Tutor) -> str | None:
    """Returns the key of `tier_names` for the setting, which may name a retired tier."""
    successor = catalogue().retired_tiers.get(tutor.settings.tier or "")
    return successor.name if successor else tutor.settings.tier


class SetupPage(Page):
    finished = Signal()
    language_wanted = Signal(str)

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(widest=660)
        self.setAccessibleName(tr("Set up Greenroom"))
        self._tutor, self._cancel = tutor, Cancel()
        self._missing: _EntriesByVoice = {}
        self._upgrades: _EntriesByVoice = {}
        downloads = tutor.store.downloads
        self._summary = label(tr("Measuring this computer…"), "strong")
        self.voice = QCheckBox(tr("Listen and speak, too (typing works without it)"))
        self.voice.setChecked(not tutor.policy.voice_off)
        self.voice.setHidden(tutor.policy.voice_off or not downloads)
        self.voice.toggled.connect(self._describe)
        self.upgrade = QCheckBox(tr("Get the better model, too"))
        self.upgrade.setChecked(True)
        self.upgrade.hide()
        self.upgrade.toggled.connect(self._describe)
        address = tr("Mirror address")
        self.mirror = field(address, tutor.settings.mirror or "", f"{address}  https://…")
        self.mirror.setHidden(not tutor.settings.mirror)
        self.download = button(tr("Download"), self._download, "primary", "download")
        folder = button(tr("Import from a folder…"), self._import, "plain", "folder-open")
        mirror = button(tr("Use a mirror"), self._offer_mirror, "quiet", "globe")
        later = button(tr("Not now"), self.finished.emit, "quiet")
        actions = Flow(*([self.download, folder, mirror] if downloads else [folder]), later)
        sizes = Choice(tr("Size"), tier_names(), get_selected_tier(tutor), self._choose_tier)
        self._offer = holder(
            column(
                self._summary,
                *([] if "tier" in tutor.policy.locked else [sizes]),
                self.voice,
                self.upgrade,
                self.mirror,
                actions,
            )
        )
        self._step, self._bar = label(role="strong"), progress_bar(tr("Progress"), 0, 1000)
        self.stop = button(tr("Cancel"), self.shut)
        self._work = holder(column(self._step, row(self._bar, self.stop, gap=12, grow=0)))
        self._work.hide()
        self.problem = Banner(tone="bad")
        self._switch = language_switch(self.language_wanted.emit)
        about = tr("Your tutor lives on this computer. Set it up once, and it needs no internet.")
        self.spread()
        self.add(
            None,
            ScenePicture("welcome", "female", px(110)),
            column(
                row(label(tr("Welcome to Greenroom"), "title"), self._switch, grow=0),
                label(about, "muted"),
                gap=2,
            ),
            Card(self._offer, self._work),
            self.problem,
            None,
        )
        self._survey()

    def shut(self) -> None:
        self._cancel()

    def _survey(self, leave_when_ready: bool = False) -> None:
        store = self._tutor.store

        def surveyed(found: tuple[str, _EntriesByVoice, _EntriesByVoice]) -> None:
            self._tier, self._missing, self._upgrades = found
            self.upgrade.setVisible(store.downloads and bool(self._upgrades[True]))
            self.download.setEnabled(True)
            self._describe()
            if leave_when_ready and not self._missing[False]:
                self.finished.emit()
            elif leave_when_ready:
                names = ", ".join(entry.title for entry in self._missing[False])
                self.problem.say(tr("Still missing: {models}").format(models=names))

        def survey() -> tuple[str, _EntriesByVoice, _EntriesByVoice]:
            missing = {voice: store.missing(voice) for voice in (False, True)}
            return store.tier, missing, {voice: store.get_upgrades(voice) for voice in missing}

        self.download.setEnabled(False)
        in_turn(self, survey, surveyed, self._failed)

    def _get_downloads(self) -> list[Entry]:
        voice = self.voice.isChecked()
        return self._missing[voice] + (self._upgrades[voice] if self.upgrade.isChecked() else [])

    def _describe(self) -> None:
        if not self._tutor.store.downloads:
            text = tr("Your school has turned downloads off. Ask your teacher for the model pack.")
        elif self._missing:
            size = sum(entry.download_size for entry in self._get_downloads())
            text = tr("Models for this computer: {tier}, about {size}").format(
                tier=tier_names().get(self._tier, self._tier), size=megabytes(size)
            )
        else:
            return
        self._summary.setText(text)

    def _offer_mirror(self) -> None:
        self.mirror.show()
        self.mirror.setFocus()

    def _change(self, name: str, value: str | None) -> bool:
        with problems(self.problem.say):
            if value != getattr(self._tutor.settings, name):
                self._tutor.change(self._tutor.settings.but(**{name: value}))
            return True
        return False

    def _choose_tier(self, tier: str | None) -> None:
        if self._change("tier", tier):
            self._survey()

    def _download(self) -> None:
        if self._change("mirror", self.mirror.text().strip() or None):
            self._run(partial(self._tutor.store.fetch, self._get_downloads()))

    def _import(self) -> None:
        def chosen(path: Path) -> None:
            self._run(partial(self._tutor.store.import_folder, path))

        choose_folder(self, tr("Choose the folder with the models"), chosen)

    def _run(self, install: Callable[[OnProgress, Cancel], object]) -> None:
        cancel = self._cancel = Cancel()
        report = on_window_thread(self, self._progress)

        def work() -> bool:
            try:
                install(report, cancel)
            except Cancelled:
                return False
            return True

        self.problem.say("")
        self._step.setText(tr("Starting…"))
        self._bar.setValue(0)
        self._set_busy(True)
        background(self, work, self._ended, self._install_failed)

    def _set_busy(self, busy: bool) -> None:
        self._offer.setHidden(busy)
        self._work.setVisible(busy)
        # Another language would build the page again, and so stop the download.
        self._switch.setDisabled(busy)

    def _progress(self, progress: Progress) -> None:
        steps = {
            Stage.WAIT: tr("Waiting for another Greenroom window…"),
            Stage.DOWNLOAD: tr("Downloading {model}…"),
            Stage.COPY: tr("Copying {model}…"),
            Stage.CONVERT: tr("Preparing {model}…"),
        }
        step = steps.get(progress.stage, tr("Checking {model}…")).format(model=progress.entry.title)
        self._step.setText(f"{progress.overall:.0%}  ·  {step}")
        self._bar.setValue(round(progress.overall * 1000))

    def _ended(self, complete: bool) -> None:
        self._set_busy(False)
        self._survey(leave_when_ready=complete)

    def _install_failed(self, message: str) -> None:
        self._failed(message)
        self.mirror.setVisible(self._tutor.store.downloads)
        self._survey()

    def _failed(self, message: str) -> None:
        self._set_busy(False)
        self.problem.say(message)
