from contextlib import closing

import pytest

from engine.school import policy
from engine.tutor import Tutor
from tests.engine.school.helpers import School


@pytest.fixture
def school(tutor, tmp_path):
    with closing(School(tutor, tmp_path)) as made:
        yield made


@pytest.fixture
def other_school(tmp_path):
    """A second teacher, with a class of the same name and the same pupils."""
    (directory := tmp_path / "other").mkdir()
    with closing(School(Tutor(directory / "home"), directory)) as made:
        yield made


@pytest.fixture
def set_policy():
    return lambda text: policy.POLICY_FILE.write_text(text, encoding="utf-8")
