"""`greenroom doctor`: checks that this computer can give a lesson."""

import argparse

from desktop.terminal import Commands, add_command, say


def register(commands: Commands) -> None:
    add_command(
        commands,
        "doctor",
        _run,
        "check models, audio and storage, then speak, hear and answer one line",
        "greenroom doctor",
        "greenroom doctor --json",
    )


def _run(arguments: argparse.Namespace) -> int:
    from dataclasses import asdict

    from desktop.checkup import checkup

    faults = 0
    for finding in checkup():
        faults += finding.status == "fault"
        say(arguments, f"{finding.status:8} {finding.check:10} {finding.detail}", **asdict(finding))
    say(arguments, f"Faults to mend: {faults}." if faults else "Greenroom is ready.")
    return 1 if faults else 0
