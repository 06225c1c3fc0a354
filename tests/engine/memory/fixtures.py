"""Fixtures and helpers for the tests of the profile, the review and the word book."""

import pytest

from bench.memory.script import Calendar, Classroom
from engine.lines import Attested, Origin
from engine.memory import Profiles

_ROOM = Classroom()


@pytest.fixture
def room():
    return _ROOM


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def profiles(home, calendar):
    return Profiles(home, clock=calendar)


@pytest.fixture
def mei(profiles):
    with profiles.create("Mei") as profile:
        yield profile


@pytest.fixture
def guest(profiles):
    with profiles.guest() as profile:
        yield profile


def typed(text):
    return Attested(text, 0, len(text), Origin.TYPED)


def on_disk(folder, text):
    """Whether any file below `folder` holds `text`, in its name or its bytes."""
    return any(
        text.lower() in path.name.lower()
        or (path.is_file() and text.lower().encode() in path.read_bytes().lower())
        for path in folder.rglob("*")
    )
