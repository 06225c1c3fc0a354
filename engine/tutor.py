"""Everything that outlives a lesson. It is cheap to make: models load when first needed."""

import threading
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.school.policy import data_folder, load_policy
from engine.settings import Settings

if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.correction.corrector import Corrector
    from engine.events import Event
    from engine.lesson import Lesson
    from engine.memory.profile import Profile
    from engine.memory.profiles import Profiles
    from engine.runtime import Runtime
    from engine.safety.care_message import CareMessage
    from engine.safety.classifier import SafetyClassifier
    from engine.session import OnEvent, Session
    from models.store import ModelStore
    from scenes.cards import Cards
    from scenes.schema import Scene
    from scenes.shelf import Shelf

_MODEL_SETTINGS = ("tier", "language_model", "server")


class Tutor:
    def __init__(self, home: Path | None = None, runtime: "Runtime | None" = None) -> None:
        self.policy = load_policy()
        self.home = home or data_folder(self.policy)
        self._chosen = Settings.load(self.home)
        self.settings = self.policy.apply(self._chosen)
        self._runtime, self._loading = runtime, threading.Lock()
        self._state_lock = threading.RLock()
        """Guards `settings`, `_store` and `_runtime`. It is never held while models load."""
        self._store: ModelStore | None = None
        self._session: Session | None = None
        self._last_learner = ""

    def change(self, settings: Settings, *, save: bool = True) -> None:
        """What the school has fixed stays fixed, and is not saved as the user's own choice."""
        locked = {name: getattr(self._chosen, name) for name in self.policy.locked}
        chosen = settings.but(**locked)
        if save:
            chosen.save(self.home)
        with self._state_lock:
            previous_key = self._get_model_key()
            self._chosen, self.settings = chosen, self.policy.apply(chosen)
            self._store = None
            if self._get_model_key() != previous_key:
                self._runtime = None

    def _get_model_key(self) -> tuple[object, ...]:
        return tuple(getattr(self.settings, name) for name in _MODEL_SETTINGS)

    def refresh(self) -> None:
        """Reads the teacher's scenes and cards again."""
        with self._state_lock:
            for name in ("shelf", "cards"):
                vars(self).pop(name, None)
            if self._runtime:
                self._runtime.corrector.cards = self.cards

    @cached_property
    def shelf(self) -> "Shelf":
        from scenes.shelf import Shelf

        return Shelf(self.home / "scenes", self.policy.allowed_scenes)

    @cached_property
    def cards(self) -> "Cards":
        from scenes.cards import Cards

        return Cards(self.home / "cards")

    @cached_property
    def profiles(self) -> "Profiles":
        from engine.memory.profiles import Profiles

        return Profiles(self.home, self.policy)

    @property
    def store(self) -> "ModelStore":
        from models.store import ModelStore

        with self._state_lock:
            if self._store is None:
                chosen, downloads = self.settings, not self.policy.no_downloads
                self._store = ModelStore(
                    chosen.tier, chosen.mirror, chosen.language_model, chosen.recogniser, downloads
                )
            return self._store

    @property
    def corrector(self) -> "Corrector":
        return self.load().corrector

    @property
    def safety(self) -> "SafetyClassifier":
        """Works while the other models are loading, and when they are missing."""
        from engine.safety.classifier import SafetyClassifier, load_text_classifier

        if runtime := self._runtime:
            return SafetyClassifier(runtime.classifier, runtime.safety_verifier)
        return SafetyClassifier(load_text_classifier())

    def find_care_message(self, text: str) -> "CareMessage | None":
        """For learner input that is not a lesson's turn. Returns None for ordinary `text`."""
        from engine.safety.care_message import find_care_message

        return find_care_message(text, self.safety, self.policy)

    def load(self) -> "Runtime":
        """Blocks until the text models of the current settings are loaded."""
        from engine.runtime import Runtime

        with self._loading:
            while True:
                with self._state_lock:
                    if self._runtime is not None:
                        return self._runtime
                    model_key, store, server = (
                        self._get_model_key(),
                        self.store,
                        self.settings.server,
                    )
                runtime = Runtime.load(store, self.cards, server, self.policy.server_key)
                with self._state_lock:
                    if model_key == self._get_model_key():
                        # `refresh` may have replaced the cards during the load.
                        runtime.corrector.cards = self.cards
                        self._runtime = runtime
                # Outdated models must be freed before the next ones are loaded.
                del runtime

    def start(
        self,
        scene: "str | Scene",
        profile: "Profile",
        on_event: "OnEvent",
        *,
        mode: str | None = None,
        seed: int | None = None,
        topic: str = "",
        journey: str = "",
    ) -> "Session":
        """Opens a new lesson. One that the learner left unfinished is closed with its review."""
        from engine import staging

        chosen = self.shelf.scene(scene) if isinstance(scene, str) else scene
        self._hand_over(profile)
        staged = staging.new_lesson(self, chosen, profile, mode, seed, topic, journey)
        return self._run(*staged, on_event)

    def unfinished(self, profile: "Profile") -> str | None:
        """The scene of a lesson that `resume` would take up."""
        left = profile.unfinished()
        resumable = left and not left.stale and left.lesson.scene in self.shelf.ids()
        return left.lesson.scene if left and resumable else None

    def close_unfinished(self, profile: "Profile") -> None:
        from engine import staging

        staging.close_unfinished(self, profile)

    def resume(
        self, profile: "Profile", on_event: "OnEvent", *, mode: str | None = None
    ) -> "Session | None":
        from engine import staging

        self._hand_over(profile)
        staged = staging.resumed_lesson(self, profile, mode)
        return self._run(*staged, on_event) if staged else None

    def _run(self, lesson: "Lesson", opening: "Iterator[Event]", on_event: "OnEvent") -> "Session":
        from engine.session import Session

        self._session = Session(lesson, cache(lambda: self.load().new_coach()), on_event, opening)
        return self._session

    def close(self) -> None:
        if self._session:
            self._session.close()
            self._session = None

    def _hand_over(self, profile: "Profile") -> None:
        self.close()
        if self._runtime and self._last_learner not in ("", profile.id):
            self._runtime.clear()
        self._last_learner = profile.id
