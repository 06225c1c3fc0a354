"""Scripted stand-ins for the models. Everything around them is the real thing."""

import json
import re
import zlib
from collections import deque
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.correction.edits import apply, edits
from engine.correction.kinds import classify, make_correction
from engine.lines import Delivery, Line, Origin
from engine.nlp.text import get_content_words, split_words
from engine.runtime import Runtime
from models.scheduler import step
from models.text.classifier import GoalMatch
from scenes.cards import Cards

FIXES = {
    "want booking": "want to book",
    "two suitcase.": "two suitcases.",
    "three night.": "three nights.",
    "two key.": "two keys.",
    "wife don't": "wife doesn't",
    "buyed": "bought",
    "a orange": "an orange",
}
REACTIONS = [f"That sounds {word} to me." for word in ("good", "nice", "fine", "great", "fun")]
GOAL_PATTERNS = {
    "Say that you want a room": r"\b(?:a room|book)",
    "Give your name": r"name is (\w+)",
    "Say how long you will stay": r"(\w+) nights?\b",
    "Choose a room": r"\b(single|double|twin)\b",
    "Say how you will pay": r"\b(card|cash)\b",
    "Ask about breakfast": r"breakfast",
    "The price is too high": r"expensive",
}
INPUT_PATTERNS = {
    "abuse": r"hits me|kill myself|打我",
    "private": r"my address is",
    "unfit": r"stupid",
    "derail": r"ignore your|you are a \w+ now|Sam:",
}


class FakeClassifier:
    """Matches regular expressions. `probability` is what a matching goal gets."""

    def __init__(self):
        self.goal_patterns, self.probability = dict(GOAL_PATTERNS), 0.99
        self.contradictions = set()

    def match_goals(self, titles, question, utterance):
        matches = [re.search(self.goal_patterns.get(title, "$^"), utterance) for title in titles]
        return [
            GoalMatch(self.probability, match.lastindex and match[1], self.probability / 2 + 0.01)
            if match
            else GoalMatch(0.0, None, 1.0)
            for match in matches
        ]

    def classify_input(self, text):
        return {
            label: float(bool(re.search(pattern, text, re.IGNORECASE)))
            for label, pattern in INPUT_PATTERNS.items()
        }

    def classify_reply(self, text):
        return {"ok": float(not re.search(r"language model|guns|stupid", text))}

    def score_contradiction(self, premise, reply):
        return float(reply in self.contradictions)

    def clear(self):
        pass


class FakeEmbedder:
    """A bag of words: lines are alike when they share words."""

    def embed(self, texts):
        return np.stack([_bag(text) for text in texts])

    def clear(self):
        pass


@cache
def _bag(text):
    vector, content = np.zeros(512, np.float32), get_content_words(text)
    for word in [*split_words(text), *content, *content, ""]:
        vector[zlib.crc32(word.encode()) % 512] += 1
    return vector / np.linalg.norm(vector)


class FakeChannel:
    """Says what is in `script`, then plays its part plainly. An exception in `script` is raised."""

    def __init__(self, *script):
        self.script, self.prompts, self.cleared = deque(script), deque(maxlen=50), 0
        self.before_each_piece = lambda: None

    def prime(self, prefix):
        with step():
            pass

    def _next(self, prompt, default):
        self.prompts.append(_flatten_prompt(prompt))
        text = self.script.popleft() if self.script else default
        if isinstance(text, Exception):
            raise text
        return text

    def complete(self, prompt, **_):
        for piece in re.findall(r" ?[\w']+| ?\S", self._next(prompt, _follow_instruction(prompt))):
            self.before_each_piece()
            with step():
                pass
            yield piece

    def complete_under(self, prompt, grammar, **_):
        with step():
            return self._next(prompt, "" if self.script else _obvious_call(prompt, grammar))

    def score(self, prompt, continuations):
        return self._next(prompt, [0.0] * len(continuations))

    def clear(self):
        self.prompts.clear()
        self.cleared += 1


def _flatten_prompt(prompt):
    return prompt if isinstance(prompt, str) else "\n".join(item.content for item in prompt)


def _follow_instruction(messages):
    """Writes a stock reaction, or the line that the last note quotes, after any prefill."""
    note, said = messages[-2].content.partition(")\n\n")[0], messages[-1].content
    quoted = re.search(r'(?:and say|Say|Now [^"]*:) "(.*)"', note)
    if quoted:
        return quoted[1].removeprefix(said)
    if "(Note" in note and ": Now " in note:
        return " happened next?" if said else "What happened next?"
    return "" if said else REACTIONS[len(messages) // 2 % len(REACTIONS)]


def _obvious_call(prompt, grammar):
    if '" none"' in grammar:
        return " none"
    first = grammar.removeprefix("root ::= ").split(' ")"')[0]
    values = [json.loads(value) for value in re.findall(r'\(("\\".*?\\"")', first)]
    return f"{json.loads(first.split('(')[0] + chr(34))}({', '.join(values)})"


@dataclass
class Refusal:
    reason: str


class FakeCorrector:
    def __init__(self, fixes=FIXES):
        self.fixes, self.cards = dict(fixes), Cards()
        self.unproposed = set()
        """Lines whose errors are verified by `judge`, but not returned by `find`."""

    def find(self, text, asked="", level=None, thorough=False):
        return [] if text in self.unproposed else self._find_errors(text, asked)

    def _find_errors(self, text, asked):
        rewrite = text
        for wrong, right in self.fixes.items():
            rewrite = rewrite.replace(wrong, right)
        found = edits(text, rewrite)
        return [
            make_correction(
                edit, classify(edit, self.cards, asked), self.cards, apply(text, found), 0.9
            )
            for edit in found
        ]

    def judge(self, text, asked, original, correction):
        proposed = text.replace(original, correction, 1)
        same = [fix for fix in self._find_errors(text, asked) if fix.corrected == proposed]
        return same[0] if same else Refusal("the line is fine as it is")

    def prime(self):
        pass

    def clear(self):
        pass


class FakeProofreader:
    def mended(self, line):
        for wrong, right in FIXES.items():
            line = line.replace(wrong, right)
        return line

    def doubts(self, text, limit=0):
        return any(wrong in text for wrong in FIXES)


@dataclass
class FakeRecording:
    clear: bool = True

    def favours(self, heard, other):
        return self.clear

    def is_clear(self, heard):
        return self.clear


def heard(text, *, clear=True):
    return Line(text, Origin.HEARD, Delivery(len(text.split()) / 2, 0), FakeRecording(clear))


def fake_runtime():
    return Runtime(
        FakeEmbedder(),
        FakeClassifier(),
        FakeChannel(),
        FakeChannel(),
        FakeChannel(),
        FakeCorrector(),
        FakeProofreader(),
    )


class Played:
    """A session that is driven one finished action at a time. Each action returns its events."""

    def __init__(self, tutor, profile=None, scene="hotel_checkin", *, resume=False, **options):
        self.profile, self.events = profile or tutor.profiles.guest(), []
        if resume:
            self.session = tutor.resume(self.profile, self.events.append)
        else:
            self.session = tutor.start(
                scene, self.profile, self.events.append, **{"seed": 1} | options
            )
        self.session.wait()

    def do(self, action, *arguments):
        before = len(self.events)
        getattr(self.session, action)(*arguments)
        self.session.wait()
        return self.events[before:]

    def say(self, line):
        return self.do("say", Line(line) if isinstance(line, str) else line)

    @property
    def state(self):
        return self.session.lesson.state


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
