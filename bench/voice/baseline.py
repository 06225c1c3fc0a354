"""The usual streamed pipeline: faster-whisper, a chat completion, Piper by sentence."""

import re
import time
from functools import cached_property
from typing import Any

from models.scheduler import threads
from models.speech import RATE, Sound
from models.store import ModelStore
from scenes.schema import Scene

SYSTEM = "You are {name}, {role}. Stay in role and keep your replies short and simple. {facts}"
SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\d)[.!?]$|[.!?]\s")


class Baseline:
    def __init__(self, store: ModelStore) -> None:
        self._store = store

    @cached_property
    def _whisper(self) -> Any:
        from faster_whisper import WhisperModel

        folder = str(self._store.path("recogniser"))
        return WhisperModel(folder, "cpu", compute_type="int8", cpu_threads=threads())

    def transcribe(self, sound: Sound, language: str | None = "en") -> str:
        segments, _ = self._whisper.transcribe(sound.at(RATE).samples, language=language)
        return "".join(segment.text for segment in segments).strip()

    def first_sounds(self, scene: Scene, sounds: list[Sound]) -> tuple[list[float], list[float]]:
        """Each turn's seconds with the defaults, and with Whisper told that it is English."""
        from piper import PiperVoice

        from models import ggml

        model = str(self._store.path("language"))
        llama = ggml.llama.Llama(
            model, n_ctx=2048, n_threads=threads(), n_threads_batch=threads(), verbose=False
        )
        piper = PiperVoice.load(self._store.path(f"voice_{scene.character.voice}"))
        details = {name: options[0] for name, options in scene.details.items()}
        facts = " ".join(fact.say[0].format(**details) for fact in scene.facts[:8])
        system = SYSTEM.format(**scene.character.model_dump(), facts=facts)
        messages: list[Any] = [{"role": "system", "content": system}]
        # Every model is warm, and the prompt read, before the clock starts.
        self.transcribe(sounds[0])
        llama.create_chat_completion(messages, max_tokens=1)
        list(piper.synthesize("Hello."))
        defaults, english = [], []
        for sound in sounds:
            start = time.perf_counter()
            self.transcribe(sound)
            told = time.perf_counter()
            messages.append({"role": "user", "content": self.transcribe(sound, language=None)})
            heard, reply = time.perf_counter(), ""
            chunks: Any = llama.create_chat_completion(
                messages, max_tokens=80, temperature=0.3, seed=1, stream=True
            )
            for chunk in chunks:
                reply += chunk["choices"][0]["delta"].get("content") or ""
                if SENTENCE_END.search(reply):
                    break
            list(piper.synthesize(reply))
            answering = time.perf_counter() - heard
            defaults.append(heard - told + answering)
            english.append(told - start + answering)
            messages.append({"role": "assistant", "content": reply.strip()})
        return defaults, english
