import pytest

from engine.school.teacher import TeacherDoor
from tests.engine.school.conftest import school as school


@pytest.fixture
def teacher(tutor, user):
    """A user who is past the teacher's PIN."""
    TeacherDoor(tutor.profiles).set_pin("1234")
    user.press("For teachers")
    user.fill("Teacher's PIN", "1234")
    user.press("Open")
    return user
