"""Writes a text out as it is read aloud: prices, times, dates, flight numbers and titles."""

import math
import re
import unicodedata
from collections.abc import Callable

Match = re.Match[str]

SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
ORDINALS |= {"eight": "eighth", "nine": "ninth", "twelve": "twelfth"}
MONTHS = (  # noqa: SIM905
    "January February March April May June July August September October November December"
).split()
MONEY = {
    "$": ("dollar", "dollars", "cent", "cents"),
    "£": ("pound", "pounds", "penny", "pence"),
    "€": ("euro", "euros", "cent", "cents"),
    "¥": ("yuan", "yuan", "fen", "fen"),
}
UNITS = {"kg": "kilo", "g": "gram", "mg": "milligram", "km": "kilometre", "cm": "centimetre"}
UNITS |= {"ml": "millilitre", "lb": "pound", "lbs": "pound", "min": "minute", "mins": "minute"}
UNITS |= {"GB": "gigabyte", "°C": "degree", "°F": "degree", "°": "degree"}
SHORT = {"Mr": "Mister", "Mrs": "Missus", "Ms": "Miz", "Dr": "Doctor", "Prof": "Professor"}
SHORT |= {"Ave": "Avenue", "Rd": "Road", "etc": "et cetera", "e.g": "for example"}
SIGNS = {"&": " and ", "%": " percent", "+": " plus ", "@": " at ", "=": " equals "}
JOINS = ("and", "but", "or", "so", "because", "if", "when", "which", "in", "at", "for", "with")
SHORT_PHRASE, LONG_PHRASE = 6, 10
"""Words. The first is never cut, and the second only at punctuation."""

NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)"
MONTH = rf"({'|'.join(MONTHS)})"
DAY = r"([12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?"
# The dot of "a.m." is kept where it also ends the sentence.
HALF_DAY = r"\s?([AaPp])\.?[Mm]\b(?:\.(?=,|\s+[a-z]))?"
LABEL = r"\b((?i:flight|room|extension|code|bus|train|order|ticket)(?: number)?(?: is)?) "


def cardinal(number: int) -> str:
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")
    size, name = next(scale for scale in SCALES if number >= scale[0])
    rest = f" {cardinal(number % size)}" if number % size else ""
    return f"{cardinal(number // size)} {name}{rest}"


def _ordinal(number: int) -> str:
    def last(word: Match) -> str:
        return ORDINALS.get(word[0]) or re.sub("y$", "ie", word[0]) + "th"

    return re.sub(r"[a-z]+$", last, cardinal(number))


def _digits(digits: str) -> str:
    return " ".join("oh" if digit == "0" else SMALL[int(digit)] for digit in digits)


def _number(written: str) -> str:
    whole, _, fraction = written.replace(",", "").partition(".")
    if len(whole) > 12 or (len(whole) > 1 and whole[0] == "0") or re.fullmatch(r"\d{7,}", written):
        words = _digits(whole)
    else:
        words = cardinal(int(whole))
    return f"{words} point {_digits(fraction)}" if fraction else words


def _pair(two: str) -> str:
    return _digits(two) if two[0] == "0" else cardinal(int(two))


def _year(year: str) -> str:
    if 2000 <= int(year) < 2010:
        return cardinal(int(year))
    return f"{_pair(year[:2])} {'hundred' if year[2:] == '00' else _pair(year[2:])}"


def _price(match: Match) -> str:
    sign, whole, change, scale = match.groups()
    one, many, coin, coins = MONEY[sign]
    if scale:
        return f"{_number(f'{whole}.{change or str()}')}{scale} {many}"
    amount = f"{_number(whole)} {one if whole == '1' else many}"
    cents = int((change or "0").ljust(2, "0"))
    if not cents:
        return amount
    small = f"{cardinal(cents)} {coin if cents == 1 else coins}"
    return small if whole == "0" else f"{amount} and {small}"


def _time(hour: str, minutes: str | None, half: str | None) -> str:
    words = [cardinal(int(hour))]
    if minutes and minutes != "00":
        words.append(_pair(minutes))
    elif not half:
        words.append("o'clock" if 0 < int(hour) <= 12 else "hundred")
    if half:
        words.append(f"{half.upper()}-M")
    return " ".join(words)


def _code(match: Match) -> str:
    """Letters one by one; "14C" and "B12" keep their number, "BA249" is all digits."""
    parts = re.findall(r"[A-Z]+|\d+", match[0])
    return " ".join(
        "-".join(part) if part.isalpha() else _digits(part) if len(part) > 2 else _number(part)
        for part in parts
    )


def _measure(match: Match) -> str:
    return f"{match[1]} {UNITS[match[2]]}{'' if match[1] == '1' else 's'}"


RULES: tuple[tuple[str, str | Callable[[Match], str]], ...] = (
    (r"[‘’]", "'"),
    (r"_{2,}", " blank "),
    (r"\b(Mrs?|Ms|Dr|Prof|Ave|Rd|etc|e\.g)\b(?:\.(?!$))?", lambda m: SHORT[m[1]]),
    (r"\b([A-Z][a-z]+) St\b", r"\1 Street"),
    (r"\bSt\.? (?=[A-Z])", "Saint "),
    (r"(?:\bNo\. ?|#)(?=\d)", "number "),
    (r"\b24/7\b", "twenty-four seven"),
    (r"\b1/2\b", "a half"),
    (r"(?<=\d)/(?=[a-z]{2})", " per "),
    (r"\(?\b\d{3,4}\)?[- ]\d{3,4}-\d{4}\b|\b\d{3}-\d{4}\b", lambda m: _telephone(m[0])),
    (r"(?<=\d) ?[-–] ?(?=[$£€¥]?\d)", " to "),
    (rf"([$£€¥]) ?({NUMBER})(?:\.(\d\d?)(?!\d))?( (?:thousand|million|billion))?", _price),
    (rf"\b(\d\d?)(?:[:.](\d\d))?{HALF_DAY}", lambda m: _time(m[1], m[2], m[3])),
    (r"\b(\d\d?):(\d\d)\b(?: o'clock)?", lambda m: _time(m[1], m[2], None)),
    (rf"\b(?:[Tt]he )?{DAY} (?:of )?{MONTH}\b", lambda m: f"the {_ordinal(int(m[1]))} of {m[2]}"),
    (rf"\b{MONTH} {DAY}\b", lambda m: f"{m[1]} {_ordinal(int(m[2]))}"),
    (r"\b(\d{1,9})(?:st|nd|rd|th)\b", lambda m: _ordinal(int(m[1]))),
    (rf"\b(\d[\d.,]*) ?({'|'.join(UNITS)})(?!\w)", _measure),
    (r"\b[A-Z]{2} \d{3,4}\b|\b(?=[A-Z\d]*[A-Z])(?=[A-Z]*\d)[A-Z\d]+\b", _code),
    (rf"{LABEL}(\d{{3,6}})\b", lambda m: f"{m[1]} {_digits(m[2])}"),
    (r"\b(?:1[5-9]|20)\d\d\b(?![.,]\d| [a-z]+s\b)", lambda m: _year(m[0])),
    (r"(?<![\w-])-(?=\d)", "minus "),
    (rf"{NUMBER}(?:\.\d+)?", lambda m: f" {_number(m[0])} "),
    (r"[&%+@=]", lambda m: SIGNS[m[0]]),
    (r"[—–()]| - ", ", "),
    # Piper reads other signs aloud by name, and takes "[[…]]" as phonemes.
    (r"[^A-Za-zÀ-ÖØ-öø-ž.,;:!?' -]", " "),
    (r"\s+(?=[.,;:!?-])|^[\s.,;:!?]+", ""),
    (r",+(?=[.,;:!?])", ""),
)


def _telephone(number: str) -> str:
    return ", ".join(map(_digits, re.findall(r"\d+", number)))


def spoken(text: str) -> str:
    """Only words and punctuation, or nothing if `text` has no English in it."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    for pattern, replacement in RULES:
        text = re.sub(pattern, replacement, text, flags=re.ASCII)
    return " ".join(text.split()) if re.search("[A-Za-z]", text) else ""


def phrases(text: str) -> list[str]:
    """Cuts a long text where a speaker would breathe. Short parts are ready sooner."""
    words = text.split()

    def awkwardness(cut: int) -> float:
        before, after = words[cut - 1], words[cut]
        if before[-1] in ".!?" and after[0].isupper() and before[:-1] not in (*SHORT, "St"):
            return -1
        if not 3 <= cut <= len(words) - 3:
            return math.inf
        off_centre = abs(cut / len(words) - 0.5)
        if before[-1] in ",;:" and after[0].isalpha():
            return off_centre
        joins = after in JOINS and not before[-1].isdigit()
        return 1 + off_centre if joins and len(words) > LONG_PHRASE else math.inf

    cut = min(range(1, len(words)), key=awkwardness, default=0)
    if len(words) <= SHORT_PHRASE or awkwardness(cut) == math.inf:
        return [" ".join(words)]
    return phrases(" ".join(words[:cut])) + phrases(" ".join(words[cut:]))


def spoken_words(text: str) -> list[str]:
    """The words as they sound, so that "Room 12." and "room twelve" compare equal."""
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)*", spoken(text).lower())
