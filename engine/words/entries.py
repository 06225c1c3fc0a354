"""Makes a word-book entry: the meaning, the sentence, the irregular forms and the level."""

import re
from collections.abc import Sequence

from engine.correction import lexicon
from engine.memory.records import Entry
from engine.vocabulary.dictionary import look_up_likely_senses
from engine.vocabulary.dictionary_index import Sense
from engine.words.tokens import english_words
from scenes.schema import Scene, Word

LONGEST_EXPRESSION = 6
_INFLECTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "verb": {"past": ("ed",), "participle": ("ed",)},
    "noun": {"plural": ("s", "es")},
    "adjective": {"comparative": ("er",), "superlative": ("est",)},
}


def holds(sentence: str, expression: str) -> bool:
    """Whether `sentence` has `expression`, each word in any of its forms."""
    words, wanted = english_words(sentence), english_words(expression)
    first = {word for word in set(words) if wanted and lexicon.related(word, wanted[0])}
    return any(
        all(map(lexicon.related, words[start : start + len(wanted)], wanted))
        for start in range(len(words) - len(wanted) + 1)
        if words[start] in first
    )


def scene_word(text: str, scene: Scene | None, sentence: str = "") -> Word | None:
    """The scene's own word for `text`: best of all, a phrase that it is part of in `sentence`."""
    size = len(english_words(text))
    found = [
        word
        for word in (scene.words if scene else ())
        if holds(word.text, text)
        and (len(english_words(word.text)) == size or holds(sentence, word.text))
        and (text.lower() not in lexicon.CLOSED or word.text.lower() == text.lower())
    ]
    return max(found, key=lambda word: (len(word.text.split()), word.text == text), default=None)


def irregular_forms(lemma: str, part: str) -> tuple[str, ...]:
    """`go` gives went, gone. Nothing where adding -ed, -s or -er is right."""
    head, *rest = lemma.split()
    if part not in _INFLECTIONS or head in lexicon.MODALS or (rest and part != "verb"):
        return ()
    endings = _INFLECTIONS[part]
    forms = {name: lexicon.inflections(head, name) for name in endings}
    stems = (head, head + head[-1], head + "e", head + "k", head[:-1], head[:-1] + "i")
    regular = [
        not spellings
        or (part == "noun" and head in spellings)
        or any(stem + ending in spellings for stem in stems for ending in endings[name])
        for name, spellings in forms.items()
    ]
    # The table mixes British and American for `fit`: fitted, fit.
    if all(regular) or (regular[0] and head in forms.get("participle", ())):
        return ()
    return tuple(" ".join([spellings[0], *rest]) for spellings in forms.values() if spellings)


def describe(text: str, sentence: str = "", scene: Scene | None = None) -> Entry | None:
    """The entry for a word or phrase as it is used in `sentence`; None if no meaning is known."""
    text = text.strip(" .,!?;:\"'“”‘’()")
    if not 0 < len(english_words(text)) <= LONGEST_EXPRESSION:
        return None
    if word := scene_word(text, scene, sentence):
        forms = irregular_forms(word.text, "verb" if word.meaning.startswith("to ") else "noun")
        # The lesson may have used the word in another sense; the author's example cannot.
        example = word.example or sentence
        return Entry(word.text, word.meaning, word.zh or "", example, forms, word.level)
    topic = f"{scene.title.en} {scene.setting.en}" if scene else ""
    senses = look_up_likely_senses(text, sentence, topic)
    return build_entry(senses, sentence) if senses else None


def build_entry(senses: Sequence[Sense], sentence: str = "") -> Entry:
    """Builds the entry for `senses` of one headword; the first gives the level and the example."""
    first = senses[0]
    return Entry(
        first.headword,
        "\n".join(f"({sense.part_of_speech}) {sense.definition}" for sense in senses),
        "\n".join(sense.chinese for sense in senses),
        sentence,
        irregular_forms(first.headword, "verb" if first.is_verbal else first.part_of_speech),
        first.level,
        first.example,
    )


def spoken_meaning(text: str, sentence: str, scene: Scene) -> str | None:
    """Returns a definition for the character to say, or two if `sentence` leaves it ambiguous."""
    entry = describe(text, sentence, scene)
    if entry is None:
        return None
    return ", or ".join(re.sub(r"^\(\w+\) ", "", line) for line in entry.meaning.split("\n")[:2])


def is_certain(entry: Entry) -> bool:
    return "\n" not in entry.meaning
