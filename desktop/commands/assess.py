"""`greenroom assess`: the level that one learner's lines show."""

import argparse
from collections.abc import Iterable

from desktop.terminal import STANDARD_INPUT, Commands, add_command, complain, input_text, say
from engine.errors import PLAIN_ERRORS, TutorError

MAX_FILE_BYTES = 1_000_000
ENOUGH_WORDS = 50


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "assess",
        run,
        "estimate the level, from A1 to C1, of one learner's lines in each file",
        "greenroom assess mei.txt tom.txt",
        "greenroom assess --json < interview.txt",
    )
    parser.add_argument(
        "files",
        nargs="*",
        default=["-"],
        metavar="FILE",
        help="plain text of up to 1 MB, as the learner's turns or as paragraphs, or standard input "
        "if left out. A line may be what was asked, a tab, then the learner's answer",
    )


def run(arguments: argparse.Namespace) -> int:
    from engine.nlp.layout import check_plain_text, group_wrapped_lines
    from engine.review.assessment import assess

    failed = False
    for name in arguments.files:
        called = STANDARD_INPUT if name == "-" else name
        notice_fields = {}
        try:
            content = input_text(name, MAX_FILE_BYTES)
            check_plain_text(content, called)
            passages, care_text = _remove_disclosures(
                " ".join(line.rstrip().rpartition("\t")[2] for line in group)
                for group in group_wrapped_lines(content.splitlines())
            )
            if care_text:
                notice_fields = {"notice": {"kind": "care", "text": care_text}}
                if not arguments.json:
                    print(f"{called}: {care_text}")
            found = assess(passages)
            if not found.words:
                raise TutorError(f"{called} has no English words to judge.")
        except PLAIN_ERRORS as error:
            failed = True
            complain(error)
            say(arguments, "", file=name, level=None, score=None, error=str(error), **notice_fields)
            continue
        enough = found.words >= ENOUGH_WORDS
        doubt = "" if enough else ", too few to be sure"
        text = f"{called}: {found.level} (score {found.score:.2f}; words: {found.words:,}{doubt})"
        say(arguments, text, file=name, **vars(found), enough=enough, **notice_fields)
    return int(failed)


def _remove_disclosures(passages: Iterable[str]) -> tuple[list[str], str]:
    """Returns the other passages, and the first disclosure's care message or ""."""
    from engine.safety.care_message import build_care_message
    from engine.safety.screening import classify_passage, load_safety_classifier
    from engine.school.policy import Policy, load_policy

    safety = load_safety_classifier()
    classified = [(passage, classify_passage(safety, passage)) for passage in passages]
    kept = [passage for passage, category in classified if not category.needs_care]
    first = next((category for _, category in classified if category.needs_care), None)
    if first is None:
        return kept, ""
    try:
        policy = load_policy()
    except TutorError as error:
        complain(error)
        policy = Policy()
    return kept, build_care_message(first, policy).bilingual_text
