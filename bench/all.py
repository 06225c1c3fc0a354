"""Runs every timed benchmark in turn: the command line, the window, turns and a long lesson."""

import argparse
import json
import subprocess
import sys

PARTS = {
    "commands": [],
    "window": [],
    "conversation": ["--only", "latency"],
    "voice": ["--only", "timing"],
    "long_lesson": [],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=list(PARTS), default=list(PARTS))
    parser.add_argument("--json", action="store_true")
    arguments, figures = parser.parse_args(), {}
    for name in arguments.only:
        print(f"Timing {name}…", file=sys.stderr)
        command = [sys.executable, "-m", f"bench.{name}", *PARTS[name], "--json"]
        output = subprocess.run(
            command, stdout=subprocess.PIPE, encoding="utf-8", check=True
        ).stdout
        figures[name] = json.loads(output.splitlines()[-1])
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
