"""Plans each reply: which goal to steer toward, when a branch happens, and when the scene ends."""

import re
from collections.abc import Callable
from dataclasses import replace

from engine import prompts
from engine.dialogue.plan import Move, ReplyPlan
from engine.dialogue.slots import apply_goals, compute_totals
from engine.dialogue.state import DialogueState, PendingQuestion
from engine.dialogue.state_tracker import TrackingResult
from engine.nlp.dialogue_acts import (
    Intent,
    detect_intent,
    ends_with_goodbye,
    find_meaning_query,
    get_polarity,
    is_negated,
    is_negative,
    is_question,
)
from scenes.levels import Level
from scenes.schema import PLACEHOLDER, Branch, Goal, Scene

GOAL_MOVES = (Move.ASK, Move.HELP, Move.RESPOND, Move.REMIND, Move.RESPOND)
"""The move for each prompt toward one goal. After the last, the goal is abandoned."""
DEFER_AFTER = 3
"""After this many prompts, the other open goals come first."""
MAX_QUESTION_USES = 2
MAX_OFFERED_OPTIONS = 2
MAX_FOLLOW_UP_DELAY = 2
"""A follow-up is asked only while its goal is among this many latest ones."""
MIN_FREE_TALK_TURNS = 10


class DialoguePolicy:
    def __init__(self, scene: Scene, define_word: Callable[[str, str], str | None]) -> None:
        """`define_word` takes a word and its sentence, and returns a definition if it has one."""
        self._scene, self._define_word = scene, define_word

    def plan_opening(self, state: DialogueState) -> ReplyPlan:
        greeting = state.choose_phrasing(self._scene.opening)
        plan = self._prompt_goal(ReplyPlan(state, Move.RESPOND), self._scene.goals[0])
        if greeting.endswith("?"):
            return replace(plan, written_reaction=greeting, written_ending="", is_written=True)
        return replace(plan, written_reaction=greeting, is_written=plan.move is Move.ASK)

    def plan_aside(self, state: DialogueState, phrase_key: str, **values: str) -> ReplyPlan:
        """Plans a stock remark from phrases.yaml, followed by the pending question."""
        character = self._scene.character
        role = re.split(r",| who | at | in ", character.role)[0]
        remark = _choose_phrase(state, phrase_key, name=character.name, role=role, **values)
        plan = ReplyPlan(state, Move.RESPOND, written_reaction=remark, is_written=True)
        pending, open_goals = state.pending_question, self._get_open_goals(state)
        if pending.text.endswith("?"):
            is_fresh = state.count_recent_uses(pending.text) < MAX_QUESTION_USES
            return replace(plan, written_ending=pending.text) if is_fresh else plan
        if pending.kind == "branch" and open_goals:
            return self._prompt_goal(plan, open_goals[0])
        return plan

    def plan_reply(
        self, state: DialogueState, utterance: str, result: TrackingResult, facts: tuple[str, ...]
    ) -> ReplyPlan:
        intent = detect_intent(utterance)
        if word := find_meaning_query(utterance):
            meaning = (self._define_word(word, state.recent_replies[-1]) or "").rstrip(".")
            key = "meaning" if meaning else "no_meaning"
            return self.plan_aside(state, key, word=word, meaning=meaning)
        if intent in (Intent.REPEAT, Intent.SLOWER):
            previous = state.recent_replies[-1]
            return ReplyPlan(
                state,
                Move.REPHRASE,
                previous,
                written_ending=previous,
                is_slow=intent is Intent.SLOWER,
            )
        updated = apply_goals(self._scene, state, result.values)
        goals = [self._scene.goal(goal_id) for goal_id in result.values]
        statement = " ".join(filter(None, (_get_information(goal, updated) for goal in goals)))
        answer = facts[0] if facts and is_question(utterance) else ""
        reaction = statement or answer or self._choose_reaction(updated, utterance, goals)
        plan = ReplyPlan(updated, Move.RESPOND, "", facts, statement, reaction)
        if is_negative(utterance):
            plan = replace(plan, corrected_values=tuple(filter(None, result.values.values())))
        if result.branch:
            plan = self._take_branch(plan, result.branch, as_complication=False)
            if plan.move is Move.ANNOUNCE:
                return plan
        elif complication := self._find_due_complication(state, updated, utterance, result):
            return self._take_branch(plan, complication, as_complication=True)
        is_leaving = ends_with_goodbye(utterance) or intent is Intent.GOODBYE
        if is_leaving and (state.has_tried_to_leave or not self._get_open_goals(updated)):
            return self._close(plan)
        plan = replace(plan, state=replace(plan.state, has_tried_to_leave=is_leaving))
        pending = state.pending_question
        if result.branch and pending.kind == "goal" and pending.id not in result.values:
            # The branch may have made the pending question pointless.
            return plan
        plan = self._steer(plan, state, is_question(utterance))
        if pending.kind == "goal" and not goals:
            return _exclude_options(plan, self._scene.goal(pending.id), utterance)
        return plan

    def _steer(self, plan: ReplyPlan, previous: DialogueState, was_asked: bool) -> ReplyPlan:
        """`was_asked`: the learner asked a question, and so is not stuck."""
        state, pending = plan.state, previous.pending_question
        open_goals = self._get_open_goals(state)
        if state.is_finished:
            return self._follow_up(plan)
        just_completed = state.completed_goal_ids[len(previous.completed_goal_ids) :]
        may_follow_up = just_completed and not (plan.statement or was_asked)
        for item in state.follow_ups if may_follow_up else ():
            text = state.fill_template(item.text)
            if text and item.after_goal_id in state.completed_goal_ids[-MAX_FOLLOW_UP_DELAY:]:
                remaining = tuple(other for other in state.follow_ups if other != item)
                plan = replace(plan, state=replace(state, follow_ups=remaining))
                return self._follow_up(plan, text, is_prefix=item.is_prefix)
        if self._scene.is_free_talk:
            is_early = not open_goals and state.turn < MIN_FREE_TALK_TURNS
            if was_asked or is_early or (open_goals and pending.kind == "goal"):
                return self._follow_up(plan)
            if open_goals:
                goal = open_goals[0]
                plan = self._prompt_goal(plan, goal)
                if goal.expects_question:
                    return plan
                return replace(plan, move=Move.ELICIT, target=goal.title.en)
        if pending.kind == "goal" and pending.id not in state.completed_goal_ids:
            goal, count = self._scene.goal(pending.id), state.prompt_counts.get(pending.id, 0)
            if count > 1 and just_completed:
                counts = state.prompt_counts | {goal.id: max(count, DEFER_AFTER)}
                state = replace(state, prompt_counts=counts)
                plan = replace(plan, state=state)
            elif count > 1 and was_asked and not goal.expects_question:
                return plan
            elif goal in open_goals and count != DEFER_AFTER:
                return self._prompt_goal(plan, goal)
        if not open_goals:
            return self._close(plan)
        goal = min(open_goals, key=lambda item: state.prompt_counts.get(item.id, 0) >= DEFER_AFTER)
        return self._prompt_goal(plan, goal)

    def _get_open_goals(self, state: DialogueState) -> list[Goal]:
        max_count = 1 if self._scene.is_free_talk else len(GOAL_MOVES)
        return [
            goal
            for goal in self._scene.goals
            if goal.id not in state.completed_goal_ids
            and state.prompt_counts.get(goal.id, 0) < max_count
        ]

    def _prompt_goal(self, plan: ReplyPlan, goal: Goal) -> ReplyPlan:
        state = plan.state
        count = state.prompt_counts.get(goal.id, 0)
        move, level = GOAL_MOVES[count], Level.A1 if count else state.level
        question = state.choose_phrasing(goal.ask.at(level))
        if not question and goal.expects_question:
            question = _choose_phrase(state, "invite_question")
        request = _choose_phrase(state, "request", title=goal.title.en.rstrip("."))
        if move is Move.HELP and state.pending_question.id != goal.id:
            move = Move.ASK
        if move in (Move.ASK, Move.HELP) and not question:
            move = Move.ELICIT
        uses_question = move in (Move.ASK, Move.HELP)
        state = replace(
            state,
            prompt_counts=state.prompt_counts | {goal.id: count + 1},
            pending_question=PendingQuestion("goal", goal.id, question or request),
        )
        return replace(
            plan,
            state=state,
            move=move,
            target=question if uses_question else goal.title.en,
            written_ending=question if uses_question else "" if move is Move.RESPOND else request,
            needs_hint=move in (Move.RESPOND, Move.REMIND),
        )

    def _follow_up(self, plan: ReplyPlan, text: str = "", *, is_prefix: bool = True) -> ReplyPlan:
        fallback = _choose_phrase(plan.state, "tell_more") if is_prefix else text
        state = replace(plan.state, pending_question=PendingQuestion("follow_up", text=fallback))
        move = Move.FOLLOW_UP if is_prefix else Move.ASK
        return replace(plan, state=state, move=move, target=text, written_ending=fallback)

    def _close(self, plan: ReplyPlan) -> ReplyPlan:
        state = plan.state
        is_complete = len(state.completed_goal_ids) == len(self._scene.goals)
        closing = state.choose_phrasing(self._scene.closing)
        if state.is_finished or not (is_complete and closing):
            closing = _choose_phrase(state, "farewell")
        state = replace(state, is_finished=True, pending_question=PendingQuestion())
        return replace(plan, state=state, move=Move.CLOSE, target=closing, written_ending=closing)

    def _find_due_complication(
        self, previous: DialogueState, state: DialogueState, utterance: str, result: TrackingResult
    ) -> Branch | None:
        """A complication follows a plain answer to its goal, never a refusal or a question."""
        if state.complication_id is None or state.complication_id in state.taken_branch_ids:
            return None
        branch = self._scene.branch(state.complication_id)
        if branch.after not in result.values or branch.after in previous.completed_goal_ids:
            return None
        is_refusal = get_polarity(utterance) == "no" or (
            is_negative(utterance) and not result.values[branch.after]
        )
        is_side_question = is_question(utterance) and not (
            self._scene.goal(branch.after).expects_question or result.values[branch.after]
        )
        return None if is_refusal or is_side_question else branch

    def _take_branch(self, plan: ReplyPlan, branch: Branch, *, as_complication: bool) -> ReplyPlan:
        line = plan.state.choose_phrasing(branch.say)
        state = replace(plan.state, taken_branch_ids=(*plan.state.taken_branch_ids, branch.id))
        state = replace(state, totals=compute_totals(self._scene, state))
        if line and (as_complication or line.endswith("?")):
            state = replace(state, pending_question=PendingQuestion("branch", branch.id, line))
            return replace(plan, state=state, move=Move.ANNOUNCE, target=line, written_ending=line)
        statement = f"{plan.statement} {line}".strip()
        reaction = statement or plan.written_reaction
        return replace(plan, state=state, statement=statement, written_reaction=reaction)

    def _choose_reaction(self, state: DialogueState, utterance: str, goals: list[Goal]) -> str:
        pending, phrasings = state.pending_question, goals[-1].done if goals else ()
        if not goals and is_question(utterance):
            phrasings = self._scene.unknown
        elif not goals and pending.kind == "goal" and is_negative(utterance):
            phrasings = self._scene.goal(pending.id).declined
        return state.choose_phrasing(phrasings) or _choose_phrase(state, "noted")


def _exclude_options(plan: ReplyPlan, goal: Goal, utterance: str) -> ReplyPlan:
    """Notes the choices that `utterance` refuses, and offers the others."""
    refused = {
        label: phrase
        for label, synonyms in goal.choices.items()
        for phrase in (label, *synonyms)
        if is_negated(utterance, phrase)
    }
    options = [label for label in goal.choices if label not in refused][:MAX_OFFERED_OPTIONS]
    if refused and options and plan.move is Move.HELP:
        plan = replace(plan, move=Move.OFFER, target=" or ".join(options))
    return replace(plan, refused_options=tuple(refused.values()))


def _get_information(goal: Goal, state: DialogueState) -> str:
    """Returns the goal's `done` line if it answers a question or states a detail."""
    names = {*state.details, *state.totals} - {"topic"}
    return state.choose_phrasing(
        text for text in goal.done if goal.expects_question or names & {*PLACEHOLDER.findall(text)}
    )


def _choose_phrase(state: DialogueState, key: str, **values: str) -> str:
    return state.choose_phrasing(prompts.load("phrases")[key], **values)
