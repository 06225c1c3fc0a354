"""Each key of the policy, tried as a pupil would in the window."""

import pytest

from desktop.window.teacher.scene_form import SceneEditor
from engine.school import policy
from engine.school.teacher import TeacherDoor
from engine.tutor import Tutor
from tests.fakes import fake_runtime


@pytest.fixture
def under(launch, home):
    def start(text):
        policy.POLICY_FILE.write_text(text)
        return launch(Tutor(home, fake_runtime()), hands_free=True)

    return start


def as_guest(user):
    user.page.opened.emit(user.tutor.profiles.guest())
    user.settle()


def test_guest_only_offers_no_way_to_save(tutor, under, home):
    tutor.profiles.create("Mei").close()
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    user = under("guest_only: yes")
    offered = set(user.names())
    as_guest(user)
    user.play()
    user.say("I have two suitcase.")
    user.page.session.end()
    user.settle()
    offered |= set(user.names())
    for page in ("home", "words", "progress", "settings"):
        user.go(page)
        offered |= set(user.names())
    ways = ("Mei", "Import", "Export", "PDF", "Anki", "CSV", "assignment", "Keep", "Save")
    assert not [name for name in offered if any(way in name for way in ways)]
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_allowed_scenes_hold_on_the_shelf_and_in_the_teachers_form(under):
    user = under("allowed_scenes: restaurant")
    TeacherDoor(user.tutor.profiles).set_pin("1234")
    user.press("For teachers")
    user.fill("Teacher's PIN", "1234")
    user.press("Open")
    view = user.page
    form = SceneEditor(view.desk, user.tutor.shelf.scene("restaurant"), copy=True)
    form.try_it()
    assert user.page is view and not form.write()
    user.press("Lock and leave")
    as_guest(user)
    user.go("scenes")
    assert "Ordering food" in user.sees() and "Hotel check-in" not in user.sees()


def test_the_server_is_in_view_wherever_the_pupil_talks(under):
    user = under("server: http://127.0.0.1:9")
    assert "stays on this computer" not in user.sees()
    as_guest(user)
    user.play()
    assert "server" in user.sees()
