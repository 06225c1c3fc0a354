import pytest

from engine.errors import TutorError
from engine.school import policy
from engine.school.policy import Policy, data_folder, load_policy
from engine.settings import Settings
from engine.tutor import Tutor


def test_no_file_allows_everything():
    assert load_policy() == Policy()
    assert not load_policy().locked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_file_from_notepad(encoding):
    text = "# 七年级机房\r\nguest_only: Yes\r\ndays_to_keep: 30\r\n"
    text += "allowed_scenes: taxi, doctor\r\n"
    policy.POLICY_FILE.write_bytes(text.encode(encoding))
    found = load_policy()
    assert (found.guest_only, found.days_to_keep) == (True, 30)
    assert found.allowed_scenes == ("taxi", "doctor")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("voice_off: no\nguest_onyl: yes", "line 2, guest_onyl"),
        ("guest_only: maybe", "guest_only"),
        ("guest_only:", "guest_only"),
        ("guest_only: yes\nguest_only: no", "twice"),
        ("guest_only = true", "line 1"),
        ("days_to_keep: 0", "days_to_keep"),
        ("allowed_scenes: []", "allowed_scenes"),
        ("allowed_scenes: Hotel check-in", "allowed_scenes"),
        ("data_folder: pupils", "data_folder"),
        ("data_folder: /home/$USER/x", "data_folder"),
        ('data_folder: "/new\\files"', "without quotes"),
        ('data_folder: "H:\\Greenroom"', "Windows path"),
        ("guest_only：yes", "English colon"),
        ("guest_only:yes", "English colon"),
        ("model_tier: lite", "lite"),
        ("server: lab:8080", "server"),
        ("teacher_pin: 1234", "--for-policy"),
        ("voice_off: [", "line"),
        ("", "empty"),
    ],
)
def test_a_fault_is_named_and_stops_the_tutor(set_policy, text, named):
    set_policy(text)
    with pytest.raises(TutorError, match=f"(?s)policy.yaml.*{named}"):
        Tutor()


@pytest.mark.parametrize("name", ["policy.yaml.txt", "policy.yml", "Policy.YAML"])
def test_a_misnamed_file_is_not_passed_over(name):
    policy.POLICY_FILE.with_name(name).write_text("guest_only: yes")
    with pytest.raises(TutorError, match=name):
        load_policy()


def test_a_file_that_cannot_be_read_is_not_passed_over():
    policy.POLICY_FILE.mkdir()
    with pytest.raises(TutorError, match="cannot be used"):
        load_policy()


def test_the_environment_cannot_move_the_schools_data_folder(monkeypatch, tmp_path, home):
    school = Policy(data_folder=tmp_path)
    own = data_folder(school)
    for name in ("USER", "LOGNAME", "USERNAME", "HOME"):
        monkeypatch.setenv(name, "classmate")
    assert data_folder(school) == own
    assert own.parent == tmp_path
    assert data_folder(Policy()) == home


def test_an_edited_settings_file_overrides_nothing(set_policy, home):
    set_policy("voice_off: yes\nguest_only: yes\nmodel_tier: Light")
    wishes = {"speak": True, "hands_free": True, "debug_log": True, "language_model": "x.gguf"}
    Settings(**wishes, tier="large", server="http://127.0.0.1:9", theme="dark").save(home)
    assert Tutor().settings == Settings(speak=False, tier="light", theme="dark")
