import pytest

from engine.school import authoring
from engine.school.overview import overview
from tests.engine.school.helpers import save_own_scene


def get_assigned_scene(laptop, school, scene_id="canteen"):
    class_id = school.teacher.find("7B").id
    (homework,) = (h for h in laptop.satchel.homework() if h.assignment.class_id == class_id)
    return laptop.tutor.shelf.scene(homework.get_playable_scene_id(scene_id))


@pytest.mark.parametrize("has_policy", [False, True])
def test_two_classes_keep_their_scenes_with_one_id(school, other_school, set_policy, has_policy):
    save_own_scene(school.tutor, learner="First")
    save_own_scene(other_school.tutor, learner="Second")
    if has_policy:
        set_policy("allowed_scenes: [canteen]")
    mei = school.laptop().open(school.assign("canteen"), "Chen Mei")
    mei.open(other_school.assign("canteen"), "Chen Mei")
    assert get_assigned_scene(mei, other_school).learner == "Second"
    save_own_scene(other_school.tutor, learner="Edited")
    mei.open(other_school.assign("canteen"), "Chen Mei")
    scenes = [get_assigned_scene(mei, each) for each in (school, other_school)]
    assert [scene.learner for scene in scenes] == ["First", "Edited"]
    assert len(mei.tutor.shelf.own_files) == 2
    mei.play(scenes[1].id)
    completed_ids = [mei.satchel.get_completed_scene_ids(h) for h in mei.satchel.homework()]
    assert completed_ids == [{"canteen"}, set()]
    other_school.collect_report(mei.hand_in(school.stick))
    school_class = other_school.teacher.find("7B")
    assert overview(school_class, school_class.assignment()).pupils[0].status == "done"


@pytest.mark.parametrize("scene_id", ["canteen", "c" * 48])
def test_assigned_scene_does_not_replace_a_local_one(school, scene_id):
    save_own_scene(school.tutor, scene_id, learner="Assigned")
    mei = school.laptop()
    local_scene = save_own_scene(mei.tutor, scene_id, learner="Local")
    mei.open(school.assign(scene_id), "Chen Mei")
    assert mei.tutor.shelf.scene(scene_id) == local_scene
    assert get_assigned_scene(mei, school, scene_id).learner == "Assigned"


@pytest.mark.parametrize("has_policy", [False, True])
def test_assigned_scene_does_not_replace_a_shipped_one(school, set_policy, has_policy):
    shipped_scene = school.tutor.shelf.scene("zoo")
    save_own_scene(school.tutor, "zoo", learner="Assigned")
    if has_policy:
        set_policy("allowed_scenes: [zoo]")
    mei = school.laptop().open(school.assign("zoo"), "Chen Mei")
    assert mei.tutor.shelf.scene("zoo") == shipped_scene
    expected_learner = shipped_scene.learner if has_policy else "Assigned"
    assert get_assigned_scene(mei, school, "zoo").learner == expected_learner


def test_teachers_own_computer_gets_no_duplicate(school):
    save_own_scene(school.tutor)
    mei = school.laptop(home=school.tutor.home).open(school.assign("canteen"), "Chen Mei")
    assert list(mei.tutor.shelf.own_files) == ["canteen"]


def test_rewriting_a_file_with_comments_keeps_a_backup(tutor):
    scene = save_own_scene(tutor)
    path = tutor.shelf.own_files["canteen"]
    for comment in (b"# first\n", b"# second\n"):
        path.write_bytes(comment + path.read_bytes())
        authoring.save_scene(scene, tutor.shelf)
    authoring.save_scene(scene, tutor.shelf)
    backups = sorted(path.parent.glob("*.bak"))
    assert [backup.read_bytes().splitlines()[0] for backup in backups] == [b"# first", b"# second"]
    tutor.refresh()
    assert tutor.shelf.problems == []
