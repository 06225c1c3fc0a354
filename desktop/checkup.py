"""The doctor's checks. Each runs the real thing, and none keeps anything or plays a sound."""

import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from desktop.first_run import describe_upgrades, ensure_models, full_set_up
from engine.errors import PLAIN_ERRORS, TutorError
from engine.events import Event, Notice, Reply
from engine.lines import Line
from engine.tutor import Tutor
from models.catalogue import TEXT_ROLES, VOICE_ROLES
from models.machine import remembered
from models.manifest import State
from models.progress import megabytes

SENTENCE = "I would like a room for two nights, please."
LITTLE_ROOM = 50e6
Status = Literal["ok", "warning", "fault", "skipped"]
Results = Iterator[tuple[Status, str]]


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    detail: str


def checkup() -> Iterator[Finding]:
    try:
        tutor = Tutor()
        if full_set_up():
            yield from _run("set-up", lambda: _set_up(tutor))
    except PLAIN_ERRORS as error:
        yield Finding("settings", "fault", str(error))
        return
    with closing(tutor):
        doctor = _Doctor(tutor)
        for check in doctor.checks:
            yield from _run(check.__name__, check)


def _run(name: str, check: Callable[[], Results]) -> Iterator[Finding]:
    try:
        for status, detail in check():
            yield Finding(name, status, detail)
    except (*PLAIN_ERRORS, ImportError) as error:
        yield Finding(name, "fault", str(error))


def _set_up(tutor: Tutor) -> Results:
    ensure_models(tutor.store, voice=not tutor.policy.voice_off)
    yield from ()


class _Doctor:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor = tutor
        self._usable: set[str] = set()
        self._line = Line(SENTENCE)
        self.checks = (
            self.computer,
            self.models,
            self.storage,
            self.scenes,
            self.window,
            self.audio,
            self.voice,
            self.answer,
        )

    def computer(self) -> Results:
        store = self._tutor.store
        machine = remembered(store.folder)
        uses_fallback = store.entry("language") != store.get_tier_entry("language")
        if machine.tier == "light" and store.tier == "standard" and not uses_fallback:
            yield "warning", f"{machine}. The light tier would answer sooner than {store.tier}."
        else:
            yield "ok", f"{machine}. The {store.tier} tier is in use."

    def models(self) -> Results:
        store = self._tutor.store
        for role in TEXT_ROLES + (() if self._tutor.policy.voice_off else VOICE_ROLES):
            state = None if role in store.named else store.find(store.entry(role), thorough=True)[0]
            try:
                path = store.path(role)
            except PLAIN_ERRORS as error:
                optional = role in VOICE_ROLES and state is State.MISSING
                yield ("warning", f"{error} Typing works.") if optional else ("fault", str(error))
                continue
            if state is State.DAMAGED:
                yield "fault", store.explain(store.entry(role), state, path)
            else:
                self._usable.add(role)
                yield "ok", f"{role}: {path}"
        if notice := describe_upgrades(store, not self._tutor.policy.voice_off):
            yield "warning", notice

    def storage(self) -> Results:
        home = self._tutor.home
        if self._tutor.policy.guest_only:
            yield "ok", "Guests only: nothing is saved."
            return
        nearest = next(folder for folder in (home, *home.parents) if folder.exists())
        try:
            with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
                file.write(bytes(1 << 16))
        except OSError as error:
            raise TutorError(f"Lessons cannot be saved in {home}: {error.strerror}.") from None
        free = shutil.disk_usage(nearest).free
        yield "ok" if free > LITTLE_ROOM else "warning", f"{home}, with {megabytes(free)} free"

    def scenes(self) -> Results:
        shelf, cards = self._tutor.shelf, self._tutor.cards
        count = len(shelf.scenes())
        yield "ok" if count else "fault", f"{count} scenes and {len(cards.kinds())} rule cards"
        for problem in (*shelf.problems, *cards.problems):
            yield "warning", str(problem)

    def window(self) -> Results:
        try:
            from PySide6.QtCore import QLibraryInfo, QPluginLoader, qVersion

            import desktop.window.app  # noqa: F401
        except ImportError as error:
            yield "warning", f"The window cannot open ({error}). The command line works."
            return
        # Qt aborts the process if it starts without this plug-in, so it is only loaded.
        names = {"win32": "qwindows.dll", "darwin": "libqcocoa.dylib"}
        name = names.get(sys.platform, "libqxcb.so")
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        loader = QPluginLoader(str(plugins / "platforms" / name))
        if loader.load():
            yield "ok", f"Qt {qVersion()}"
        else:
            yield "warning", f"The window cannot open: {loader.errorString()}"

    def audio(self) -> Results:
        if self._tutor.policy.voice_off:
            yield "skipped", "Your school has turned voice off."
            return
        from desktop.audio.devices import loudspeakers, microphones

        for noun, names in ("microphone", microphones()), ("loudspeaker", loudspeakers()):
            yield ("ok", f"{noun}: {names[0]}") if names else ("warning", f"No {noun} was found.")

    def voice(self) -> Results:
        if not self._usable.issuperset(VOICE_ROLES):
            yield "skipped", "Nothing was spoken or heard."
            return
        from rapidfuzz import fuzz

        from engine.voice.voice import Voice

        with closing(Voice(self._tutor.store)) as voice:
            voice.echo_canceller()
            start = time.perf_counter()
            sound = voice.speak(SENTENCE)
            yield "ok", f'Spoke "{SENTENCE}" {_since(start)}'
            start = time.perf_counter()
            line = voice.hear(sound)
        if not line or fuzz.ratio(line.text.lower(), SENTENCE.lower()) < 70:
            raise TutorError(f'Speech recognition is wrong: it heard "{line and line.text}".')
        self._line = line
        yield "ok", f'Heard "{line.text}" {_since(start)}'

    def answer(self) -> Results:
        if not self._usable.issuperset(TEXT_ROLES):
            yield "skipped", "No line was answered."
            return
        tutor = self._tutor
        errors, replies = [], []

        def note(event: Event) -> None:
            if isinstance(event, Notice) and event.kind == "error":
                errors.append(event.text)
            elif isinstance(event, Reply) and event.turn:
                replies.append(f'"{event.text}" {_since(start)}')

        tutor.load()
        scenes = tutor.shelf.ids()
        scene = "hotel_checkin" if "hotel_checkin" in scenes else scenes[0]
        with closing(tutor.start(scene, tutor.profiles.guest(), note)) as session:
            session.wait()
            start = time.perf_counter()
            session.say(self._line)
            session.wait()
        if errors or not replies:
            raise TutorError(errors[0] if errors else "The character did not answer.")
        by = f" through {tutor.settings.server}" if tutor.settings.server else ""
        yield "ok", f"Answered {replies[0]}{by}"


def _since(start: float) -> str:
    return f"in {time.perf_counter() - start:.1f} s"
