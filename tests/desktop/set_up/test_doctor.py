import shutil

import pytest

from engine.settings import Settings
from tests.fakes import fake_runtime
from tests.models.store.test_store import flip


@pytest.fixture
def doctor(greenroom, monkeypatch):
    monkeypatch.setattr("desktop.audio.devices._names", lambda _: [])

    def run():
        status, findings, _ = greenroom("doctor")
        by_status = {}
        for finding in findings:
            by_status.setdefault(finding["status"], []).append(
                "{check}: {detail}".format(**finding)
            )
        return status, {status: "\n".join(lines) for status, lines in by_status.items()}

    return run


@pytest.fixture
def typing_only(full, monkeypatch):
    shutil.rmtree(full.path("recogniser"))
    monkeypatch.setattr("engine.runtime.Runtime.load", lambda *_: fake_runtime())
    return full


@pytest.mark.models
def test_speaks_hears_and_answers_on_real_models(doctor, home):
    Settings(tier="test").save(home)
    status, found = doctor()
    assert (status, found.get("fault"), found.get("skipped")) == (0, None, None)
    assert "voice: Heard" in found["ok"] and "answer: Answered" in found["ok"]
    assert [path.name for path in home.iterdir()] == ["settings.json"]


def test_no_audio_device_and_no_voice_model_are_only_warnings(doctor, typing_only):
    status, found = doctor()
    assert status == 0 and "answer: Answered" in found["ok"]
    assert "No microphone" in found["warning"] and "Recogniser is missing" in found["warning"]


def test_missing_models_are_a_fault_and_nothing_is_downloaded(doctor, hub):
    status, found = doctor()
    assert status == 1 and "Tagger is missing" in found["fault"]
    assert not hub.requests


def test_one_changed_bit_is_a_fault(doctor, typing_only):
    flip(typing_only.path("language"), keep_time=True)
    status, found = doctor()
    assert status == 1 and "Big is damaged" in found["fault"]


def test_a_data_folder_that_cannot_be_written_is_a_fault(doctor, typing_only, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GREENROOM_HOME", str(home / "file" / "data"))
    status, found = doctor()
    assert status == 1 and "storage: Lessons cannot be saved" in found["fault"]


def test_a_broken_policy_is_a_fault(doctor, school):
    school("gest_only: true")
    status, found = doctor()
    assert status == 1 and "gest_only" in found["fault"]
