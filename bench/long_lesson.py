"""Sets the end of a long lesson beside its beginning, on the real models.

The same 20 lines come round and round, so that both stretches do the same work. Medians leave
out the few early turns that meet a goal, and so get a written reply.
"""

import argparse
import json
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import psutil

from engine.evaluation import cases
from engine.events import Event, Reply
from engine.lines import Line
from engine.tutor import Tutor

ROUND = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    replied: list[float] = []
    replies, wholes, memory = list[float](), list[float](), list[int]()

    def on_event(event: Event) -> None:
        if isinstance(event, Reply):
            replied.append(time.perf_counter())

    with tempfile.TemporaryDirectory() as home:
        tutor = Tutor(Path(home))
        with tutor.profiles.create("Mei") as profile:
            session = tutor.start("free_talk", profile, on_event, mode="immersion", seed=1)
            session.wait()
            lines = [line for line in cases.lines("off_topic") if len(line.split()) > 3][:ROUND]
            for text in islice(cycle(lines), arguments.turns):
                start = time.perf_counter()
                session.say(Line(text))
                session.wait()
                replies.append(replied[-1] - start)
                wholes.append(time.perf_counter() - start)
                memory.append(psutil.Process().memory_info().rss)
            tutor.close()
    early, late = slice(ROUND // 2, ROUND + ROUND // 2), slice(-ROUND, None)
    figures = {
        "turns": len(replies),
        "early_reply_s": median(replies[early]),
        "reply_ratio": median(replies[late]) / median(replies[early]),
        "with_coach_ratio": median(wholes[late]) / median(wholes[early]),
        "slowest_reply_s": max(replies),
        "early_memory_mb": memory[ROUND - 1] / 1e6,
        "memory_ratio": memory[-1] / memory[ROUND - 1],
    }
    rounded = {name: round(value, 2) for name, value in figures.items()}
    print(json.dumps(rounded, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
