"""What a scene file and a journey file hold. docs/scenes.md explains each field."""

import hashlib
import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from scenes.expressions import get_variable_names
from scenes.levels import Level
from scenes.reading import FieldError
from scenes.text import printable

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_HAN = re.compile("[\u3400-\u9fff]")
_ENGLISH_MARKS = str.maketrans({"。": ". ", "？": "? ", "！": "! ", "：": ":", "；": "; "})


def _as_meant(value: object) -> object:
    """Text as it was meant by someone with a word processor or a Chinese keyboard."""
    if not isinstance(value, str):
        return value
    text = re.sub(r"\A“([^“”]*)”\Z", r"\1", printable(value))
    if text.isascii() or _HAN.search(text):
        return text
    # YAML takes neither for its own, so inside [ ] a phrasing has been cut, or two joined.
    if text.count("“") != text.count("”"):
        raise ValueError('use straight quotes (") in place of curly ones')
    if "，" in text or "、" in text:
        raise ValueError("use an English comma in English text")
    return printable(text.translate(_ENGLISH_MARKS))


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _parse_title_or_placeholder(fields: dict[str, object]) -> "Bilingual":
    """The placeholder keeps a missing or invalid `title` from invalidating derived fields."""
    try:
        return Bilingual.model_validate(fields.get("title"))
    except ValidationError:
        return Bilingual(en="Untitled")


def _add_default_id(fields: object) -> object:
    """Derives a missing `id` from the title, so that the same file always gives the same id."""
    if not isinstance(fields, dict) or "id" in fields:
        return fields
    text = _parse_title_or_placeholder(fields).en
    slug = "_".join(re.findall("[a-z0-9]+", text.lower()))
    if not (text.isascii() and re.fullmatch("[a-z].{0,47}", slug)):
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
        slug = f"{slug.lstrip('0123456789_')[:39] or 'id'}_{digest}"
    return fields | {"id": slug}


Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,47}$")]
Text = Annotated[str, StringConstraints(min_length=1, max_length=400), BeforeValidator(_as_meant)]
Texts = Annotated[tuple[Text, ...], Field(max_length=60), BeforeValidator(_listed)]
SomeTexts = Annotated[Texts, Field(min_length=1)]
Answer = Literal[
    "name", "place", "number", "time", "date", "choice", "yes_no", "offer", "open", "question"
]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Bilingual(Part):
    en: Text
    zh: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _english_alone(cls, value: object) -> object:
        return {"en": value} if isinstance(value, str) else value

    def text(self, language: str) -> str:
        return self.zh if language.startswith("zh") and self.zh else self.en


class Graded(Part):
    """Phrasings for A1 and A2 (`easy`), B1 (`medium`), and B2 and C1 (`hard`)."""

    easy: Texts = ()
    medium: Texts = ()
    hard: Texts = ()

    @model_validator(mode="before")
    @classmethod
    def _one_grade(cls, value: object) -> object:
        return value if isinstance(value, dict | Graded) else {"easy": value}

    def at(self, level: Level) -> tuple[str, ...]:
        """The phrasings for `level`, or the nearest easier ones; none if all are harder."""
        grades = (self.easy, self.medium, self.hard)[: min(max(level.rank - 1, 1), 3)]
        return next((grade for grade in reversed(grades) if grade), ())


class Character(Part):
    name: Annotated[Text, StringConstraints(max_length=30)] = "Sam"
    role: Text = "a friendly person"
    manner: Text = "kind and patient"
    voice: Literal["female", "male"] = "female"

    @model_validator(mode="before")
    @classmethod
    def _parse_description(cls, value: object) -> object:
        """Accepts "Jo, the baker", "Jo" or "the baker"."""
        if not isinstance(value, str):
            return value
        name, _, role = (part.strip() for part in value.partition(","))
        is_capitalized = bool(name) and all(word[0].isupper() for word in name.split())
        if not is_capitalized or name.startswith(("A ", "An ", "The ")):
            return {"role": value}
        return {"name": name, "role": role} if role else {"name": name}


class Fact(Part):
    say: SomeTexts
    asked: Texts = ()

    @model_validator(mode="before")
    @classmethod
    def _parse_statement(cls, value: object) -> object:
        return {"say": value} if isinstance(value, str) else value


class Hint(Part):
    word: Text | None = None
    frame: Text | None = None
    example: Text | None = None
    zh: Text | None = None


class Goal(Part):
    id: Id
    title: Bilingual
    answer: Answer = "open"
    implied: bool = False
    ask: Graded = Graded()
    examples: Texts = ()
    cues: Texts = ()
    choices: dict[Text, Texts] = {}
    done: Texts = ()
    declined: Texts = ()
    follow_ups: Graded = Graded()
    hint: Hint = Hint()

    @property
    def expects_question(self) -> bool:
        """Whether the learner completes it by asking. Without `answer`, the title decides."""
        if "answer" in self.model_fields_set:
            return self.answer == "question"
        return bool(re.match(r"(?:ask|find out)\b(?! for)", self.title.en, re.IGNORECASE))

    @model_validator(mode="before")
    @classmethod
    def _parse_title(cls, value: object) -> object:
        return _add_default_id({"title": value} if isinstance(value, str) else value)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.ask.medium or self.ask.hard) and not self.ask.easy:
            raise FieldError("give at least one `easy` phrasing", "ask")
        if self.answer == "choice" and not self.choices:
            raise FieldError("`answer: choice` needs `choices`", "answer")
        return self


class Branch(Part):
    id: Id
    title: Bilingual
    examples: Texts = ()
    cues: Texts = ()
    after: Id | None = None
    follows: Id | None = None
    on: Literal["yes", "no"] | None = None
    say: SomeTexts

    @property
    def is_learner_triggered(self) -> bool:
        """False for a complication that only the character brings in."""
        return bool(self.examples) or self.after is None

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, value: object) -> object:
        return _add_default_id(value)

    @model_validator(mode="after")
    def _reachable(self) -> Self:
        if (self.follows is None) != (self.on is None):
            raise FieldError("`follows` and `on` go together", "follows")
        return self


class Word(Part):
    text: Text
    meaning: Text
    zh: Text | None = None
    level: Level = Level.A2
    example: Text | None = None


class ExamPoint(Part):
    kind: Id
    after: Id
    ask: Graded


class Scene(Part):
    id: Id
    title: Bilingual
    levels: tuple[Level, Level] = (Level.A1, Level.C1)
    audience: Literal["everyone", "children", "adults"] = "everyone"
    setting: Bilingual
    learner: Annotated[Text, StringConstraints(max_length=30)] = "Visitor"
    character: Character
    details: dict[Id, SomeTexts] = {}
    facts: Annotated[tuple[Fact, ...], Field(max_length=40)] = ()
    totals: Annotated[dict[Id, Text], Field(max_length=8)] = {}
    opening: SomeTexts = ("Hello!",)
    closing: SomeTexts = ("Thank you. Goodbye!",)
    unknown: SomeTexts = ("I'm sorry, I don't know.", "I'm not sure about that.")
    goals: Annotated[tuple[Goal, ...], Field(min_length=1, max_length=16)]
    branches: Annotated[tuple[Branch, ...], Field(max_length=12)] = ()
    words: Annotated[tuple[Word, ...], Field(max_length=60)] = ()
    exam_points: Annotated[tuple[ExamPoint, ...], Field(max_length=20)] = ()
    culture: Bilingual | None = None

    @property
    def is_free_talk(self) -> bool:
        return "topic" in self.details

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, value: object) -> object:
        if isinstance(value, dict) and "setting" not in value:
            value = value | {"setting": _parse_title_or_placeholder(value)}
        return _add_default_id(value)

    def goal(self, goal_id: str) -> Goal:
        return next(goal for goal in self.goals if goal.id == goal_id)

    def branch(self, branch_id: str) -> Branch:
        return next(branch for branch in self.branches if branch.id == branch_id)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.levels[0].rank > self.levels[1].rank:
            raise FieldError("give the lower level first", "levels")
        goals = [goal.id for goal in self.goals]
        branches = [branch.id for branch in self.branches]
        for field, ids in (("goals", goals), ("branches", branches)):
            for index, name in enumerate(ids):
                if name in ids[:index]:
                    parts = getattr(self, field)
                    first, second = parts[ids.index(name)].title.en, parts[index].title.en
                    message = f'the id {name} is used twice, by "{first}" and "{second}"'
                    raise FieldError(message, field, index, "id")
        links = (
            ("branches", "after", goals),
            ("branches", "follows", branches),
            ("exam_points", "after", goals),
        )
        for field, link, known in links:
            for index, part in enumerate(getattr(self, field)):
                if (target := getattr(part, link)) and target not in known:
                    message = f"{target} is not one of {', '.join(known)}"
                    raise FieldError(message, field, index, link)
        for total, expression in self.totals.items():
            if total in {*self.details, *goals}:
                message = f"{total} is already the name of a detail or a goal"
                raise FieldError(message, "totals", total)
            try:
                unknown = get_variable_names(expression) - {*self.details, *goals, *branches}
            except ValueError as error:
                raise FieldError(str(error), "totals", total) from None
            if unknown:
                message = f"{min(unknown)} is not a detail, a goal or a branch"
                raise FieldError(message, "totals", total)
        for location, text in _texts(self.model_dump()):
            for name in PLACEHOLDER.findall(text):
                if name not in {*self.details, *goals, *self.totals}:
                    raise FieldError(f"{{{name}}} is neither a detail nor a goal", *location)
                # These are said before the answer is known, or whether it ever is or not.
                if name in (*goals, *self.totals) and {"hint", "opening", "title"} & set(
                    location[:3]
                ):
                    raise FieldError(f"{{{name}}} is not known yet here", *location)
        return self


class Journey(Part):
    id: Id
    title: Bilingual
    story: Bilingual
    scenes: Annotated[tuple[Id, ...], Field(min_length=2, max_length=12)]


def _texts(value: object, *location: int | str) -> Iterator[tuple[tuple[int | str, ...], str]]:
    if isinstance(value, str):
        yield location, value
    elif isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, *location, key)
