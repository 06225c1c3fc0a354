"""Takes a spoken lesson in the window on real models, and reports the process's peak memory.

Run it under Xvfb on Linux. Piper reads the learner's lines into a PulseAudio null sink.
"""

import argparse
import json
import resource
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bench.voice.timing import LINES
from desktop.window.main import MainWindow
from desktop.window.voice.bar import VoiceBar
from engine.tutor import Tutor
from engine.voice.states import State
from engine.voice.voice import Voice
from models.heap import give_back
from models.speech import Sound
from tests.desktop.audio.pulse import Room

TIMEOUT_S = 120


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_S
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"The window did not reach the expected state in {TIMEOUT_S} s.")
        QApplication.processEvents()
        time.sleep(0.02)


def take_lesson(tutor: Tutor, room: Any, sounds: list[Sound], screenshot: Path | None) -> None:
    window: Any = MainWindow(tutor)
    window.resize(1040, 700)
    window.show()
    profile = tutor.profiles.guest()
    window.welcome(profile)
    window.visit.play("hotel_checkin")
    wait_until(lambda: window.voice.state == State.SPEAKING)
    bar, session = window.findChild(VoiceBar), window.page.session
    for sound in sounds:
        wait_until(lambda: window.voice.state == State.IDLE)
        QTest.keyPress(bar, Qt.Key.Key_F2)
        wait_until(lambda: window.voice.state == State.LISTENING)
        speaker = threading.Thread(target=room.say, args=[sound])
        speaker.start()
        wait_until(lambda thread=speaker: not thread.is_alive())  # type: ignore[misc]
        turn_count = len(profile.turns(session.id))
        QTest.keyRelease(bar, Qt.Key.Key_F2)
        wait_until(lambda count=turn_count: len(profile.turns(session.id)) > count)  # type: ignore[misc]
        turn = profile.turns(session.id)[-1]
        print(f"> {turn.line.text if turn.line else ''}\n< {turn.reply}   {turn.goals}", flush=True)
    wait_until(lambda: window.voice.state == State.IDLE)
    if screenshot:
        window.grab().save(str(screenshot))
    window.page.talk.finish.click()
    wait_until(lambda: window.page.review)
    window.finish()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tier", default="standard")
    parser.add_argument("--turns", type=int, default=6)
    parser.add_argument("--screenshot", type=Path)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    application = QApplication([])
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        tutor = Tutor(Path(home, "data"))
        tutor.change(tutor.settings.but(tier=arguments.tier, language="en"), save=False)
        voice = Voice(tutor.store)
        sounds = [Sound(*voice.speak(line, speed=0.9)) for line in LINES[: arguments.turns]]
        del voice
        give_back()
        with closing(Room(Path(home), patch)) as room:
            take_lesson(tutor, room, sounds, arguments.screenshot)
    application.quit()
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 // 10**6
    print(json.dumps({"turns": arguments.turns, "peak_memory_mb": peak_mb}))


if __name__ == "__main__":
    main()
