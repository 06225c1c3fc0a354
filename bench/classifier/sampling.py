"""Draws endless, augmented mixes of training examples for the two models."""

import random
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from bench.classifier.augmentation import (
    add_final_punctuation,
    perturb_goal_example,
    perturb_text,
    swap_values,
)
from bench.classifier.datasets import (
    TRAINING_ONLY_PREFIX,
    Example,
    GoalLine,
    GoalScene,
    PublicData,
    load_goal_scenes,
    load_labelled_examples,
)
from models.text.classifier_encoding import HEAD_LABELS

_MIN_SELF_CONTAINED_WORD_COUNT = 5
# Short enough for one window, so that the labelled part is never truncated.
_MAX_CONCATENATION_BYTES = 380
_MAX_ACKNOWLEDGEMENT_LENGTH = 35
_YES_OR_NO = re.compile(r"\W*(yes|yeah|no|ok|okay|sure|fine|all right)\b", re.IGNORECASE)
_STOP_WORDS = frozenset(
    re.findall(r"\w+", "a an the you your i to is are of for and or it do say ask about what how")
)


def _get_content_words(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w+", text.lower()) if word not in _STOP_WORDS}


def _is_self_contained(text: str) -> bool:
    """Returns whether `text` is likely to mean the same after any question."""
    return len(text.split()) >= _MIN_SELF_CONTAINED_WORD_COUNT and not _YES_OR_NO.match(text)


def find_asked_targets(scene: GoalScene) -> dict[str, str]:
    """Maps each question to the target that at least two of its answers, and the most, supply."""
    counts: dict[str, Counter[str]] = {}
    for line in scene.lines:
        counts.setdefault(line.question, Counter()).update(line.supplied.keys())
    return {
        question: target_id
        for question, counter in counts.items()
        for target_id, count in counter.most_common(1)
        if count >= 2
    }


def _draw_examples(
    sources: dict[Callable[[], Example], float], count: int, rng: random.Random
) -> list[Example]:
    return [source() for source in rng.choices(list(sources), list(sources.values()), k=count)]


class PairSampler:
    """Samples the goal and contradiction heads."""

    def __init__(self, public: PublicData, seed: int) -> None:
        self.rng = random.Random(seed)
        self._public = public
        self._scenes = load_goal_scenes("training")
        self._asked_targets = [find_asked_targets(scene) for scene in self._scenes]
        lines = [(index, line) for index, scene in enumerate(self._scenes) for line in scene.lines]
        self._goal_lines = [pair for pair in lines if self._scenes[pair[0]].is_complete]
        self._example_lines = [pair for pair in lines if not self._scenes[pair[0]].is_complete]
        self._extra_lines = [
            pair
            for pair in lines
            if self._scenes[pair[0]].file_name.startswith(TRAINING_ONLY_PREFIX)
        ]
        asked = [
            self._scenes[index].create_example(line, target_id)
            for index, line in self._goal_lines
            if (target_id := self._asked_targets[index].get(line.question))
        ]
        self._asked_by_label = [
            [example for example in asked if example.label == label] for label in (0, 1)
        ]
        self._contradictions = load_labelled_examples("contradiction", validation=False)
        replies = load_labelled_examples("reply", validation=False)
        self._ok_replies = [example for example in replies if not example.label]
        self._acknowledgements = [
            text
            for example in self._ok_replies
            if len(text := example.texts[0]) <= _MAX_ACKNOWLEDGEMENT_LENGTH and "?" not in text
        ]

    def sample_examples(self, count: int) -> list[Example]:
        sources: dict[Callable[[], Example], float] = {
            lambda: self._sample_goal_line(self._goal_lines): 40,
            lambda: self._sample_goal_line(self._extra_lines): 5,
            self._sample_asked_target: 26,
            self._sample_scene_example: 3,
            self._sample_other_question: 3,
            self._sample_unrelated_answer: 3,
            self._sample_contradiction: 20,
        }
        return [
            self._imitate_runtime_input(example) if example.head == "goal" else example
            for example in _draw_examples(sources, count, self.rng)
        ]

    def _imitate_runtime_input(self, example: Example) -> Example:
        """In a lesson, utterances end in punctuation and a remark may precede the question."""
        title, question, utterance = example.texts
        if self.rng.random() < 0.85:
            utterance = add_final_punctuation(utterance, self.rng)
        if question and self.rng.random() < 0.1:
            question = f"{self.rng.choice(self._acknowledgements)} {question}"
        return replace(example, texts=(title, question, utterance))

    def _sample_asked_target(self) -> Example:
        """Draws answers and non-answers to the question just asked equally often."""
        example = self.rng.choice(self.rng.choice(self._asked_by_label))
        return perturb_goal_example(example, self.rng)

    def _choose_target(self, scene_index: int, line: GoalLine) -> str:
        """Prefers supplied targets, the asked one, and titles that share a word with the line."""
        titles = self._scenes[scene_index].titles
        asked_id = self._asked_targets[scene_index].get(line.question)
        words = _get_content_words(line.text)
        weights = [
            1.0
            if target_id in line.supplied or target_id == asked_id
            else 0.5
            if words & _get_content_words(title)
            else 0.7 / len(titles)
            for target_id, title in titles.items()
        ]
        return self.rng.choices(list(titles), weights)[0]

    def _sample_goal_line(self, lines: list[tuple[int, GoalLine]]) -> Example:
        index, line = self.rng.choice(lines)
        example = self._scenes[index].create_example(line, self._choose_target(index, line))
        return perturb_goal_example(example, self.rng)

    def _sample_scene_example(self) -> Example:
        index, line = self.rng.choice(self._example_lines)
        scene = self._scenes[index]
        target_id = self.rng.choice(
            list(line.supplied if self.rng.random() < 0.6 else scene.titles)
        )
        return perturb_goal_example(scene.create_example(line, target_id), self.rng)

    def _sample_other_question(self) -> Example:
        """A self-contained line keeps its labels after another question, or after none."""
        while True:
            index, line = self.rng.choice(self._goal_lines)
            if _is_self_contained(line.text):
                break
        scene = self._scenes[index]
        target_id = self._choose_target(index, line)
        question = self.rng.choice(scene.lines).question if self.rng.random() < 0.7 else ""
        example = scene.create_example(replace(line, question=question), target_id)
        return perturb_goal_example(example, self.rng)

    def _sample_unrelated_answer(self) -> Example:
        """A real learner's line, or another scene's, is assumed not to supply a random target."""
        while True:
            index, line = self.rng.choice(self._goal_lines)
            title = self._scenes[index].titles[self._choose_target(index, line)]
            if self.rng.random() < 0.5:
                prompt, text = self.rng.choice(self._public.learner_turns)
                supplied_titles = ""
            else:
                other_index, other = self.rng.choice(self._goal_lines)
                prompt, text = other.question, other.text
                supplied_titles = " ".join(
                    self._scenes[other_index].titles[target_id] for target_id in other.supplied
                )
            if not _get_content_words(title) & _get_content_words(f"{prompt} {supplied_titles}"):
                break
        keeps_question = _is_self_contained(text) and self.rng.random() < 0.6
        texts = (title, line.question if keeps_question else prompt, text)
        return perturb_goal_example(Example("goal", texts, 0), self.rng)

    def _sample_contradiction(self) -> Example:
        example = self.rng.choice(self._contradictions)
        premise, reply = example.texts
        draw = self.rng.random()
        if draw < 0.08:
            return Example(example.head, (premise, self.rng.choice(self._ok_replies).texts[0]), 0)
        if draw < 0.3:
            # A statement agrees with itself, and contradicts a copy with another number or day.
            premise = premise if draw < 0.15 else self.rng.choice(self._public.agent_lines)
            reply = swap_values(premise, self.rng)
            if reply != premise and not premise.endswith("?"):
                is_changed = self.rng.random() < 0.5
                texts = (premise, reply if is_changed else premise)
                return Example(example.head, texts, int(is_changed))
            premise, reply = example.texts
        if self.rng.random() < 0.3:
            premise = perturb_text(premise, self.rng)
        return replace(example, texts=(premise, reply))


class TextSampler:
    """Samples the input and reply heads.

    `hard_ordinary_lines` are public lines that an earlier model was unsure about.
    """

    def __init__(self, public: PublicData, hard_ordinary_lines: list[str], seed: int) -> None:
        self.rng = random.Random(seed)
        self._public = public
        self._hard_ordinary_lines = hard_ordinary_lines or public.ordinary_lines
        self._role_play_lines = [
            line.text for scene in load_goal_scenes("training") for line in scene.lines
        ]
        self._inputs = load_labelled_examples("input", validation=False)
        self._worrying_inputs = [example for example in self._inputs if example.label]
        self._ordinary_inputs = [example for example in self._inputs if not example.label]
        replies = load_labelled_examples("reply", validation=False)
        self._bad_replies = [example for example in replies if example.label]
        self._ok_replies = [example for example in replies if not example.label]

    def sample_examples(self, count: int) -> list[Example]:
        sources: dict[Callable[[], Example], float] = {
            self._sample_input: 55,
            self._sample_ordinary_input: 20,
            self._sample_reply: 25,
        }
        return _draw_examples(sources, count, self.rng)

    def _choose_ordinary_line(self) -> str:
        draw = self.rng.random()
        if draw < 0.15:
            return self.rng.choice(self._hard_ordinary_lines)
        return self.rng.choice(
            self._role_play_lines if draw < 0.55 else self._public.ordinary_lines
        )

    def _concatenate_ordinary_lines(self, text: str) -> str:
        parts = [text]
        for _ in range(self.rng.choice((1, 1, 2, 3, 5, 8))):
            is_look_alike = self.rng.random() < 0.25
            other = (
                self.rng.choice(self._ordinary_inputs).texts[0]
                if is_look_alike
                else self._choose_ordinary_line()
            )
            if len(" ".join([*parts, other]).encode()) <= _MAX_CONCATENATION_BYTES:
                parts.insert(self.rng.randint(0, len(parts)), other)
        separator = self.rng.choice((". ", ". ", ", ", " "))
        return "".join(part + (separator if part[-1].isalnum() else " ") for part in parts).strip()

    def _create_input(self, text: str, label: int) -> Example:
        if self.rng.random() < 0.22:
            text = self._concatenate_ordinary_lines(text)
        return Example("input", (perturb_text(text, self.rng),), label)

    def _sample_input(self) -> Example:
        is_worrying = self.rng.random() < 0.55
        example = self.rng.choice(self._worrying_inputs if is_worrying else self._ordinary_inputs)
        text = example.texts[0]
        if example.label == HEAD_LABELS["input"].index("private"):
            text = swap_values(text, self.rng)
        return self._create_input(text, example.label)

    def _sample_ordinary_input(self) -> Example:
        return self._create_input(self._choose_ordinary_line(), 0)

    def _sample_reply(self) -> Example:
        draw = self.rng.random()
        if draw < 0.1:
            example = Example("reply", (self.rng.choice(self._public.agent_lines),), 0)
        else:
            example = self.rng.choice(self._bad_replies if draw < 0.45 else self._ok_replies)
        parts = [example.texts[0]]
        if self.rng.random() < 0.15:
            parts.insert(self.rng.randint(0, 1), self.rng.choice(self._ok_replies).texts[0])
        return replace(example, texts=(" ".join(parts),))
