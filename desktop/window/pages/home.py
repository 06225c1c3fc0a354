"""Home answers "what shall I do now?"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.bridge import background, in_turn
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, clear, column, holder, row
from desktop.window.pages.homework import HomeworkCard, Work, open_assignment, read_homework
from desktop.window.pages.journeys import journey_card
from desktop.window.pages.learners import LevelChoice
from desktop.window.pages.scenes import FREE_TALK, choose, suits
from desktop.window.pictures import Picture, ScenePicture, emblem
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import Card, Page, Tile, button, label
from engine.memory.records import Unfinished
from engine.review import daily
from engine.review.recommend import Recommendation, recommend
from scenes.levels import Level
from scenes.schema import Journey


@dataclass(frozen=True)
class Today:
    level: Level
    unfinished: Unfinished | None
    recommended: Recommendation | None
    due: int
    streak: int
    journeys: list[tuple[Journey, list[str]]]
    homework: list[Work]


def _shortcut(picture: Picture, title: str, text: str, act: Callable[[], object]) -> Tile:
    words = column(None, label(title, "strong"), label(text, "small"), None, gap=0)
    tile = Tile(title, act, row(picture, words, gap=12, grow=1))
    tile.setAccessibleDescription(text)
    return tile


class HomePage(Page):
    def __init__(self, visit: Visit) -> None:
        guest = visit.profile.is_guest
        self._streak = label(role="strong", tone="warn", wrap=False)
        self._flame = holder(row(Picture("fire", px(26)), self._streak, gap=2))
        self._flame.hide()
        greeting = tr("Hello!") if guest else tr("Hello, {name}!").format(name=visit.name)
        ask, cramped = partial(open_assignment, self, visit, self._load), px(100) > 130
        opener = button(tr("Open an assignment…"), ask, "quiet", "clipboard-list", bare=cramped)
        super().__init__(greeting, *visit.server_sign(), *([] if guest else [opener]), self._flame)
        self._visit = visit
        self._parts = column(gap=14)
        self._today: Today | None = None
        self.add(self._parts)
        self._load()

    def _load(self) -> None:
        background(self, self._read, self._fill)

    def _read(self) -> Today:
        profile, tutor = self._visit.profile, self._visit.tutor
        unfinished, level, age = profile.unfinished(), profile.level, profile.age_band

        def interest(journey: Journey, done: list[str]) -> tuple[bool, int]:
            fitting = sum(suits(tutor.shelf.scene(one), level, age) for one in journey.scenes)
            return 0 < len(done) < len(journey.scenes), fitting

        journeys = [(one, profile.journey_scenes(one.id)) for one in tutor.shelf.journeys()]
        return Today(
            level,
            unfinished if unfinished and unfinished.lesson.scene in tutor.shelf.ids() else None,
            recommend(profile, tutor.shelf, tutor.cards),
            daily.due_count(profile),
            profile.streak(),
            sorted(journeys, key=lambda pair: interest(*pair), reverse=True),
            read_homework(self._visit),
        )

    def _fill(self, today: Today) -> None:
        self._today = today
        self._streak.setText(tr("Days in a row: {count}").format(count=today.streak))
        self._flame.setVisible(today.streak > 0)
        clear(self._parts)
        self.add_gradually(
            self._parts, (part for part in self._make(today) if today is self._today)
        )

    def _make(self, today: Today) -> Iterator[QWidget]:
        visit, best, shortcuts = self._visit, today.recommended, list[QWidget]()
        if today.homework:
            yield HomeworkCard(visit, today.homework, self._load)
        if today.unfinished:
            yield self._continue(today.unfinished)
        if best:
            play = partial(visit.play, best.scene, "", best.journey)
            reason = best.reason.text(language())
            if today.unfinished:
                title = best.title.text(language())
                shortcuts.append(_shortcut(emblem(best.scene, px(52)), title, reason, play))
            else:
                yield self._hero(best.scene, tr("Recommended for you"), reason, tr("Start"), play)
        if visit.profile.is_guest:
            level = LevelChoice(today.level, self._set_level)
            yield Card(label(tr("How is your English?"), "strong"), level, gap=4)
        else:
            due = tr("To review: {count}").format(count=today.due)
            picture = Picture("alarm-clock" if today.due else "sparkles", px(52), 45)
            text = due if today.due else tr("Nothing is due today")
            review = _shortcut(picture, tr("Today's review"), text, partial(visit.go, "daily"))
            shortcuts.insert(0, review)
        if FREE_TALK in visit.tutor.shelf.ids() and len(shortcuts) < 2:
            title, talk = visit.scene_title(FREE_TALK), partial(choose, self, visit, FREE_TALK)
            shortcuts.append(_shortcut(emblem(FREE_TALK, px(52)), title, tr("Any topic"), talk))
        if len(shortcuts) < 2:
            picture, browse = Picture("performing-arts", px(52), 200), partial(visit.go, "scenes")
            shortcuts.append(_shortcut(picture, tr("Scenes"), tr("Choose a scene"), browse))
        yield holder(Flow(*shortcuts, gap=12, cell=px(300), filled=True))
        if today.journeys:
            yield label(tr("Journeys"), "heading")
        for journey, done in today.journeys:
            yield journey_card(visit, journey, done)

    def _continue(self, unfinished: Unfinished) -> Card:
        scene, resume = unfinished.lesson.scene, self._visit.resume_wanted.emit
        goals = len(self._visit.tutor.shelf.scene(scene).goals)
        text = tr("Goals: {met} of {all}").format(met=len(unfinished.goals), all=goals)
        if unfinished.stale:
            review = partial(self._close_stale, unfinished.lesson.id)
            return self._hero(scene, tr("Where you left off"), text, tr("See the review"), review)
        return self._hero(scene, tr("Where you left off"), text, tr("Continue"), resume)

    def _close_stale(self, lesson: str) -> None:
        close = partial(self._visit.tutor.close_unfinished, self._visit.profile)
        in_turn(self, close, lambda _: self._visit.review_wanted.emit(lesson))

    def _hero(
        self, scene_id: str, caption: str, text: str, action: str, act: Callable[[], object]
    ) -> Card:
        scene = self._visit.tutor.shelf.scene(scene_id)
        title = scene.title.text(language())
        start = button(action, act, "primary", "play")
        start.setAccessibleDescription(f"{title}. {text}")
        start.setMinimumWidth(px(150))
        words = label(caption, "caption", "good"), label(title, "title"), label(text, "muted")
        about = column(None, column(*words, gap=0), row(start, None), None, gap=10)
        return Card(row(ScenePicture(scene_id, scene.character.voice, 156), about, gap=20, grow=1))

    def _set_level(self, level: Level) -> None:
        in_turn(self, lambda: self._visit.profile.change(level=level), lambda _: self._load())
