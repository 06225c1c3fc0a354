"""From the end of the learner's turn to the reply's first sound, with audio fed in real time."""

import sys
import threading
import time
from collections.abc import Callable
from statistics import median

import numpy as np

from bench.voice.baseline import Baseline
from engine.events import Clause, Event, Reply, Said
from engine.tutor import Tutor
from engine.voice.audio import Tap
from engine.voice.conversation import Conversation
from engine.voice.states import State
from engine.voice.voice import Voice
from models.speech import RATE, Samples, Sound

SCENE = "hotel_checkin"
LINES = (
    "Hello, I want booking a room.",
    "How much cost the breakfast?",
    "My name is Anna Green.",
    "I will stay for three night.",
    "Is there a supermarket near the hotel?",
    "I would like a double room, please.",
    "I am very tired because my train was late.",
    "Yes, I want breakfast.",
    "What time I must leave the room?",
    "I will pay by card.",
    "Can I bring my small dog?",
    "Thank you very much for your help.",
)
RELEASE_SECONDS, PAUSE_SECONDS, THINKING_SECONDS = 0.2, 1.2, 0.6
BLOCK = RATE // 50
PATIENCE = 120


class RealTime:
    """A microphone in a quiet room, and a loudspeaker that notes when each sound begins."""

    def __init__(self) -> None:
        self.starts: list[float] = []
        self.ends: list[float] = []
        self._tap: Tap | None = None
        self._monitor: Tap | None = None
        self._noise = np.random.default_rng(0)

    def open(self, tap: Tap) -> None:
        self._tap = tap

    def close(self) -> None:
        self._tap = None

    def monitor(self, tap: Tap | None) -> None:
        self._monitor = tap

    def play(self, sound: Sound, halt: threading.Event, _: Callable[[float], None]) -> None:
        self.starts.append(time.perf_counter())
        halt.wait(sound.seconds)
        self.ends.append(time.perf_counter())

    def feed(self, samples: Samples) -> None:
        start = time.perf_counter()
        for first in range(0, len(samples), BLOCK):
            block = samples[first : first + BLOCK]
            time.sleep(max(start + (first + len(block)) / RATE - time.perf_counter(), 0))
            if tap := self._tap:
                tap((block + self._noise.normal(0, 5e-4, len(block))).astype(np.float32))

    def rest(self, seconds: float) -> None:
        self.feed(np.zeros(round(seconds * RATE), np.float32))

    def rest_until(self, condition: Callable[[], object]) -> None:
        deadline = time.perf_counter() + PATIENCE
        while not condition():
            if time.perf_counter() > deadline:
                raise SystemExit("The lesson did not answer.")
            self.rest(0.02)


def learner_lines(voice: Voice, turns: int) -> list[Sound]:
    """Each ends with its last word."""
    sounds = [voice.speak(line, "male", 0.9).at(RATE) for line in LINES[:turns]]
    return [
        Sound(0.5 * samples[: np.flatnonzero(np.abs(samples) > 0.01)[-1]]) for samples, _ in sounds
    ]


def lesson(
    tutor: Tutor, voice: Voice, sounds: list[Sound], hands_free: bool
) -> tuple[list[float], float]:
    """Each turn's wait, and the longest gap inside a reply. The coach runs as it really does."""
    room, waits, gaps, events = RealTime(), list[float](), [0.0], list[Event]()
    talk = Conversation(voice, room, room, on_trouble=lambda *why: print(*why, file=sys.stderr))
    attached = threading.Event()

    def on_event(event: Event) -> None:
        attached.wait()
        talk.on_event(event)
        events.append(event)

    def replied() -> bool:
        over = any(isinstance(event, Reply) for event in events)
        return over and not talk.speaker.speaking and talk.state != State.THINKING

    with tutor.profiles.guest() as profile:
        session = tutor.start(SCENE, profile, on_event, mode="coach", seed=1)
        talk.attach(session)
        attached.set()
        session.wait()
        talk.speaker.wait()
        talk.configure(hands_free, PAUSE_SECONDS)
        for sound in sounds:
            room.rest(THINKING_SECONDS)
            for record in (room.starts, room.ends, events):
                record.clear()
            if not hands_free:
                talk.press()
            room.rest(0.3)
            room.feed(sound.samples)
            over = time.perf_counter() + (PAUSE_SECONDS if hands_free else RELEASE_SECONDS)
            if not hands_free:
                room.rest(RELEASE_SECONDS)
                talk.release()
            room.rest_until(replied)
            waits.append(room.starts[0] - over)
            gaps += [start - end for start, end in zip(room.starts[1:], room.ends, strict=False)]
            heard = [event.line.text for event in events if isinstance(event, Said)]
            clauses = [event.text for event in events if isinstance(event, Clause)]
            print(f"{waits[-1]:5.2f}", *heard, "→", " | ".join(clauses), file=sys.stderr)
            session.skip()
        talk.close()
        tutor.close()
    return waits, max(gaps)


def _peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return float(psutil.Process().memory_info().peak_wset / 1e6)
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(tutor: Tutor, voice: Voice, turns: int) -> dict[str, float]:
    sounds = learner_lines(voice, turns)
    tutor.load()
    voice.hear(sounds[0])
    pushed, gap = lesson(tutor, voice, sounds, hands_free=False)
    free, other_gap = lesson(tutor, voice, sounds, hands_free=True)
    peak, start = _peak_megabytes(), time.process_time()
    time.sleep(2)
    idle = (time.process_time() - start) / 2
    usual, english = Baseline(tutor.store).first_sounds(tutor.shelf.scene(SCENE), sounds)
    slow, usual_slow = (float(np.percentile(times, 95)) for times in (pushed, usual))
    return {
        "turns": len(sounds),
        "baseline_s": median(usual),
        "baseline_told_english_s": median(english),
        "push_to_talk_s": median(pushed),
        "hands_free_s": median(free),
        "baseline_p95_s": usual_slow,
        "push_to_talk_p95_s": slow,
        "push_to_talk_ratio": median(usual) / median(pushed),
        "push_to_talk_p95_ratio": usual_slow / slow,
        # The turn closes on a whole frame, which can be a moment before the pause is up.
        "hands_free_ratio": median(usual) / max(median(free), 0.032),
        "longest_gap_s": max(gap, other_gap),
        "idle_cpu": idle,
        "peak_memory_mb": peak,
    }
