import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from tokenizers import Tokenizer

from engine.voice.activity import decibels
from engine.voice.spoken import spoken_words
from engine.voice.voice import Voice
from models import byte_pairs
from models.echo import WebRtcCanceller
from models.errors import ModelError
from models.mel import log_mel
from models.piper import Piper, check_espeak
from models.speech import RATE, Sound
from models.store import ModelStore
from models.whisper import Whisper, loops

LINE = "My sister have two cats."


@pytest.fixture(scope="module")
def voice():
    import onnxruntime

    # Piper draws noise for each reading, and the smallest Whisper mishears a few of them.
    onnxruntime.set_seed(1)
    return Voice(ModelStore("test"))


@pytest.fixture(scope="module")
def said(voice):
    return voice.speak(LINE, speed=0.85).at(RATE)


@pytest.mark.parametrize(
    ("text", "looping"),
    [
        ("Yes. Yes.", True),
        ("I want a room. I want a room. I want", True),
        ("and the the the the the end", True),
        ("Three two two seven.", False),
        ("I, I want a very very big room.", False),
        ("", False),
    ],
)
def test_loops(text, looping):
    assert loops(text) == looping


def test_the_spectrogram_is_the_one_whisper_knows():
    from faster_whisper.feature_extractor import FeatureExtractor

    samples = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    theirs = FeatureExtractor()(np.pad(samples, (0, RATE)))[:, :150]
    assert np.allclose(log_mel(samples, 80, 150), theirs, atol=1e-4)


def test_damaged_models_are_named(tmp_path):
    with pytest.raises(ModelError, match="has no model.bin"):
        Whisper(tmp_path)
    for name in ("model.bin", "config.json", "tokenizer.json", "voice.onnx"):
        (tmp_path / name).write_text("damaged")
    with pytest.raises(ModelError, match="damaged"):
        Whisper(tmp_path)
    with pytest.raises(ModelError, match="damaged"):
        Piper(tmp_path / "voice.onnx")


def test_espeak_is_not_left_to_end_the_process(tmp_path, monkeypatch):
    with pytest.raises(ModelError, match="phontab"):
        check_espeak(tmp_path)
    with pytest.raises(ModelError, match="shorter path"):
        check_espeak(Path("x" * 160))
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(ModelError, match="only English letters"):
        check_espeak(tmp_path / "U 盘")


@pytest.mark.models
def test_what_is_spoken_is_heard(voice, said):
    line = voice.hear(said.at(44_100))
    assert len({"my", "sister", "two", "cats"} & set(spoken_words(line.text))) >= 3
    assert voice.recogniser().english(said.samples) > 0.5
    assert voice.recogniser().rival(said.samples) < 0
    assert line.recording.weigh(LINE, "My brother have two cats.").margin > 5
    assert line.recording.weigh("My brother have two cats.", LINE).margin < -5


@pytest.mark.models
def test_words_are_placed_in_time(voice, said):
    words = voice.recogniser().align(said.samples, LINE)
    starts = [word.start for word in words]
    assert [word.text for word in words] == LINE.split()
    assert starts == sorted(starts) and said.seconds / 2 < words[-1].end <= said.seconds


@pytest.mark.models
def test_noise_is_not_heard_and_scraps_do_no_harm(voice):
    hiss = np.random.default_rng(0).normal(0, 0.1, 2 * RATE).astype(np.float32)
    assert voice.hear(Sound(hiss)) is None
    for length in (0, 800):
        scrap = hiss[:length]
        assert voice.hear(Sound(scrap)) is None
        assert len(voice.recogniser().align(scrap, "Hi <|endoftext|>")) == 2


def through_canceller(far, near):
    canceller, cleaned = WebRtcCanceller(), []
    for start in range(0, len(near), 320):
        canceller.played(far[start : start + 320])
        cleaned.append(canceller.clean(near[start : start + 320]))
    return np.concatenate(cleaned)


@pytest.mark.models
def test_the_echo_is_removed(said):
    far = np.tile(said.samples, 3)
    echo = 0.5 * np.pad(far, (2000, 0))[: len(far)]
    assert decibels(through_canceller(far, echo)[-2 * RATE :]) < decibels(echo) - 25


@pytest.mark.models
def test_a_learner_on_headphones_is_not_muted(said):
    far = np.tile(said.samples, 3)
    near = np.random.default_rng(0).normal(0, 3e-4, len(far)).astype(np.float32)
    near[-RATE:] += 0.3 * said.samples[:RATE]
    assert decibels(through_canceller(far, near)[-RATE:]) > decibels(near[-RATE:]) - 1


OFFLINE = """
import time
from engine.voice.voice import Voice
from models.store import ModelStore

voice = Voice(ModelStore("test"))
sound = voice.speak("Good morning to you.").at(16000)
canceller = voice.echo_canceller()
canceller.played(sound.samples)
canceller.clean(sound.samples)
assert voice.hear(sound).text
time.sleep(1)
"""


@pytest.mark.models
@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_no_speech_library_opens_a_connection(tmp_path):
    # onnxruntime keeps its telemetry quiet when it sees that it is being tested.
    names = ("PATH", "HOME", "XDG_DATA_HOME", "GREENROOM_MODELS", "GREENROOM_THREADS")
    environment = {name: os.environ[name] for name in names if name in os.environ}
    log = tmp_path / "calls"
    command = ["strace", "-f", "--seccomp-bpf", "-e", "trace=network", "-o", log, sys.executable]
    root = Path(__file__).parents[2]
    subprocess.run([*command, "-c", OFFLINE], env=environment, cwd=root, check=True)
    calls = log.read_text()
    assert "exited with 0" in calls
    assert "AF_INET" not in calls and "connect(" not in calls


def test_the_tokenizer_agrees_with_the_librarys_own_reader():
    path = ModelStore(tier="test").path("recogniser") / "tokenizer.json"
    (ours, specials), stock = byte_pairs.read(path), Tokenizer.from_file(str(path))
    text = " It's $4.50, Zoë — 谢谢!"
    ids = ours.encode(text).ids
    assert ids == stock.encode(text, add_special_tokens=False).ids
    assert specials["<|en|>"] == stock.token_to_id("<|en|>")
    assert ours.decode([specials["<|en|>"], *ids]) == text
