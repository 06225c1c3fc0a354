"""`greenroom assignment` and `greenroom hand-in`."""

import argparse
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.learner import (
    add_learner,
    add_level_and_age,
    add_teacher_pin,
    find_profiles,
    find_teacher,
    learner_or_guest,
    open_learner,
    read_learner,
)
from desktop.terminal import Commands, add_command, agree, say
from engine.errors import TutorError

if TYPE_CHECKING:
    from engine.school.documents import Seat
    from engine.school.hand_in import ReportDraft
    from engine.school.pupil import Offer


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "assignment",
        lambda _: parser.print_help(),
        "set an assignment as one file, or open one as a pupil",
        'greenroom assignment set 7B "Week 3" hotel_checkin --to /media/usb',
        'greenroom assignment open "7B - Week 3.assignment" --learner Mei --as "Chen Mei"',
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    setting = add_command(
        actions,
        "set",
        _set,
        "set or change an assignment, and save its file with your own scenes and cards",
        'greenroom assignment set 7B "Week 3" hotel_checkin restaurant --due 2027-03-05',
    )
    setting.add_argument("group", metavar="CLASS")
    setting.add_argument("title", metavar="TITLE")
    setting.add_argument("scenes", metavar="SCENE", nargs="+")
    # An omitted option adds no attribute, so the stored value is kept.
    setting.add_argument(
        "--note", default=argparse.SUPPRESS, help='a few words for the pupils; "" removes them'
    )
    due_options = setting.add_mutually_exclusive_group()
    due_options.add_argument("--due", type=_day, default=argparse.SUPPRESS, metavar="YYYY-MM-DD")
    due_options.add_argument(
        "--no-due",
        dest="due",
        action="store_const",
        const=None,
        default=argparse.SUPPRESS,
        help="remove the due date",
    )
    setting.add_argument(
        "--to", type=Path, default=Path(), metavar="PATH", help="a folder, or NAME.assignment"
    )
    add_teacher_pin(setting)

    summary = "open your teacher's file; a learner who is new to this computer is made"
    example = 'greenroom assignment open week3.assignment --learner Mei --as "Chen Mei"'
    opening = add_command(actions, "open", _open, summary, example)
    opening.add_argument("file", type=Path, metavar="FILE")
    opening.add_argument("--as", dest="seat", metavar="NAME", help="your name on the class list")
    opening.add_argument(
        "--allow-pin-reset",
        action=argparse.BooleanOptionalAction,
        help="let whoever made this file reset your PIN (default: no, or your earlier choice)",
    )
    opening.add_argument(
        "--trust-new-key", action="store_true", help="accept a changed class key from your teacher"
    )
    add_learner(opening)
    add_level_and_age(opening)
    example = "greenroom assignment list --learner Mei"
    add_learner(add_command(actions, "list", _list, "list a learner's assignments", example))

    hand_in = add_command(
        commands,
        "hand-in",
        _hand_in,
        "see what your report holds, then save it for your teacher",
        "greenroom hand-in --learner Mei",
        "greenroom hand-in /media/usb --learner Mei",
        "greenroom hand-in /media/usb --learner Mei --exclude 2 --exclude 5",
    )
    hand_in.add_argument(
        "to", type=Path, metavar="PATH", nargs="?", help="a folder; leave it out to only look"
    )
    hand_in.add_argument("--assignment", metavar="TITLE", help="default: the latest opened")
    for option, summary in (
        ("--exclude", "take sentence N out of this and later reports"),
        ("--include", "put sentence N back"),
    ):
        hand_in.add_argument(
            option, type=int, action="append", default=[], metavar="N", help=summary
        )
    hand_in.add_argument(
        "--unencrypted-sentences",
        action="store_true",
        help="include sentences although the assignment file has no class key",
    )
    hand_in.add_argument("--yes", action="store_true", help="do not ask first")
    add_learner(hand_in)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"write {text} as year-month-day: 2027-03-05") from None


def _set(arguments: argparse.Namespace) -> None:
    from engine.tutor import Tutor

    teacher, tutor = find_teacher(arguments), Tutor()
    changes = {name: value for name, value in vars(arguments).items() if name in ("note", "due")}
    made = teacher.set_assignment(
        arguments.group, arguments.title, arguments.scenes, tutor.shelf, **changes
    )
    file = teacher.assignment_file(made.class_id, made.id, tutor.shelf, tutor.cards)
    path = file.write(arguments.to, file.stem)
    text = f"Give your pupils the file {path}\nClass key: {file.key_fingerprint}"
    say(arguments, text, file=path, class_key=file.key_fingerprint, **made.plain())


def _open(arguments: argparse.Namespace) -> None:
    from engine.school.pupil import ClassKeyChangedError, Offer, Satchel
    from engine.tutor import Tutor

    tutor = Tutor()
    offer = Offer.read(arguments.file, tutor.policy)
    assignment, seat = offer.file.assignment, None
    # A name that is not on the list must not leave a new learner behind.
    if arguments.seat or not tutor.profiles.exists(arguments.learner):
        seat = _seat(offer, arguments.seat or arguments.learner)
    with learner_or_guest(tutor.profiles, arguments) as profile:
        satchel = Satchel(profile, tutor.policy)
        seat = seat or satchel.known_seat(offer) or _seat(offer, profile.name)
        has_duplicate_name = satchel.has_duplicate_class_name(offer)
        try:
            homework = satchel.accept(
                offer,
                seat,
                tutor.shelf,
                tutor.cards,
                allow_pin_reset=arguments.allow_pin_reset,
                trust_new_key=arguments.trust_new_key,
            )
        except ClassKeyChangedError as error:
            raise TutorError(f"{error} Then add --trust-new-key.") from None
        is_reset_allowed = satchel.is_pin_reset_allowed(offer, seat)
    class_key = offer.file.key_fingerprint
    scene_ids = {scene: homework.get_playable_scene_id(scene) for scene in assignment.scenes}
    lines = [f"{assignment.title}, for {seat.label} of {assignment.class_name}.", assignment.note]
    lines += [f"  greenroom chat {scene} --learner NAME" for scene in scene_ids.values()]
    if class_key:
        lines.append(f"Class key: {class_key}")
    if has_duplicate_name:
        lines.append("You are in another class with this name. Check that this is your teacher's.")
    if is_reset_allowed:
        lines.append("Whoever made this file can reset your PIN. --no-allow-pin-reset stops that.")
    say(
        arguments,
        "\n".join(filter(None, lines)),
        **assignment.plain(),
        pupil=seat.id,
        label=seat.label,
        scene_ids=scene_ids,
        class_key=class_key,
        pin_reset_allowed=is_reset_allowed,
    )


def _seat(offer: "Offer", wanted: str) -> "Seat":
    from engine.school.classes import pick

    # A label is a name, and then perhaps an English name or a student ID in brackets.
    names = [
        (seat, (seat.id, seat.label, name, rest.partition(")")[0]))
        for seat in offer.file.seats
        for name, _, rest in [seat.label.partition(" (")]
    ]
    try:
        return pick(names, wanted, "pupil", lambda seat: seat.label)
    except TutorError as error:
        raise TutorError(f"{error} Give your name on the class list with --as.") from None


def _list(arguments: argparse.Namespace) -> None:
    from engine.school.pupil import Satchel

    profiles = find_profiles()
    with read_learner(profiles, arguments) as profile:
        satchel = Satchel(profile, profiles.policy)
        for work in satchel.homework():
            assignment = work.assignment
            done = sorted(satchel.get_completed_scene_ids(work))
            due = f", due {assignment.due}" if assignment.due else ""
            lines = [f"{assignment.title} ({assignment.class_name}{due})"]
            scene_ids = {scene: work.get_playable_scene_id(scene) for scene in assignment.scenes}
            lines += [f"  {'done' if s in done else 'to do':6}{scene_ids[s]}" for s in scene_ids]
            say(arguments, "\n".join(lines), **assignment.plain(), done=done, scene_ids=scene_ids)
        if not satchel.homework():
            say(arguments, f"{profile.name} has no assignments.")


def _hand_in(arguments: argparse.Namespace) -> None:
    from engine.school.classes import pick
    from engine.school.pupil import Satchel

    profiles = find_profiles()
    changes_exclusions = bool(arguments.exclude or arguments.include)
    with (open_learner if changes_exclusions else read_learner)(profiles, arguments) as profile:
        satchel = Satchel(profile, profiles.policy)
        if not (homework := satchel.homework()):
            raise TutorError(f"{profile.name} has no assignment. See `greenroom assignment open`.")
        names = [(work, (work.assignment.id, work.assignment.title)) for work in homework]
        wanted = arguments.assignment or homework[0].assignment.id
        work = pick(names, wanted, "assignment", lambda each: each.assignment.title)
        draft = satchel.create_draft(work)
        draft.allow_unencrypted_sentences = arguments.unencrypted_sentences
        if changes_exclusions:
            draft.excluded_sentences -= _resolve_sentence_numbers(draft, arguments.include)
            draft.excluded_sentences |= _resolve_sentence_numbers(draft, arguments.exclude)
            satchel.save_exclusions(draft)
    sentences = [
        {"number": number, "text": text, "included": draft.includes_sentence(text)}
        for number, text in enumerate(draft.group_corrections(), 1)
    ]
    say(
        arguments,
        _format_draft(draft, work.assignment.title),
        **draft.apply_exclusions().plain(),
        sentences=sentences,
        encrypted=bool(draft.public_key),
    )
    if arguments.to:
        agree(arguments, "Hand this in?")
        path = draft.write_file(arguments.to)
        say(arguments, f"Saved {path}", saved=path)


def _resolve_sentence_numbers(draft: "ReportDraft", numbers: list[int]) -> set[str]:
    sentences = dict(enumerate(draft.group_corrections(), 1))
    if unknown_numbers := [number for number in numbers if number not in sentences]:
        raise TutorError(
            f"There is no sentence {unknown_numbers[0]}: the report has {len(sentences)}. "
            "`greenroom hand-in` without a PATH lists them."
        )
    return {sentences[number] for number in numbers}


def _format_draft(draft: "ReportDraft", title: str) -> str:
    report = draft.full_report
    level = f"Level: {report.level}"
    level += f" (the coach suggests {report.suggested_level})" if report.suggested_level else ""
    lines = [
        f"Your report for {title} holds this, and no conversation or recording:",
        f"  Name: {report.label} (learner {report.profile_name}). {level}",
    ]
    for lesson in report.lessons:
        goals = f"goals {lesson.goals_met}/{lesson.goals}" if lesson.finished else "not finished"
        lines.append(
            f"  {lesson.started.astimezone():%Y-%m-%d %H:%M} {lesson.scene}: "
            f"{-(-lesson.seconds // 60)} min, {goals}"
        )
    lines += [] if report.lessons else ["  No lessons yet."]
    if groups := draft.group_corrections():
        lines.append("Sentences (--exclude N takes one out, --include N puts it back):")
    for number, (text, corrections) in enumerate(groups.items(), 1):
        edits = "; ".join(dict.fromkeys(f"{c.original} → {c.correction}" for c in corrections))
        status = "" if draft.includes_sentence(text) else "[left out] "
        lines.append(f"  {number}. {status}{text} ({edits})")
    if draft.public_key:
        lines.append("The file is encrypted. Only whoever made the assignment file can read it.")
    else:
        lines.append(
            "The assignment file is from an older Greenroom, so anyone can read this report. "
            "Ask your teacher for a new file. Sentences are included only with "
            "--unencrypted-sentences."
        )
    return "\n".join(lines)
