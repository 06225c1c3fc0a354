"""Times Enter to the first sentence of three or more words, beside two baselines on one model.

Greenroom runs whole, with its corrector, and gets each line a key at a time. Only replies that the
model wrote are timed. Each baseline has its prompt's prefix cached.
"""

import json
import random
import time
from collections.abc import Iterable, Sequence
from statistics import median, quantiles
from typing import Any

from bench.conversation.cases import HeldOutLearner, load_cases
from engine.evaluation.learners import Pool
from engine.events import Clause, Event, Reply
from engine.lines import Line
from engine.nlp.sentence_stream import split_sentence_stream
from engine.tutor import Tutor
from models.ggml import llama
from models.scheduler import threads
from scenes.schema import Scene

SCENE_IDS = ("hotel_checkin", "restaurant")
MIN_SENTENCE_WORDS = 3
READING_TIME_S = 4.0
JSON_TURN_COUNT = 2
CHAT_PROMPT = (
    "You are {name}, {role}, talking with an English learner. Stay in role. Answer in one short "
    "sentence, then ask one question. Their goals: {goals}. Facts: {facts} /no_think"
)
JSON_PROMPT = (
    ' Answer only with JSON: {"correction": {"corrected": the learner\'s line in correct English, '
    '"explanation": why}, "reply": your reply}'
)


def measure_latency(
    tutor: Tutor, turn_count: int, key_interval_s: float, seed: int
) -> dict[str, Any]:
    """Enter follows the last key after `key_interval_s`."""
    own, chat, json_call = [], [], list[float]()
    model = llama.Llama(
        str(tutor.store.path("language")),
        n_ctx=2048,
        n_threads=threads(),
        n_threads_batch=threads(),
        verbose=False,
    )
    for scene_id in SCENE_IDS:
        scene = tutor.shelf.scene(scene_id)
        turns = _time_lesson(tutor, scene, turn_count // len(SCENE_IDS), key_interval_s, seed)
        own += [turn for turn in turns if turn["source"] == "model"]
        chat += _time_baseline(model, scene, turns, "")
        if not json_call:
            json_call = _time_baseline(model, scene, turns[:JSON_TURN_COUNT], JSON_PROMPT)
    first_s = [turn["first_s"] for turn in own]
    figures = {
        "timed_turns": len(own),
        "first_sentence_s": median(first_s),
        "first_sentence_p90_s": quantiles(first_s, n=10, method="inclusive")[-1],
        "first_turn_s": first_s[0],
        "whole_reply_s": median(turn["whole_s"] for turn in own),
        "chat_first_sentence_s": median(chat),
        "json_reply_s": median(json_call),
        "speed_up_over_chat": median(chat) / median(first_s),
        "speed_up_over_json": median(json_call) / median(first_s),
    }
    return {name: round(value, 2) for name, value in figures.items()}


def _time_lesson(
    tutor: Tutor, scene: Scene, turn_count: int, key_interval_s: float, seed: int
) -> list[dict[str, Any]]:
    rng, events, turns = random.Random(seed), list[tuple[float, Event]](), list[dict[str, Any]]()
    learner = HeldOutLearner("off_script", scene, load_cases()[scene.id], Pool(rng), rng)
    tutor.load()
    with tutor.profiles.guest() as profile:
        session = tutor.start(
            scene,
            profile,
            lambda e: events.append((time.perf_counter(), e)),
            mode="immersion",
            seed=seed,
        )
        while len(turns) < turn_count and not session.lesson.state.is_finished:
            time.sleep(READING_TIME_S)
            previous_reply = session.lesson.state.recent_replies[-1]
            learner.kind = ("cooperative", "off_script")[len(turns) % 2]
            text = learner.next_line(session.lesson.state).text
            for length in range(1, len(text) + 1):
                session.update_draft(text[:length])
                time.sleep(key_interval_s)
            events.clear()
            start = time.perf_counter()
            session.say(Line(text))
            while not (replies := [(at, e) for at, e in list(events) if isinstance(e, Reply)]):
                time.sleep(0.05)
            clauses = [(at, event.text) for at, event in events if isinstance(event, Clause)]
            turn = {"text": text, "previous_reply": previous_reply, "source": replies[0][1].source}
            times = {
                "first_s": _find_first_sentence(clauses) - start,
                "whole_s": replies[0][0] - start,
            }
            turns.append(turn | times)
            print(
                f"{times['first_s']:5.2f} {times['whole_s']:5.2f}  {text} -> {replies[0][1].text}",
                flush=True,
            )
        tutor.close()
    return turns


def _time_baseline(
    model: Any, scene: Scene, turns: Sequence[dict[str, Any]], extra_prompt: str
) -> list[float]:
    """Times the first sentence or, with `extra_prompt`, the whole JSON answer."""
    details = {name: options[0] for name, options in scene.details.items()}
    facts = [fact.say[0] for fact in scene.facts[:8] if "{total" not in fact.say[0]]
    system = CHAT_PROMPT.format(
        **scene.character.model_dump(),
        goals="; ".join(goal.title.en for goal in scene.goals),
        facts=" ".join(facts).format_map(dict.fromkeys(scene.totals, "$80") | details),
    )
    messages, times = [{"role": "system", "content": system + extra_prompt}], []
    for turn in turns:
        reply = turn["previous_reply"]
        content = json.dumps({"correction": None, "reply": reply}) if extra_prompt else reply
        messages.append({"role": "assistant", "content": content})
        model.create_chat_completion([*messages, {"role": "user", "content": ""}], max_tokens=1)
        messages.append({"role": "user", "content": turn["text"]})
        start = time.perf_counter()
        chunks = model.create_chat_completion(
            messages, max_tokens=120, temperature=0.3, stream=True
        )
        pieces = (chunk["choices"][0]["delta"].get("content") or "" for chunk in chunks)
        sentences = ["".join(pieces)] if extra_prompt else split_sentence_stream("", pieces)
        times.append(_find_first_sentence((time.perf_counter(), s) for s in sentences) - start)
    return times


def _find_first_sentence(sentences: Iterable[tuple[float, str]]) -> float:
    """Returns the time of the first sentence that is long enough, or else of the last."""
    timestamp = time.perf_counter()
    for timestamp, text in sentences:  # noqa: B007
        if len(text.split()) >= MIN_SENTENCE_WORDS:
            break
    return timestamp
