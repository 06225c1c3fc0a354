"""One lesson: it takes a learner's line and yields typed events.

A turn is prepared, which changes nothing, and is then committed or simply dropped.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from engine import prompts
from engine.coach.dispatch import Call
from engine.coach.loop import Calls, Marking
from engine.dialogue.hints import HINT_STEPS, get_hint
from engine.dialogue.state import DialogueState
from engine.dialogue.state_format import decode_state, encode_state
from engine.drilling import Drilling
from engine.events import (
    BranchTaken,
    Corrected,
    Event,
    GoalMet,
    Hinted,
    Notice,
    Reply,
    Retracted,
    Reviewed,
    Said,
    SceneDone,
    Stage,
    StageChanged,
)
from engine.feedback import Feedback
from engine.lines import MAX_LINE_CHARACTERS, Line, Origin
from engine.memory.profile import Profile
from engine.memory.records import Mode, Turn
from engine.nlp.text import has_non_latin_script, split_sentences
from engine.review.report import Review
from engine.review.texts import filled
from engine.safety.care_message import CareMessage, build_care_message
from engine.safety.classifier import InputCategory, SafetyClassifier
from engine.safety.input_validation import InputError, normalize_input, validate_input
from engine.school.policy import Policy
from engine.turn_pipeline import PreparedTurn, TurnPipeline
from scenes.schema import Scene


@dataclass(eq=False)
class Lesson:
    id: str
    scene: Scene
    profile: Profile
    state: DialogueState
    pipeline: TurnPipeline
    feedback: Feedback
    drilling: Drilling
    get_safety_classifier: Callable[[], SafetyClassifier]
    school_policy: Policy
    review: Callable[[DialogueState], Review | None]
    """Closes the lesson in the profile, or reads its review afresh."""
    debug: Callable[[DialogueState], None] = lambda _: None

    def __post_init__(self) -> None:
        self.stage = Stage.OPENING
        self.is_over = self.is_warm = False
        self._last: tuple[DialogueState, Line] | None = None
        """The latest turn's line, and the state before it."""
        self._saved: Turn | None = None
        self._hints: tuple[str, int] = ("", 0)

    def open(self, due_words: Sequence[str] = ()) -> Iterator[Event]:
        yield StageChanged(self.id, 0, Stage.OPENING)
        prepared = yield from self.pipeline.prepare_opening(self.state)
        self._save(prepared.state, None)
        yield Reply(self.id, 0, prepared.reply, source=prepared.source)
        yield from self._enter(Stage.DIALOGUE)
        if due_words:
            yield self.notice("due_words", words=", ".join(due_words))

    def replay(self, turns: Sequence[Turn]) -> Iterator[Event]:
        """Shows a resumed lesson so far. Its last line may never have reached the coach."""
        shown = [saved for saved in self.profile.corrections(self.id) if saved.shown]
        for previous, turn in pairwise([turns[0], *turns]):
            if turn.line and turn.line.text:
                yield Said(self.id, turn.turn, turn.line)
                if turn.line.origin is Origin.TYPED:
                    before, after = decode_state(previous.state), decode_state(turn.state)
                    if before and after:
                        self._submit(turn.line, before, after, first_reading=False)
            yield Reply(self.id, turn.turn, turn.reply, replayed=True)
            yield from (GoalMet(self.id, turn.turn, goal) for goal in turn.goals)
            yield from (
                Corrected(self.id, s.turn, s.id, s.fix) for s in shown if s.turn == turn.turn
            )
        yield from self._enter(Stage.DIALOGUE)
        yield self.notice("resumed")
        if self.state.is_finished:
            yield SceneDone(self.id, self.state.turn)

    def prefill(self, draft: str) -> None:
        """Does the next turn's model work ahead of time. `draft` is the line being typed."""
        if self.stage is Stage.CLOSING:
            return
        state, text = replace(self.state, turn=self.state.turn + 1), normalize_input(draft)
        if text and self.is_warm and self.stage is Stage.DIALOGUE and not validate_input(text):
            self.pipeline.speculate(state, text + " " * draft.endswith(" "))
            # Only to fill the safety models' caches.
            self.get_safety_classifier().classify(text)
        else:
            self.pipeline.prefill(state)
            self.is_warm = True

    def prepare(self, line: Line) -> Generator[Event, None, PreparedTurn | None]:
        """Yields what the learner is to see of this turn. Returns None if it is no turn."""
        text = normalize_input(line.text)
        category = self.get_safety_classifier().classify(text)
        if refusal := self._refusal(
            category, InputError.FOREIGN if line.foreign else validate_input(text)
        ):
            yield refusal
            return None
        if category is InputCategory.ORDINARY and self.drilling.takes(text):
            yield Said(self.id, self.state.turn, replace(line, text=text))
            return PreparedTurn(self.state)
        state = replace(self.state, turn=self.state.turn + 1)
        yield Said(self.id, state.turn, replace(line, text=text))
        if category is InputCategory.ORDINARY:
            return (yield from self.pipeline.prepare_reply(state, text))
        return replace((yield from self.pipeline.prepare_aside(state, category)), category=category)

    def commit(self, prepared: PreparedTurn, line: Line) -> Iterator[Event]:
        before, state = self.state, prepared.state
        if not prepared.reply:
            yield from self.drilling.answer(line, before.turn)
            yield from self._back_to_the_scene()
            return
        # A blocked line is kept nowhere, so it can reach no later prompt and no summary.
        blocked = prepared.category is not InputCategory.ORDINARY
        self._save(state, replace(line, text="") if blocked else line)
        self._last = before, line
        yield Reply(self.id, state.turn, prepared.reply, prepared.is_slow, source=prepared.source)
        for goal_id in state.completed_goal_ids[len(before.completed_goal_ids) :]:
            yield GoalMet(self.id, state.turn, goal_id)
        for branch_id in state.taken_branch_ids[len(before.taken_branch_ids) :]:
            yield BranchTaken(self.id, state.turn, branch_id)
        if self.feedback.mode is Mode.COACH:
            yield from self.feedback.calls(state.turn, prepared.calls)
        self.drilling.stop()
        yield from self._enter(Stage.DIALOGUE)
        if prepared.category is InputCategory.PRIVATE:
            yield self.create_care_notice(build_care_message(prepared.category, self.school_policy))
        if prepared.needs_hint:
            yield Hinted(self.id, state.turn, *get_hint(self.scene, state, len(HINT_STEPS)))
        if state.is_finished and not before.is_finished:
            yield SceneDone(self.id, state.turn)
        if not blocked:
            self._submit(line, before, state)

    def note(self, finding: Marking | Calls) -> Generator[Event, None, bool]:
        """Returns whether `start_due_drill` may follow."""
        yield from self.feedback.note(finding)
        task = finding.task
        is_current = task.turn == self.state.turn and not task.second_reading
        return is_current and isinstance(finding, Marking)

    def answer(self, question_id: int, yes: bool) -> Generator[Event, None, bool]:
        """Returns whether `start_due_drill` may follow."""
        yield from self.feedback.answer(question_id, yes)
        if self.is_over:
            yield from self._reviewed()
        return not self.is_over

    def hint(self) -> Iterator[Event]:
        question, step = self._hints
        step = step if question == self.state.pending_question.id else 0
        self._hints = self.state.pending_question.id, step + 1
        yield Hinted(self.id, self.state.turn, *get_hint(self.scene, self.state, step))

    def again(self, slowly: bool) -> Iterator[Event]:
        yield Reply(self.id, self.state.turn, self.state.recent_replies[-1], slowly)

    def skip(self) -> Iterator[Event]:
        self.drilling.stop()
        yield from self._back_to_the_scene()

    def try_again(self, correction_id: int) -> Iterator[Event]:
        saved = self.profile.correction(correction_id)
        if saved and self.stage is not Stage.CLOSING:
            yield from self._enter(Stage.PRACTICE)
            yield self.drilling.try_again(saved, self.state.turn)

    def dispute(self, correction_id: int) -> Iterator[Event]:
        if self.profile.remove_correction(correction_id):
            yield self.notice("disputed")
            yield from self._reviewed() if self.is_over else self.skip()

    def undo_heard(self, line: Line | None, text: str) -> Generator[Event, None, bool]:
        """Takes back the latest turn, if it was the heard `line`. Returns whether to send `text`.

        If `text` is a disclosure, so was the misheard `line`: it is taken back and not replaced.
        """
        text = normalize_input(text)
        category = self.get_safety_classifier().classify(text)
        refusal = self._refusal(category, validate_input(text))
        last = self._last
        if last and (last[1] != line or last[1].origin is not Origin.HEARD):
            last = None
        if last and self.stage is not Stage.CLOSING and (category.needs_care or not refusal):
            yield from self._retract_last_turn(*last)
        if refusal and (last or category.needs_care):
            yield refusal
        return bool(last) and not refusal

    def _retract_last_turn(self, before: DialogueState, line: Line) -> Iterator[Event]:
        turn = self.state.turn
        self.profile.retract_turn(self.id, turn)
        self.feedback.retract(turn, line)
        self.drilling.stop()
        self.state, self._last, self._saved = before, None, None
        yield Retracted(self.id, turn)
        yield from self._enter(Stage.DIALOGUE)

    def cut_short(self, played: str) -> Iterator[Event]:
        """The learner interrupted: the character has said only what was played."""
        turn, whole, played = self._saved, self.state.recent_replies[-1], played.strip()
        if (
            self.stage is Stage.DIALOGUE
            and turn
            and turn.reply == whole
            and whole.startswith(played)
        ):
            history = (
                replace(e, reply=played) if e.reply == whole else e for e in self.state.history
            )
            self._write(replace(self.state, history=tuple(history)), turn.line, played, turn.goals)
        yield from ()

    def begin_closing(self) -> Iterator[Event]:
        self.drilling.stop()
        yield from self._enter(Stage.CLOSING)

    def finish(self, calls: Sequence[Call]) -> Iterator[Event]:
        yield from self.feedback.held_back()
        yield from self.feedback.calls(self.state.turn, tuple(calls))
        yield from self._reviewed()
        self.is_over = True
        yield from self.feedback.questions_for_review()

    def notice(self, name: str, **values: object) -> Notice:
        texts = prompts.load("phrases")["notices"][name]
        said = filled(texts, **values)
        return Notice(self.id, self.state.turn, said.en, said.zh, texts.get("kind", "info"))

    def create_care_notice(self, message: CareMessage) -> Notice:
        return Notice(self.id, self.state.turn, message.en, message.zh, "care")

    def problem(self, error: Exception, *, line_lost: bool = False) -> Notice:
        if line_lost:
            return self.notice("line_lost", cause=error)
        return Notice(self.id, self.state.turn, str(error), kind="error")

    def _refusal(self, category: InputCategory, error: InputError | None) -> Event | None:
        is_no_turn = self.stage is Stage.CLOSING or error is InputError.TOO_LONG
        if category.needs_care or (is_no_turn and category is InputCategory.PRIVATE):
            return self.create_care_notice(build_care_message(category, self.school_policy))
        if self.stage is Stage.CLOSING:
            return self.notice("over")
        if error is InputError.FOREIGN:
            if category is not InputCategory.ORDINARY:
                return None
            lead = prompts.load("phrases")["hints"]["english"]
            english, chinese = get_hint(self.scene, self.state, 1)
            return Hinted(self.id, self.state.turn, f"{lead['en']} {english}", lead["zh"] + chinese)
        return self.notice(error.name.lower(), limit=MAX_LINE_CHARACTERS) if error else None

    def _save(self, state: DialogueState, line: Line | None) -> None:
        self._write(
            state,
            line,
            state.recent_replies[-1],
            state.completed_goal_ids[len(self.state.completed_goal_ids) :],
        )
        self.debug(state)

    def _write(
        self, state: DialogueState, line: Line | None, reply: str, goals: tuple[str, ...]
    ) -> None:
        turn = Turn(state.turn, line, reply, goals, encode_state(state))
        self.profile.save_turn(self.id, state.turn, line, reply, goals, turn.state)
        self.state, self._saved = state, turn

    def _submit(
        self, line: Line, before: DialogueState, after: DialogueState, *, first_reading: bool = True
    ) -> None:
        if not has_non_latin_script(line.text):
            # A line that completes another goal takes no tense from the question that it ignored.
            completed = after.completed_goal_ids[len(before.completed_goal_ids) :]
            ignores_question = completed and before.pending_question.id not in completed
            asked = "" if ignores_question else split_sentences(before.recent_replies[-1])[-1]
            self.feedback.submit(after.turn, line, asked, first_reading=first_reading)

    def _enter(self, stage: Stage) -> Iterator[Event]:
        if stage is not self.stage:
            self.stage = stage
            yield StageChanged(self.id, self.state.turn, stage)

    def start_due_drill(self) -> Iterator[Event]:
        """Not in the middle of a complication, nor when the learner is already struggling."""
        pending = self.state.pending_question
        is_mid_branch = pending.kind == "branch" and pending.text.endswith("?")
        pause = not is_mid_branch and self.state.prompt_counts.get(pending.id, 0) <= 2
        if self.stage is Stage.DIALOGUE and pause and (errors := self.feedback.due_for_practice()):
            yield from self._enter(Stage.PRACTICE)
            yield self.drilling.start(errors, self.state)

    def _back_to_the_scene(self) -> Iterator[Event]:
        if self.stage is Stage.PRACTICE and not self.drilling.is_active:
            yield from self._enter(Stage.DIALOGUE)
            prepared = yield from self.pipeline.prepare_aside(self.state, "resume")
            self.state = prepared.state
            yield Reply(self.id, self.state.turn, prepared.reply)

    def _reviewed(self) -> Iterator[Event]:
        yield Reviewed(self.id, self.state.turn, self.review(self.state))
