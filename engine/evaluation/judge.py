"""A second model that marks transcripts against anchored examples."""

import filecmp
import json
import re
from pathlib import Path
from statistics import mean

from engine import prompts
from engine.dialogue.prompt_builder import sanitize_utterance
from engine.errors import TutorError
from engine.evaluation.playing import Transcript
from engine.tutor import Tutor
from models.language import Completer

CONTEXT_TOKENS = 2048
MOST_TURNS = 14


def open_judge(tutor: Tutor, where: str) -> "Judge":
    """`where` is a GGUF file or a server's address. A model may not mark its own work."""
    own = TutorError("The judge is the tutor's own model. Name a different one.")
    if re.match(r"https?://", where):
        from models.server import Server

        if where.rstrip("/") == (tutor.settings.server or "").rstrip("/"):
            raise own
        if "server" in tutor.policy.locked:
            raise TutorError("Your school allows no other server. Name a GGUF file as the judge.")
        return Judge(Server(where))
    from models.llama import LlamaModel

    if filecmp.cmp(where, tutor.store.path("language"), shallow=False):
        raise own
    return Judge(LlamaModel(Path(where)).channel(CONTEXT_TOKENS))


class Judge:
    def __init__(self, channel: Completer) -> None:
        self._channel, self._texts = channel, prompts.load("judge")

    def is_sound(self) -> bool:
        """Whether it flags a planted wrong correction, and passes a right one."""
        planted, sound = self._texts["planted"], self._texts["sound"]
        return not self._approves(**planted) and self._approves(**sound)

    def mark(self, transcript: Transcript) -> dict[str, float]:
        fixes = [turn.correction for turn in transcript.turns if turn.correction]
        verdicts = [self._approves(fix.text, fix.model_sentence) for fix in fixes]
        first, *others = self._texts["points"]
        marks = {first: round(1 + 4 * mean(verdicts), 1)} if verdicts else {}
        return marks | dict(zip(others, self._mark_dialogue(transcript, others), strict=True))

    def _approves(self, old: str, new: str) -> bool:
        prompt = self._texts["correction"].format(
            old=sanitize_utterance(old), new=sanitize_utterance(new)
        )
        grammar = 'root ::= " right" | " wrong"'
        return "right" in self._channel.complete_under(prompt.rstrip(), grammar, max_tokens=4)

    def _mark_dialogue(self, transcript: Transcript, points: list[str]) -> list[float]:
        scene, lines = transcript.scene, []
        for turn in transcript.turns[:MOST_TURNS]:
            if turn.attempt:
                lines.append(f"{scene.learner}: {sanitize_utterance(turn.attempt.text)}")
            lines.append(f"{scene.character.name}: {turn.reply}")
        prompt = self._texts["dialogue"].format(
            anchors="\n".join(f"{point}: {anchors(point)}" for point in points),
            level=transcript.level,
            dialogue="\n".join(lines),
        )
        grammar = "root ::= " + ' "," '.join(
            f"{json.dumps(f' {point} ')} [1-5]" for point in points
        )
        written = self._channel.complete_under(prompt.rstrip(), grammar, max_tokens=60)
        return [float(mark) for mark in re.findall(r"\d", written)]


def anchors(point: str) -> str:
    return " ".join(f"{n} = {text}" for n, text in prompts.load("judge")["points"][point].items())
