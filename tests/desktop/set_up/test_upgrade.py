"""Installations that hold only 0.1.0's models, with the real catalogue and placeholder weights."""

import hashlib
import json

import pytest

from desktop.cli import main
from desktop.first_run import ensure_models
from engine.settings import Settings
from engine.tutor import Tutor
from models.catalogue import File, catalogue
from models.manifest import Manifest
from models.store import ModelStore
from tests.fakes import fake_runtime

V1_MODEL_IDS = {
    "light": ("smollm2-360m", "whisper-base"),
    "standard": ("smollm2-1.7b", "whisper-small"),
    "large": ("qwen3-4b", "whisper-small"),
}
SHARED_MODEL_IDS = ("tagger", "minilm", "piper-ljspeech", "piper-john")


def install_models(models_directory, *model_ids):
    for model_id in model_ids:
        entry = catalogue().entries[model_id]
        directory, content = models_directory / model_id, model_id.encode()
        directory.mkdir(parents=True, exist_ok=True)
        file = File(entry.load or "model.bin", len(content), hashlib.sha256(content).hexdigest())
        (directory / file.path).write_bytes(content)
        Manifest(entry.recipe, (file,)).write(directory)


def write_measurement(models_directory, memory=8e9, speed=50):
    measurement = {"threads": 2, "memory": memory, "speed": speed}
    (models_directory / "machine.json").write_text(json.dumps(measurement))


def get_active_ids(store):
    return store.entry("language").id, store.entry("recogniser").id


def list_pack_ids(pack_directory):
    return {path.name for path in pack_directory.iterdir()} & catalogue().entries.keys()


@pytest.fixture
def models_directory(tmp_path, monkeypatch):
    directory = tmp_path / "models"
    monkeypatch.setenv("GREENROOM_MODELS", str(directory))
    install_models(directory, *SHARED_MODEL_IDS)
    write_measurement(directory)
    return directory


@pytest.fixture(autouse=True)
def downloaded_ids(models_directory, monkeypatch):
    model_ids = []

    def download_model(_installer, entry, _mirror):
        model_ids.append(entry.id)
        install_models(models_directory, entry.id)

    monkeypatch.setattr("models.install.Installer.download", download_model)
    return model_ids


@pytest.mark.parametrize("installed_tier", V1_MODEL_IDS)
@pytest.mark.parametrize(
    ("source", "tier"),
    [("settings", None), *((s, tier) for s in ("settings", "policy") for tier in V1_MODEL_IDS)],
)
def test_v1_models_work_without_a_download(
    models_directory, downloaded_ids, home, school, installed_tier, source, tier
):
    install_models(models_directory, *V1_MODEL_IDS[installed_tier])
    school(f"model_tier: {tier}") if source == "policy" else Settings(tier=tier).save(home)
    store = Tutor().store
    ensure_models(store, voice=True)
    assert not downloaded_ids and not store.missing(voice=True)
    assert get_active_ids(store) == V1_MODEL_IDS[installed_tier]
    assert store.path("language").read_text() == V1_MODEL_IDS[installed_tier][0]


@pytest.mark.parametrize(
    ("tier", "memory", "expected_ids"),
    [
        (None, 8e9, ("smollm2-1.7b", "whisper-small")),
        (None, 3.8e9, ("smollm2-1.7b", "whisper-base")),
        (None, 2e9, ("smollm2-360m", "whisper-base")),
        ("large", 16e9, ("qwen3-4b", "whisper-small")),
    ],
)
def test_selection_among_all_v1_models(models_directory, tier, memory, expected_ids):
    for model_ids in V1_MODEL_IDS.values():
        install_models(models_directory, *model_ids)
    write_measurement(models_directory, memory)
    assert get_active_ids(ModelStore(tier)) == expected_ids


@pytest.mark.parametrize(
    ("tier", "expected_id"),
    [("light", "smollm2-1.7b"), ("standard", "smollm3-3b"), ("large", "smollm3-3b")],
)
def test_the_upgrade_is_announced_until_it_is_fetched(
    models_directory, downloaded_ids, school, greenroom, capsys, tier, expected_id
):
    install_models(models_directory, *V1_MODEL_IDS[tier])
    school(f"model_tier: {tier}")
    assert main(["models"]) == 0
    assert f"is available: {catalogue().entries[expected_id].title}" in capsys.readouterr().out
    assert greenroom("models", "fetch", "--tier", catalogue().tier(tier).name)[0] == 0
    assert downloaded_ids == [expected_id] == [Tutor().store.entry("language").id]
    assert main(["models"]) == 0
    assert "is available" not in capsys.readouterr().out


def test_doctor_reports_the_upgrade_as_a_warning(models_directory, school, greenroom, monkeypatch):
    install_models(models_directory, *V1_MODEL_IDS["standard"])
    school("no_downloads: true\nvoice_off: true")
    monkeypatch.setattr("engine.runtime.Runtime.load", lambda *_: fake_runtime())
    findings = [finding for finding in greenroom("doctor")[1] if finding["check"] == "models"]
    assert [finding["status"] for finding in findings] == ["ok", "ok", "ok", "warning"]
    assert "SmolLM3-3B" in findings[-1]["detail"] and "model pack" in findings[-1]["detail"]


@pytest.mark.parametrize("tier", [None, "standard"])
def test_a_4_gb_laptop_is_not_offered_the_3b(models_directory, tier):
    install_models(models_directory, *V1_MODEL_IDS["standard"])
    write_measurement(models_directory, memory=4.2e9)
    assert not ModelStore(tier).get_upgrades(voice=False)


def test_a_complete_light_tier_is_used_on_a_faster_machine(models_directory):
    install_models(models_directory, "smollm2-1.7b", "whisper-base")
    assert ModelStore().tier == "light" and not ModelStore().get_upgrades(voice=True)


def test_fetch_replaces_a_damaged_fallback(models_directory, downloaded_ids, greenroom):
    install_models(models_directory, *V1_MODEL_IDS["large"])
    ModelStore().path("language").write_text("truncated")
    ensure_models(ModelStore())
    assert not downloaded_ids
    assert greenroom("models", "fetch")[0] == 0
    assert downloaded_ids == ["smollm3-3b"]


def test_retired_models_are_listed_only_when_installed(models_directory, greenroom):
    install_models(models_directory, "smollm2-360m")
    listed_ids = {model["id"] for model in greenroom("models")[1]}
    assert listed_ids & {"smollm2-360m", "qwen3-4b"} == {"smollm2-360m"}


@pytest.mark.parametrize("tier", V1_MODEL_IDS)
def test_a_v1_pack_verifies_imports_and_packs_again(downloaded_ids, greenroom, tmp_path, tier):
    install_models(tmp_path / "old", *V1_MODEL_IDS[tier])
    status, models, _ = greenroom("models", "verify", tmp_path / "old")
    assert status == 0 and {model["id"] for model in models} == set(V1_MODEL_IDS[tier])
    assert greenroom("models", "import", tmp_path / "old")[0] == 0
    assert greenroom("models", "pack", tmp_path / "new")[0] == 0
    assert list_pack_ids(tmp_path / "new") == {*V1_MODEL_IDS[tier], *SHARED_MODEL_IDS}
    assert not downloaded_ids


@pytest.mark.parametrize(
    ("no_downloads", "added_ids"), [(False, {"smollm3-3b", "whisper-base"}), (True, set())]
)
def test_packing_named_tiers_prefers_their_own_models(
    models_directory, school, greenroom, tmp_path, no_downloads, added_ids
):
    install_models(models_directory, *V1_MODEL_IDS["standard"])
    school(f"no_downloads: {no_downloads}")
    pack_directory = tmp_path / "pack"
    status, *_ = greenroom(
        "models", "pack", pack_directory, "--tier", "light", "--tier", "standard"
    )
    assert status == 0
    expected_ids = {*V1_MODEL_IDS["standard"], *SHARED_MODEL_IDS, *added_ids}
    assert list_pack_ids(pack_directory) == expected_ids
