import io
import random

import numpy as np
import pytest
import soundfile

from engine.errors import TutorError
from engine.voice.sound_file import read_sound


def tone(rate=16_000):
    return 0.5 * np.sin(np.arange(rate) * 2000 / rate)


def saved(samples, rate=16_000, form="WAV", subtype=None):
    data = io.BytesIO()
    soundfile.write(data, samples, rate, subtype, format=form)
    return data.getvalue()


def patched(data, at, new):
    return data[:at] + new + data[at + len(new) :]


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "你.wav").write_bytes(data)
        return read_sound(tmp_path / "你.wav")

    return read


FORMS = {
    "telephone": saved(tone(8000), 8000, subtype="GSM610"),
    "one side": saved(np.column_stack([0 * tone(48_000) + 0.6, tone(48_000)]), 48_000, "FLAC"),
    "vorbis": saved(tone(44_100), 44_100, "OGG"),
    "opus": saved(tone(), form="OGG", subtype="OPUS"),
    "streamed wav": patched(saved(tone()), 40, b"\xff" * 4),
    "streamed flac": patched(saved(tone(), form="FLAC"), 22, bytes(4)),
}


@pytest.mark.parametrize("form", FORMS)
def test_recorders_forms_give_the_same_sound(read, form):
    sound = read(FORMS[form])
    assert sound.seconds == pytest.approx(1, abs=0.05)
    assert sound.samples.std() == pytest.approx(tone().std(), rel=0.05)


def test_floats_on_the_scale_of_integers_are_not_clipped(read):
    assert np.allclose(read(saved(30_000 * tone(), subtype="FLOAT")).samples, 2 * tone(), atol=0.01)


def test_bad_files_are_refused_by_cause(read, tmp_path):
    assert read(saved(np.zeros(60 * 8000), 8000, "FLAC")).seconds == 60
    causes = {
        "WAV, FLAC or Ogg": b"not a recording",
        "60 seconds": saved(np.zeros(61 * 8000), 8000, "FLAC"),
        "not saved to its end": patched(saved(tone()), 40, bytes(4)),
        "8 to 384 kHz": saved(tone(), 1),
    }
    for cause, data in causes.items():
        with pytest.raises(TutorError, match=cause):
            read(data)
    with pytest.raises(TutorError, match="no recording"):
        read_sound(tmp_path / "none")


def test_a_damaged_file_gives_sound_or_a_message(read):
    chance, outcomes = random.Random(1), set()
    for _ in range(150):
        data = patched(chance.choice([*FORMS.values()]), chance.randrange(60), chance.randbytes(2))
        try:
            outcomes.add(bool(np.abs(read(data).samples).max() <= 1))
        except TutorError:
            outcomes.add("message")
    assert outcomes == {True, "message"}
