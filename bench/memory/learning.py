"""Scores, weak points and the level, over scripted learners."""

import json
import random
from collections import defaultdict
from pathlib import Path
from typing import Any

from bench.memory.script import EVERYDAY, MISTAKES, Calendar, Classroom, Scripted
from engine.dialogue.initial_state import create_initial_state
from engine.memory import Profile, Profiles
from scenes.levels import Level

LESSONS_A_WEEK, LINES_A_LESSON = 7, 12
CORRECTOR_RECALL = 0.4
Pool = list[tuple[str, str]]


def _guest(level: Level = Level.A2) -> Profile:
    return Profiles(Path(), clock=Calendar()).guest(level)


def real_lines(data: Path) -> list[Pool]:
    """Real learners' lines with their corrections, in one pool for each rated level."""
    pools: defaultdict[int, Pool] = defaultdict(list)
    for line in (data / "learner-lines" / "dev.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        if row["level"] and len(row["text"]) <= 200:
            pools[row["level"]].append((row["text"], row["corrected"]))
    return [pool for _, pool in sorted(pools.items()) if len(pool) >= 40]


def scoring(room: Classroom, pools: list[Pool], transcripts: int) -> dict[str, Any]:
    """Each transcript is scored ten times. Then its errors are put back in, one line at a time."""
    chance, identical, steps, rises = random.Random(1), 0, 0, 0

    def scores(lines: list[Scripted], level: Level = Level.A2) -> dict[str, int | None]:
        with _guest(level) as profile:
            return room.lesson(profile, lines).scores.values()

    for _ in range(transcripts):
        pairs = chance.sample(chance.choice(pools), LINES_A_LESSON)
        runs = [scores(list(pairs), level) for level in [*Level] * 2]
        identical += all(run == runs[0] for run in runs)
        lines: list[Scripted] = [corrected for _, corrected in pairs]
        grammar = [scores(lines)["grammar"]]
        for index, pair in enumerate(pairs):
            if any(fix.is_grammar for fix in room.fixes(*pair)):
                lines[index] = pair
                grammar.append(scores(lines)["grammar"])
                lines.append(pair)
                grammar.append(scores(lines)["grammar"])
        numbers = [value for value in grammar if value is not None]
        steps += len(numbers) - 1
        rises += sum(after > before for before, after in zip(numbers, numbers[1:], strict=False))
    return {
        "transcripts": transcripts,
        "identical_ten_times": identical,
        "errors_added": steps,
        "grammar_rose": rises,
    }


def planted(room: Classroom, kind: str, spoken: bool) -> dict[str, Any]:
    """One error of the kind in each lesson until it is named; then two correct uses in each."""
    mistakes = MISTAKES[kind]
    with _guest(Level.B1) as profile:

        def is_weak() -> bool:
            return kind in profile.briefing().weak_points

        named = gone = 0
        while not is_weak() and named < 5:
            review = room.lesson(profile, [*EVERYDAY, mistakes[named % 3]], spoken=spoken)
            named += 1
        assert review.next_scene
        scene, briefing = room.shelf.scene(review.next_scene.scene), profile.briefing()
        play = create_initial_state(scene, 1, briefing.level, {}, briefing.weak_points)
        questions = {
            ask
            for point in scene.exam_points
            if point.kind == kind
            for ask in point.ask.at(play.level)
        }
        drawn = any(item.text in questions for item in play.follow_ups)
        while is_weak() and gone < 10:
            correct = [mistakes[(gone + step) % 3][1] for step in range(2)]
            room.lesson(profile, [*EVERYDAY, *correct], scene.id, spoken=spoken)
            gone += 1
        return {"named_after": named, "drawn_out": drawn, "gone_after": None if is_weak() else gone}


def voice_week(room: Classroom, pools: list[Pool], learners: int) -> dict[str, Any]:
    """The same week of real lines, typed and spoken. The speaker answers every question."""
    chance, gaps, shared, judged, false = random.Random(2), [], 0, 0, 0
    grammar: list[int] = []
    for number in range(learners):
        pool, start = pools[number % len(pools)], chance.choice([Level.A1, Level.A2, Level.B1])
        week = [
            [
                pair if chance.random() < CORRECTOR_RECALL else pair[0]
                for pair in chance.sample(pool, LINES_A_LESSON)
            ]
            for _ in range(LESSONS_A_WEEK)
        ]
        with _guest(start) as typist, _guest(start) as speaker:
            for lines in week:
                written = room.lesson(typist, lines).scores.grammar.value
                said = room.lesson(speaker, lines, spoken=True).scores.grammar.value
                grammar += [said - written] if said and written else []
            gaps.append(abs(typist.standing().value - speaker.standing().value))
            typed, spoken = typist.briefing().weak_points, speaker.briefing().weak_points
            judged += len(typed[:3])
            shared += len(set(typed[:3]) & set(spoken))
            false += len(set(spoken) - {saved.fix.kind for saved in typist.history()})
    return {
        "voice_learners": learners,
        "voice_level_gap_mean": round(sum(gaps) / learners, 3),
        "voice_level_gap_max": round(max(gaps), 3),
        "voice_lessons_with_grammar": round(len(grammar) / learners / LESSONS_A_WEEK, 2),
        "voice_grammar_less_typed": round(sum(grammar) / max(len(grammar), 1), 1),
        "voice_finds_top_weak_points": round(shared / max(judged, 1), 2),
        "voice_invented_weak_points": false,
    }
