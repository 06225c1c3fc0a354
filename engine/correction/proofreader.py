"""A quick look at grammar, by the tagger alone. It accuses no one: it only withholds trust."""

from engine.correction.tagging import Reader
from engine.nlp.text import split_sentences
from models.tagger_words import WordTagger

DOUBTFUL = 0.4
FAINT = 0.06
"""For a line that may be praised: learners err often, and praise for an error teaches it."""


class Proofreader:
    def __init__(self, tagger: WordTagger) -> None:
        self._tagger = tagger

    def mended(self, line: str) -> str:
        """For the reply's prompt, since a small model picks up the mistakes that it reads."""
        return Reader(self._tagger, ()).mend(line, 2)

    def doubts(self, text: str, limit: float = DOUBTFUL) -> bool:
        reader = Reader(self._tagger, ())
        sentences = [one for one in split_sentences(text) if len(one.split()) > 2]
        return any(reader.read(sentence).doubt() > limit for sentence in sentences)
