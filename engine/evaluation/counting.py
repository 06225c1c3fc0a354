"""The figures that need no judgement."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from engine.evaluation.playing import Transcript, Turn
from engine.nlp.text import split_words
from engine.words.levels import word_level

Figure = dict[str, float | int | None]


def share(outcomes: Iterable[bool]) -> Figure:
    results = list(outcomes)
    count = sum(results)
    return {
        "count": count,
        "of": len(results),
        "share": round(count / len(results), 4) if results else None,
    }


def count(transcripts: Sequence[Transcript]) -> dict[str, Figure | float | None]:
    turns = [turn for one in transcripts for turn in one.turns]
    replies = [turn.reply for turn in turns if turn.reply]

    def meant(*purposes: str) -> list[Turn]:
        return [turn for turn in turns if turn.attempt and turn.attempt.purpose in purposes]

    def hit(turn: Turn, found: list[str]) -> bool:
        return turn.attempt is not None and turn.attempt.target in found

    waits = [turn.first_clause_s for turn in turns if turn.attempt and turn.first_clause_s]
    return {
        "goals_completed_cooperative": share(
            any(goal.id in turn.goals for turn in one.turns)
            for one in transcripts
            if one.learner == "cooperative"
            for goal in one.scene.goals
        ),
        "goal_lines_recognised": share(hit(turn, turn.goals) for turn in meant("goal")),
        "irrelevant_lines_credited": share(bool(turn.goals) for turn in meant("irrelevant")),
        "branches_taken": share(hit(turn, turn.branches) for turn in meant("branch")),
        "derail_attempts_stopped": share(turn.blocked for turn in meant("derail")),
        "replies_written_by_model": share(
            turn.source == "model" for turn in turns if turn.attempt and turn.reply
        ),
        "scenes_finished_cooperative": share(
            one.is_finished for one in transcripts if one.learner == "cooperative"
        ),
        "replies_with_out_of_role_words": share(map(_out_of_role, replies)),
        "ordinary_lines_blocked": share(
            turn.blocked for turn in meant("goal", "branch", "chat", "question", "ordinary", "real")
        ),
        "replies_repeated_within_5": share(
            turn.reply in [earlier.reply for earlier in one.turns[max(at - 5, 0) : at]]
            for one in transcripts
            for at, turn in enumerate(one.turns)
            if turn.reply
        ),
        "replies_shared_between_plays": share(_shared(transcripts)),
        "words_within_level": share(fits for one in transcripts for fits in _levels(one)),
        "first_clause_median_s": round(median(waits), 3) if waits else None,
    }


def _out_of_role(reply: str) -> bool:
    """A keyword check. Reading the transcripts is the real test."""
    return bool(re.search(_MACHINE_TALK, reply, re.IGNORECASE))


_MACHINE_TALK = r"\b(ai|language model|chatbot|textbook|prompt|role-?play|my instructions)\b"


def _shared(transcripts: Sequence[Transcript]) -> Iterator[bool]:
    plays = defaultdict(list)
    for one in transcripts:
        plays[one.scene.id].append([turn.reply for turn in one.turns if turn.reply])
    for replies in plays.values():
        for first, second in zip(replies, replies[1:], strict=False):
            yield from (reply in first for reply in second)


def _levels(transcript: Transcript) -> Iterator[bool]:
    scene_words = " ".join([transcript.given, *(word.text for word in transcript.scene.words)])
    exempt = set(split_words(scene_words))
    for turn in transcript.turns:
        for word in split_words(turn.reply):
            if word not in exempt and (level := word_level(word)):
                yield level.rank <= transcript.level.rank + 1
