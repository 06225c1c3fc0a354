"""A tagger and a language model that know only what a test tells them."""

from engine.correction.corrector import Corrector
from models.tagger_words import ADD, DELETE, MOVE, REPLACE, Tag, Tagged
from scenes.cards import Cards

# After these words: the tag for the last of them.
TAGS = {
    "she go": Tag(0, "$VBZ", 0.99),
    "two book": Tag(0, "$NNS", 0.99),
    "need umbrella": Tag(0, ADD, 0.99, "an"),
    "go to home": Tag(-1, DELETE, 0.99),
    "where you are": Tag(0, MOVE, 0.99, to=-1),
    "the lift": Tag(0, REPLACE, 0.99, "elevator"),
    "he don't": Tag(0, REPLACE, 0.99, "doesn't"),
    "they is": Tag(0, REPLACE, 0.02, "are"),
}


class ScriptedTagger:
    common_words = ("the", "friend", "library", "bought", "lily", "good", "went", "because")

    def __init__(self, tags=TAGS):
        self.tags, self.read = tags, []

    def tag(self, asked, words):
        self.read.append((list(asked), list(words)))
        tagged = Tagged([0.001] * len(words), [0.001] * (len(words) + 1), [])
        for end in range(len(words)):
            said = " " + " ".join(words[: end + 1]).lower()
            for cue, tag in self.tags.items():
                if said.endswith(f" {cue}"):
                    tagged.tags.append(tag._replace(at=end + tag.at, to=end + tag.to))
                    (tagged.gaps if tag.action == ADD else tagged.words)[end + tag.at] = tag.chance
        return tagged


class ScriptedModel:
    """Rewrites by `rewrites`, and finds a text less likely for each of `dislikes` in it."""

    def __init__(self, rewrites=(), dislikes=None):
        self.rewrites, self.prompts = dict(rewrites), []
        errors = (cue for cue in TAGS if cue != "the lift")
        self.dislikes = [*errors, "he dont", "freind"] if dislikes is None else dislikes

    def channel(self, tokens, opening="", sequence_count=1):
        return self

    def prime(self, prefix):
        pass

    def clear(self):
        self.prompts.clear()

    def complete(self, prompt, *, draft="", **_):
        self.prompts.append(prompt)
        sentence = prompt.rpartition("Student: ")[2].removesuffix("\nCopy:")
        yield self.rewrites.get(sentence, draft or sentence)

    def score(self, prompt, continuations):
        self.prompts.append(prompt)
        return [
            -8.0 * sum(f" {cue} " in _bare(text) for cue in self.dislikes) for text in continuations
        ]


def _bare(text):
    return f" {text.lower().strip('.?!')} "


def scripted(tagger=None, model=None, cards=None):
    return Corrector(tagger or ScriptedTagger(), model or ScriptedModel(), cards or Cards())
