"""`greenroom scenes`: lists the scenes, and checks a teacher's own."""

import argparse
from functools import partial
from pathlib import Path

from desktop.terminal import Commands, add_command, check_files, complain, print_folder, say
from scenes.levels import Level


def register(commands: Commands) -> None:
    parser = add_command(
        commands,
        "scenes",
        run,
        "list the scenes, or check a scene file",
        "greenroom scenes",
        "greenroom scenes check bakery.yaml",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    summary, example = "name the line and field of each fault", "greenroom scenes check bakery.yaml"
    checker = add_command(actions, "check", check, summary, example)
    checker.add_argument("files", metavar="FILE", type=Path, nargs="+")
    add_command(actions, "journeys", journeys, "list the journeys, which chain scenes")
    folder = partial(print_folder, name="scenes")
    add_command(actions, "folder", folder, "print the folder for scenes of your own")


def run(arguments: argparse.Namespace) -> None:
    from engine.tutor import Tutor

    tutor = Tutor()
    for scene in tutor.shelf.scenes():
        low, high = scene.levels
        say(
            arguments,
            f"{scene.id:<22} {low}-{high}  {scene.title.en}",
            id=scene.id,
            title=scene.title.en,
            levels=list(Level)[low.rank - 1 : high.rank],
            audience=scene.audience,
            goals=[goal.id for goal in scene.goals],
            branches=[branch.id for branch in scene.branches],
        )
    for problem in tutor.shelf.problems:
        complain(f"Left out: {problem}")
    if missing := sorted(set(tutor.policy.allowed_scenes or ()) - set(tutor.shelf.ids())):
        complain(f"The policy allows scenes that are not on this computer: {', '.join(missing)}.")


def check(arguments: argparse.Namespace) -> int:
    from engine.scene_check import check_scene
    from engine.tutor import Tutor

    def checked(path: Path) -> tuple[str, dict[str, str]]:
        scene = check_scene(path, cards)
        title = scene.title.en
        return f"{title}, with {len(scene.goals)} goals", {"id": scene.id, "title": title}

    cards = Tutor().cards
    return check_files(arguments, checked)


def journeys(arguments: argparse.Namespace) -> None:
    from engine.tutor import Tutor

    for journey in Tutor().shelf.journeys():
        title, scenes = journey.title.en, journey.scenes
        text = f"{journey.id:<22} {title}: {', '.join(scenes)}"
        say(arguments, text, id=journey.id, title=title, scenes=scenes)
