"""A lesson on standard input and output. Each line is finished before the next is read."""

import argparse
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from desktop.chat_output import JsonOutput, TextOutput
from desktop.first_run import ensure_models, full_set_up
from desktop.learner import learner_or_guest
from desktop.terminal import tutor_for
from engine import events
from engine.errors import PLAIN_ERRORS, TutorError
from engine.lines import Line
from engine.memory.profile import Profile
from engine.safety.input_validation import MAX_INSPECTED_CHARACTERS
from engine.session import Session
from engine.tutor import Tutor
from models.catalogue import TEXT_ROLES

if TYPE_CHECKING:
    from engine.voice.speaker import Speaker
    from engine.voice.voice import Voice

HELP = (
    "/hint for help, /again or /slower to hear it again, /audio FILE to speak a turn, "
    "/edit TEXT to mend what was heard, /yes, /no or /unsure to answer a question about it, "
    "/retry to try the last correction, /dispute if you think you were right, "
    "/skip to leave a practice, /end to finish."
)


def chat(arguments: argparse.Namespace) -> int:
    tutor = tutor_for(arguments, debug_log=arguments.debug)
    scene = tutor.shelf.scene(arguments.scene)
    journeys = [one.id for one in tutor.shelf.journeys()] if arguments.journey else [""]
    if arguments.journey not in journeys:
        raise TutorError(f"There is no journey {arguments.journey}. Try {', '.join(journeys)}.")
    if arguments.speak:
        tutor.policy.check_voice()
    if not arguments.guest:
        tutor.policy.check_saving()
    voice = (arguments.speak or full_set_up()) and not tutor.policy.voice_off
    ensure_models(tutor.store, voice=voice)
    for role in TEXT_ROLES:
        tutor.store.path(role)
    output = JsonOutput() if arguments.json else TextOutput(scene)
    with ExitStack() as stack:
        profile = stack.enter_context(learner_or_guest(tutor.profiles, arguments))
        terminal = stack.enter_context(closing(Terminal(tutor, output)))
        if not arguments.json:
            print(f"{scene.title.en}. {scene.setting.en} (/help lists the commands)\n")
        if tutor.settings.server:
            output.notice(f"Replies come from the school's server, {tutor.settings.server}.")
        terminal.begin(profile, arguments)
        return terminal.converse()


class Terminal:
    def __init__(self, tutor: Tutor, output: JsonOutput | TextOutput) -> None:
        self._tutor, self._output = tutor, output
        self._speaker: Speaker | None = None
        self._questions: deque[events.Confirm] = deque()
        self._correction: int | None = None
        self._review: events.Reviewed | None = None
        self._reviewed = self._closed_pipe = False
        self._session: Session

    def begin(self, profile: Profile, arguments: argparse.Namespace) -> None:
        tutor, scene = self._tutor, self._tutor.shelf.scene(arguments.scene)
        if arguments.speak:
            from desktop.audio.loudspeaker import find_loudspeaker
            from engine.voice.speaker import Speaker

            device = find_loudspeaker(tutor.settings.loudspeaker)
            self._speaker = Speaker(
                self._voice,
                device,
                on_first_sound=self._output.speech,
                on_error=self._output.notice,
            )
            self._speaker.cast(scene.character, profile.level)
        afresh = arguments.new or arguments.topic or arguments.journey
        resumes = not afresh and tutor.unfinished(profile) == scene.id
        resumed = tutor.resume(profile, self._on_event, mode=arguments.mode) if resumes else None
        options = {name: getattr(arguments, name) for name in ("mode", "seed", "topic", "journey")}
        self._session = resumed or tutor.start(scene, profile, self._on_event, **options)
        tutor.load()
        self._settle()

    def converse(self) -> int:
        lines = self._lines()
        for text in lines:
            if text.lower() in ("/end", "/quit", "/exit"):
                break
            try:
                self._take(text)
            except PLAIN_ERRORS as error:
                self._on_event(self._session.lesson.problem(error))
            self._settle()
            if self._questions:
                self._output.event(self._questions[0])
        self._output.restart_clock()
        self._questions.clear()
        self._session.end()
        self._settle()
        self._ask_the_rest(lines)
        return 0 if self._reviewed else 1

    def close(self) -> None:
        self._tutor.close()
        if self._speaker:
            self._speaker.close()

    def _ask_the_rest(self, lines: Iterator[str]) -> None:
        """The review's questions, one at a time, and then the review again if it changed."""
        while self._questions:
            self._output.event(self._questions[0])
            answer = next(lines, "").lower()
            if answer not in ("/yes", "/no", "/unsure"):
                self._answer_with_care(answer)
                break
            self._take(answer)
            self._settle()
        if self._review:
            self._output.event(self._review)

    def _lines(self) -> Iterator[str]:
        while True:
            if sys.stdin.isatty() and isinstance(self._output, TextOutput):
                print("You: ", end="", flush=True)
            text = rest = sys.stdin.readline(MAX_INSPECTED_CHARACTERS)
            while rest and not rest.endswith("\n") and len(rest) == MAX_INSPECTED_CHARACTERS:
                rest = sys.stdin.readline(MAX_INSPECTED_CHARACTERS)
            if not text:
                return
            self._output.restart_clock()
            yield text.removeprefix("\ufeff").strip()

    def _take(self, text: str) -> None:
        session = self._session
        command, _, argument = text.partition(" ")
        command, argument = command.lower(), argument.strip()
        is_command = command.startswith("/") and command[1:].isalpha()
        if is_command and command not in ("/edit", "/audio") and self._answer_with_care(argument):
            return
        if command in ("/yes", "/no", "/unsure"):
            if not self._questions:
                self._output.notice("There is no question to answer.")
                return
            answer = cast(Literal["yes", "no", "unsure"], command[1:])
            session.answer(self._questions.popleft().id, answer)
            return
        # A question that was passed over is discarded: a later /yes must not confirm it.
        self._questions.clear()
        match command:
            case "/hint":
                session.hint()
            case "/skip":
                session.skip()
            case "/again" | "/slower":
                session.again(command == "/slower")
            case "/edit" if argument:
                session.edit(argument)
            case "/retry" | "/dispute" if self._correction is not None:
                (session.try_again if command == "/retry" else session.dispute)(self._correction)
            case "/audio" if argument:
                self._hear(Path(argument.strip("\"'")).expanduser())
            case _ if is_command:
                self._output.notice(HELP)
            case _:
                session.say(Line(text))

    def _answer_with_care(self, text: str) -> bool:
        """For `text` that is not sent as a turn. Returns whether it got a care message."""
        message = self._tutor.find_care_message(text)
        if message:
            self._on_event(self._session.lesson.create_care_notice(message))
        return bool(message)

    def _hear(self, path: Path) -> None:
        if line := self._voice.hear_file(path):
            self._session.say(line)
        else:
            self._output.notice("I heard no speech in that recording.")

    @cached_property
    def _voice(self) -> "Voice":
        from engine.voice.voice import Voice

        self._tutor.policy.check_voice()
        ensure_models(self._tutor.store, voice=True)
        return Voice(self._tutor.store)

    def _settle(self) -> None:
        self._session.wait()
        if self._speaker:
            self._speaker.wait()
        if self._closed_pipe:
            raise BrokenPipeError

    def _on_event(self, event: events.Event) -> None:
        if self._speaker:
            self._speaker.on_event(event)
        if isinstance(event, events.Corrected):
            self._correction = event.id
        if isinstance(event, events.Confirm):
            self._questions.append(event)
        elif isinstance(event, events.Reviewed) and self._reviewed:
            self._review = event
        else:
            self._reviewed |= isinstance(event, events.Reviewed)
            try:
                self._output.event(event)
            except BrokenPipeError:
                self._closed_pipe = True
