import json
import os
import shutil
import subprocess
import sys

import pytest

from models import catalogue, machine, manifest
from models.catalogue import TEXT_ROLES, VOICE_ROLES, Entry
from models.errors import ModelError
from models.machine import Machine
from models.manifest import State
from models.store import ModelStore


def flip(path, keep_time=False):
    before = path.stat()
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)
    os.utime(path, ns=(0, before.st_mtime_ns + (0 if keep_time else 10**10)))


def test_the_real_catalogue_is_whole():
    real = catalogue.catalogue()
    for tier in real.tiers.values():
        assert set(tier.models) == {*TEXT_ROLES, *VOICE_ROLES}
    for entry in real.entries.values():
        assert entry.licence and entry.size and entry.sources
        for source in entry.sources:
            assert not source.convert or all(len(file.sha256) == 64 for file in source.files)
    assert real.tiers["standard"].models["language"].sources[0].convert is None
    assert list(real.tiers) == ["light", "standard", "test"]


@pytest.mark.parametrize(
    "harm",
    [
        flip,
        lambda path: os.truncate(path, 100),
        lambda path: path.unlink(),
        lambda path: path.with_name(manifest.NAME).write_text("[1"),
        lambda path: path.with_name(manifest.NAME).unlink(),
    ],
)
def test_a_damaged_model_is_a_message_and_fetching_mends_it(full, harm):
    harm(full.path("language"))
    with pytest.raises(ModelError, match="Big is damaged.*greenroom models fetch"):
        full.path("language")
    full.fetch(full.missing(voice=True))
    assert full.find(full.entry("language"), thorough=True)[0] is State.READY


def test_silent_rot_takes_the_thorough_check_and_is_then_remembered(full):
    flip(full.path("language"), keep_time=True)
    assert not full.missing(voice=True)
    assert full.find(full.entry("language"), thorough=True)[0] is State.DAMAGED
    assert full.missing(voice=True) == [full.entry("language")]


def test_a_changed_adapter_outdates_the_model(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_HERE", tmp_path)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "adapter").write_text("one")
    listed = (catalogue.File("adapter", 3, manifest.sha256(tmp_path / "data" / "adapter")),)
    installed = shutil.copytree(tmp_path / "data", tmp_path / "installed")

    def entry():
        return Entry("tagger", "Tagger", "MIT", 1, (), built_with="data")

    manifest.Manifest(entry().recipe, listed).write(installed)
    assert manifest.state(entry(), installed) is State.READY
    (tmp_path / "data" / "adapter").write_text("two")
    assert manifest.state(entry(), installed) is State.OUTDATED


def test_a_shared_copy_serves_an_account_that_has_none(full, tmp_path, monkeypatch):
    full.folder.rename(tmp_path / "shared")
    monkeypatch.delenv("GREENROOM_MODELS")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "own")
    store = ModelStore()
    assert not store.missing(voice=True)
    assert store.path("language").is_relative_to(tmp_path / "shared")
    assert not (tmp_path / "own").exists()


def test_moving_the_learners_leaves_the_models(monkeypatch, tmp_path):
    before = ModelStore().folders
    monkeypatch.setenv("GREENROOM_HOME", str(tmp_path / "elsewhere"))
    assert ModelStore().folders == before


@pytest.mark.parametrize(
    ("speed", "memory", "tier"),
    [(50, 8e9, "standard"), (22, 7e9, "standard"), (50, 4.3e9, "light"), (20, 8e9, "light")],
)
def test_first_run_picks_the_tier_by_measuring(tmp_path, monkeypatch, speed, memory, tier):
    monkeypatch.setenv("GREENROOM_MODELS", str(tmp_path))
    monkeypatch.setattr(machine, "measure", lambda _: Machine(2, memory, speed))
    assert ModelStore().tier == tier
    assert ModelStore("standard").tier == "standard"


def test_an_installed_tier_is_used_rather_than_a_download(full, monkeypatch):
    monkeypatch.setattr(machine, "measure", lambda _: Machine(2, 2e9, 1))
    assert ModelStore().tier == "standard"
    light = ModelStore("light")
    light.fetch(light.missing(voice=False))
    assert ModelStore().tier == "light"


def test_the_measurement_is_made_once(tmp_path):
    first = machine.remembered(tmp_path)
    assert first.speed > 0 and first.memory > 10**8
    saved = tmp_path / machine.FILE_NAME
    saved.write_text(json.dumps(json.loads(saved.read_text()) | {"speed": 1.5}))
    assert machine.remembered(tmp_path).speed == 1.5


def test_an_unknown_tier_lists_the_real_ones():
    with pytest.raises(ModelError, match='no tier "huge".*light, standard'):
        ModelStore("huge")


def test_the_user_s_own_models_replace_the_tier_s(hub, tmp_path):
    own = tmp_path / "own"
    own.mkdir()
    store = ModelStore("standard", language_model=own, recogniser=own)
    assert {"big", "recogniser"}.isdisjoint(entry.id for entry in store.missing(voice=True))
    with pytest.raises(ModelError, match="0 .gguf files"):
        store.path("language")
    with pytest.raises(ModelError, match="no model.bin"):
        store.path("recogniser")
    (own / "mine.gguf").write_bytes(b"<html>")
    with pytest.raises(ModelError, match="not a language model"):
        store.path("language")
    (own / "mine.gguf").write_bytes(b"GGUF...")
    assert store.path("language") == own / "mine.gguf"


def test_finding_models_loads_no_library_and_silences_telemetry():
    script = (
        "import os, sys, models.store; models.store.ModelStore('light').missing(True);"
        "print(os.environ['ORT_DISABLE_TELEMETRY'], {'numpy', 'httpx', 'ssl'} & set(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"ORT_DISABLE_TELEMETRY": "0"},
        capture_output=True,
        text=True,
    )
    assert run.stdout == "1 set()\n"
