"""What a teacher can do, once past the PIN. docs/teachers.md says what the PIN protects."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine.errors import PLAIN_ERRORS, TutorError
from engine.files import private_folder, write_private
from engine.memory import Profiles
from engine.memory.database import now
from engine.memory.pins import check_pin, hash_pin
from engine.memory.retention import compute_retention_cutoff
from engine.school import authoring
from engine.school.class_list import Entry, name_key
from engine.school.classes import Changes, Class, compare, new_id, pick
from engine.school.documents import (
    LONGEST_NAME,
    LONGEST_TEXT,
    MAX_SCENES,
    Assignment,
    AssignmentFile,
    EncryptedReport,
    Report,
    Seat,
    lock_for,
)
from engine.school.encryption import KeyStore
from engine.school.overview import Overview, overview
from engine.school.pupil import locks
from engine.school.screening import screen_report
from scenes.cards import Cards
from scenes.shelf import Shelf
from scenes.text import printable

SHORTEST_POLICY_PIN = 10
MAX_SEARCHED = 20_000


class TeacherDoor:
    """The PIN is the school's where the policy has one, or else this account's own."""

    def __init__(self, profiles: Profiles) -> None:
        profiles.policy.check_saving()
        self._profiles = profiles
        self.folder = profiles.home / "teacher"
        self.by_school = bool(profiles.policy.teacher_pin)

    @property
    def has_pin(self) -> bool:
        return self.by_school or (self.folder / "pin").exists()

    def set_pin(self, new: str, old: str | None = None) -> "Teacher":
        if self.by_school:
            raise TutorError("Your school has set the teacher's PIN. The technician can change it.")
        if self.has_pin:
            self.unlock(old)
        hashed = hash_pin(new)
        write_private(private_folder(self.folder) / "pin", hashed.encode())
        return Teacher(self._profiles, self.folder)

    def unlock(self, pin: str | None) -> "Teacher":
        if not self.has_pin:
            raise TutorError("There is no teacher's PIN yet. Set one with `greenroom class pin`.")
        hashed = self._profiles.policy.teacher_pin or (self.folder / "pin").read_text("latin-1")
        check_pin(pin, hashed, self.folder / "wrong-pins")
        return Teacher(self._profiles, self.folder)


def policy_line(pin: str) -> str:
    if len(pin.strip()) < SHORTEST_POLICY_PIN:
        raise TutorError(
            f"Use at least {SHORTEST_POLICY_PIN} characters: pupils can read the policy file, "
            "and a short PIN can be found from its hash."
        )
    return f"teacher_pin: {hash_pin(pin)}"


@dataclass
class Collected:
    new: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Teacher:
    """Each class is one file, read afresh for each change so that two windows do not clash."""

    def __init__(self, profiles: Profiles, folder: Path) -> None:
        self._profiles, self._folder = profiles, folder
        self._keys = KeyStore(folder / "keys")
        self.problems: list[str] = []
        """Why each file that `classes` could not read was left out."""
        for group in self.classes() if profiles.policy.days_to_keep else ():
            self._save(_draft(group))

    def classes(self) -> list[Class]:
        found, self.problems = [], []
        for path in self._folder.glob("class-*.json"):
            try:
                found.append(_parsed(path.read_bytes()))
            except ValueError:
                self.problems.append(f"{path} is damaged. It has been left as it is.")
        return sorted(found, key=lambda group: name_key(group.name))

    def find(self, wanted: str) -> Class:
        names = [(group, (group.id, group.name)) for group in self.classes()]
        try:
            return pick(names, wanted, "class", lambda group: group.name)
        except TutorError as error:
            raise TutorError(" ".join([str(error), *self.problems])) from None

    def _path(self, group: Class) -> Path:
        return self._folder / f"class-{group.id}.json"

    def _find_last_activity(self) -> datetime | None:
        times = (report.made for group in self.classes() for report in group.reports)
        return max((time for time in times if time <= now()), default=None)

    def _save(self, group: Class) -> None:
        if days := self._profiles.policy.days_to_keep:
            cutoff = compute_retention_cutoff(self._folder, days, now(), self._find_last_activity)
            group.forget_before(cutoff)
        private_folder(self._folder)
        write_private(self._path(group), msgspec.json.encode(group))

    @contextmanager
    def _changing(self, wanted: str) -> Iterator[Class]:
        group = _draft(self.find(wanted))
        yield group
        self._save(group)

    def preview(self, name: str, entries: Sequence[Entry]) -> Changes:
        name = _title(name, "A class's name")
        known = [group for group in self.classes() if name_key(group.name) == name_key(name)]
        return compare(known[0] if known else Class(name=name), entries)

    def import_list(self, name: str, entries: Sequence[Entry]) -> Changes:
        changes = self.preview(name, entries)
        # Created with the class, so that every later copy of the directory has it.
        self._keys.get_or_create_public_key(changes.after.id)
        self._save(changes.after)
        return changes

    def rename_pupil(self, group: str, pupil: str, name: str) -> None:
        with self._changing(group) as changed:
            changed.pupil(pupil).name = _title(name, "A name")

    def remove_pupil(self, group: str, pupil: str) -> None:
        """Erases the pupil and all that they handed in."""
        with self._changing(group) as changed:
            changed.pupils.remove(gone := changed.pupil(pupil))
            changed.reports = [report for report in changed.reports if report.pupil != gone.id]

    def remove_class(self, group: str) -> None:
        school_class = self.find(group)
        self._path(school_class).unlink()
        self._keys.delete_keys(school_class.id)

    def set_assignment(
        self,
        group: str,
        title: str,
        scenes: Sequence[str],
        shelf: Shelf,
        note: str | UnsetType = UNSET,
        due: date | None | UnsetType = UNSET,
    ) -> Assignment:
        """Setting a title again changes that assignment, and keeps the work handed in for it.

        An omitted `note` or `due` keeps its stored value. `note=""` and `due=None` clear them.
        """
        title, scenes = _title(title, "A title"), list(dict.fromkeys(scenes))
        if not 1 <= len(scenes) <= MAX_SCENES:
            raise TutorError(f"An assignment has 1 to {MAX_SCENES} scenes.")
        if note is not UNSET and len(note) > LONGEST_TEXT:
            raise TutorError(f"A note has at most {LONGEST_TEXT:,} characters.")
        with self._changing(group) as changed:
            old = [each for each in changed.assignments if name_key(each.title) == name_key(title)]
            if note is UNSET:
                note = old[0].note if old else ""
            if due is UNSET:
                due = old[0].due if old else None
            assignment = Assignment(
                id=old[0].id if old else new_id(),
                set_at=old[0].set_at if old else now().replace(microsecond=0),
                class_id=changed.id,
                class_name=changed.name,
                title=title,
                note=note,
                scenes=[shelf.scene(scene).id for scene in scenes],
                due=due,
            )
            if not old:
                changed.screened_assignment_ids = [*changed.screened_assignment_ids, assignment.id]
            changed.assignments = [*(a for a in changed.assignments if a not in old), assignment]
        return assignment

    def assignment_file(
        self, group: str, assignment: str | None, shelf: Shelf, cards: Cards
    ) -> AssignmentFile:
        found = self.find(group)
        chosen, labels = found.assignment(assignment), found.labels()
        if not labels:
            raise TutorError(f"{found.name} has no pupils. Import its list first.")
        scenes = [shelf.scene(scene) for scene in chosen.scenes]
        return AssignmentFile(
            assignment=chosen,
            public_key=self._keys.get_or_create_public_key(found.id),
            seats=[
                Seat(id=pupil.id, label=labels[pupil.id], lock=lock_for(pupil.reset_code))
                for pupil in found.present
            ],
            scenes=[authoring.as_yaml(scene) for scene in scenes if scene.id in shelf.own_files],
            cards=[authoring.as_yaml(file) for file in authoring.shareable_cards(cards)],
            struck=found.struck,
        )

    def collect(
        self, *places: Path, watch: Callable[[list[Path]], Iterable[Path]] = iter
    ) -> Collected:
        """Takes in the reports in these files and folders, each into its own class."""
        result, groups, touched = Collected(), {g.id: _draft(g) for g in self.classes()}, set()
        for path in watch([path for place in places for path in _reports(place)]):
            try:
                report = Report.read(path)
            except PLAIN_ERRORS as error:
                result.problems.append(printable(str(error)))
                continue
            try:
                if not (group := groups.get(report.class_id)):
                    raise TutorError("it is for a class that is not on this computer.")
                if isinstance(report, EncryptedReport):
                    report = self._decrypt_report(report)
                else:
                    # Only version 0.1.0 hands in unscreened sentences, and it cannot encrypt.
                    report = screen_report(report)
                outcome = group.take(report)
            except TutorError as error:
                result.problems.append(f"{printable(path.name)}: {error}")
                continue
            getattr(result, outcome).append(group.labels().get(report.pupil, report.label))
            touched.add(group.id)
        for group_id in touched:
            self._save(groups[group_id])
        return result

    def _decrypt_report(self, envelope: EncryptedReport) -> Report:
        plaintext = self._keys.decrypt_bytes(
            envelope.ciphertext, envelope.class_id, envelope.public_key
        )
        try:
            return msgspec.json.decode(plaintext, type=Report)
        except (ValueError, RecursionError):
            # Anyone with the assignment file can encrypt arbitrary bytes.
            raise TutorError("its decrypted content is not a valid report.") from None

    def build_overview(self, group: Class, assignment: Assignment) -> Overview:
        """The first call for an assignment set by version 0.1.0 screens its stored reports."""
        if assignment.id not in group.screened_assignment_ids:
            with self._changing(group.id) as group:
                if assignment.id not in group.screened_assignment_ids:
                    group.reports = [
                        screen_report(report) if report.assignment == assignment.id else report
                        for report in group.reports
                    ]
                    group.screened_assignment_ids = [*group.screened_assignment_ids, assignment.id]
        return overview(group, assignment)

    def strike(self, group: str, key: str, struck: bool = True) -> None:
        """The key is kept apart from the report, so handing it in again restores nothing."""
        with self._changing(group) as changed:
            lessons = (lesson for report in changed.reports for lesson in report.lessons)
            if not any(fix.key == key for lesson in lessons for fix in lesson.corrections):
                raise TutorError(f"{changed.name} has handed in no correction {key}.")
            changed.struck = [each for each in changed.struck if each != key] + [key] * struck

    def reset_pin(self, learner: str) -> None:
        """Anyone can be the first to set a PIN here, so that alone gives no power over learners."""
        codes = {lock_for(pupil.reset_code) for group in self.classes() for pupil in group.pupils}
        if not (self._profiles.policy.teacher_pin or codes & locks(self._profiles, learner)):
            raise TutorError(
                f"{learner} has not allowed one of your classes to reset their PIN. Only the "
                "teacher's PIN of the school's policy can reset it: ask the technician."
            )
        self._profiles.reset_pin(learner)


@lru_cache(maxsize=16)
def _parsed(data: bytes) -> Class:
    """A year's reports take a while to check. The result is shared, so change a `_draft`."""
    return msgspec.json.decode(data, type=Class)


def _draft(group: Class) -> Class:
    return replace(group, pupils=list(map(replace, group.pupils)), reports=[*group.reports])


def _title(text: str, what: str) -> str:
    if not 1 <= len(text := printable(text)) <= LONGEST_NAME:
        raise TutorError(f"{what} has 1 to {LONGEST_NAME} characters.")
    return text


def _reports(place: Path) -> list[Path]:
    if not place.is_dir():
        if not place.exists():
            raise TutorError(f"There is no file or folder {place}.")
        return [place]
    found, searched = [], 0
    for folder, folders, names in os.walk(place):
        # Hidden folders hold deleted files; macOS leaves a ._ twin beside each file on a stick.
        folders[:] = [name for name in folders if not name.startswith((".", "$"))]
        paths = [Path(folder, name) for name in names if not name.startswith(".")]
        paths = [path for path in paths if path.suffix.lower() == Report.SUFFIX]
        # A link could name any file, and reading a pipe would never end.
        found += [path for path in paths if path.is_file() and not path.is_symlink()]
        if (searched := searched + len(names) + 1) > MAX_SEARCHED:
            raise TutorError(
                f"{place} holds more than {MAX_SEARCHED:,} files. Choose the folder of the reports."
            )
    return sorted(found)
