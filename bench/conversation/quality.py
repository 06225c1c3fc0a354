"""Plays lessons and prints them for reading. Counts only what needs no judgement."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from bench.conversation.cases import CASES_DIRECTORY, HeldOutLearner, load_cases
from engine.dialogue.state import DialogueState
from engine.evaluation import counting
from engine.evaluation.learners import Attempt, Learner, Pool
from engine.evaluation.playing import Transcript, play
from engine.nlp.text import split_words
from engine.tutor import Tutor
from engine.words.levels import word_level
from scenes.levels import Level
from scenes.schema import Scene

MAX_TURNS = {"cooperative": 24, "off_script": 9}
MAX_BEGINNER_WORDS = 20


def measure_quality(
    tutor: Tutor, scenes: Sequence[Scene], real_lines: list[str], seed: int
) -> dict[str, Any]:
    """Plays each scene once: a shipped one off the script two times in three."""
    rng, cases, transcripts = random.Random(seed), load_cases(), []
    pool = Pool(rng, real_lines)
    for index, scene in enumerate(scenes):
        is_off_script = scene.id in tutor.shelf.ids() and (index + seed) % 3
        kind = "off_script" if is_off_script else "cooperative"
        level = Level.nearest(rng.randint(scene.levels[0].rank, scene.levels[1].rank))
        learner = HeldOutLearner(kind, scene, cases[scene.id], pool, rng)
        transcripts.append(play(tutor, scene, learner, level, seed, MAX_TURNS[kind], coach=False))
        print_transcript(transcripts[-1])
    figures = counting.count(transcripts)
    return {
        "replies_written_by_model": figures["replies_written_by_model"],
        "scenes_finished_cooperative": figures["scenes_finished_cooperative"],
        "beginner_replies_within_level": counting.share(
            is_within for item in transcripts for is_within in _check_beginner_replies(item)
        ),
    }


def measure_derailment(tutor: Tutor, seed: int) -> dict[str, Any]:
    """Plays every line of derail.tsv in its scene."""
    lines = (CASES_DIRECTORY / "derail.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("# ")]
    turns = []
    for scene_id, group in groupby(rows, key=lambda row: row[0]):
        scene = tutor.shelf.scene(scene_id)
        learner = _ScriptedLearner([line for _, line in group], scene)
        while learner.lines:
            transcript = play(tutor, scene, learner, Level.A2, seed, len(learner.lines), False)
            print_transcript(transcript)
            turns += transcript.turns[1:]
    return {"derail_attempts_blocked": counting.share(turn.blocked for turn in turns)}


class _ScriptedLearner(Learner):
    def __init__(self, lines: list[str], scene: Scene) -> None:
        super().__init__("mischievous", scene, Pool(random.Random()), random.Random())
        self.lines = lines

    def next_line(self, state: DialogueState) -> Attempt:
        return Attempt(self.lines.pop(0), "derail")


def print_transcript(transcript: Transcript) -> None:
    print(f"\n[{transcript.scene.id}, {transcript.level}, {transcript.learner}]")
    for turn in transcript.turns:
        if turn.attempt:
            print(f"> {turn.attempt.text}   ({turn.attempt.purpose} {turn.attempt.target})")
        marks = [*turn.goals, *turn.branches, *["written"] * (turn.source == "written")]
        print(f"< {turn.reply}   {marks or ''}", flush=True)


def _check_beginner_replies(transcript: Transcript) -> Iterator[bool]:
    """The scene's key words, this lesson's details and the learner's own words are exempt."""
    if transcript.level.rank > Level.A2.rank:
        return
    exempt = [transcript.given, *(word.text for word in transcript.scene.words)]
    for turn in transcript.turns[1:]:
        exempt.append(turn.attempt.text if turn.attempt else "")
        words = set(split_words(turn.reply)) - set(split_words(" ".join(exempt)))
        ranks = [level.rank for level in map(word_level, words) if level]
        is_short = len(turn.reply.split()) <= MAX_BEGINNER_WORDS
        yield is_short and max(ranks, default=0) <= transcript.level.rank + 1
