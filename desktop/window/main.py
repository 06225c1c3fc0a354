"""The window: which page is shown, and for whom. Pages are imported and built when first wanted."""

import gc
from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QWidget

from desktop.window import bridge, crash, keyboard, language, theme
from desktop.window.dialogs import confirm, confirm_loss
from desktop.window.language import tr
from desktop.window.layouts import discard, row
from desktop.window.pages.learners import LearnersPage
from desktop.window.rail import Rail
from desktop.window.visit import Visit
from engine.errors import PLAIN_ERRORS
from engine.memory.profile import Profile
from engine.tutor import Tutor

if TYPE_CHECKING:
    from desktop.window.lesson.page import Opener
    from desktop.window.teacher.view import TeacherView
    from desktop.window.voice.link import VoiceLink
    from scenes.schema import Scene

SMALLEST = 860, 420
PAGES = ("home", "scenes", "daily", "words", "progress", "settings")
"""Each is a module of `pages`, with a class named after it."""


class MainWindow(QWidget):
    def __init__(self, tutor: Tutor) -> None:
        super().__init__()
        self.tutor = tutor
        self.visit: Visit | None = None
        self.rail: Rail | None = None
        self.page: QWidget | None = None
        self._name, self._closed, self._lacks_models = "", False, False
        self._teacher: TeacherView | None = None
        self._body = row(gap=0)
        self.setLayout(self._body)
        self.setWindowTitle("Greenroom")
        self.setMinimumSize(*SMALLEST)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._dress()
        self.show_learners()

    @cached_property
    def voice(self) -> "VoiceLink":
        from desktop.window.voice.link import VoiceLink

        link = VoiceLink(self.tutor, self)
        link.models_wanted.connect(self._set_up)
        return link

    def warm_up(self, offer_set_up: bool = True) -> None:
        """Looks for the models, then gets a lesson ready while the learner is still choosing."""

        def prepare() -> None:
            self.tutor.shelf.scenes()
            self.tutor.cards.kinds()
            for module in (*(f"pages.{page}" for page in PAGES), "lesson.page", "teacher.view"):
                import_module(f"desktop.window.{module}")
            for module in ("engine.staging", "engine.session", *self._voice_modules()):
                import_module(module)
            if not (self._closed or self._lacks_models):
                self.tutor.load()
            # All this lives as long as the window. Searching it for garbage would stall the window.
            gc.freeze()

        def looked(missing: object) -> None:
            self._lacks_models = bool(missing)
            if self._closed:
                return
            if missing and offer_set_up:
                self._set_up()
            else:
                # A model that cannot be loaded is reported by the lesson that needs it.
                bridge.background(self, prepare, failed=lambda _: None)

        bridge.background(self, lambda: self.tutor.store.missing(voice=False), looked)

    def _voice_modules(self) -> tuple[str, ...]:
        """What the first lesson would otherwise import on the window's thread."""
        if self.tutor.policy.voice_off or self.tutor.store.missing(voice=True):
            return ()
        devices = "desktop.audio.microphone", "desktop.audio.loudspeaker"
        return "engine.voice.voice", "engine.voice.conversation", *devices

    def _dress(self) -> None:
        settings = self.tutor.settings
        theme.apply(settings.theme, settings.text_scale)
        language.apply(settings.language)

    def _follow_system(self) -> None:
        if self.tutor.settings.theme == "system" and self._name in PAGES:
            self._rebuild()

    def _rebuild(self) -> None:
        name, focused = self._name, keyboard.name_of(self.focusWidget())
        self._show(QWidget, "")
        # Qt would restyle the old page too, if it were still there.
        bridge.on_window_thread(self, self._dress_and_show)(name, focused)

    def _dress_and_show(self, name: str, focused: str) -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self._dress()
        if self.visit:
            self.voice.refresh()
        if not self._closed:
            self.show_page(name)
            keyboard.focus_named(self, focused)
            if self.visit and self.visit.settings_section == "models":
                self.warm_up()

    def _show(self, make: Callable[[], QWidget], name: str) -> None:
        if old := self.page:
            if shut := getattr(old, "shut", None):
                shut()
            self._body.removeWidget(old)
            (QWidget.hide if old is self._teacher else discard)(old)
            self.page = None
        self._name, self.page = name, make()
        self._body.addWidget(self.page, 1)
        self._place_rail()
        self.page.show()
        self.page.setFocus()

    def _place_rail(self) -> None:
        wanted = self.visit and self._name in (*PAGES, "review")
        compact = self.width() < theme.px(SMALLEST[0])
        if self.rail and not (wanted and self.rail.compact == compact):
            self._body.removeWidget(self.rail)
            discard(self.rail)
            self.rail = None
        if wanted and self.visit:
            if not self.rail:
                self.rail = Rail(self.visit, compact)
                self._body.insertWidget(0, self.rail)
            self.rail.mark("progress" if self._name == "review" else self._name)

    def _set_up(self) -> None:
        from desktop.window.pages.setup import SetupPage

        def finished() -> None:
            self.voice.refresh()
            self.warm_up(offer_set_up=False)
            self._go_back()

        def make() -> QWidget:
            page = SetupPage(self.tutor)
            page.finished.connect(finished)
            page.language_wanted.connect(self._speak)
            return page

        self._show(make, "setup")

    def show_learners(self) -> None:
        def make() -> QWidget:
            self._end_visit()
            page = LearnersPage(self.tutor)
            page.opened.connect(self.welcome)
            page.teacher_wanted.connect(self._ask_for_teacher)
            page.language_wanted.connect(self._speak)
            return page

        self._teacher = None
        self._show(make, "learners")

    def _speak(self, choice: str) -> None:
        settings = self.tutor.settings.but(language=choice)
        try:
            self.tutor.change(settings)
        except PLAIN_ERRORS:
            # On a read-only disk the choice lasts until the window closes.
            self.tutor.change(settings, save=False)
        self._rebuild()

    def _begin_visit(self, profile: Profile) -> Visit:
        self._end_visit()
        visit = self.visit = Visit(self.tutor, self.voice, profile)
        visit.page_wanted.connect(self.show_page)
        visit.scene_wanted.connect(self._play)
        visit.resume_wanted.connect(self._resume)
        visit.review_wanted.connect(self._show_review)
        visit.left.connect(self._leave)
        visit.changed.connect(self._rebuild)
        return visit

    def _end_visit(self) -> None:
        if visit := self.visit:
            self.visit = None
            visit.blockSignals(True)
            bridge.in_turn(self, visit.profile.close)

    def welcome(self, profile: Profile) -> None:
        self._begin_visit(profile)
        cause = crash.cause(profile.database.path)
        if cause and profile.database.path:
            crash.forget(profile.database.path)
        if cause and self.tutor.unfinished(profile):
            self._resume(cause)
        else:
            self.show_page("home")

    def _leave(self) -> None:
        profile = self.visit and self.visit.profile
        if profile and profile.is_guest and profile.lessons(1) and not self.tutor.policy.guest_only:
            text = tr("A guest's lessons and words are not saved. To keep them, go to Settings.")
            confirm(
                self.page or self, tr("Leave as a guest?"), text, tr("Leave"), self.show_learners
            )
        else:
            self.show_learners()

    def show_page(self, name: str) -> None:
        if name == "setup":
            self._set_up()
        elif name == "learners" or not self.visit:
            self.show_learners()
        else:
            page = getattr(import_module(f"desktop.window.pages.{name}"), f"{name.title()}Page")
            self._show(partial(page, self.visit), name)

    def _show_review(self, lesson: str) -> None:
        from desktop.window.pages.review import PastReview

        if self.visit:
            self._show(partial(PastReview, self.visit, lesson), "review")

    def _play(self, scene: str, topic: str, journey: str) -> None:
        if visit := self.visit:
            start = partial(self.tutor.start, scene, visit.profile, topic=topic, journey=journey)
            self._lesson(visit, start)

    def _resume(self, notice: str = "") -> None:
        if visit := self.visit:
            resume = partial(self.tutor.resume, visit.profile)
            self._lesson(visit, resume, notice)

    def _lesson(self, visit: Visit, opener: "Opener", notice: str = "") -> None:
        from desktop.window.lesson.page import LessonPage

        def make() -> QWidget:
            page = LessonPage(visit, opener, notice, trial=self._teacher is not None)
            page.left.connect(self._go_back)
            return page

        if self._lacks_models:
            self._set_up()
        else:
            self._show(make, "lesson")

    def _ask_for_teacher(self) -> None:
        from desktop.window.teacher.view import open_teacher_view

        def opened(view: "TeacherView") -> None:
            self._teacher = view
            view.closed.connect(self.show_learners)
            view.try_scene.connect(self._try_scene)
            self._go_back()

        open_teacher_view(self.tutor, self.page or self, opened)

    def _try_scene(self, scene: "Scene") -> None:
        visit = self._begin_visit(self.tutor.profiles.guest(scene.levels[0]))
        self._lesson(visit, partial(self.tutor.start, scene, visit.profile))

    def _go_back(self) -> None:
        if view := self._teacher:
            self._show(lambda: view, "teacher")
            self._end_visit()
        else:
            self.show_page("home")

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return keyboard.step(self, forwards)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._place_rail()

    def closeEvent(self, event: QCloseEvent) -> None:
        """The window goes at once; `finish` then waits for whatever is still stopping."""
        if self._teacher and self._teacher.has_unsaved and not self._closed:
            event.ignore()
            confirm_loss(self, self._close_anyway)
            return
        self._teacher, self._closed = None, True
        self._show(QWidget, "")
        self._end_visit()

    def _close_anyway(self) -> None:
        self._closed = True
        self.close()

    def finish(self) -> None:
        self._close_anyway()
        if "voice" in vars(self):
            self.voice.close()
        bridge.join()
        self.tutor.close()
