"""A class takes lessons on one llama-server, through a restart and injected 429 and 503 replies."""

import argparse
import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

import yaml

from bench.server.rig import KEY, LlamaServer, Proxy, Request
from engine.correction.corrector import Corrector
from engine.correction.proofreader import Proofreader
from engine.evaluation import learners as simulated
from engine.events import Drill, Event, Hinted, Notice, Reply, Reviewed
from engine.lines import Line
from engine.runtime import Runtime
from engine.safety.classifier import load_text_classifier
from engine.safety.input_validation import normalize_input
from engine.session import Session
from engine.tutor import Tutor
from models.embedder import MiniLM
from models.errors import ModelError
from models.server import Server
from models.store import ModelStore
from models.tagger import Tagger
from scenes.cards import Cards

SCENES = ("hotel_checkin", "restaurant", "airport_checkin")


@dataclass
class Learner:
    number: int
    proxy: Proxy
    events: list[Event] = field(default_factory=list)
    answered: list[str] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    retried: int = 0
    hinted: int = 0
    """Lines with no English in them, which the laptop answers by itself."""
    lost: int = 0
    """Turns that got neither a reply nor a notice to try again, or that were stored wrongly."""
    echoes: list[bool] = field(default_factory=list)

    @property
    def mark(self) -> str:
        """A made-up name that no other learner says."""
        return f"Zor{'bdfgklmnprstvwz'[self.number % 15]}{'aeiou'[self.number // 15]}quin"

    def server(self, channel: str) -> Server:
        return Server(self.proxy.address(self.number, channel), KEY)

    def take_lesson(self, tutor: Tutor, turns: int, deadline: float) -> None:
        scene = SCENES[self.number % len(SCENES)]
        with tutor.profiles.guest() as profile, closing(tutor):
            session = tutor.start(scene, profile, self.events.append, seed=self.number)
            session.wait()
            chance = random.Random(self.number)
            writer = simulated.Learner("wandering", session.scene, simulated.Pool(chance), chance)
            first = f"Hello, I came here with my friend {self.mark}."
            for turn in range(turns):
                line = writer.next_line(session.lesson.state).text if turn else first
                while time.monotonic() < deadline and not self._say(session, line):
                    self.retried += 1
                    time.sleep(1)
            stored = [turn.line.text for turn in profile.turns(session.id) if turn.line]
            # A line that the safety classifier blocks is stored empty.
            self.lost += sum(a not in ("", b) for a, b in zip_longest(stored, self.answered))
            if time.monotonic() < deadline:
                self._echo()
                session.end()
                session.wait()

    def _say(self, session: Session, line: str) -> bool:
        before, started = len(self.events), time.monotonic()
        session.say(Line(line))
        session.wait()
        events = self.events[before:]
        if any(isinstance(event, Reply) for event in events):
            self.answered.append(normalize_input(line))
            self.seconds.append(time.monotonic() - started)
            if any(isinstance(event, Drill) for event in events):
                session.skip()
                session.wait()
        elif any(isinstance(event, Notice) and event.kind == "error" for event in events):
            return False
        elif any(isinstance(event, Hinted | Notice) for event in events):
            self.hinted += 1
        else:
            self.lost += 1
        return True

    def _echo(self) -> None:
        """An answer that only this learner's request can give, while the others are at work."""
        try:
            text = self.server("echo").complete_under(":", f'root ::= "{self.mark}"', max_tokens=16)
        except ModelError:
            return
        self.echoes.append(text == self.mark)


def crossed(learners: list[Learner], requests: list[Request]) -> int:
    count = 0
    for learner in learners:
        texts = [event.text for event in learner.events if isinstance(event, Reply)]
        texts += [request.prompt for request in requests if request.learner == learner.number]
        others = [other.mark for other in learners if other is not learner]
        count += sum(mark in text for text in texts for mark in others)
        count += learner.echoes.count(False) + (len({e.lesson for e in learner.events}) != 1)
    return count


def tokens(requests: list[Request], turns: int) -> dict[str, dict[str, float]]:
    result = {}
    for channel in ("actor", "coach"):
        own = [request for request in requests if request.channel == channel]
        totals = {
            "requests": len(own),
            "sent": sum(each.cached + each.read for each in own),
            "read": sum(each.read for each in own),
            "written": sum(each.written for each in own),
        }
        result[channel] = {name: round(total / max(turns, 1), 1) for name, total in totals.items()}
        result[channel]["longest_prompt"] = max((x.cached + x.read for x in own), default=0)
    return result


def run(options: argparse.Namespace, folder: Path) -> dict[str, object]:
    store, cards = ModelStore(options.tier), Cards()
    embedder, tagger = MiniLM(store.path("embedder")), Tagger(store.path("tagger"))
    with (
        closing(LlamaServer(store.path("language"), options.slots)) as server,
        closing(Proxy(server.port, options.faults)) as proxy,
        ThreadPoolExecutor(options.learners) as pool,
    ):
        learners = [Learner(number, proxy) for number in range(options.learners)]
        started, lessons, restarts = time.monotonic(), [], 0
        for learner in learners:
            # The verifier runs on the tagger alone: thirty local language models would not fit.
            channels = learner.server("actor"), learner.server("coach")
            runtime = Runtime(
                embedder,
                load_text_classifier(),
                channels[0],
                channels[1],
                channels[1],
                Corrector(tagger, None, cards),
                Proofreader(tagger),
                is_remote=True,
            )
            tutor, deadline = Tutor(folder / learner.mark, runtime), started + options.seconds
            lessons.append(pool.submit(learner.take_lesson, tutor, options.turns, deadline))
        while options.outage and not restarts and not all(lesson.done() for lesson in lessons):
            if sum(len(each.answered) for each in learners) > len(learners) * options.turns // 2:
                server.close()
                time.sleep(options.outage)
                server.start()
                restarts += 1
            time.sleep(0.05)
        for lesson in lessons:
            lesson.result()
    answered = sum(len(learner.answered) for learner in learners)
    return {
        "learners": len(learners),
        "turns": len(learners) * options.turns,
        "answered": answered,
        "hinted": sum(learner.hinted for learner in learners),
        "retried_by_learner": sum(learner.retried for learner in learners),
        "lost": sum(learner.lost for learner in learners),
        "crossed": crossed(learners, proxy.requests),
        "echoes": sum(len(learner.echoes) for learner in learners),
        "reviews": sum(any(isinstance(e, Reviewed) for e in each.events) for each in learners),
        "restarts": restarts,
        "refused": dict(proxy.refused),
        "tokens_per_turn": tokens(proxy.requests, answered),
        "median_turn_seconds": round(
            statistics.median([t for each in learners for t in each.seconds] or [0]), 1
        ),
        "seconds": round(time.monotonic() - started),
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench server", description=__doc__)
    parser.add_argument("--learners", type=int, default=30, choices=range(1, 61), metavar="1-60")
    parser.add_argument("--turns", type=int, default=3, help="for each learner")
    parser.add_argument("--slots", type=int, default=8)
    parser.add_argument("--faults", type=int, default=60, help="how many 429s and 503s to inject")
    parser.add_argument("--outage", type=float, default=15, help="seconds down; 0 for no restart")
    parser.add_argument("--seconds", type=float, default=900, help="no turn starts after this")
    parser.add_argument("--tier", default="test", help="whose language model the server runs")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if not shutil.which("llama-server"):
        sys.exit("Put llama-server on PATH. conda-forge has it, in the package llama.cpp.")
    with tempfile.TemporaryDirectory() as folder:
        figures = run(options, Path(folder))
    if not options.json:
        print(yaml.safe_dump(figures, sort_keys=False))
    print(json.dumps(figures))
    return int(bool(figures["lost"] or figures["crossed"]))


if __name__ == "__main__":
    sys.exit(main())
