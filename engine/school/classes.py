"""A class as the teacher keeps it: its pupils, assignments, and the work handed in."""

import difflib
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeVar

from msgspec import field
from msgspec.structs import replace

from engine.errors import TutorError
from engine.school.class_list import Entry, name_key
from engine.school.documents import MAX_LESSONS, Assignment, Record, Report

# No I, O, 0 or 1: a child copies the code from a slip of paper.
CODE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
Thing = TypeVar("Thing")
Outcome = Literal["new", "updated", "same"]


def new_id() -> str:
    return secrets.token_hex(6)


def _new_code() -> str:
    return "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(4)) for _ in range(3))


class Pupil(Record, kw_only=True):
    id: str = field(default_factory=new_id)
    name: str
    alias: str = ""
    number: str = ""
    reset_code: str = field(default_factory=_new_code)
    left: bool = False
    """Missing from the latest list. Their id and work wait, in case they return."""


class Class(Record, kw_only=True):
    id: str = field(default_factory=new_id)
    name: str
    pupils: list[Pupil] = []
    assignments: list[Assignment] = []
    reports: list[Report] = []
    """One for each assignment and profile, merged from all that it handed in."""
    struck: list[str] = []
    screened_assignment_ids: list[str] = []
    """The assignments whose reports hold no unscreened sentence."""

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.left]

    def labels(self) -> dict[str, str]:
        """A different label for each pupil on the list, by id."""
        labels = {p.id: f"{p.name} ({p.alias})" if p.alias else p.name for p in self.present}
        for marks in ("numbers", "order"):
            shared, seen = Counter(map(name_key, labels.values())), Counter[str]()
            for pupil in self.present:
                if shared[key := name_key(labels[pupil.id])] > 1:
                    seen[key] += 1
                    if mark := pupil.number if marks == "numbers" else seen[key]:
                        labels[pupil.id] += f" ({mark})"
        return labels

    def pupil(self, wanted: str) -> Pupil:
        """It finds one who has left too, whose work can then be erased."""
        labels = {p.id: f"{p.name} (left, {p.id})" for p in self.pupils} | self.labels()
        names = [(p, (p.id, labels[p.id], p.number, p.name, p.alias)) for p in self.pupils]
        return pick(names, wanted, "pupil", lambda pupil: labels[pupil.id])

    def assignment(self, wanted: str | None = None) -> Assignment:
        """The latest, unless one is named."""
        if not self.assignments:
            raise TutorError(f"{self.name} has no assignment yet.")
        names = [(each, (each.id, each.title)) for each in self.assignments]
        return pick(names, wanted or self.assignments[-1].id, "assignment", lambda a: a.title)

    def take(self, report: Report) -> Outcome:
        """Merges a report. The result is the same in any order, and any number of times."""
        if report.assignment not in {assignment.id for assignment in self.assignments}:
            raise TutorError(f"it is for an assignment that {self.name} no longer has.")
        if report.pupil not in {pupil.id for pupil in self.pupils}:
            raise TutorError(f"{report.label} is not a pupil of {self.name}.")
        for index, held in enumerate(self.reports):
            if (held.assignment, held.profile) == (report.assignment, report.profile):
                merged = self.reports[index] = _merged(held, report)
                return "same" if replace(merged, made=held.made) == held else "updated"
        self.reports.append(_merged(report, report))
        return "new"

    def forget_before(self, moment: datetime) -> None:
        """Erases older work. A pupil's clock may be slow, so no work predates its assignment."""
        recent_ids = {each.id for each in self.assignments if each.set_at >= moment}
        trimmed = [
            report
            if report.assignment in recent_ids
            else replace(report, lessons=[x for x in report.lessons if x.started >= moment])
            for report in self.reports
        ]
        self.reports = [
            report
            for report in trimmed
            if report.assignment in recent_ids or report.lessons or report.made >= moment
        ]


def _merged(first: Report, second: Report) -> Report:
    older, newer = sorted((second, first), key=lambda report: report.made)
    # A laptop's clock may be wrong, but a lesson only ever goes from unfinished to finished.
    ranked = sorted(older.lessons + newer.lessons, key=lambda each: (each.finished, each.seconds))
    lessons = sorted({each.id: each for each in ranked}.values(), key=lambda x: (x.started, x.id))
    return replace(newer, lessons=lessons[-MAX_LESSONS:])


def pick(
    things: Sequence[tuple[Thing, Sequence[str]]],
    wanted: str,
    noun: str,
    label: Callable[[Thing], str],
) -> Thing:
    """The one thing that goes by the name `wanted`. Its earlier names rank above its later ones."""
    key = name_key(wanted)
    for rank in range(len(things[0][1]) if things and key else 0):
        found = [thing for thing, names in things if name_key(names[rank]) == key]
        if len(found) == 1:
            return found[0]
        if found:
            raise TutorError(f"{wanted} could be {' or '.join(map(label, found))}. Say which.")
    known = ", ".join(label(thing) for thing, _ in things[:60])
    raise TutorError(f"There is no {noun} called {wanted}." + (known and f" There are: {known}."))


@dataclass(frozen=True)
class Changes:
    """What importing a list would do. Nothing is saved until the teacher agrees."""

    after: Class
    new: list[str]
    """The ids of the pupils who are added."""
    renamed: dict[str, str]
    """The old name of each pupil whose name was mended, by id."""
    left: list[str]
    namesakes: list[str]
    """Names that several pupils bear with nothing to tell them apart but their order."""


def _number(pupil: Entry | Pupil) -> str:
    return name_key(pupil.number).lstrip("0")


def _may_be(entry: Entry, pupil: Pupil, test: int, shared: set[str]) -> bool:
    """Whether a row is a known pupil, by the surest test first."""
    numbered = bool(_number(entry) and _number(pupil))
    same_number = numbered and _number(entry) == _number(pupil)
    if test == 3:
        return same_number and difflib.SequenceMatcher(None, entry.name, pupil.name).ratio() > 0.7
    if name_key(entry.name) != name_key(pupil.name):
        return False
    # A class may be numbered afresh each term, so only namesakes are told apart by number.
    other = numbered and name_key(entry.name) in shared
    same_alias = name_key(entry.alias) == name_key(pupil.alias)
    return (same_number, same_alias and (bool(entry.alias) or not other), not other)[test]


def compare(before: Class, entries: Sequence[Entry]) -> Changes:
    """Gives each row the id that it had, however the list has been sorted or extended."""
    free, matched = list(before.pupils), dict[int, Pupil]()
    lists: tuple[Sequence[Entry | Pupil], ...] = (entries, free)
    counts = [Counter(name_key(each.name) for each in people) for people in lists]
    shared = {name for count in counts for name in count if count[name] > 1}
    for test in range(4):
        for index, entry in enumerate(entries):
            if index not in matched:
                known = next((p for p in free if _may_be(entry, p, test, shared)), None)
                if known:
                    matched[index] = known
                    free.remove(known)
    pupils = [
        replace(matched[index], **vars(entry), left=False)
        if index in matched
        else Pupil(**vars(entry))
        for index, entry in enumerate(entries)
    ]
    gone = [replace(pupil, left=True) for pupil in free]
    twins = Counter((name_key(p.name), name_key(p.alias), _number(p)) for p in pupils)
    return Changes(
        after=replace(before, pupils=pupils + gone),
        new=[pupil.id for index, pupil in enumerate(pupils) if index not in matched],
        renamed={
            pupil.id: pupil.name
            for index, pupil in matched.items()
            if name_key(pupil.name) != name_key(entries[index].name)
        },
        left=[pupil.name for pupil in free if not pupil.left],
        namesakes=sorted(
            {p.name for p in pupils if twins[name_key(p.name), name_key(p.alias), _number(p)] > 1}
        ),
    )
