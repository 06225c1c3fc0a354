import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from desktop.audio import devices
from desktop.audio.loudspeaker import DeviceLoudspeaker, find_loudspeaker
from desktop.audio.microphone import DeviceMicrophone
from engine.voice.audio import DeviceError
from models.speech import RATE, Sound
from tests.desktop.audio.pulse import room  # noqa: F401
from tests.engine.voice.fakes import eventually


def tone(seconds, rate):
    return 0.3 * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate, dtype=np.float32)


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def test_what_is_played_is_recorded_at_the_same_pitch(room):  # noqa: F811
    room.feed_back()
    microphone, loudspeaker = DeviceMicrophone("unplugged"), find_loudspeaker()
    heard, monitored = [], []
    microphone.open(heard.append)
    loudspeaker.monitor(monitored.append)
    eventually(lambda: heard)
    loudspeaker.play(Sound(tone(0.6, 22_050), 22_050), threading.Event(), lambda _: None)
    loudspeaker.close()
    microphone.close()
    assert pitch(np.concatenate(heard)) == pytest.approx(440, abs=5)
    assert pitch(np.concatenate(monitored)) == pytest.approx(440, abs=5)


def test_a_halt_stops_playback(room):  # noqa: F811
    loudspeaker, halt, progress = DeviceLoudspeaker(), threading.Event(), []

    def follow(seconds):
        progress.append(seconds)
        if seconds > 0.2:
            halt.set()

    loudspeaker.play(Sound(tone(30, RATE)), halt, follow)
    loudspeaker.close()
    assert 0.2 < progress[-1] < 10


def test_a_stereo_only_device_at_48_khz(monkeypatch):
    class Stream:
        def __init__(self, channels, samplerate, callback, **_):
            if (channels, samplerate) != (2, 48_000):
                raise ValueError("Invalid number of channels")
            self.samplerate, self._callback = samplerate, callback

        def start(self):
            self._callback(np.column_stack([0 * tone(1, 48_000), tone(1, 48_000)]))

        def close(self):
            pass

    device = {"name": "USB", "index": 0, "hostapi": 0, "default_samplerate": 48_000.0}
    library = SimpleNamespace(
        default=SimpleNamespace(device={"input": 0}, hostapi=0),
        query_devices=lambda: [device | {"max_input_channels": 2}],
        InputStream=Stream,
        PortAudioError=ValueError,
    )
    monkeypatch.setattr(devices, "_portaudio", lambda: library)
    microphone, heard = DeviceMicrophone(), []
    microphone.open(heard.append)
    microphone.close()
    assert pitch(heard[0]) == pytest.approx(440, abs=5)


def test_without_portaudio_there_are_no_devices(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    assert devices.microphones() == [] and find_loudspeaker() is None
    with pytest.raises(DeviceError, match="Sound is not available"):
        DeviceMicrophone().open(print)
