"""Version 1 settings, policy, model manifests and machine measurement open without loss."""

import shutil
import sys
from pathlib import Path

import pytest

from engine.memory import Profiles
from engine.school.policy import Policy, load_policy
from engine.school.teacher import TeacherDoor
from engine.settings import Settings
from models import machine, manifest
from models.store import ModelStore
from tests.formats.support import V1_DIRECTORY, get_fields


def test_settings_fields():
    settings = Settings.load(V1_DIRECTORY)
    expected = {
        "tier": "light",
        "language_model": Path("/opt/models/own.gguf"),
        "recogniser": Path("/opt/models/own-whisper"),
        "mirror": "https://mirror.example.org",
        "server": "http://192.0.2.10:8080",
        "language": "zh",
        "theme": "dark",
        "text_scale": 1.25,
        "speak": False,
        "hands_free": True,
        "pause_seconds": 1.5,
        "hide_text": True,
        "microphone": "USB Microphone",
        "loudspeaker": "USB Headset",
        "debug_log": True,
    }
    assert {name: getattr(settings, name) for name in expected} == expected


@pytest.mark.skipif(sys.platform == "win32", reason="The fixture's data_folder is a POSIX path")
def test_policy_fields(home):
    policy = load_policy(V1_DIRECTORY / "policy.yaml")
    expected = {
        "guest_only": True,
        "voice_off": True,
        "push_to_talk_only": True,
        "data_folder": Path("/srv/greenroom"),
        "days_to_keep": 365,
        "model_tier": "large",
        "allowed_scenes": ("hotel_checkin", "bike_shop"),
        "no_downloads": True,
        "server": "http://192.0.2.10:8080",
        "server_key": "example-key",
    }
    assert {name: getattr(policy, name) for name in expected} == expected
    profiles = Profiles(home, Policy(teacher_pin=policy.teacher_pin))
    assert TeacherDoor(profiles).unlock("green table lamp").classes() == []


def test_manifest_fields():
    parsed = manifest.read(V1_DIRECTORY / "model_pack" / "tagger")
    assert parsed.recipe == "92e1944bdf35bec5cdca890af1c3bea752f0b44316241d7dc46b6d5da455b6df"
    assert [get_fields(file, "path size sha256") for file in parsed.files] == [
        ("words.json", 2, "44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a")
    ]


def test_model_pack_installs_its_language_model(tmp_path, monkeypatch):
    monkeypatch.setenv("GREENROOM_MODELS", str(tmp_path / "models"))
    model_id = "smollm2-1.7b"
    shutil.copytree(V1_DIRECTORY / "model_pack" / model_id, tmp_path / "pack" / model_id)
    store = ModelStore(downloads=False)
    assert [entry.id for entry in store.import_folder(tmp_path / "pack")] == [model_id]
    model_path = store.path("language")
    assert model_path.name == "smollm2-1.7b-instruct-q4_k_m.gguf"
    assert model_path.read_bytes() == b"GGUF placeholder for the weights\r\n"


def test_machine_measurement_fields(tmp_path):
    shutil.copy(V1_DIRECTORY / "machine.json", tmp_path)
    measurement = machine.remembered(tmp_path)
    assert get_fields(measurement, "threads memory speed") == (3, 8_000_000_000, 41.5)
