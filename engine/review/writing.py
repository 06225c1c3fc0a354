"""A review as plain text, for the terminal."""

from collections.abc import Iterator

from engine.memory.records import Entry, Text
from engine.review.report import Review
from engine.review.texts import say


def entry_lines(entry: Entry, language: str = "en") -> Iterator[str]:
    forms = f" ({', '.join(entry.forms)})" if entry.forms else ""
    for index, (definition, chinese) in enumerate(entry.list_senses()):
        chinese = f" {chinese}" if chinese and language.startswith("zh") else ""
        yield (
            f"  or{chinese} {definition}"
            if index
            else f"{entry.text}{forms}{chinese}: {definition}"
        )
    yield from (f"  “{sentence}”" for sentence in entry.list_sentences())


def as_text(review: Review, language: str = "en") -> str:
    def said(text: Text) -> str:
        return text.text(language)

    scores = [
        f"{'–' if score.value is None else score.value:>3}  {said(say(name))}: {said(score.note)}"
        for name, score in vars(review.scores).items()
        if name == "overall" or score != review.scores.overall
    ]
    errors = [said(review.errors_note)]
    for group in review.errors:
        errors.append(said(group.title))
        for item in group.items:
            errors.append(f"  “{item.fix.text}”")
            change = f"{item.fix.original} → {item.fix.correction}"
            errors.append(f"    {change}   {said(item.reason)}".rstrip())
    onward = review.next_scene
    sections = {
        "goals": [f"[{'x' if goal.met else ' '}] {said(goal.title)}" for goal in review.goals],
        "praise": [f"{f'“{p.quote}” ' if p.quote else ''}{said(p.note)}" for p in review.praise],
        "errors": errors,
        "expressions": [line for e in review.expressions for line in entry_lines(e, language)],
        "next": [f"{said(onward.title)} ({onward.scene}). {said(onward.reason)}"] if onward else [],
    }
    parts = [[said(say("review", title=review.title)), said(review.summary)], scores]
    parts += [
        [said(say(name)), *(f"  {line}" for line in lines)]
        for name, lines in sections.items()
        if lines
    ]
    parts.append([said(text) for text in (review.level_note, review.suggestion) if text])
    return "\n\n".join("\n".join(part) for part in parts)
