import json

import pytest

from models import manifest
from models.errors import ModelError
from models.pack import write_pack
from models.store import ModelStore
from tests.models.store.conftest import ORIGINAL, READY
from tests.models.store.test_store import flip


@pytest.fixture
def pack(full, tmp_path):
    folder = tmp_path / "U 盘" / "greenroom-models"
    write_pack({entry: full.find(entry)[1] for entry in full.entries()}, folder)
    return folder


@pytest.fixture
def offline(pack, tmp_path, monkeypatch):
    monkeypatch.setenv("GREENROOM_MODELS", str(tmp_path / "laptop"))
    return ModelStore("standard", downloads=False)


def test_a_pack_is_found_from_the_top_of_the_stick(pack, offline):
    assert len(offline.import_folder(pack.parent)) == 6
    assert not offline.missing(voice=True)
    assert offline.path("language").read_bytes() == READY
    assert "Licence: MIT" in (pack / "README.txt").read_text()


def test_importing_again_copies_only_what_is_damaged(pack, offline):
    offline.import_folder(pack)
    flip(offline.path("language"), keep_time=True)
    seen = set()
    offline.import_folder(pack, lambda progress: seen.add(progress.entry.id))
    assert seen == {"big"}
    assert offline.path("language").read_bytes() == READY


def test_a_damaged_file_is_named_and_keeps_only_its_model_out(pack, offline):
    flip(pack / "big" / "big.gguf")
    with pytest.raises(ModelError, match="big.gguf is damaged"):
        offline.import_folder(pack)
    assert offline.missing(voice=True) == [offline.entry("language")]


@pytest.mark.parametrize("name", ["../tagger/tagger.bin", "/etc/hostname", "C:x", "..", "a\\b"])
def test_a_manifest_names_nothing_outside_its_folder(pack, offline, name):
    path = pack / "embedder" / manifest.NAME
    listed = json.loads((pack / "tagger" / manifest.NAME).read_text())
    listed["files"][0]["path"] = name
    path.write_text(json.dumps(listed))
    with pytest.raises(ModelError, match="manifest.json is damaged"):
        offline.import_folder(pack)
    assert not (offline.folder / "embedder").exists()


def test_publishers_files_are_taken_as_a_browser_saves_them(empty, tmp_path):
    saved = tmp_path / "Downloads"
    saved.mkdir()
    (saved / "tagger.bin").write_bytes(b"tagger")
    (saved / "big.gguf").write_bytes(READY)
    (saved / "little.gguf").write_bytes(READY[: len(READY) // 2])
    (saved / "little.safetensors").write_bytes(ORIGINAL)
    assert {entry.id for entry in empty.import_folder(saved)} == {"tagger", "big", "little"}
    assert ModelStore("light").path("language").read_bytes() == b"GGUF converted"
    assert (saved / "little.safetensors").exists()


def test_a_folder_without_models_says_so(empty, tmp_path):
    with pytest.raises(ModelError, match="holds no model"):
        empty.import_folder(tmp_path)
    with pytest.raises(ModelError, match="not a folder"):
        empty.import_folder(tmp_path / "nowhere")
