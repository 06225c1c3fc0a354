"""A learner's classes and assignments, stored as one JSON note in the profile."""

import json
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from engine.checked import Id, Moment
from engine.school.documents import Assignment, Key, PublicKeyHex, Record, Seat

NOTE_KEY = "school"
MAX_STORED_ASSIGNMENTS = 50
Value = TypeVar("Value")


class Homework(Record, kw_only=True):
    assignment: Assignment
    prior_lesson_ids: list[Key] = []
    """The latest lessons at the first opening. Only lessons begun after them count."""
    since: Moment | None = None
    """Set only by version 0.1.0, which recorded a start time and no `prior_lesson_ids`."""
    local_scene_ids: dict[Id, list[Id]] = {}
    """For an assigned scene's id, each id that it was installed under, the current one last."""
    is_archived: bool = False

    def get_local_scene_ids(self, scene_id: str) -> list[str]:
        return self.local_scene_ids.get(scene_id) or [scene_id]

    def get_playable_scene_id(self, scene_id: str) -> str:
        return self.get_local_scene_ids(scene_id)[-1]


class Enrolment:
    """Typed accessors over the stored JSON object.

    Setters edit that object in place, so unknown keys and invalid entries survive a save, and
    neither hides a valid entry.
    """

    def __init__(self, text: str) -> None:
        self._data: dict[str, Any]
        try:
            self._data = msgspec.json.decode(text or "{}", type=dict[str, Any])
        except (msgspec.DecodeError, RecursionError):
            self._data = {"unparsed": text}

    def to_json(self) -> str:
        return json.dumps(self._data, ensure_ascii=False, separators=(",", ":"))

    def get_seats(self) -> dict[str, Seat]:
        """The chosen row by class id. It has a `lock` only if its reset code may be used."""
        entries = self._get_section("seats", dict).items()
        return {key: seat for key, entry in entries if (seat := _parse_entry(entry, Seat))}

    def set_seat(self, class_id: str, seat: Seat) -> None:
        seats = self._get_section("seats", dict)
        seats[class_id] = _merge_entries(seats.get(class_id), seat.plain())

    def get_public_key(self, class_id: str) -> str | None:
        with suppress(msgspec.ValidationError):
            entry = self._get_section("public_keys", dict).get(class_id)
            return str(msgspec.convert(entry, PublicKeyHex))
        return None

    def set_public_key(self, class_id: str, public_key: str) -> None:
        self._get_section("public_keys", dict)[class_id] = public_key

    def list_homework(self) -> list[Homework]:
        """Most recently saved first, archived ones included."""
        entries = self._get_section("homework", list)
        return [homework for entry in entries if (homework := _parse_entry(entry, Homework))]

    def find_homework(self, assignment: Assignment) -> Homework | None:
        return _parse_entry(self._find_entry(assignment), Homework)

    def set_homework(self, homework: Homework) -> None:
        previous_entry = self._find_entry(homework.assignment)
        entries = self._get_section("homework", list)
        other_entries = [entry for entry in entries if entry is not previous_entry]
        new_entry = _merge_entries(previous_entry, homework.plain())
        entries[:] = [new_entry, *other_entries][:MAX_STORED_ASSIGNMENTS]

    def get_excluded_keys(self) -> set[str]:
        """The keys of the corrections whose sentences are omitted from every report."""
        return {key for key in self._get_section("excluded_keys", list) if isinstance(key, str)}

    def set_excluded_keys(self, keys: set[str]) -> None:
        self._data["excluded_keys"] = sorted(keys)

    def _find_entry(self, assignment: Assignment) -> object:
        for entry in self._get_section("homework", list):
            stored = (homework := _parse_entry(entry, Homework)) and homework.assignment
            if stored and (stored.class_id, stored.id) == (assignment.class_id, assignment.id):
                return entry
        return None

    def _get_section(self, name: str, container_type: type[Value]) -> Value:
        section = self._data.get(name)
        if not isinstance(section, container_type):
            if section is not None:
                self._data[f"unparsed_{name}"] = section
            section = self._data[name] = container_type()
        return section


def _parse_entry(entry: object, record_type: type[Value]) -> Value | None:
    """None if `entry` is invalid. Unknown keys are ignored."""
    try:
        return msgspec.convert(_drop_unknown_keys(entry, record_type), record_type)
    except msgspec.ValidationError:
        return None


def _drop_unknown_keys(entry: object, field_type: object) -> object:
    is_record = isinstance(field_type, type) and issubclass(field_type, Record)
    if not (is_record and isinstance(entry, dict)):
        return entry
    return {
        field.encode_name: _drop_unknown_keys(entry[field.encode_name], field.type)
        for field in msgspec.structs.fields(field_type)  # type: ignore[arg-type]
        if field.encode_name in entry
    }


def _merge_entries(old: object, new: object) -> object:
    """`new`, plus the keys at any depth that only `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merge_entries(old.get(key), value) for key, value in new.items()}
    return new
