import pytest

from tests.desktop.window.walk import Walk


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_walk_breaks_nothing(seed, home, tmp_path, store):
    walk = Walk(seed, home, tmp_path)
    walk.run(150)
    assert not walk.faults
    assert walk.done["on LessonPage"]
