"""What every step of packaging needs to know."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = PROJECT["version"]
SOURCE = f"greenroom-{VERSION}-source.tar.gz"
ICON = ROOT / "desktop/window/art/greenroom.svg"
TOOLS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "greenroom-tools"
# Under Wine, Python starts only if its three streams are pipes or a terminal.
WINE = ("bash", "-o", "pipefail", "-c", 'wine "$@" 2>&1 | cat', "wine")


def say(text: str) -> None:
    print(f"greenroom: {text}", file=sys.stderr, flush=True)


def run(*command: object, **options: Any) -> None:
    options.setdefault("stdout", sys.stderr)
    subprocess.run([str(part) for part in command], check=True, **options)
