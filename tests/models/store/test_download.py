import errno
import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from models.errors import ModelError
from models.progress import Stage
from models.scheduler import Cancel, Cancelled
from models.store import ModelStore
from tests.models.store.conftest import READY

GGUF = "/maker/big-gguf/resolve/main/big.gguf"


def fetch(store, *listeners):
    store.fetch([store.entry("language")], *listeners)
    return store.path("language").read_bytes()


def interrupt(store):
    cancel = Cancel()
    with pytest.raises(Cancelled):
        fetch(store, lambda p: p.fraction > 0.3 and cancel(), cancel)


def test_takes_the_ready_made_file_and_reports_rising_progress(hub, empty):
    seen = []
    empty.fetch(empty.missing(voice=False), seen.append)
    overall = [progress.overall for progress in seen]
    assert overall == sorted(overall) and overall[-1] == 1 and len(set(overall)) > 10
    assert empty.path("language").read_bytes() == READY
    assert [entry.id for entry in empty.missing(voice=True)] == [
        "recogniser",
        "voice_female",
        "voice_male",
    ]
    assert not any("safetensors" in path for path, _ in hub.requests)


@pytest.mark.parametrize("trouble", ["refused", "wrong bytes", "no hash"])
def test_converts_the_original_and_deletes_it_when_the_ready_file_will_not_do(hub, empty, trouble):
    if trouble == "refused":
        del hub.files[GGUF]
    elif trouble == "wrong bytes":
        hub.files[GGUF] = b"<html>Blocked by your school</html>"
    else:
        hub.tags[GGUF] = None
    assert fetch(empty) == b"GGUF converted"
    assert not list(empty.folder.rglob("*.safetensors*"))


def test_a_small_file_is_checked_against_its_git_id(hub, empty):
    hub.tags[GGUF] = hashlib.sha1(b"blob %d\0" % len(READY) + READY).hexdigest()
    assert fetch(empty) == READY


def test_the_catalogue_s_hash_outranks_the_server_s(hub, empty):
    hub.add("maker/tagger", "in/tagger.bin", b"forged")
    with pytest.raises(ModelError, match="Cannot download Tagger.*hash differs"):
        empty.fetch([empty.entry("tagger")])
    assert empty.entry("tagger") in empty.missing(voice=False)


def test_a_cancelled_download_resumes(hub, empty):
    interrupt(empty)
    with pytest.raises(ModelError, match="missing"):
        empty.path("language")
    assert fetch(empty) == READY
    assert hub.requests[-1][1] > 0.3 * len(READY)


def test_a_cancelled_conversion_keeps_the_download(hub, empty):
    del hub.files[GGUF]
    cancel = Cancel()
    with pytest.raises(Cancelled):
        fetch(empty, lambda progress: progress.stage is Stage.CONVERT and cancel(), cancel)
    assert fetch(empty) == b"GGUF converted"
    assert len(hub.requests) == 1


@pytest.mark.parametrize("faults", [["cut"] * 5, [503, 429], ["cut", "no ranges"]])
def test_survives_a_poor_connection(hub, empty, faults):
    hub.faults = list(faults)
    assert fetch(empty) == READY
    assert not hub.faults


@pytest.mark.parametrize("size", [1000, len(READY), len(READY) + 1000])
def test_a_spoilt_partial_file_is_fetched_again(hub, empty, size):
    interrupt(empty)
    next(empty.folder.rglob("*.part")).write_bytes(bytes(size))
    assert fetch(empty) == READY


def test_a_server_that_stays_down_is_named_with_the_remedies(hub, empty):
    hub.faults = [503] * 9
    with pytest.raises(ModelError, match=f"{hub.address}.*503.*mirror.*pack"):
        fetch(empty)


def test_a_mirror_replaces_the_hub(hub, monkeypatch):
    monkeypatch.setattr("models.download.HUB", "not used")
    assert fetch(ModelStore("standard", mirror=f" {hub.address}/ ")) == READY


@pytest.mark.parametrize("mirror", ["ftp://127.0.0.1", "http://127.0.0.1:port", "http://"])
def test_a_mirror_that_is_no_address_is_named(hub, mirror):
    with pytest.raises(ModelError, match="not a web address"):
        fetch(ModelStore("standard", mirror=mirror))


def test_too_little_room_is_found_before_downloading(hub, empty, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(ModelError, match="needs 5 MB.*only 1 MB"):
        fetch(empty)
    assert not hub.requests


def test_a_disk_that_fills_is_a_message_and_loses_nothing(hub, empty, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(ModelError, match="disk is full"):
            fetch(empty)
    assert fetch(empty) == READY
    assert hub.requests[-1][1] == len(READY) - 1


def test_two_at_once_download_once(hub):
    with ThreadPoolExecutor() as pool:
        assert set(pool.map(fetch, [ModelStore("standard"), ModelStore("standard")])) == {READY}
    assert len(hub.requests) == 1


def test_no_downloads_means_no_request(hub):
    with pytest.raises(ModelError, match="turned downloads off"):
        fetch(ModelStore("standard", downloads=False))
    assert not hub.requests
