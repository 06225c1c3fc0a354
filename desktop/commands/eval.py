"""`greenroom eval`: simulated learners play the scenes, and a teacher can mark the result."""

import argparse
import json
import random
from pathlib import Path
from statistics import mean

from desktop.terminal import Commands, add_command, add_model_options, print_json, tutor_for

LEARNERS = ("cooperative", "terse", "errors", "wandering", "mischievous")
LINES_LIMIT = 20_000_000


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "eval",
        run,
        "play simulated learners through scenes, and write a report to mark",
        "greenroom eval hotel_checkin --report hotel.html",
        "greenroom eval --learners cooperative --no-coach      every scene, quickly",
        "greenroom eval taxi --lines class.txt --judge bigger.gguf",
    )
    parser.add_argument("scenes", metavar="SCENE", nargs="*", help="all of them if none is named")
    parser.add_argument("--learners", nargs="*", choices=LEARNERS, default=list(LEARNERS))
    parser.add_argument(
        "--lines",
        type=Path,
        metavar="FILE",
        help="real learners' lines: text, or JSON Lines with `text`",
    )
    parser.add_argument("--turns", type=int, default=30, help="the most turns in one play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-coach", action="store_true", help="leave out corrections")
    parser.add_argument("--judge", metavar="GGUF_OR_URL", help="another model that marks the plays")
    parser.add_argument("--report", type=Path, default=Path("greenroom-eval.html"), metavar="FILE")
    add_model_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from desktop.first_run import ensure_models
    from engine.evaluation import counting, report
    from engine.evaluation.judge import open_judge
    from engine.evaluation.learners import Learner, Pool
    from engine.evaluation.playing import play
    from scenes.levels import Level

    tutor, chance = tutor_for(arguments), random.Random(arguments.seed)
    scenes = [tutor.shelf.scene(name) for name in arguments.scenes or tutor.shelf.ids()]
    pool = Pool(chance, _real_lines(arguments.lines) if arguments.lines else ())
    # A report that cannot be written should fail now, not after the plays.
    arguments.report.touch()
    ensure_models(tutor.store)
    judge = open_judge(tutor, arguments.judge) if arguments.judge else None
    plays = [
        (s, kind) for s in scenes for kind in [*arguments.learners, *["real"] * bool(pool.real)]
    ]
    transcripts = []
    for scene, kind in tqdm(plays, unit="play"):
        level = Level.nearest(chance.randint(scene.levels[0].rank, scene.levels[1].rank))
        learner, seed = Learner(kind, scene, pool, chance), chance.randrange(10**6)
        transcripts.append(
            play(tutor, scene, learner, level, seed, arguments.turns, not arguments.no_coach)
        )
    figures: dict[str, object] = dict(counting.count(transcripts))
    marks = []
    if judge:
        figures["judge_flags_planted_correction"] = sound = judge.is_sound()
        marks = [judge.mark(one) for one in tqdm(transcripts, unit="play")] if sound else []
        for point in dict.fromkeys(point for one in marks for point in one):
            figures[f"judge: {point}"] = round(mean(one[point] for one in marks if point in one), 2)
    arguments.report.write_text(report.page(figures, transcripts, marks), encoding="utf-8")
    if arguments.json:
        print_json({**figures, "report": arguments.report})
    else:
        for name, figure in figures.items():
            print(f"{name.replace('_', ' '):<34} {report.show(figure)}")
        print(f"The transcripts are in {arguments.report}.")
    return int(judge is not None and not marks)


def _real_lines(path: Path) -> list[str]:
    from scenes.errors import ContentError
    from scenes.text import read_text

    lines = [line for line in read_text(path, LINES_LIMIT).splitlines() if line.strip()]
    if path.suffix.lower() != ".jsonl":
        return lines
    try:
        return [str(json.loads(line)["text"]) for line in lines]
    except (ValueError, LookupError, TypeError):
        raise ContentError(f"{path.name}: each line must be a JSON object with `text`.") from None
