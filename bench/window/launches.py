"""What is measured on a newly launched process."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import Any

from engine.tutor import Tutor

# Both programs end in QApplication.exec(), which this replaces.
HOOK = """
import os, time
from PySide6.QtWidgets import QApplication
def painted(application):
    while not any(window.isExposed() for window in application.topLevelWindows()):
        application.processEvents()
    application.processEvents()
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)
QApplication.exec = painted
"""
EMPTY = f"""{HOOK}
from PySide6.QtWidgets import QWidget
application = QApplication([])
window = QWidget()
window.resize(1120, 720)
window.show()
application.exec()
"""
GREENROOM = f"""
import desktop.cli, desktop.window.app
{HOOK}
desktop.cli.main()
"""
LINES = ("I want booking a room", "Can I bring my dog?", "My name is Mei Lin")


def _run(code: str, home: Path) -> str:
    # An installed program has its bytecode.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    environment |= {"GREENROOM_HOME": str(home), "PYTHONPATH": str(Path(__file__).parents[2])}
    environment.setdefault("PYTHONPYCACHEPREFIX", str(home.parent / "greenroom-bytecode"))
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def _lived_in(home: Path) -> None:
    tutor = Tutor(home)
    tutor.change(tutor.settings.but(speak=False))
    for name in ("Mei", "Tom", "Ana"):
        tutor.profiles.create(name).close()


def start(home: Path, count: int) -> dict[str, Any]:
    def launch(program: str) -> tuple[float, float]:
        began = time.time()
        shown, processor = map(float, _run(program, home).split())
        return (shown - began) * 1000, processor * 1000

    _lived_in(home)
    pairs = [(*launch(EMPTY), *launch(GREENROOM)) for _ in range(count + 1)][1:]
    empty, empty_cpu, ours, ours_cpu = map(median, zip(*pairs, strict=True))
    return {
        "empty_window_ms": round(empty),
        "start_ms": round(ours),
        "start_ratio": round(ours / empty, 2),
        "start_cpu_ratio": round(ours_cpu / empty_cpu, 2),
    }


def with_models(home: Path) -> dict[str, Any]:
    _lived_in(home)
    figures: dict[str, Any] = json.loads(_run(f"import {__name__} as this; this.play()", home))
    return figures


def play() -> None:
    """In the launched process: the app as it really starts, then a short lesson."""
    from PySide6.QtWidgets import QApplication

    from bench.window.pulse import Pulse
    from desktop.window import app
    from desktop.window.main import MainWindow

    def instead_of_exec(application: QApplication) -> int:
        window: Any = next(w for w in application.topLevelWidgets() if isinstance(w, MainWindow))
        loading, talking = Pulse(), Pulse()
        figures = {"model_load_ms": loading.time(lambda: None, lambda: window.tutor._runtime)}
        talking.time(window.page.tiles["Mei"].click)
        figures["opening_line_ms"] = talking.time(
            lambda: window.visit.play("hotel_checkin"),
            lambda: window.page.talk and window.page.talk.conversation.entries,
        )
        talk = window.page.talk
        for line in LINES:
            talk.box.setText(line)
            talking.time(talk.send.click, lambda: talk.conversation.waiting.isHidden())
        figures["real_review_ms"] = talking.time(talk.finish.click, lambda: window.page.review)
        figures |= {"loading_stall_ms": loading.stall_ms, "real_lesson_stall_ms": talking.stall_ms}
        print(json.dumps(figures))
        return 0

    QApplication.exec = instead_of_exec  # type: ignore[method-assign, assignment]
    app.run()
