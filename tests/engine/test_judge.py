import shutil

import pytest

from engine.errors import TutorError
from engine.evaluation.judge import Judge, open_judge
from engine.evaluation.playing import Transcript, Turn
from scenes.levels import Level
from tests.fakes import FakeChannel


@pytest.mark.parametrize(
    ("verdicts", "sound"),
    [((" wrong", " right"), True), ((" right", " right"), False), ((" wrong", " wrong"), False)],
)
def test_a_judge_must_flag_the_planted_correction_and_only_that(verdicts, sound):
    assert Judge(FakeChannel(*verdicts)).is_sound() is sound


def test_the_tutors_own_server_is_refused(tutor):
    tutor.change(tutor.settings.but(server="http://127.0.0.1:9"), save=False)
    with pytest.raises(TutorError, match="own model"):
        open_judge(tutor, "http://127.0.0.1:9/")


@pytest.mark.models
def test_a_copy_of_the_tutors_model_is_refused_and_another_marks_each_point(tutor, tmp_path):
    tutor.change(tutor.settings.but(tier="test"), save=False)
    copy = shutil.copy(tutor.store.path("language"), tmp_path / "judge.gguf")
    with pytest.raises(TutorError, match="own model"):
        open_judge(tutor, str(copy))
    tutor.change(tutor.settings.but(tier="standard"), save=False)
    turns = [Turn(None, "Hello! Where to?")]
    marks = open_judge(tutor, str(copy)).mark(
        Transcript(tutor.shelf.scene("taxi"), "terse", Level.A1, 1, turns, "")
    )
    assert len(marks) == 4 and set(marks.values()) <= {1, 2, 3, 4, 5}
