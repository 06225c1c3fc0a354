"""The scenes to choose from, free talk among them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.window.bridge import background
from desktop.window.care import screen_input
from desktop.window.dialogs import Dialog
from desktop.window.language import language, tr
from desktop.window.layouts import Flow, row
from desktop.window.messages import explain
from desktop.window.pictures import ScenePicture
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.widgets import Banner, Choice, Page, Tile, button, empty_state, field, label
from engine.memory.records import AgeBand
from scenes.levels import Level
from scenes.schema import Scene

FREE_TALK = "free_talk"
LONGEST_TOPIC = 60


def level_range(scene: Scene) -> str:
    return "–".join(dict.fromkeys(scene.levels))


def suits(scene: Scene, level: Level, age: AgeBand) -> bool:
    unsuited = {AgeBand.CHILD: "adults", AgeBand.ADULT: "children"}.get(age)
    return scene.levels[0].rank <= level.rank <= scene.levels[1].rank and scene.audience != unsuited


def choose(parent: QWidget, visit: Visit, scene_id: str) -> None:
    """Starts a scene. Free talk asks for its topic first."""
    if scene_id != FREE_TALK:
        visit.play(scene_id)
        return
    from engine.nlp.text import has_non_latin_script
    from engine.staging import TOPIC_WORDS

    topic = field(tr("Topic"), placeholder=tr("Type a topic in English, or pick one"))
    ideas = {
        "food": tr("Food"),
        "sport": tr("Sport"),
        "music": tr("Music"),
        "animals": tr("Animals"),
        "travel": tr("Travel"),
        "films": tr("Films"),
    }

    def start(about: str) -> None:
        is_too_long = len(about) > LONGEST_TOPIC or len(about.split()) > TOPIC_WORDS
        if has_non_latin_script(about) or is_too_long:
            message = tr("Give the topic in English, in {most} words at most.")
            dialog.complain(message.format(most=TOPIC_WORDS))
        else:
            dialog.accept()
            visit.play(FREE_TALK, about)

    def submit_topic() -> None:
        text = topic.text()
        screen_input(dialog, visit.tutor, text, partial(start, text), topic.clear)

    picks = Flow(*(button(name, partial(start, idea)) for idea, name in ideas.items()))
    dialog = Dialog(parent, tr("What shall we talk about?"), topic, picks)
    dialog.ask(tr("Start"), submit_topic)


class ScenesPage(Page):
    def __init__(self, visit: Visit) -> None:
        self.search = field(tr("Search"), placeholder=tr("Search"))
        self.search.setFixedWidth(px(200))
        super().__init__(tr("Scenes"), self.search)
        self._visit = visit
        self.tiles: dict[str, Tile] = {}
        self._scenes: list[Scene] = []
        self._played: set[str] = set()
        filters = {
            "mine": tr("For me"),
            "all": tr("All"),
            "children": tr("For children"),
            "adults": tr("For adults"),
        }
        self.filter = Choice(tr("Show"), filters, "mine", lambda _: self._sift())
        self.search.textChanged.connect(self._sift)
        self._grid = Flow(gap=12, cell=px(196))
        self._nothing = empty_state(
            "magnifying-glass-tilted-left", tr("No scene matches"), tr("Try another word.")
        )
        self._nothing.hide()
        self.add(self.filter, Banner(explain("\n".join(visit.tutor.shelf.problems)), "bad"))
        self.add(self._grid, self._nothing)
        background(self, self._read, self._fill)

    def _read(self) -> list[Scene]:
        profile, scenes = self._visit.profile, self._visit.tutor.shelf.scenes()
        self._level = profile.level
        self._age = profile.age_band
        self._played = {scene.id for scene in scenes if profile.last_played(scene.id)}
        return sorted(scenes, key=lambda scene: scene.id != FREE_TALK)

    def _fill(self, scenes: list[Scene]) -> None:
        self._scenes = scenes
        self.add_gradually(self._grid, map(self._tile, scenes), self._sift)

    def _tile(self, scene: Scene) -> Tile:
        title = scene.title.text(language())
        chips = [label(level_range(scene), "chip")]
        if scene.id in self._visit.tutor.shelf.own_files:
            chips.append(label(tr("From your teacher"), "chip", "info"))
        elif scene.id in self._played:
            chips.append(label(tr("Played"), "chip", "good"))
        picture = ScenePicture(scene.id, scene.character.voice, px(96))
        start = partial(choose, self, self._visit, scene.id)
        tile = Tile(
            title, start, picture, label(title, "strong"), None, row(*chips, None), margin=10
        )
        tile.setAccessibleDescription(f"{level_range(scene)}. {scene.setting.text(language())}")
        self.tiles[scene.id] = tile
        if not self._wanted(scene):
            tile.hide()
        return tile

    def _wanted(self, scene: Scene) -> bool:
        """A search looks through every scene, whatever the filter."""
        if search := self.search.text().strip().casefold():
            texts = scene.title.en, scene.title.zh, scene.setting.en, scene.setting.zh
            return any(search in text.casefold() for text in texts if text)
        if self.filter.value == "mine":
            own = scene.id in self._visit.tutor.shelf.own_files
            return own or suits(scene, self._level, self._age)
        return self.filter.value == "all" or scene.audience in (self.filter.value, "everyone")

    def _sift(self) -> None:
        wanted = {scene.id for scene in self._scenes if self._wanted(scene)}
        if self._scenes and not wanted and self.filter.value == "mine" and not self.search.text():
            self.filter.buttons["all"].setChecked(True)
            return
        for scene_id, tile in self.tiles.items():
            tile.setVisible(scene_id in wanted)
        self._nothing.setVisible(bool(self._scenes) and not wanted)
