"""A real crash of a real process, in the middle of a lesson."""

import subprocess
import sys
from pathlib import Path

import pytest

from desktop.window import crash

SECRET = "Zanzibarmarmalade"
CRASH = f"""
import ctypes, sys
from PySide6.QtWidgets import QApplication
application = QApplication([])
from desktop import cli
from engine.tutor import Tutor
from tests.desktop.window.user import User, fake_store
from tests.fakes import fake_runtime
import models.store
models.store.ModelStore = fake_store()
cli._keep_memory_off_disk()
user = User(Tutor(runtime=fake_runtime()))
user.press(sys.argv[1])
user.play()
user.say("I want booking a room for {SECRET}")
user.tutor.load().actor.before_each_piece = lambda: ctypes.string_at(0)
user.say("Yesterday I painted my bicycle purple with my uncle")
"""

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="ctypes catches the fault there")


def crash_as(name, folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[3]))
    monkeypatch.setenv("LANGUAGE", "en")
    for variable in ("HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(folder))
    ended = subprocess.run([sys.executable, "-c", CRASH, name], cwd=folder, capture_output=True)
    assert ended.returncode == -11, ended.stderr.decode()


def test_the_next_start_says_what_happened_and_resumes(tutor, launch, tmp_path, monkeypatch):
    tutor.profiles.create("Mei").close()
    crash_as("Mei", tmp_path, monkeypatch)
    user = launch()
    assert "Mei: Greenroom crashed" in user.sees()
    user.press("Continue")
    assert "Greenroom crashed" in user.sees() and SECRET in user.sees()
    user.press("Leave for now", "Change learner")
    assert "crashed" not in user.sees()


def test_a_guests_lesson_is_simply_gone(home, tmp_path, monkeypatch):
    crash_as("Guest", tmp_path, monkeypatch)
    assert not [path for path in home.rglob("*") if path.is_file()]
    for path in filter(Path.is_file, tmp_path.rglob("*")):
        assert not any(SECRET.encode(code) in path.read_bytes() for code in ("utf-8", "utf-16-le"))


def test_a_lesson_that_is_open_or_just_closing_is_no_crash(tmp_path, monkeypatch):
    learner = tmp_path / "learner.sqlite"
    watch = crash.Watch(learner)
    assert crash.cause(learner) == ""
    monkeypatch.setattr("psutil.Process.create_time", lambda _: watch.close() or 0)
    assert crash.cause(learner) == "" and not list(tmp_path.iterdir())
