"""The frozen app's entry point: repairs what freezing changes, then runs the command line."""

import os
import sys
from pathlib import Path


def repair_streams() -> None:
    """A windowed build starts with none, and the next file opened would take a stream's number."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
            setattr(sys, name, os.fdopen(number, "w" if number else "r", encoding="utf-8"))


def repair_linux() -> None:
    import ctypes.util

    # Programs that we start, such as a PDF viewer, must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # sounddevice asks for PortAudio in a way that sees only the system's libraries.
    ours, find = Path(__file__).with_name("libportaudio.so.2"), ctypes.util.find_library
    ctypes.util.find_library = lambda name: str(ours) if name == "portaudio" else find(name)


if __name__ == "__main__":
    repair_streams()
    if sys.platform == "linux":
        repair_linux()

    from desktop.cli import main

    sys.exit(main())
