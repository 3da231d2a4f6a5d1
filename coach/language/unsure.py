"""Nothing is stored on a partial reading: the error that asks, and the numbers that found no role."""

import re
from collections.abc import Callable

from coach.language import vocabulary
from coach.language.vocabulary import Found
from coach.records.base import CoachError

MOST_NUMBERS = 30
# `my 2nd`, `z2`, a year, `the one in May` and the start of a range are no amounts of their own.
_NO_AMOUNT = re.compile(r"(?i)(?<=[a-z])\d|\d+(?:st|nd|rd|th)\b|(?:19|20)\d\d\b|one\b|\d\d? ?(?:-|to) ?\d")


class UnsureError(CoachError):
    """Words that were read only in part.

    `offer` is the answer that a yes stands for. `details` are words that complete another answer.
    """

    def __init__(self, why: str, offer: str | None = None, details: str = "") -> None:
        super().__init__(f'{why} If that will do, send "{offer}".' if offer else why)
        self.why, self.offer, self.details = why, offer, details


def amounts_in(text: str) -> list[Found[float]]:
    return [each for each in vocabulary.find_numbers(text) if not _NO_AMOUNT.match(text, each.start)]


def stray_numbers(text: str, meaning: object, read: Callable[[str], object]) -> list[Found[float]]:
    """The numbers that could be anything, large or small, while `read` still gives `meaning`."""

    def is_the_same(number: Found[float], other: str) -> bool:
        try:
            return read(text[: number.start] + other + text[number.end :]) == meaning
        except CoachError:
            return False

    numbers = amounts_in(text)
    if len(numbers) > MOST_NUMBERS:
        raise CoachError("That is more numbers than I can place at once. Send it in parts.")
    return [number for number in numbers if is_the_same(number, "0") and is_the_same(number, "98")]


def typed(text: str, numbers: list[Found[float]]) -> str:
    """The first few as they were written, with any unit that is joined on."""
    return ", ".join(text[each.start :].split()[0].strip(",.;!?()") for each in numbers[:3])
