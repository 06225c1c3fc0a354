"""Tries the packages in dist/. Run scripts/package first.

clean    as root: install, take lessons in the window, upgrade and uninstall, in a Debian root with
         no Python and no network. Needs debootstrap, xvfb, xdotool, pulseaudio and strace
windows  the same from the command line, with the MSI under Wine: scripts/package --windows
speed    the frozen app's turn time beside the checkout's
old-cpu  `doctor` on an emulated processor without AVX. Needs qemu-user
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bench.install.clean import try_packages
from bench.install.windows import try_msi
from engine.settings import Settings
from installer.project import BUILD, DIST

FROZEN = DIST / "greenroom/greenroom"
# No fact of the scene answers these, so the language model words the replies.
LINES = (
    "Hello, I want booking a room.",
    "Do you like football?",
    "Has anyone famous stayed here?",
    "Can you play the piano?",
    "Is the bed comfortable?",
    "Do you like your job?",
)


@contextmanager
def account(tier: str) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        Settings(tier=tier).save(Path(home))
        yield os.environ | {"GREENROOM_HOME": home}


def speed(tier: str, rounds: int) -> dict[str, object]:
    programs = {"frozen": [str(FROZEN)], "checkout": [sys.executable, "-m", "desktop"]}
    times: dict[str, list[float]] = {name: [] for name in programs}
    chat = ["chat", "hotel_checkin", "--guest", "--seed", "1", "--json"]
    for name in [*programs] * rounds:
        with account(tier) as env:
            lines = "\n".join(LINES)
            shown = subprocess.check_output(
                [*programs[name], *chat], input=lines, text=True, env=env
            )
        replies = [e["t"] for e in map(json.loads, shown.splitlines()) if e["event"] == "reply"]
        # The opening needs no model, and the first turn waits for the models to load.
        times[name] += replies[2:]
    means = {name: round(statistics.mean(turns), 3) for name, turns in times.items()}
    return {"turns": len(times["frozen"]), **means, "ratio": means["frozen"] / means["checkout"]}


def old_cpu(tier: str) -> dict[str, object]:
    start = time.monotonic()
    with account(tier) as env:
        # Without these, PyInstaller's loader starts itself again, outside the emulator.
        loaded = (
            f"LD_LIBRARY_PATH={FROZEN.parent}/_internal,"
            f"_PYI_ARCHIVE_FILE={FROZEN},_PYI_PARENT_PROCESS_LEVEL=-1"
        )
        # A host may pin OpenBLAS to its own processor.
        env.pop("OPENBLAS_CORETYPE", None)
        command = ["qemu-x86_64", "-cpu", "Nehalem", "-E", loaded, str(FROZEN), "doctor"]
        status = subprocess.run(command, env=env, stdout=sys.stderr).returncode
    return {"doctor_passed": status == 0, "seconds": round(time.monotonic() - start)}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parts = ["clean", "windows", "speed", "old-cpu"]
    parser.add_argument("part", choices=parts, nargs="?", default="speed")
    parser.add_argument("--tier", default="standard")
    parser.add_argument("--rounds", type=int, default=1, help="lessons each, for speed")
    parser.add_argument("--folder", type=Path, default=BUILD / "clean", help="for the Debian root")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if not FROZEN.exists():
        parser.error("run scripts/package first")
    if arguments.part == "clean":
        figures = try_packages(arguments.folder.absolute(), arguments.tier)
    elif arguments.part == "windows":
        figures = try_msi(arguments.folder.absolute(), arguments.tier)
    elif arguments.part == "speed":
        figures = speed(arguments.tier, arguments.rounds)
    else:
        figures = old_cpu(arguments.tier)
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
