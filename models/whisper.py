"""Whisper, on a window little longer than the speech instead of its usual 30 seconds."""

import math
import re
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from models.errors import ModelError
from models.heap import give_back
from models.mel import FRAMES_A_SECOND, log_mel
from models.scheduler import step, threads
from models.speech import RATE, Aligned, Samples, Transcript

FILES = ("model.bin", "config.json", "tokenizer.json")
FULL_WINDOW = 30
SHORTEST_WINDOW = 5
SILENT_TAIL = 1.5
"""Whisper knows that the speech is over by the silence after it."""
WIDE_WINDOW = 12
"""Where the words or the language are in doubt, more silence makes Whisper surer."""
DOUBTFUL_WORDS = -0.85
DOUBTFUL_LANGUAGE = 0.005, 0.2
TOKENS_A_SECOND = 6
SPARE_TOKENS = 10
RIVAL_TOKENS = 28
ENGLISH = "<|en|>"
STATES_A_SECOND = FRAMES_A_SECOND // 2
LOOP = re.compile(r"\b(\w+ \w+ (?:\w+ )+?)\1|\b(\w+ \w+ )\2{2}|\b(\w+ )\3{4}")


class _Encoded(NamedTuple):
    samples: Samples
    window: float
    states: Any


def loops(text: str) -> bool:
    """Whether words come round again, as they do when the window was too short for the model."""
    words = re.findall(r"\w+", text.lower())
    half = len(words) // 2
    doubled = half > 0 and words[:half] == words[half:]
    return doubled or bool(LOOP.search(" ".join(words) + " "))


class Whisper:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        from models import byte_pairs

        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise ModelError(f"The recogniser in {folder} has no {missing[0]}.")
        try:
            self._tokenizer, self._specials = byte_pairs.read(folder / "tokenizer.json")
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads()
            )
        except Exception as error:  # Neither library has a common base class for its errors.
            raise ModelError(f"The recogniser in {folder} is damaged: {error}") from None
        task = ("en", "transcribe") if self._model.is_multilingual else ()
        self._start = [self._special(name) for name in ("startoftranscript", *task)]
        self._prompt = [*self._start, self._special("notimestamps")]
        self._last: _Encoded | None = None
        give_back()

    def transcribe(self, samples: Samples) -> Transcript:
        limit = int(len(samples) / RATE * TOKENS_A_SECOND) + SPARE_TOKENS
        encoded, earlier = self._encode(samples), ""
        while True:
            result = self._generate(encoded, self._prompt, limit)
            tokens = result.sequences_ids[0]
            text = self._tokenizer.decode(tokens).strip()
            endless = len(tokens) >= limit
            if encoded.window < WIDE_WINDOW and (loops(text) or result.scores[0] < DOUBTFUL_WORDS):
                encoded = self._encode(samples, WIDE_WINDOW)
            elif encoded.window < FULL_WINDOW and (endless or (loops(text) and text != earlier)):
                encoded = self._encode(samples, encoded.window * 2.5)
            else:
                text = "" if endless and loops(text) else text
                return Transcript(text, result.scores[0], result.no_speech_prob)
            # Learners do repeat themselves: what two windows agree on is no loop.
            earlier = text

    def english(self, samples: Samples) -> float:
        if not self._model.is_multilingual:
            return 1.0
        encoded = self._encode(samples)
        chance = self._languages(encoded)[ENGLISH]
        if encoded.window < WIDE_WINDOW and DOUBTFUL_LANGUAGE[0] < chance < DOUBTFUL_LANGUAGE[1]:
            return self._languages(self._encode(samples, WIDE_WINDOW))[ENGLISH]
        return chance

    def rival(self, samples: Samples) -> float:
        encoded = self._encode(samples)
        language = next(name for name in self._languages(encoded) if name != ENGLISH)
        prompt = [self._prompt[0], self._specials[language], *self._prompt[2:]]
        result = self._generate(encoded, prompt, RIVAL_TOKENS)
        tokens = result.sequences_ids[0]
        # Whisper is very sure of itself when it repeats one sign for ever.
        return float(result.scores[0]) if len(set(tokens)) > len(tokens) / 3 else -math.inf

    def align(self, samples: Samples, text: str) -> list[Aligned]:
        words = text.split()
        if not words:
            return []
        pieces = [self._tokens(f" {word}") for word in words]
        tokens = [token for piece in pieces for token in piece]
        states = self._encode(samples).states
        # CTranslate2's median filter needs a few frames to work on.
        frames = max(len(samples) * FRAMES_A_SECOND // RATE, 20)
        with step():
            result = self._model.align(states, self._start, [tokens], frames)[0]
        logprobs = [math.log(max(chance, 1e-12)) for chance in result.text_token_probs]
        path = np.array(result.alignments)
        times = path[np.searchsorted(path[:, 0], range(len(tokens) + 1)), 1] / STATES_A_SECOND
        aligned, first = [], 0
        for word, piece in zip(words, pieces, strict=True):
            after = first + len(piece)
            scores = logprobs[first:after]
            spoken = [any(map(str.isalnum, self._tokenizer.decode([token]))) for token in piece]
            own = tuple(score for score, said in zip(scores, spoken, strict=True) if said)
            span = float(times[first]), float(times[after])
            aligned.append(Aligned(word, own, sum(scores) - sum(own), *span))
            first = after
        return aligned

    def impression(self, samples: Samples) -> Samples:
        states = np.asarray(self._encode(samples).states)[0]
        mean: Samples = states[: len(samples) * STATES_A_SECOND // RATE + 1].mean(axis=0)
        return mean

    def clear(self) -> None:
        self._last = None

    def _generate(self, encoded: _Encoded, prompt: list[int], limit: int) -> Any:
        with step():
            return self._model.generate(
                encoded.states,
                [prompt],
                beam_size=1,
                # CTranslate2 writes no more than half of this.
                max_length=min(2 * limit + len(prompt), 448),
                return_scores=True,
                return_no_speech_prob=True,
            )[0]

    def _languages(self, encoded: _Encoded) -> dict[str, float]:
        """The likeliest first."""
        import ctranslate2

        # Every third state tells the language as well as all of them, in a third of the time.
        some = np.ascontiguousarray(np.asarray(encoded.states)[:, ::3])
        with step():
            return dict(self._model.detect_language(ctranslate2.StorageView.from_array(some))[0])

    def _special(self, name: str) -> int:
        token = self._specials.get(f"<|{name}|>")
        if token is None:
            raise ModelError("The recogniser's tokenizer.json is not a Whisper model's.")
        return token

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _encode(self, samples: Samples, window: float = 0) -> _Encoded:
        import ctranslate2

        last = self._last
        if last and last.samples is samples and last.window >= window:
            return last
        window = min(max(window, len(samples) / RATE + SILENT_TAIL, SHORTEST_WINDOW), FULL_WINDOW)
        mel = log_mel(samples, self._model.n_mels, 2 * math.ceil(window * STATES_A_SECOND))
        with step():
            states = self._model.encode(ctranslate2.StorageView.from_array(mel[None]))
        self._last = encoded = _Encoded(samples, window, states)
        return encoded
