"""Numbers as people type them: `70,5`, `1,500`, `three`, `6-8`."""

import re

from coach.language.vocabulary.found import Found, pattern
from coach.records.text import plain

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    "sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30,
    "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
}  # fmt: skip
_TENS = "|".join(word for word, value in NUMBER_WORDS.items() if value >= 20)
_ONES = "|".join(word for word, value in NUMBER_WORDS.items() if 1 <= value <= 9)

DIGITS = r"(?<![\d:])(?<!\d[.,])(?:\d{1,6}(?:[.,]\d{1,6})?|(?<!\w)\.\d{1,3})(?!\d)"
NUMBER = rf"(?:{DIGITS}|\b(?:(?:{_TENS})[ -](?:{_ONES})|{'|'.join(NUMBER_WORDS)})\b)"
TO = r"\s*(?:-|–|—|\bto\b|\bor\b)\s*"

_NUMBER = pattern(NUMBER)
_RANGE = pattern(rf"between\s+({NUMBER})\s+and\s+({NUMBER})|({NUMBER})(?:{TO}({NUMBER}))?")


def number_of(text: str) -> float:
    """The value of text that matched `NUMBER`. A comma before three digits groups thousands."""
    if not any(character.isdigit() for character in text):
        return float(sum(NUMBER_WORDS[word] for word in re.split(r"[ -]", plain(text).replace("ı", "i"))))
    grouped = re.fullmatch(r"[1-9]\d{0,2},\d{3}", text)
    return float(text.replace(",", "" if grouped else "."))


def find_numbers(text: str) -> list[Found[float]]:
    return [Found(number_of(match[0]), *match.span()) for match in _NUMBER.finditer(text)]


def find_number_range(text: str) -> Found[tuple[float, float]] | None:
    """`6-8`, `3 or 4`, `between 6 and 8`; a single number is both ends."""
    match = _RANGE.search(text)
    if not match:
        return None
    ends = [number_of(end) for end in match.groups() if end]
    return Found((min(ends), max(ends)), *match.span())
