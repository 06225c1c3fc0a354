"""Prints a lesson's events, for people or as JSON Lines."""

import time
from typing import Any

from desktop.terminal import print_json
from engine import events
from engine.lines import Origin
from engine.review.writing import as_text
from scenes.schema import Scene


class JsonOutput:
    def __init__(self) -> None:
        self.restart_clock()

    def restart_clock(self) -> None:
        self._since = time.perf_counter()

    def emit(self, name: str, /, **fields: Any) -> None:
        print_json({"event": name, "t": round(time.perf_counter() - self._since, 3), **fields})

    def notice(self, text: str) -> None:
        self.emit("notice", text=text, kind="info")

    def speech(self) -> None:
        self.emit("speech")

    def event(self, event: events.Event) -> None:
        if described := describe(event):
            self.emit(described[0], **{"turn": event.turn, **described[1]})


def describe(event: events.Event) -> tuple[str, dict[str, Any]] | None:
    match event:
        case events.Said(line=line) if line.origin is Origin.HEARD:
            return "heard", {"text": line.text}
        case events.Clause(text=text):
            return "clause", {"text": text}
        case events.Reply(text=text, source=source):
            return "reply", {"text": text, "source": source}
        case events.GoalMet(id=name):
            return "goal", {"id": name}
        case events.BranchTaken(id=name):
            return "branch", {"id": name}
        case events.StageChanged(name=stage):
            return "stage", {"name": stage}
        case events.Corrected(id=number, correction=fix):
            return "correction", {"id": number, "text": fix.text, **fix.summary()}
        case events.Confirm(line=line, start=start, end=end):
            span = line.text[start:end]
            return "confirm", {"text": line.text, "span": span, "start": start, "end": end}
        case events.Drill(text=text, number=number, total=total):
            return "drill", {"text": text, "number": number, "total": total}
        case events.DrillMarked(result=result, answer=answer):
            return "drill_marked", {"result": result, "answer": answer}
        case events.Hinted(text=text, translation=chinese):
            return "hint", {"text": f"{text} {chinese}".strip(), "en": text, "zh": chinese}
        case events.ToolUsed(name=name, arguments=arguments, result=result):
            return "tool", {"name": name, "arguments": arguments, "result": result}
        case events.Notice(text=text, translation=chinese, kind=kind):
            # A child in trouble must be able to read it, whatever shows only `text`.
            shown = f"{text} {chinese}" if kind == "care" else text
            return "notice", {"text": shown, "zh": chinese, "kind": kind}
        case events.Retracted():
            return "retracted", {}
        case events.SceneDone():
            return "scene_done", {}
        case events.Reviewed(review=review):
            return "review", review.to_json() if review else {"summary": _NO_REVIEW}
    return None


_NO_REVIEW = "You said nothing in this lesson, so there is nothing to review."
_MARKS = {"right": "Right!", "wrong": "Not quite.", "unclear": "Here is one answer."}


class TextOutput:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._mid_reply = False

    def restart_clock(self) -> None:
        """People are shown no timings."""

    def speech(self) -> None:
        """People hear it."""

    def notice(self, text: str) -> None:
        print(f"  {text}", flush=True)

    def event(self, event: events.Event) -> None:
        name = self._scene.character.name
        if isinstance(event, events.Clause):
            print("" if self._mid_reply else f"{name}:", event.text, end="", flush=True)
            self._mid_reply = True
            return
        if self._mid_reply:
            print(flush=True)
        elif isinstance(event, events.Reply):
            print(f"{name}: {event.text}", flush=True)
        self._mid_reply = False
        if isinstance(event, events.Reviewed):
            print(f"\n{as_text(event.review) if event.review else _NO_REVIEW}", flush=True)
        for line in self._lines(event):
            if line:
                self.notice(line)

    def _lines(self, event: events.Event) -> list[str]:
        match event:
            case events.Said(line=line) if line.origin is Origin.HEARD:
                return [f"Heard: {line.text}"]
            case events.GoalMet(id=name):
                return [f"[done] {self._scene.goal(name).title.en}"]
            case events.Corrected(correction=fix):
                change = f'[correction] "{fix.original}" -> "{fix.correction}". {fix.explanation}'
                return [change, f"Say: {fix.model_sentence}"]
            case events.Confirm(line=line, start=start, end=end):
                marked = f"{line.text[:start]}[{line.text[start:end]}]{line.text[end:]}"
                return [f"Did you say the words in brackets? {marked}", "/yes, /no or /unsure"]
            case events.Drill(text=text, number=number, total=total):
                return [f"[practice {number} of {total}] {text}  (/skip to leave)"]
            case events.DrillMarked(result=result, answer=answer):
                return [f"{_MARKS[result]} {answer}"]
            case events.Hinted() | events.Notice():
                return [event.text, event.translation]
            case events.SceneDone():
                return ["The scene is finished. Type /end for your review, or talk on."]
        return []
