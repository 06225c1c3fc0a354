"""How many real learners' edits get a rule card. With --read it prints reasons to be judged.

The edits are the annotators' of the NICT JLE Corpus and ErAConD. No model is loaded.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path

from engine.correction import lexicon as lex
from engine.correction.edits import Edit, edits
from engine.correction.kinds import NO_ERROR, classify
from scenes.cards import Cards

HERE = Path(__file__).parent
_STEM = 4


def is_grammatical(edit: Edit) -> bool:
    """Whether it changes only small words, forms and order, and not the choice of words."""
    old, new = ({word for word in side if word not in lex.CLOSED} for side in (edit.old, edit.new))
    return all(
        any(lex.related(word, other) or word[:_STEM] == other[:_STEM] for other in others)
        for words, others in ((old, new), (new, old))
        for word in words
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench cards", description=__doc__)
    parser.add_argument("--data", type=Path, default=HERE.parents[1] / "shared" / "data")
    parser.add_argument("--split", choices=("train", "dev"), default="dev")
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print N random reasons")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()

    cards, counts, reasons = Cards(), Counter[str](), []
    path = arguments.data / "learner-lines" / f"{arguments.split}.jsonl"
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        for edit in edits(row["text"], row["corrected"]):
            finding = classify(edit, cards, row["prompt"] or "")
            if finding.kind in (NO_ERROR, "spelling"):
                counts[finding.kind] += 1
                continue
            group = "grammatical" if is_grammatical(edit) else "word_choice"
            counts[group] += 1
            if reason := cards.explain(finding.kind, finding.slots):
                counts[f"{group}_with_card"] += 1
                before, after = edit.text[: edit.start][-45:], edit.text[edit.end :][:30]
                reasons.append(f"{before}[{edit.original} → {edit.correction}]{after}\t{reason}")

    for reason in random.Random(arguments.seed).sample(reasons, min(arguments.read, len(reasons))):
        print(reason)
    share = round(counts["grammatical_with_card"] / counts["grammatical"], 3)
    figures = {"cards": len(cards.kinds()), **dict(sorted(counts.items())), "coverage": share}
    print(json.dumps(figures, indent=None if arguments.json else 2))


if __name__ == "__main__":
    main()
