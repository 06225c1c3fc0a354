"""`greenroom progress`: how a learner is getting on, or the review of one past lesson."""

import argparse
from collections.abc import Iterator
from typing import TYPE_CHECKING

from desktop.learner import add_learner, find_lesson, read_learner
from desktop.terminal import Commands, add_command, say
from engine.errors import TutorError

if TYPE_CHECKING:
    from engine.review.progress import Progress


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "progress",
        run,
        "show a learner's level, weak points, words and recent lessons",
        "greenroom progress --learner Mei",
        "greenroom progress --learner Mei --lesson last --language zh",
    )
    add_learner(parser)
    parser.add_argument("--lesson", metavar="ID", help="show this lesson's review, or the `last`")
    parser.add_argument(
        "--language", choices=("en", "zh"), default="en", help="the language of a review"
    )


def run(arguments: argparse.Namespace) -> None:
    from engine.review import daily
    from engine.review.progress import progress
    from engine.review.recommend import recommend
    from engine.review.report import review_of
    from engine.review.texts import plain
    from engine.review.writing import as_text
    from engine.tutor import Tutor

    tutor, language = Tutor(), arguments.language
    with read_learner(tutor.profiles, arguments) as profile:
        if arguments.lesson:
            lesson = find_lesson(profile, arguments.lesson)
            review = review_of(profile, lesson.id, tutor.shelf, tutor.cards)
            if review is None:
                raise TutorError("That lesson is not finished, so it has no review yet.")
            say(arguments, as_text(review, language), **review.to_json(language))
            return
        name, figures, due = profile.name, progress(profile, tutor.cards), daily.due_count(profile)
        onward = recommend(profile, tutor.shelf, tutor.cards)
    lines = list(_lines(name, figures))
    if due:
        lines.append(f"\nDue in today's review: {due}. Run `greenroom review --learner NAME`.")
    if onward:
        lines.append(f"\nNext: {onward.title.en} ({onward.scene}). {onward.reason.en}")
    fields = plain(figures, language) | {"next_scene": onward and plain(onward, language)}
    say(arguments, "\n".join(lines), name=name, due=due, **fields)


def _lines(name: str, figures: "Progress") -> Iterator[str]:
    yield f"{name}: level {figures.level} ({figures.value:.1f} from 1 to 5). A guide, not a grade."
    yield f"Lessons: {figures.lessons:,}. Days in a row: {figures.streak_days}."
    yield f"Words saved: {figures.words_saved:,}. Words learned: {figures.words_learned:,}."
    for title, kinds in (("To practise", figures.weak_points), ("Strengths", figures.strengths)):
        if kinds:
            yield f"{title}: {'; '.join(kind.title.en for kind in kinds)}."
    if figures.errors:
        yield f"\n{'Errors in 100 checked words':<42}{'before':>8}{'lately':>8}"
    for rate in figures.errors:
        earlier = "–" if rate.earlier is None else rate.earlier
        yield f"  {rate.kind.title.en:<40}{earlier:>8}{rate.recent:>8}"
    weeks = [week for week in figures.weeks if week.minutes or week.words_learned]
    if weeks:
        yield f"\n{'Week of':<14}{'minutes':>8}{'speaking':>10}{'words learned':>15}"
    for week in weeks:
        minutes = f"{week.minutes:>8}{week.speaking_minutes:>10}"
        yield f"  {week.start}  {minutes}{week.words_learned:>15}"
    if figures.recent:
        yield "\nRecent lessons"
    for row in figures.recent:
        overall = "no score" if row.overall is None else f"score {row.overall}"
        day = row.started.astimezone().date()
        yield f"  {row.id}  {day}  {row.title.en}: goals {row.goals_met}/{row.goals}, {overall}"
