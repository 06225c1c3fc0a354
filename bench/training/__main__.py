"""Trains the tagger's adapter. It needs PyTorch and spaCy: see docs/corrections.md."""

import argparse
from pathlib import Path

SEED = 7


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("original", type=Path, help="a folder with FacebookAI/roberta-base")
    parser.add_argument("work", type=Path, help="a folder for the examples and checkpoints")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[3] / "shared/data")
    parser.add_argument("--minutes", type=float, default=45)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--start", type=Path, help="a folder with an adapter to train further")
    arguments = parser.parse_args()

    from bench.training.examples import write_examples
    from bench.training.fit import fit

    arguments.work.mkdir(parents=True, exist_ok=True)
    examples = arguments.work / "examples.jsonl"
    if not examples.exists():
        write_examples(arguments.data, examples, arguments.seed)
    fit(
        arguments.original,
        examples,
        arguments.work,
        arguments.seed,
        arguments.minutes * 60,
        arguments.start,
    )


if __name__ == "__main__":
    main()
