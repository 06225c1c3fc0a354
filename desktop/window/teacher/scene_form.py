"""The form for a teacher's own scene. It has a field for everything in scenes/schema.py."""

import re
import secrets
from collections.abc import Collection
from functools import partial

from desktop.window.language import language, tr
from desktop.window.teacher.desk import Desk
from desktop.window.teacher.fields import Draft, Field, Section
from desktop.window.teacher.form import Editor
from desktop.window.widgets import button
from engine.school.authoring import save_scene
from scenes.levels import Level
from scenes.schema import Scene


class SceneEditor(Editor):
    def __init__(self, desk: Desk, scene: Scene | None, copy: bool = False) -> None:
        self._desk, self._is_new = desk, copy or scene is None
        draft = _create_draft(scene) if scene else _create_blank_draft()
        if self._is_new:
            draft["id"] = ""
        if scene and copy:
            draft["title"] = {"en": f"{scene.title.en} (copy)"}
        title = tr("New scene") if self._is_new else draft["title"]["en"]
        kinds = {
            kind: desk.tutor.cards.title(kind, language()) for kind in desk.tutor.cards.kinds()
        }
        super().__init__(title, draft, sections(draft, kinds, self._is_new))
        self.head.insertWidget(2, button(tr("Try it"), self.try_it, icon="play"))

    def scene(self) -> Scene | None:
        taken = self._desk.tutor.shelf.ids()
        if self._is_new and self.draft["id"] in taken:
            self.blame(("id",), tr("Another scene has this name."))
            return None
        title = (self.draft.get("title") or {}).get("en") or ""
        return self.checked(
            Scene, self.draft | {"id": self.draft["id"] or short_name(title, taken)}
        )

    def _is_allowed(self, scene: Scene) -> bool:
        allowed = self._desk.tutor.policy.allowed_scenes
        if allowed and scene.id not in allowed:
            self.blame(("id",), tr("Ask the technician to add a name to the allowed scenes."))
            return False
        return True

    def try_it(self) -> None:
        # A PIN that is not the school's may have been set by a pupil.
        is_teacher = self._desk.tutor.policy.teacher_pin
        if (scene := self.scene()) and (is_teacher or self._is_allowed(scene)):
            self._desk.try_scene(scene)

    def write(self) -> bool:
        scene, tutor = self.scene(), self._desk.tutor
        if scene is None or not self._is_allowed(scene):
            return False
        save_scene(scene, tutor.shelf)
        tutor.refresh()
        return True


def short_name(title: str, taken: Collection[str]) -> str:
    """An id from a title. Its random end keeps two teachers' "At the zoo" apart."""
    stem = "_".join(re.findall("[a-z]+", title.lower()))[:30] or "own"
    while (name := f"{stem}_{secrets.token_hex(2)}") in taken:
        pass
    return name


def _create_draft(scene: Scene) -> Draft:
    draft = scene.model_dump(mode="json")
    # A `setting` that defaulted to the title must follow later edits of the title.
    if scene.setting == scene.title:
        del draft["setting"]
    for goal in draft["goals"]:
        # `pruned` drops empty lists, which would drop a choice that has no synonyms.
        goal["choices"] = {name: synonyms or () for name, synonyms in goal["choices"].items()}
    return draft


def _create_blank_draft() -> Draft:
    return {"levels": list(Scene.model_fields["levels"].default), "goals": [_new_goal([])]}


def _numbered(stem: str, parts: list[Draft]) -> str:
    taken = {part.get("id") for part in parts}
    return next(name for n in range(1, len(parts) + 2) if (name := f"{stem}_{n}") not in taken)


def _new_goal(goals: list[Draft]) -> Draft:
    return {"id": _numbered("goal", goals), "answer": "open"}


def levels() -> dict[str, str]:
    return {level: level for level in map(str, Level)}


def _titles(draft: Draft, key: str, none: bool = False) -> dict[str, str]:
    named = [part for part in draft.get(key, ()) if part.get("id")]
    titles = {part["id"]: (part.get("title") or {}).get("en") or part["id"] for part in named}
    return {"": tr("None")} | titles if none else titles


def like(example: str) -> str:
    return tr("For example: {example}").format(example=example)


def _chinese(path: str, title: str) -> Field:
    return Field(path, tr("{field}, in Chinese").format(field=title), more=True)


def graded(path: str, title: str, advice: str, more: bool = False) -> list[Field]:
    return [
        Field(f"{path}.easy", f"{title} (A1–A2)", advice, "lines", more=more),
        Field(f"{path}.medium", f"{title} (B1)", kind="lines", more=True),
        Field(f"{path}.hard", f"{title} (B2–C1)", kind="lines", more=True),
    ]


def sections(draft: Draft, kinds: dict[str, str], is_new: bool) -> list[Section]:
    ways = tr("One on each line. Each play picks one.")
    return [
        _about(is_new),
        Section(
            tr("Character"),
            tr("The person whom the learner talks to. Write this in English."),
            [
                Field("character.name", tr("Name"), like("Sam")),
                Field("character.role", tr("Job or role"), like("the receptionist at a hotel")),
                Field("character.manner", tr("Manner"), like("warm and helpful"), more=True),
                Field(
                    "character.voice",
                    tr("Voice"),
                    options=lambda: {"female": tr("Female"), "male": tr("Male")},
                    more=True,
                    default="female",
                ),
                Field("opening", tr("Greeting"), ways, "lines", more=True),
                Field("closing", tr("Goodbye"), ways, "lines", more=True),
                Field("unknown", tr("When they do not know"), ways, "lines", more=True),
            ],
        ),
        _goals(draft, ways),
        Section(
            tr("Facts"),
            tr("What the character knows: prices, times, places. They answer from these."),
            [
                Field("say", tr("The character says"), ways, "lines"),
                Field(
                    "asked",
                    tr("Questions that it answers"),
                    tr("One on each line."),
                    "lines",
                    more=True,
                ),
            ],
            "facts",
            tr("Add a fact"),
            more=True,
        ),
        Section(
            tr("Details"),
            tr("Things that change from play to play. Write {price} in any line to use one."),
            [
                Field("details", tr("Details"), like("price = $5 | $8 | $12"), "table"),
                Field(
                    "totals",
                    tr("Totals"),
                    tr("Use short names. For example: total = price * nights"),
                    "mapping",
                ),
            ],
            more=True,
        ),
        _branches(draft, ways),
        Section(
            tr("Key words"),
            tr("Words and phrases worth keeping in the word book."),
            [
                Field("text", tr("Word or phrase")),
                Field("meaning", tr("Meaning"), tr("In simple English.")),
                Field("zh", tr("{field}, in Chinese").format(field=tr("Meaning"))),
                Field("example", tr("Example")),
                Field("level", tr("Level"), options=levels),
            ],
            "words",
            tr("Add a word"),
            lambda: {"level": "A2"},
            more=True,
        ),
        Section(
            tr("Exam points"),
            tr("Questions that draw out a point of grammar, without naming it."),
            [
                Field("kind", tr("Point of grammar"), options=lambda: kinds),
                Field("after", tr("After this goal"), options=partial(_titles, draft, "goals")),
                *graded("ask", tr("The character asks"), ways),
            ],
            "exam_points",
            tr("Add an exam point"),
            more=True,
        ),
    ]


def _about(is_new: bool) -> Section:
    audiences = {"everyone": tr("Everyone"), "children": tr("Children"), "adults": tr("Adults")}
    title, setting, culture = tr("Title"), tr("The situation"), tr("Cultural note")
    return Section(
        tr("The scene"),
        tr("Write in English. A title, a character and one goal are enough."),
        [
            Field("title.en", title, like("Hotel check-in")),
            Field("setting.en", setting, like("You arrive at a hotel. Get a room."), more=True),
            Field("learner", tr("The learner's role"), like("Guest"), more=True),
            Field("levels.0", tr("Lowest level"), options=levels, more=True),
            Field("levels.1", tr("Highest level"), options=levels, more=True),
            Field(
                "audience",
                tr("Who it is for"),
                options=lambda: audiences,
                more=True,
                default="everyone",
            ),
            _chinese("title.zh", title),
            _chinese("setting.zh", setting),
            Field("culture.en", culture, more=True),
            _chinese("culture.zh", culture),
            Field("id", tr("Short name"), kind="line" if is_new else "fixed", more=True),
        ],
    )


def _goals(draft: Draft, ways: str) -> Section:
    answers = {
        "open": tr("Anything on the subject"),
        "name": tr("A name"),
        "place": tr("A place"),
        "number": tr("A number"),
        "time": tr("A time"),
        "date": tr("A date"),
        "choice": tr("One of some choices"),
        "yes_no": tr("Yes or no"),
        "offer": tr("Taking or refusing an offer"),
        "question": tr("A question from the learner"),
    }
    information = tr("Information to give when the goal is met, such as a price.")
    name = tr("Write it in braces in a later line, to repeat the learner's answer.")
    return Section(
        tr("Goals"),
        tr("What the learner must get done. The character leads them through these in order."),
        [
            Field("title.en", tr("Goal"), like("Say how long you will stay")),
            *graded("ask", tr("The character asks"), ways, more=True),
            Field("answer", tr("The kind of answer"), options=lambda: answers, more=True),
            Field(
                "examples", tr("The learner might say"), tr("One on each line."), "lines", more=True
            ),
            Field("done", tr("The character replies"), information, "lines", more=True),
            Field("hint.word", tr("Hint 1: a key word"), like("nights"), more=True),
            Field(
                "hint.frame",
                tr("Hint 2: a sentence with a gap"),
                like("For ___ nights, please."),
                more=True,
            ),
            Field(
                "hint.example",
                tr("Hint 3: a whole example"),
                like("For two nights, please."),
                more=True,
            ),
            Field("choices", tr("Choices"), like("single = one bed | just me"), "table", more=True),
            _cues(),
            Field("declined", tr("If the learner says no"), ways, "lines", more=True),
            *graded("follow_ups", tr("Follow-up questions"), ways, more=True),
            _chinese("title.zh", tr("Goal")),
            _chinese("hint.zh", tr("Hint")),
            Field("implied", tr("Any later goal also meets this one"), kind="flag", more=True),
            Field("id", tr("Short name"), name, more=True),
        ],
        "goals",
        tr("Add a goal"),
        lambda: _new_goal(draft["goals"]),
    )


def _cues() -> Field:
    return Field("cues", tr("Words that give it away"), tr("One on each line."), "lines", more=True)


def _branches(draft: Draft, ways: str) -> Section:
    replies = {"": tr("None"), "yes": tr("Yes"), "no": tr("No")}
    goals, branches = (partial(_titles, draft, key, none=True) for key in ("goals", "branches"))
    return Section(
        tr("Branches"),
        tr("Turns that the story can take: set off by the learner, or a surprise after a goal."),
        [
            Field("title.en", tr("What happens"), like("The price is too high")),
            Field("examples", tr("The learner might say"), tr("One on each line."), "lines"),
            Field("after", tr("Or as a surprise, after this goal"), options=goals),
            Field("say", tr("The character says"), ways, "lines"),
            Field("follows", tr("Or after this branch"), options=branches, more=True),
            Field("on", tr("When the learner answers it with"), options=lambda: replies, more=True),
            _cues(),
            _chinese("title.zh", tr("What happens")),
            Field("id", tr("Short name"), more=True),
        ],
        "branches",
        tr("Add a branch"),
        lambda: {"id": _numbered("branch", draft["branches"])},
        more=True,
    )
