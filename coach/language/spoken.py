"""Rewrites dictated amounts as they would be typed: `five and a half miles` as `5.5 miles`."""

import re
from collections.abc import Callable

from coach.language.vocabulary.numbers import NUMBER_WORDS


def _words(lowest: int, highest: int) -> str:
    return "|".join(word for word, value in NUMBER_WORDS.items() if lowest <= value <= highest)


_DIGIT = rf"(?:oh|{_words(0, 9)})\b"
_TWO_DIGITS = rf"(?:(?:{_words(20, 90)})(?:[ -](?:{_words(1, 9)}))?|{_words(10, 19)})\b"
_UNDER_100 = rf"(?:{_TWO_DIGITS}|(?:{_words(0, 9)})\b)"
_UNDER_1000 = rf"(?:(?:a|{_UNDER_100})[ -]hundred(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_WHOLE = rf"(?:(?:a|{_UNDER_100}) thousand(?:(?: and)? {_UNDER_1000})?|{_UNDER_1000})"
# The seconds of `twenty-four thirty` and `five oh five`.
_SECOND_PART = rf"(?:{_TWO_DIGITS}|oh {_DIGIT})"
_FIGURE = r"(?<![\d.,:/])\d{1,4}"
_LENGTH = r"(?:k|kms?|kays?|kilomet(?:er|re)s?|miles?)\b"
_UNIT = rf"(?:{_LENGTH}|(?:met(?:er|re)s?|yards?|feet|hours?|hrs?|min(?:ute)?s?|sec(?:ond)?s?|bpm)\b)"
_HEART_RATE = r"\b(?:heart rate|hr)(?: of| was)? "
_CLAUSE_ENDS = r"(?=\s*$|[,.;!](?:\s|$)| (?:today|yesterday|this|on|at|felt)\b)"
_FRACTIONS = {
    "a half": 0.5, "1/2": 0.5, "½": 0.5,
    "a quarter": 0.25, "1/4": 0.25, "¼": 0.25,
    "three quarters": 0.75, "3/4": 0.75, "¾": 0.75,
}  # fmt: skip
_PAST_THE_HOUR = {"quarter past": 15, "half past": 30, "quarter to": 45}
_FRACTION = "|".join(_FRACTIONS).replace(" ", "[ -]")


def _value(words: str) -> int:
    total = 0
    for word in re.split(r"[ -]", words.lower()):
        if word in ("hundred", "thousand"):
            last = total % 1000
            total += (last or 1) * (100 if word == "hundred" else 1000) - last
        else:
            total += int(word) if word.isdecimal() else NUMBER_WORDS.get(word, 0)
    return total


def _decimals(words: str) -> str:
    return "".join(str(_value(part)) for part in re.findall(rf"(?i){_TWO_DIGITS}|\w+", words))


def _mixed(whole: str, fraction: str) -> str:
    return f"{(int(whole) if whole.isdecimal() else 1) + _FRACTIONS[fraction.lower().replace('-', ' ')]:g}"


# In order. A number in words is left alone unless a unit or a name shows that it is an amount.
_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r",? ?\b(?:um+|uh+|erm?)\b,?", ""),
    (r"^\s*(?:(?:okay|ok|so|well|right|alright|(?:hey|hi)(?: coach)?), )+", ""),
    (
        rf"\b({_WHOLE}|\d{{1,4}}) point ({_TWO_DIGITS}|{_DIGIT}(?: {_DIGIT})?|\d\d?\b)"
        rf"(?=[ -]{_UNIT}| in\b|{_CLAUSE_ENDS})",
        lambda m: f"{_value(m[1])}.{_decimals(m[2])}",
    ),
    (rf"({_HEART_RATE})one ({_SECOND_PART})", lambda m: f"{m[1]}{100 + _value(m[2])}"),
    (
        rf"\b(in|took|at|pace(?: of| was)?) ({_UNDER_100})[ -]({_SECOND_PART})"
        rf"(?![ -](?:{_UNIT}|{_DIGIT}))",
        lambda m: f"{m[1]} {_value(m[2])}:{_value(m[3]):02}",
    ),
    (
        rf"\b{_WHOLE}(?=[ -](?:and[ -](?:{_FRACTION})[ -])?{_UNIT}| out of (?:ten|10)\b)",
        lambda m: str(_value(m[0])),
    ),
    (r"(?<=\d out of )ten\b", "10"),
    (
        rf"\b(quarter past|half past|quarter to) ({_words(2, 12)}|[2-9]|1[0-2])\b",
        lambda m: f"{_value(m[2]) - m[1].lower().endswith('to')}:{_PAST_THE_HOUR[m[1].lower()]}",
    ),
    (
        rf"({_HEART_RATE}|\b(?:effort|rpe)(?: of| was)? )({_WHOLE})(?! of\b)",
        lambda m: f"{m[1]}{_value(m[2])}",
    ),
    (r"(?<=\d),? ?(?:kays?\b|k(?= in\b))", "k"),
    (r"\b(?:three|3)[ -]quarters of an hour\b", "45 min"),
    (r"\b(?:a )?quarter of an hour\b", "15 min"),
    (r"\bhalf a (mile|kilomet(?:er|re))\b", r"0.5 \1"),
    (
        r"\b(a quarter|three[ -]quarters) of a (mile|kilomet(?:er|re))\b",
        lambda m: f"{_mixed('0', m[1])} {m[2]}",
    ),
    (
        r"\b(?:in|at) (\d\d?)[ -]min(?:ute)?s?(?: (?:a|per) (mile|k(?:m|ilomet(?:er|re))?)| (mile)s)\b",
        lambda m: f"at {m[1]}:00/{'km' if (m[2] or m[3])[0] in 'kK' else 'mi'}",
    ),
    (
        rf"({_FIGURE})(?:[ -]and[ -]| ?(?=[½¼¾])| (?=\d/))({_FRACTION})[ -]?(?={_UNIT})",
        lambda m: f"{_mixed(m[1], m[2])} ",
    ),
    (
        rf"({_FIGURE}|\ban?) (miles?|kilomet(?:er|re)s?|hours?) and ({_FRACTION})(?! (?:marathon|{_UNIT}))",
        lambda m: f"{_mixed(m[1], m[3])} {m[2]}",
    ),
    (
        rf"({_FIGURE}|(?<!half )\ban) hours?(?:,? and|,(?= \d\d? min))? (\d\d?|{_UNDER_100})"
        rf"(?: min(?:ute)?s?\b|{_CLAUSE_ENDS})",
        lambda m: f"{_value(m[1]) or 1} h {_value(m[2])} min",
    ),
    (
        rf"(?<=\d) min(?:ute)?s?(?:,(?= \d\d? sec)|,? and)? (\d\d?|{_UNDER_100})"
        rf"(?: sec(?:ond)?s?\b(?! (?:each|rest|rec|fast|slow))|(?<!\d){_CLAUSE_ENDS})",
        lambda m: f" min {_value(m[1])} s",
    ),
    (r"\bin (?:about|around|roughly) (?=\d\S* ?(?:h|min))", "in "),
    # `in 49-30` is a time, but `in 30-35` a range.
    (
        rf"\bin (\d\d)([ -])([0-5]\d){_CLAUSE_ENDS}",
        lambda m: f"in {m[1]}:{m[3]}" if m[2] == " " or m[3] <= m[1] else m[0],
    ),
)


def in_figures(text: str) -> str:
    """Also drops the sounds of hesitation."""
    for said, typed in _REWRITES:
        text = re.sub(said, typed, text, flags=re.IGNORECASE | re.ASCII)
    return text.strip()
