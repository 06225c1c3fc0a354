"""A school laptop in miniature: a bare Debian root, with a screen and a sound server outside it."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from engine.voice.voice import Voice
from installer import packages
from installer.project import DIST, VERSION, run
from models.manifest import sha256
from models.store import ModelStore

PUPIL, HOME = 1000, "/home/pupil"
TALK_BUTTON, FINISH_BUTTON = (80, 690), (1060, 24)
TYPED, SPOKEN = "I want booking a room.", "Well, my name is Anna Brown."


class Laptop:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        base, self.root, self.folder = folder / "base", folder / "root", folder
        if not (base / "usr/bin/dpkg").exists():
            desktop = "--include=libxcb1,libasound2-plugins"
            run("debootstrap", "--variant=minbase", desktop, "bookworm", base)
        shutil.rmtree(self.root, ignore_errors=True)
        run("cp", "-a", base, self.root)
        assert not list(self.root.glob("usr/bin/python*"))
        self.admin("useradd", "--create-home", "--uid", PUPIL, "pupil")
        (self.root / "etc/asound.conf").write_text("pcm.!default pulse\nctl.!default pulse\n")
        (self.root / "etc/greenroom").mkdir()
        (self.root / "etc/greenroom/policy.yaml").write_text("allowed_scenes: hotel_checkin\n")

        screen = stack.enter_context(
            _started("Xvfb", "-displayfd", 1, "-screen", 0, "1120x720x24", stdout=subprocess.PIPE)
        )
        assert screen.stdout
        number = int(screen.stdout.readline())
        (self.root / "tmp/.X11-unix").mkdir()
        os.link(f"/tmp/.X11-unix/X{number}", self.root / f"tmp/.X11-unix/X{number}")
        os.environ |= {"DISPLAY": f":{number}", "PULSE_SERVER": f"unix:{self.root}/tmp/sound"}
        # A null sink that may rewind hands on its sound two seconds late.
        sinks = ("speaker", "room")
        modules = [f"-Lmodule-null-sink sink_name={name} norewinds=1" for name in sinks]
        modules += [f"-Lmodule-native-protocol-unix socket={self.root}/tmp/sound auth-anonymous=1"]
        options = ("-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-target=file:/dev/null")
        stack.enter_context(_started("pulseaudio", *options, *modules))

    def _inside(self, user: int, *command: object) -> list[str]:
        """With no network, and with nothing of our environment: so CI is unset."""
        variables = {
            "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",
            "HOME": HOME if user else "/root",
            "DISPLAY": os.environ.get("DISPLAY", ""),
            "PULSE_SERVER": "unix:/tmp/sound",
            "PULSE_SOURCE": "room.monitor",
        }
        parts = (
            *("unshare", "--net", f"--mount-proc={self.root}/proc"),
            *("chroot", f"--userspec={user}:{user}", self.root, "env", "-i"),
            *(f"{name}={value}" for name, value in variables.items()),
            *command,
        )
        return [str(part) for part in parts]

    def admin(self, *command: object) -> None:
        run(*self._inside(0, *command))

    def export(self, program: str, name: str) -> Any:
        command = self._inside(PUPIL, program, "export", "--learner", name)
        return json.loads(subprocess.run(command, capture_output=True).stdout or "{}")

    def data(self) -> dict[Path, str]:
        files = (self.root / HOME[1:] / ".local/share/Greenroom").rglob("*")
        return {path: sha256(path) for path in files if path.is_file()}

    def lesson(self, program: str, name: str, speech: bytes, rate: int) -> dict[str, object]:
        """A new learner types a line, says a line, and finishes. Every socket call is traced."""

        def turns() -> list[Any]:
            lessons = self.export(program, name).get("lessons")
            return lessons[0]["turns"] if lessons else []

        trace = self.folder / f"{name}.trace"
        strace = ("strace", "-fqq", "--seccomp-bpf", "-e", "trace=socket,connect", "-o", trace)
        with _started(*strace, *self._inside(PUPIL, program)):
            _press("Greenroom", "Tab", "Tab", "Tab", "Return")
            _press("New learner")
            run("xdotool", "type", name + "\r")
            _until(lambda: self.export(program, name))
            _press("Greenroom", "Tab", "Tab", "space")
            time.sleep(5)
            _press("Greenroom")
            run("xdotool", "type", TYPED + "\r")
            _until(lambda: turns()[1:])
            run("xdotool", "mousemove", *TALK_BUTTON, "mousedown", 1, "sleep", 3)
            play = ("pacat", "-d", "room", "--format=float32le", "--channels=1", f"--rate={rate}")
            run(*play, "--latency-msec=100", input=speech)
            run("xdotool", "sleep", 1, "mouseup", 1)
            self._photograph(f"{name}-heard")
            said = [
                (turn["line"], turn["reply"]) for turn in _until(lambda: turns()[2:] and turns())
            ]
            self._photograph(f"{name}-lesson")
            run("xdotool", "mousemove", *FINISH_BUTTON, "click", 1)
            _until(lambda: self.export(program, name)["lessons"][0]["finished"])
            self._photograph(f"{name}-review")
        calls = trace.read_text()
        assert "AF_UNIX" in calls, "the trace is empty"
        return {
            "turns": [[line["origin"], line["text"], reply] for line, reply in said[1:]],
            "corrections": [c["corrected"] for c in self.export(program, name)["corrections"]],
            "network_calls": len(re.findall("AF_INET|AF_PACKET", calls)),
        }

    def _photograph(self, name: str) -> None:
        time.sleep(2)
        script = (
            "import sys; from PySide6.QtGui import QGuiApplication as Application;"
            "Application([]).primaryScreen().grabWindow(0).save(sys.argv[1])"
        )
        run(sys.executable, "-c", script, self.folder / f"{name}.png")


def try_packages(folder: Path, tier: str) -> dict[str, object]:
    sound = Voice(ModelStore(tier)).speak(SPOKEN, "male")
    speech, figures = (sound.samples.tobytes(), sound.rate), dict[str, object]()
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        laptop = Laptop(folder, stack)
        stick = laptop.root / "media/U 盘"
        run(
            DIST / "greenroom/greenroom",
            "models",
            "pack",
            stick / "greenroom-models",
            "--tier",
            tier,
        )
        shutil.copy(next(DIST.glob(f"greenroom_{VERSION}_*.deb")), stick / "first.deb")
        shutil.move(packages.deb(DIST / "greenroom", f"{VERSION}.1"), stick / "next.deb")

        laptop.admin("dpkg", "--install", "/media/U 盘/first.deb")
        laptop.admin("greenroom", "models", "import", "--shared", "/media/U 盘/greenroom-models")
        figures["deb"] = laptop.lesson("greenroom", "Mei", *speech)
        before = laptop.export("greenroom", "Mei")
        laptop.admin("dpkg", "--install", "/media/U 盘/next.deb")
        figures["upgrade_keeps_data"] = laptop.export("greenroom", "Mei") == before
        files = laptop.data()
        laptop.admin("dpkg", "--purge", "greenroom")
        figures["uninstall_keeps_data"] = bool(files) and laptop.data() == files
        figures["uninstall_removes_app"] = not (laptop.root / "opt/greenroom").exists()

        shutil.rmtree(laptop.root / "usr/local/share/greenroom-models")
        run("tar", "-xf", next(DIST.glob("greenroom-*-linux-*.tar.gz")), "-C", stick)
        program = "/media/U 盘/greenroom/greenroom"
        figures["portable_reads_data"] = laptop.export(program, "Mei") == before
        # The keys that `lesson` presses are those of a first visit.
        shutil.rmtree(laptop.root / HOME[1:] / ".local/share/Greenroom")
        figures["portable"] = laptop.lesson(program, "Anna", *speech)
    shutil.rmtree(laptop.root)
    return figures


@contextmanager
def _started(*command: object, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    words = [str(part) for part in command]
    with subprocess.Popen(words, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, 15)


def _press(window: str, *keys: str) -> None:
    find = ("xdotool", "search", "--sync", "--onlyvisible", "--name", f"^{window}$")
    run(*find, "sleep", 2, "windowfocus", "sleep", 1, timeout=60)
    if keys:
        run("xdotool", "key", "--delay", 300, *keys)


def _until(look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 150
    while not (found := look()):
        assert time.monotonic() < deadline, "the window did not get that far"
        time.sleep(3)
    return found
