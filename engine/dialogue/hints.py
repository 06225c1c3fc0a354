"""Help with the pending question, in steps: a key word, a sentence frame, then an example."""

from engine import prompts
from engine.dialogue.state import DialogueState
from engine.nlp.text import split_words
from scenes.schema import Scene

HINT_STEPS = ("word", "frame", "example")
_YES_NO_OPENERS = ("can", "could", "is", "are", "do", "would", "will", "shall")


def get_hint(scene: Scene, state: DialogueState, step: int) -> tuple[str, str]:
    """Returns the hint in English and in Chinese. A `step` past the last gives the last."""
    texts, question = prompts.load("phrases")["hints"], state.pending_question
    if question.kind != "goal":
        first_word = next(iter(split_words(question.text)), "")
        is_yes_no = first_word in _YES_NO_OPENERS and " or " not in question.text
        general = texts["yes_no" if is_yes_no else "free"]
        return general["en"], general["zh"]
    goal = scene.goal(question.id)
    hints = [
        texts[name].format(**{name: state.fill_template(text) or text})
        for name in HINT_STEPS
        if (text := getattr(goal.hint, name))
    ]
    if not hints:
        return texts["goal"].format(title=goal.title.en), goal.hint.zh or goal.title.zh or ""
    return hints[min(step, len(hints) - 1)], goal.hint.zh or ""
