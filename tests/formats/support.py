"""Paths and identifiers of the version 1 fixtures. See tests/fixtures/formats/README.md."""

import shutil
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path

from engine.memory import Profiles
from engine.tutor import Tutor
from tests.fakes import fake_runtime

V1_DIRECTORY = Path(__file__).parents[1] / "fixtures" / "formats" / "v1"
LEARNER_NAME, LEARNER_PIN, TEACHER_PIN = "Mei 梅", "2468", "8642"
PROFILE_ID = "50ab0c6b2950452982bf4829f745c2dc"
FINISHED_LESSON_ID, UNFINISHED_LESSON_ID = "fb2d56014512", "16738c1cf8d7"
CLASS_ID, ASSIGNMENT_ID, PUPIL_ID = "4f9b29323131", "f021bb47c839", "c8e15b5f8a77"


def make_timestamp(day, hour, minute=0, second=0):
    return datetime(2026, 11, day, hour, minute, second, tzinfo=UTC)


def get_fields(record, field_names):
    """The values of the space-separated, optionally dotted `field_names`, as a tuple."""
    return attrgetter(*field_names.split())(record)


def create_tutor(home, fixture_name=None):
    """A tutor on a copy of a fixture directory, five minutes after the last stored turn."""
    if fixture_name:
        shutil.copytree(V1_DIRECTORY / fixture_name, home, dirs_exist_ok=True)
    tutor = Tutor(home, fake_runtime())
    tutor.profiles = Profiles(home, tutor.policy, lambda: make_timestamp(3, 9, 10))
    return tutor
