"""`greenroom class`: class lists, handed-in reports, the overview, and PINs."""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from desktop.learner import add_teacher_pin, find_profiles, find_teacher, teacher_pin
from desktop.terminal import (
    Commands,
    Handler,
    add_command,
    agree,
    ask_secret,
    check_unused,
    say,
    with_progress,
)
from engine.errors import TutorError

if TYPE_CHECKING:
    from engine.school.class_list import ClassList
    from engine.school.classes import Changes, Pupil

SHEET_HELP = "the sheet, or the value in a Class column, where the file holds several classes"


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "class",
        lambda _: parser.print_help(),
        "for teachers: class lists, reports, the overview and PINs",
        "greenroom class pin",
        "greenroom class import 7B pupils.xlsx",
        "greenroom class collect /media/usb",
        "greenroom class overview 7B --to overview.pdf",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def action(name: str, run: Handler, summary: str, *examples: str) -> argparse.ArgumentParser:
        lines = (f"greenroom class {name} {example}".strip() for example in examples)
        made = add_command(actions, name, run, summary, *lines)
        if name != "preview":
            add_teacher_pin(made)
        if name in ("import", "overview", "strike", "rename", "remove"):
            made.add_argument("group", metavar="CLASS")
        if name in ("preview", "import"):
            made.add_argument("file", type=Path, metavar="FILE", help="a CSV or xlsx file")
            made.add_argument("--sheet", help=SHEET_HELP)
        if name in ("import", "remove"):
            made.add_argument("--yes", action="store_true", help="do not ask first")
        return made

    pin = action("pin", _pin, "set or change the teacher's PIN", "", "--for-policy")
    pin.add_argument("--new-pin", metavar="PIN", help="it is asked for if left out")
    pin.add_argument("--for-policy", action="store_true", help="print a line for the policy file")
    action("preview", _preview, "show the pupils in a file, and save nothing", "pupils.csv")
    action("import", _import, "make or update a class from its list", "7B pupils.xlsx")
    listing = action("list", _list, "list the classes, or one class's pupils", "", "7B --codes")
    listing.add_argument("group", metavar="CLASS", nargs="?")
    listing.add_argument("--codes", action="store_true", help="show each pupil's reset code")
    collect = action("collect", _collect, "take in the reports that pupils made", "/media/usb")
    collect.add_argument("places", type=Path, metavar="PATH", nargs="+", help="files or folders")
    summary = "who did an assignment, for how long, and the most common errors"
    view = action("overview", _overview, summary, "7B", "7B --to 7B.xlsx")
    view.add_argument("--assignment", metavar="TITLE", help="default: the latest")
    view.add_argument("--corrections", action="store_true", help="list each one, with its key")
    view.add_argument("--to", type=Path, metavar="FILE", help="save as .xlsx, .csv or .pdf")
    view.add_argument("--replace", action="store_true", help="let --to overwrite a file")
    strike = action("strike", _strike, "strike a wrong correction", "7B 3f2a9c01d2e4-2-5")
    strike.add_argument("key", metavar="KEY", help="as `overview --corrections` shows it")
    strike.add_argument("--undo", action="store_true", help="count it again")
    reset = action(
        "reset-pin", _reset, "remove a forgotten PIN", "Mei", "Mei --code K7QM-2XPD-9RTA"
    )
    reset.add_argument("learner", metavar="LEARNER", help="a learner on this computer")
    reset.add_argument("--code", help="the pupil's reset code, in place of the teacher's PIN")
    rename = action("rename", _rename, "mend a pupil's name", '7B "Jon Wu" "John Wu"')
    rename.add_argument("pupil", metavar="PUPIL")
    rename.add_argument("name", metavar="NAME")
    remove = action("remove", _remove, "erase a class or a pupil, with all reports", "7B")
    remove.add_argument("--pupil", help="erase this pupil alone")


def _pin(arguments: argparse.Namespace) -> None:
    from engine.school.teacher import TeacherDoor, policy_line

    def new_pin() -> str:
        pin = arguments.new_pin or ask_secret("The new PIN", "--new-pin")
        if not arguments.new_pin and pin != ask_secret("The new PIN again", "--new-pin"):
            raise TutorError("The two PINs differ. Nothing has been changed.")
        return str(pin)

    if arguments.for_policy:
        line = policy_line(new_pin())
        say(arguments, line, line=line)
        return
    door = TeacherDoor(find_profiles())
    old = teacher_pin(arguments) if door.has_pin and not door.by_school else None
    door.set_pin("" if door.by_school else new_pin(), old)
    say(arguments, "The teacher's PIN is set.", set=True)


def _named(pupil: "Pupil") -> dict[str, str]:
    return {"name": pupil.name, "alias": pupil.alias, "number": pupil.number}


def _show_list(arguments: argparse.Namespace, found: "ClassList", changes: "Changes") -> None:
    labels = changes.after.labels()
    for pupil in changes.after.present:
        was = changes.renamed.get(pupil.id)
        state = "new" if pupil.id in changes.new else f"was {was}" if was else "kept"
        line = f"  {state:5} {pupil.number:>10}  {labels[pupil.id]}"
        say(arguments, line, **_named(pupil), label=labels[pupil.id], change=state)
    notes = [f"Row {number} is not a pupil: {text}" for number, text in found.left_out]
    notes += [f"{name} is no longer on the list. Their work is kept." for name in changes.left]
    notes += [
        f"Several pupils are called {name}, and only their order tells them apart. "
        "A Student ID column is safer."
        for name in changes.namesakes
    ]
    if found.groups:
        chosen = f" This is {found.group}." if found.group else ""
        notes.append(f"The file holds {', '.join(found.groups)}.{chosen} --sheet picks one.")
    for note in notes:
        say(arguments, note, note=note)


def _preview(arguments: argparse.Namespace) -> None:
    from engine.school.class_list import read_class_list
    from engine.school.classes import Class, compare

    found = read_class_list(arguments.file, arguments.sheet)
    _show_list(arguments, found, compare(Class(name=""), found.entries))


def _import(arguments: argparse.Namespace) -> None:
    from engine.school.class_list import read_class_list

    teacher, found = find_teacher(arguments), read_class_list(arguments.file, arguments.sheet)
    if not arguments.sheet and arguments.group in found.groups:
        found = read_class_list(arguments.file, arguments.group)
    _show_list(arguments, found, teacher.preview(arguments.group, found.entries))
    agree(arguments, "Is this list right?")
    group = teacher.import_list(arguments.group, found.entries).after
    count = len(group.present)
    say(arguments, f"{group.name} is saved. Pupils: {count}", saved=group.name, pupils=count)


def _list(arguments: argparse.Namespace) -> None:
    teacher = find_teacher(arguments)
    if arguments.group:
        group = teacher.find(arguments.group)
        labels = group.labels()
        for pupil in group.present:
            code = {"reset_code": pupil.reset_code} if arguments.codes else {}
            line = "  ".join([pupil.id, *code.values(), labels[pupil.id]])
            say(arguments, line, id=pupil.id, **_named(pupil), label=labels[pupil.id], **code)
        return
    for group in (groups := teacher.classes()):
        titles, count = [each.title for each in group.assignments], len(group.present)
        line = f"{group.name}. Pupils: {count}. Assignments: {', '.join(titles) or 'none'}"
        say(arguments, line, id=group.id, name=group.name, pupils=count, assignments=titles)
    for problem in teacher.problems:
        say(arguments, problem, problem=problem)
    if not groups:
        say(arguments, "There are no classes yet. `greenroom class import` makes one.")


def _collect(arguments: argparse.Namespace) -> int:
    found = find_teacher(arguments).collect(*arguments.places, watch=with_progress)
    parts = {"New": found.new, "Updated": found.updated, "Already collected": found.same}
    lines = [f"{title}: {', '.join(names)}" for title, names in parts.items() if names]
    lines += [f"Left out: {problem}" for problem in found.problems]
    say(arguments, "\n".join(lines) or "There are no .report files there.", **asdict(found))
    return int(bool(found.problems))


def _overview(arguments: argparse.Namespace) -> None:
    from engine.tutor import Tutor

    check_unused(arguments.to, arguments.replace)
    teacher = find_teacher(arguments)
    group = teacher.find(arguments.group)
    view = teacher.build_overview(group, group.assignment(arguments.assignment))
    cards = Tutor().cards
    if arguments.json and not arguments.to:
        from msgspec import to_builtins

        say(arguments, "", **to_builtins(view))
        return
    from desktop.window.teacher import papers

    if arguments.to:
        papers.save(view, cards, arguments.to)
        say(arguments, f"Saved {arguments.to}", saved=arguments.to)
        return
    print(f"{group.name}: {view.assignment.title}. {papers.summary(view)}")
    for row in view.pupils:
        scenes = f"{row.scenes_done}/{len(view.assignment.scenes)} scenes"
        print(f"  {row.status:14}{row.minutes:4} min  {scenes}  {row.label}")
    print("Most common errors:" if view.errors else "No errors have been handed in.")
    for title, pupils, times, example in papers.errors(view, cards)[1 : 1 + papers.COMMON_ERRORS]:
        print(f"  {title} (pupils: {pupils}, times: {times}): {example}")
    for each in view.corrections if arguments.corrections else ():
        struck = " [struck]" * each.struck
        print(f"{each.fix.key}{struck}  {each.label}: {papers.example(each.fix)}")


def _strike(arguments: argparse.Namespace) -> None:
    find_teacher(arguments).strike(arguments.group, arguments.key, not arguments.undo)
    done = "It counts again." if arguments.undo else "It is struck."
    say(arguments, done, key=arguments.key, struck=not arguments.undo)


def _reset(arguments: argparse.Namespace) -> None:
    from engine.school.pupil import reset_forgotten_pin

    if arguments.code:
        reset_forgotten_pin(find_profiles(), arguments.learner, arguments.code)
    else:
        find_teacher(arguments).reset_pin(arguments.learner)
    say(arguments, f"{arguments.learner} now has no PIN.", reset=arguments.learner)


def _rename(arguments: argparse.Namespace) -> None:
    find_teacher(arguments).rename_pupil(arguments.group, arguments.pupil, arguments.name)
    say(arguments, f"{arguments.pupil} is now {arguments.name}.", name=arguments.name)


def _remove(arguments: argparse.Namespace) -> None:
    teacher = find_teacher(arguments)
    group = teacher.find(arguments.group)
    pupil = None if arguments.pupil is None else group.pupil(arguments.pupil)
    name = pupil.name if pupil else group.name
    agree(arguments, f"Erase {name}, with all reports?")
    if pupil:
        teacher.remove_pupil(group.id, pupil.id)
    else:
        teacher.remove_class(group.id)
    say(arguments, f"{name} is erased.", removed=name)
