"""Label-preserving perturbations of training text."""

import random
import re
from dataclasses import replace

from bench.classifier.datasets import Example

_SURNAMES = """Wang Li Zhang Liu Chen Yang Huang Zhao Wu Zhou Xu Sun Ma Zhu Hu Guo He Lin Gao Luo
Zheng Liang Xie Song Tang Han Feng Deng Cao Peng Zeng Xiao Tian Dong Pan Yuan Cai Jiang Yu Du Ye Qiu
Ouyang Smith Brown Green Miller Kim Park Tanaka Garcia Singh Novak Baker Young O'Brien Nguyen"""
_GIVEN_NAMES = """Ming Wei Fang Jing Lei Xiaoyu Zihan Haoran Yuxuan Xinyi Jiahui Zixuan Yiming Ting
Qiang Mei Lan Jun Hua Tingting Siqi Ruoxi Anna Tom Lily Rose Bill Mark Grace Jack Emma Leo Sunny Amy
Peter Lucy Kevin Coco Sofia Omar Yuki Priya David Helen Frank Joy Candy Oliver Maria Ivan Daisy"""
_NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February April June July August September October November December"
_WORD_CLASSES = [words.split() for words in (_NUMBER_WORDS, _WEEKDAYS, _MONTHS)]
_CLASS_BY_WORD = {word.lower(): words for words in _WORD_CLASSES for word in words}
_FILLERS = ("um", "uh", "well,", "oh", "er,", "hmm...", "so", "emm", "actually", "and", "嗯")
_PUNCTUATION = re.compile(r"[.,!?;。，！？]+(?=\s|$)|[。，！？]")
_FUNCTION_WORD = re.compile(r"\b(?:a|an|the|is|am|are|to) ")
_QUESTION_START = re.compile(
    r"(what|how|where|when|why|who|which|can|could|may|do|does|is|are|will|would)\b", re.IGNORECASE
)


def add_final_punctuation(text: str, rng: random.Random) -> str:
    """Ends `text` with "." or "?" if it has no final punctuation. Some questions get "."."""
    if not text[-1:].isalnum():
        return text
    return text + ("?" if _QUESTION_START.match(text) and rng.random() < 0.85 else ".")


def add_typo(text: str, rng: random.Random) -> str:
    """Deletes, doubles, replaces or transposes one letter of a word of four or more letters."""
    words = list(re.finditer(r"[A-Za-z]{4,}", text))
    if not words:
        return text
    word = rng.choice(words)
    index = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = text[index], text[index + 1]
    pair = rng.choice((second, first * 2 + second, second + first, rng.choice("aeiou") + second))
    return text[:index] + pair + text[index + 2 :]


def swap_values(text: str, rng: random.Random) -> str:
    """Replaces each number, weekday and month with a random one of the same form."""

    def swap_word(match: re.Match[str]) -> str:
        return rng.choice(_CLASS_BY_WORD.get(match[0].lower(), [match[0]]))

    text = re.sub(r"(?<![:\d])[2-9]", lambda _: str(rng.randint(2, 9)), text)
    return re.sub(r"[A-Za-z]+", swap_word, text)


def generate_name(original: str, rng: random.Random) -> str:
    """Returns a name with the form of `original`: spelled out, one word or two."""
    surname, given_name = rng.choice(_SURNAMES.split()), rng.choice(_GIVEN_NAMES.split())
    if re.match(r"\w[-. ]+\w[-. ]", original):
        separator = rng.choice(("-", " ", ".", ". ", ", "))
        return separator.join(surname.upper()) + ("." if "." in separator else "")
    if " " in original:
        return rng.choice((f"{surname} {given_name}", f"{given_name} {surname}"))
    return rng.choice((surname, given_name))


def perturb_text(text: str, rng: random.Random) -> str:
    """Imitates careless typing and speech recognition."""
    original = text
    if rng.random() < 0.12:
        text = add_typo(text, rng)
    if rng.random() < 0.08:
        text = _FUNCTION_WORD.sub("", text, count=1)
    if rng.random() < 0.1:
        text = text.replace("'", "")
    draw = rng.random()
    if draw < 0.3:
        text = _PUNCTUATION.sub("", text)
    elif draw < 0.6 and text[-1:].isalnum():
        text += rng.choice("...!") if text[-1].isascii() else "。"
    if rng.random() < 0.05:
        text = f"{rng.choice(_FILLERS)} {text}"
    return text if text.strip() else original


def perturb_goal_example(example: Example, rng: random.Random) -> Example:
    """Perturbs the utterance and moves the value span with it."""
    title, question, text = example.texts
    start, end = example.span or (len(text), len(text))
    before, value, after = text[:start], text[start:end], text[end:]
    is_repeated = bool(value) and value.lower() in f"{title} {question} {before} {after}".lower()
    if value and not is_repeated and rng.random() < 0.4:
        is_name = re.search(r"\byour (\w+ )?name\b", title, re.IGNORECASE)
        value = generate_name(value, rng) if is_name else swap_values(value, rng)
    if rng.random() < 0.12:
        before, after = add_typo(before, rng), add_typo(after, rng)
    if rng.random() < 0.04:
        value = add_typo(value, rng)
    if rng.random() < 0.08:
        before = _FUNCTION_WORD.sub("", before, count=1)
    draw = rng.random()
    if draw < 0.3:
        before, after = _PUNCTUATION.sub("", before), _PUNCTUATION.sub("", after)
    elif draw < 0.65 and (before + value + after)[-1:].isalnum():
        is_question = re.search(
            r"\b(what|how|where|when|why|who|which|can|do|is|are)\b", text.lower()
        )
        after += "" if is_question else rng.choice("...!")
    if rng.random() < 0.05:
        before = f"{rng.choice(_FILLERS)} {before}"
    span = (len(before), len(before) + len(value)) if value else None
    return replace(example, texts=(title, question, before + value + after), span=span)
