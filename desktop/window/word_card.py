"""A word with its meaning, and saving one that the learner has clicked."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QVBoxLayout, QWidget

from desktop.window.bridge import in_turn
from desktop.window.dialogs import Dialog, tell
from desktop.window.language import language, tr
from desktop.window.layouts import add, column, row
from desktop.window.sentence import OnWord, Sentence
from desktop.window.theme import px
from desktop.window.visit import Visit
from desktop.window.voice.buttons import repeat_button, say_button
from desktop.window.widgets import Card, label
from engine.memory.records import Entry, SavedWord
from scenes.schema import Scene


def _look_up_chinese(entry: Entry) -> str:
    """Returns the dictionary's Chinese for a word that was saved without any."""
    from engine.vocabulary.dictionary_index import get_senses, make_key

    senses = get_senses(make_key(entry.text))
    matching = [sense for sense in senses if entry.meaning.startswith(f"({sense.part_of_speech})")]
    return next((sense.chinese for sense in matching or senses), "")


def meaning(entry: Entry, show_chinese: bool = False) -> QVBoxLayout:
    """Lays out `entry`. Chinese appears in a Chinese window, or if `show_chinese` is set."""
    show_chinese = show_chinese or language() == "zh"
    (definition, chinese), *other_senses = entry.list_senses()
    lines = column(gap=2)
    if chinese := (chinese or _look_up_chinese(entry)) if show_chinese else "":
        add(lines, label(chinese, "strong"))
    add(lines, label(definition, "small" if chinese else "body"))
    if entry.forms:
        add(lines, label(" · ".join((entry.text, *entry.forms)), "caption", "info"))
    for sentence in entry.list_sentences():
        add(lines, Sentence(f"“{sentence}”", pixels=14, ink="muted"))
    if other_senses:
        lines.addSpacing(px(6))
        add(lines, label(tr("Other meanings"), "caption"))
    for definition, chinese in other_senses:
        add(lines, label(f"{chinese if show_chinese else ''} {definition}".strip(), "small"))
    return lines


class WordCard(Card):
    def __init__(
        self, visit: Visit, entry: Entry, *actions: QWidget, show_chinese: bool = False
    ) -> None:
        sounds = say_button(visit.voice, entry.text), repeat_button(visit.voice, entry.text, True)
        level = [label(entry.level, "chip")] if entry.level else []
        heading = row(label(entry.text, "heading"), *level, *sounds, *actions, gap=2, grow=0)
        super().__init__(heading, meaning(entry, show_chinese), None, gap=2, margin=12)
        self.setAccessibleName(entry.text)


def word_saver(
    parent: QWidget,
    visit: Visit,
    scene: Scene | None = None,
    lesson: str | None = None,
    trusted: Callable[[str], bool] = lambda _: True,
) -> OnWord:
    """A sentence that is not `trusted` may hold an error, so it is not kept as the example.

    Clicking a heard word confirms that word alone. A sensitive sentence is never kept.
    """
    profile = visit.profile

    def on_word(word: str, sentence: str) -> None:
        keep_sentence = trusted(sentence)

        def save() -> tuple[SavedWord, bool] | None:
            from engine.words.entries import describe

            entry = describe(word, sentence, scene)
            if entry is None:
                return None
            new = profile.word(entry.text) is None
            is_excerpt = bool(entry.sentence) and entry.sentence in sentence
            if is_excerpt and (not keep_sentence or visit.tutor.find_care_message(sentence)):
                entry = replace(entry, sentence="")
            # An earlier save may hold another sense; the dialog shows the sense just used.
            saved = profile.save_word(entry, "picked", lesson)
            return (saved if new else replace(saved, entry=entry)), new

        def show(result: tuple[SavedWord, bool] | None) -> None:
            if result is None:
                unknown = tr("This word is not in the dictionary, so it was not saved.")
                tell(parent, word, unknown)
                return
            saved, new = result
            title = tr("Saved to your word book") if new else tr("In your word book")
            dialog = Dialog(parent, title, WordCard(visit, saved.entry))

            def remove() -> None:
                dialog.attempt(lambda: profile.remove_word(saved.id), lambda _: None)

            dialog.add_button(tr("Remove"), remove, "quiet")
            dialog.add_button(tr("OK"), dialog.accept, "primary").setFocus()
            dialog.open()

        in_turn(parent, save, show)

    return on_word
