"""A private PulseAudio server with null devices: a real microphone and loudspeaker, in software."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pytest

RATE = 48_000


class Room:
    """The tutor plays into `speaker`. The learner talks into `room`, which the microphone hears."""

    def __init__(self, folder, monkeypatch):
        self._monkeypatch, self._children = monkeypatch, []
        self._learner_sink = "room"
        (folder / "alsa.conf").write_text("pcm.default { type pulse }\n")
        for name, value in {
            "ALSA_CONFIG_PATH": folder / "alsa.conf",
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_RUNTIME_PATH": folder,
            "PULSE_STATE_PATH": folder,
            "PULSE_COOKIE": folder / "cookie",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
        }.items():
            monkeypatch.setenv(name, str(value))
        modules = [
            f"module-null-sink sink_name={name} rate={RATE} channels=2 norewinds=1"
            for name in ("speaker", "room")
        ]
        modules.append(
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1 "
            "auth-cookie-enabled=0"
        )
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --realtime=no"
        self._server = self._start("pulseaudio", *options.split(), *(f"-L{m}" for m in modules))
        deadline = time.monotonic() + 20
        while not (folder / "socket").exists():
            assert self._server.poll() is None and time.monotonic() < deadline
            time.sleep(0.02)

    def feed_back(self):
        """From now on the microphone hears the loudspeaker, as loudly as it plays."""
        self._monkeypatch.setenv("PULSE_SOURCE", "speaker.monitor")
        self._learner_sink = "speaker"

    def say(self, sound):
        """Blocks until the learner has said it."""
        options = f"--format=float32le --channels=1 --rate={sound.rate} --latency-msec=100"
        command = ["pacat", f"--device={self._learner_sink}", *options.split()]
        subprocess.run(command, input=sound.samples.astype(np.float32).tobytes(), check=True)

    def unplug(self):
        self._server.kill()
        self._server.wait()

    def close(self):
        for child in self._children:
            child.kill()
            child.wait()

    def _start(self, *command):
        self._children.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        return self._children[-1]


@pytest.fixture
def room(monkeypatch):
    if not shutil.which("pulseaudio"):
        pytest.skip("needs PulseAudio, which scripts/test installs on Linux")
    # pytest's own folder can be too deep for a socket's path.
    with tempfile.TemporaryDirectory() as folder:
        made = Room(Path(folder), monkeypatch)
        yield made
        made.close()
