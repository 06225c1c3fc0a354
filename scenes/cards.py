"""Rule cards: those that ship in cards/, and a teacher's own. docs/cards.md explains each field."""

import difflib
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from scenes.errors import ContentError
from scenes.levels import Level
from scenes.reading import FieldError, parse_document
from scenes.schema import PLACEHOLDER, Graded, Id, Part, Text, Texts
from scenes.shelf import SHIPPED, own_paths
from scenes.text import read_text

SLOTS = ("wrong", "right", "mistake", "phrase", "word", "cue")
"""What a reason may hold in braces. The first four are filled for every correction."""
WITHOUT_CARD = ("spelling", "other")
_ARROW = re.compile(r"\s*(?:-+>|=>|→)\s*")
_GAP = re.compile(r"([^\[\]]*)\[([^\[\]]+)\]([^\[\]]*?)\s*(?:\(([^()]+)\))?")

Slots = Mapping[str, str] | Iterable[tuple[str, str]]


class Pair(NamedTuple):
    """`wrong -> right | also right`."""

    wrong: str
    right: tuple[str, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        sides = _ARROW.split(text)
        if len(sides) != 2 or not all(re.search(r"\w", part) for part in _options("|".join(sides))):
            raise ValueError("write it as `wrong words -> right words`")
        if "|" in sides[0]:
            raise ValueError("only the right words may have `|`; give each wrong one its own line")
        if _bare(sides[0]) in map(_bare, _options(sides[1])):
            raise ValueError("the two sides must differ in more than capitals and punctuation")
        return cls(sides[0], _options(sides[1]))


class Gap(NamedTuple):
    """`before [answer | also right] after (cue)`, where the cue may be `a choice / another`."""

    before: str
    answers: tuple[str, ...]
    after: str
    cue: str

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _GAP.fullmatch(text)
        if not match or not all(re.search(r"\w", answer) for answer in _options(match[2])):
            raise ValueError("write it as `She [likes] tea. (like)` or as `wrong -> right`")
        return cls(match[1], _options(match[2]), match[3], match[4] or "")


def parse_drill(text: str) -> Pair | Gap:
    return Pair.parse(text) if _ARROW.search(text) else Gap.parse(text)


def _bare(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _options(text: str) -> tuple[str, ...]:
    return tuple(option.strip() for option in text.split("|"))


def _known_slots(text: str) -> str:
    for name in PLACEHOLDER.findall(text):
        if name not in SLOTS:
            raise ValueError(f"{{{name}}} cannot be filled; use {{wrong}}, {{right}} or {{phrase}}")
    return text


def _a_pair(text: str) -> str:
    if len(re.findall(r"\.\.\.|…", Pair.parse(text).wrong)) > 2:
        raise ValueError("use `...` at most twice")
    return text


def _language(value: object) -> object:
    """`zh-CN` and `zh_CN` are both `zh`."""
    return re.split("[-_]", value)[0].lower() if isinstance(value, str) else value


Reason = Annotated[Text, AfterValidator(_known_slots)]


class Card(Part):
    """A file may give any of these fields; the others stay as they were."""

    title: Text = ""
    reason: Reason = ""
    cases: dict[Id, Reason] = {}
    """More exact reasons, by the name of the case that the classifier found."""
    pattern: Text = ""
    examples: Texts = ()
    drills: Graded = Graded()
    matches: Annotated[
        tuple[Annotated[Text, AfterValidator(_a_pair)], ...],
        Field(max_length=200),
        BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
    ] = ()
    level: Level = Level.A2
    """The level from which the error matters."""
    seriousness: Annotated[int, Field(ge=1, le=3)] = 2
    """1 is a blemish, 2 is noticed, 3 can be misunderstood or breaks the sentence."""

    @model_validator(mode="after")
    def _drills_parse(self) -> Self:
        for grade, drills in self.drills:
            for index, drill in enumerate(drills):
                try:
                    parse_drill(drill)
                except ValueError as error:
                    raise FieldError(str(error), "drills", grade, index) from None
        return self

    def changed_by(self, other: "Card") -> "Card":
        given: dict[str, Any] = {name: getattr(other, name) for name in other.model_fields_set}
        # A new reason must not be hidden by the cases that refined the old one.
        given["cases"] = other.cases if other.reason else self.cases | other.cases
        given["matches"] = tuple(dict.fromkeys(other.matches + self.matches))
        return self.model_copy(update=given)


class CardFile(Part):
    language: Annotated[
        str, StringConstraints(pattern=r"^[a-z]{2,3}$"), BeforeValidator(_language)
    ] = "en"
    cards: Annotated[dict[Id, Card], Field(min_length=1, max_length=200)]


@cache
def _shipped(language: str) -> dict[str, Card]:
    path = SHIPPED / "cards" / f"{language}.yaml"
    if not language.isalpha() or not path.exists():
        return {}
    return parse_document(read_text(path), CardFile, path.name).cards


def parse_cards(text: str, name: str) -> CardFile:
    """A teacher's file, or ContentError with the line and field of each fault."""
    return parse_document(text, _OwnFile, name)


class _OwnFile(CardFile):
    @model_validator(mode="after")
    def _usable(self) -> Self:
        for kind, card in self.cards.items():
            if kind == "other" and (card.reason or card.matches):
                raise FieldError(
                    "`other` means that no card fits; choose another id", "cards", kind
                )
            shipped = _shipped("en").get(kind)
            if not shipped and self.language == "en":
                for name in ("title", "reason", "matches"):
                    if not getattr(card, name):
                        raise FieldError(f"a new card needs `{name}`", "cards", kind)
            if unfilled := set(PLACEHOLDER.findall(card.reason)) - set(SLOTS[:4]):
                message = f"{{{min(unfilled)}}} is only for `cases`; use {{wrong}} or {{right}}"
                raise FieldError(message, "cards", kind, "reason")
            for case in card.cases.keys() - (shipped.cases if shipped else {}).keys():
                raise FieldError("the card has no such case", "cards", kind, "cases", case)
        return self


class Cards:
    """Shipped cards are read when first needed. A teacher's fields replace the shipped ones."""

    def __init__(self, own_folder: Path | None = None):
        self.own_folder = own_folder
        self.problems: list[str] = []
        """Why each unusable file of the teacher's folder was left out."""
        self.own_files: dict[Path, CardFile] = {}
        self._merged: dict[str, dict[str, Card]] = {}
        for path in own_paths(own_folder):
            try:
                self.own_files[path] = parse_cards(read_text(path), path.name)
            except ContentError as error:
                self.problems.append(str(error))
        for path, file in self.own_files.items():
            try:
                self._refuse_orphans(file, path.name)
            except ContentError as error:
                self.problems.append(str(error))

    def kinds(self) -> list[str]:
        return [kind for kind in self._in("en") if kind not in WITHOUT_CARD]

    def own_kinds(self) -> set[str]:
        """The cards that a teacher added or changed."""
        return {kind for file in self.own_files.values() for kind in file.cards}

    def card(self, kind: str, language: str = "en") -> Card | None:
        """The card, in English wherever `language` has no words for it."""
        return self._in(language).get(kind)

    def require(self, kind: str, language: str = "en") -> Card:
        """The card, or ContentError for an id that someone has mistyped."""
        if card := self.card(kind, language):
            return card
        close = difflib.get_close_matches(kind, self.kinds(), n=1, cutoff=0.5)
        advice = f"Did you mean {close[0]}?" if close else "`greenroom cards` lists them."
        raise ContentError(f"There is no card called {kind}. {advice}")

    def known_language(self, language: str) -> str:
        """The code of a language that has cards, or ContentError."""
        known = {path.stem for path in (SHIPPED / "cards").glob("*.yaml")}
        known |= {file.language for file in self.own_files.values()}
        if (code := str(_language(language))) not in known:
            raise ContentError(
                f"There are no cards in {language}, only {', '.join(sorted(known))}."
            )
        return code

    def check(self, path: Path) -> CardFile:
        """Reads a teacher's file, which if it is a translation must be of cards that exist."""
        file = parse_cards(read_text(path), path.name)
        self._refuse_orphans(file, path.name)
        return file

    def _refuse_orphans(self, file: CardFile, name: str) -> None:
        for kind in file.cards if file.language != "en" else ():
            if not self.card(kind):
                raise ContentError(f"{name}, {kind}: there is no English card with this id.")

    def title(self, kind: str, language: str = "en") -> str:
        card = self.card(kind, language)
        return card.title if card else kind.replace("_", " ").capitalize()

    def explain(self, kind: str, slots: Slots, language: str = "en") -> str:
        """The most exact reason that `slots` can fill. Empty when there is none."""
        card, filled = self.card(kind, language), dict(slots)
        for reason in (card.cases.get(filled.get("case", "")), card.reason) if card else ():
            if reason and all(filled.get(name) for name in PLACEHOLDER.findall(reason)):
                return PLACEHOLDER.sub(lambda match: filled[match[1]], reason)
        return ""

    @cached_property
    def matches(self) -> list[tuple[str, Pair]]:
        """Each card's `wrong -> right` pairs, a teacher's first."""
        own = self.own_kinds()
        kinds = sorted(self.kinds(), key=lambda kind: kind not in own)
        return [(k, Pair.parse(text)) for k in kinds for text in self._in("en")[k].matches]

    def _in(self, language: str) -> dict[str, Card]:
        language = str(_language(language))
        if language not in self._merged:
            cards = {} if language == "en" else dict(self._in("en"))
            own = (file.cards for file in self.own_files.values() if file.language == language)
            for layer in (_shipped(language), *own):
                for kind, card in layer.items():
                    if kind in cards:
                        cards[kind] = cards[kind].changed_by(card)
                    elif language == "en":
                        cards[kind] = card
            self._merged[language] = cards
        return self._merged[language]
