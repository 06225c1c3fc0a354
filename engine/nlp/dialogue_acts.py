"""Detects questions, polarity and conversation-management intents from an utterance's words."""

import re
from enum import Enum, auto
from typing import Literal

from engine.nlp.text import contains_phrase, normalize_text, split_sentences, split_words

_NEGATION = re.compile(
    r"\b(?:no|not|never|none|nothing|without|cannot|neither|nor|"
    r"(?:do|does|did|ca|wo|is|are|have|has|was)nt)\b|n't\b"
)
_OPENER = (
    r"(?:(?:oh|ah|um+|er+|hmm+|well|so|and|but|then|ok|okay|hi|hello|hey|sorry|excuse me|"
    r"by the way|also|please|yes|yeah)\W+)*"
)
_SUBJECT = r"(?:i|you|we|it|he|she|they|there|this|that|the|my|your|our|any\w*|these|those)"
_QUESTION = re.compile(
    rf"^{_OPENER}(?:(?:what|where|when|which|who|whose|why|how)\b(?! an? )|"
    rf"(?:can|could|may|do|does|did|will|would|should|shall|must|is|are|am|was|were) {_SUBJECT}\b|"
    r"(?:is|does|are) \w+ \w+|have you\b|(?:can you )?tell me\b|"
    r"i(?:'d| would)? (?:want|like|need|wanted) (?:to )?(?:know|ask)\b|i (?:was )?wonder)"
)
# A question word left where its answer would stand, as in Chinese: "Breakfast is what time".
_IN_SITU_QUESTION = re.compile(
    rf"(?:\b(?:is|are) (?:what|where|who|when)|(?<!know )(?<!sure )\bhow (?:many|much|long|old))\b"
    rf"(?!.* {_SUBJECT}\b)"
)
_YES = re.compile(
    r"^(?:(?:oh|ah|um+|hmm+|well)\W+)*(?:yes|yeah|yep|yup|ok|okay|sure|of course|certainly|fine|"
    r"all right|alright|no problem|no worries|why not|good|great|definitely|absolutely|"
    r"(?:that|it)(?:'s| is) (?:fine|ok|okay|good|great|all right|no problem)|sounds? \w+|deal|"
    r"(?:that|it)(?: would|'d| will|'ll) be (?:great|fine|good|nice|lovely)|go ahead|i'd love|"
    r"i (?:do|did|am|can|will|have|agree|think so|don't mind)\W*$|i (?:can|will|'ll) (?!not))"
)
_NO = re.compile(
    r"^(?:(?:oh|ah|um+|hmm+|well|sorry|i'm sorry|i'm afraid|actually)\W+)*(?:no|nope|nah|not|never|"
    r"of course not|nothing|none|i(?:'d| would) rather not|i refuse|"
    r"(?:i|we) (?:do not|don'?t|did not|didn'?t|can ?not|can'?t|won'?t|will not|haven'?t|no|not)\b)"
    r"(?!\w)"
)
_MEANING_QUERIES = (
    r"what (?:does|do|is|'s) (?:the word )?(.+?) means?\b",
    r"meaning of (?:the word )?(.+)",
    r"what do you mean by (.+)",
    r"what(?:'s| is)? means? (.+)",
    r"^(?:what )?(.+?) means? what",
    r"^what (.+?) means?$",
    r"(?:don'?t|not|no) (?:know|understand) the word (.+)",
)


class Intent(Enum):
    """Lines that are about the conversation rather than about the scene."""

    REPEAT = auto()
    SLOWER = auto()
    UNSURE = auto()
    GREETING = auto()
    THANKS = auto()
    GOODBYE = auto()


_INTENTS = {
    Intent.SLOWER: r"(?:.*\b(?:speak|talk|say|more)\b.* )?(?:slow(?:ly|er)|slow down)( please)?|"
    r"(?:you )?(?:speak |talk |are )?too fast",
    Intent.REPEAT: r"(?:i'm )?sorry|(?:i beg your )?pardon(?: me)?|what|huh|eh|again|come again|"
    r"once more|one more time|what did you (?:just )?say|what was that|what do you mean|"
    r"(?:(?:can|could|would) you )?(?:please )?(?:repeat|say)(?: that| it| this| the question)?"
    r"(?: again| one more time)?|i (?:do not|don'?t|didn'?t|can'?t|no|not) "
    r"(?:quite )?(?:understand|hear|catch|get)(?: you| that| it| the question)?",
    Intent.UNSURE: r"i (?:do not|don'?t|no|not) know(?: what to say| how to say(?: it)?)?|"
    r"dunno|idk|"
    r"(?:i have )?no idea|(?:i'm |i am )?not sure|um+|hmm+|er+|uh+|help(?: me)?|whatever|maybe|"
    r"no comment|never mind|pass|why should i.*|(?:i(?:'d| would|'m)? )?"
    r"(?:rather not|won'?t|do not|don'?t|not|no)(?: want| wanna| feel like)?(?: to)? "
    r"(?:say|tell|answer|talk)(?:ing)?(?: you| it| that| about it)?",
    Intent.GREETING: r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there| \w+)?|"
    r"excuse me",
    Intent.THANKS: r"(?:thanks?|thank you)(?: (?:very|so) much| a lot)?",
    Intent.GOODBYE: r"(?:thanks? |thank you )?(?:good ?bye|bye(?: bye)?|see you(?: \w+)?|"
    r"good night|i (?:have to|must) go(?: now)?)(?: \w+)?",
}


def is_negative(text: str) -> bool:
    return bool(
        _NEGATION.search(re.sub(r"no (?:problem|worries)|^no\W+(?=\w)", "", normalize_text(text)))
    )


def is_negated(text: str, phrase: str) -> bool:
    """Whether `phrase` follows a negation within one clause of `text`."""
    clauses = re.split(r"[,.;!?]|\b(?:but|so|because)\b", normalize_text(text))
    scopes = (scope for clause in clauses for scope in _NEGATION.split(clause)[1:])
    return any(contains_phrase(scope, phrase) for scope in scopes)


def is_question(text: str) -> bool:
    """A word of surprise, as in "No? Then I'll walk.", makes no question of the line."""
    *earlier, last = split_sentences(normalize_text(text)) or [""]
    marked = "?" in last or any(
        "?" in sentence and len(split_words(sentence)) > 1 for sentence in earlier
    )
    unmarked = (
        _QUESTION.match(sentence) or _IN_SITU_QUESTION.search(sentence)
        for sentence in (*earlier, last)
    )
    return marked or any(unmarked)


def get_polarity(text: str) -> Literal["yes", "no"] | None:
    line = normalize_text(text).strip()
    if line.startswith("of course not") or re.match(
        r"(?:ok|okay|yes)\W+(?:but )?no\b(?! pro)", line
    ):
        return "no"
    return "yes" if _YES.match(line) else "no" if _NO.match(line) else None


def ends_with_goodbye(text: str) -> bool:
    """ "See you" counts only at the start of a clause: "Nice to see you" is a greeting."""
    pattern = r"(?:\b(?:good ?)?bye|(?:^|[,.!] )see you(?: \w+)?)[.! ]*$"
    return bool(re.search(pattern, normalize_text(text)))


def detect_intent(text: str) -> Intent | None:
    whole = " ".join(split_words(text))
    core = re.sub(
        r"^(?:(?:oh|ok|okay|well|sorry|i'm sorry|excuse me|please) )+| please$", "", whole
    )
    if whole in ("", "excuse me") and "?" in text:
        return Intent.REPEAT
    for found, pattern in _INTENTS.items():
        if re.fullmatch(pattern, whole) or re.fullmatch(pattern, core):
            return found
    return None


def find_meaning_query(text: str) -> str | None:
    """The word in "What does … mean?"."""
    line = " ".join(split_words(text.replace("'s ", " is ")))
    for pattern in _MEANING_QUERIES:
        if (found := re.search(pattern, line)) and len(found[1].split()) <= 4:
            return None if found[1] in ("you", "that", "it", "this") else found[1]
    return None
