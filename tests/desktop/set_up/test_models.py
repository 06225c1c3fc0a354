import os

import pytest

from desktop.first_run import ensure_models
from engine.tutor import Tutor
from models.errors import ModelError
from models.store import ModelStore
from tests.models.store.test_store import flip


def test_fetch_shows_progress_on_stderr_only(greenroom, hub):
    status, shown, err = greenroom("models", "fetch", "--tier", "light", "--no-voice")
    assert status == 0
    assert {model["id"] for model in shown} == {"little", "tagger", "embedder"}
    assert "Downloading Little" in err and err.count("\n") < 20
    states = {model["id"]: model["state"] for model in greenroom("models")[1]}
    assert (states["little"], states["big"]) == ("ready", "missing")


def test_a_pack_reaches_every_account(greenroom, hub, tmp_path):
    pack = tmp_path / "stick"
    assert greenroom("models", "pack", pack, "--tier", "light", "--tier", "standard")[0] == 0
    before = os.umask(0o077)
    try:
        status, shown, _ = greenroom("models", "import", pack, "--shared")
    finally:
        os.umask(before)
    assert (status, len(shown)) == (0, 7)
    assert (tmp_path / "shared/big/big.gguf").stat().st_mode & 0o777 == 0o644
    assert (tmp_path / "shared/big").stat().st_mode & 0o777 == 0o755


def test_verify_reads_every_byte(greenroom, full):
    assert greenroom("models", "verify")[0] == 0
    flip(full.path("language"), keep_time=True)
    status, shown, err = greenroom("models", "verify")
    assert status == 1 and "1 of 6" in err
    assert [model["id"] for model in shown if model["state"] == "damaged"] == ["big"]


def test_use_saves_only_a_choice_that_works(greenroom, full, tmp_path):
    assert greenroom("models", "use", "--language-model", tmp_path / "no.gguf")[0] == 1
    assert greenroom("models", "use", "--tier", "huge")[0] == 1
    assert Tutor().store.tier == "standard" and not Tutor().store.named
    assert greenroom("models", "use", "--tier", "light")[0] == 0
    assert Tutor().store.tier == "light"


@pytest.mark.parametrize(
    ("rule", "words", "cause"),
    [
        ("no_downloads: true", ["fetch", "--tier", "light"], "downloads off"),
        ("no_downloads: true", ["pack", "--tier", "light"], "downloads off"),
        ("model_tier: light", ["fetch", "--tier", "standard"], "fixed the models"),
        ("model_tier: light", ["use", "--language-model", "mine.gguf"], "fixed the models"),
    ],
)
def test_the_policy_wins(greenroom, hub, school, rule, words, cause):
    school(rule)
    status, _, err = greenroom("models", *words)
    assert status == 1 and cause in err
    assert not hub.requests


def test_first_run_fetches_once_and_voice_is_optional(empty, hub, capsys):
    del hub.files["/maker/recogniser/resolve/main/in/recogniser.bin"]
    ensure_models(empty, voice=True)
    assert "Typing works" in capsys.readouterr().err
    assert not empty.missing(voice=False)
    ensure_models(empty)
    assert capsys.readouterr() == ("", "")


def test_first_run_stays_offline_for_a_damaged_model_or_by_policy(full, hub):
    hub.requests.clear()
    flip(full.path("language"))
    ensure_models(full)
    ensure_models(ModelStore("light", downloads=False))
    assert not hub.requests
    with pytest.raises(ModelError, match="damaged"):
        full.path("language")
