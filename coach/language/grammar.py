"""Matches a whole sentence against hassil templates whose slots are read by the vocabulary.

A template has `(one|other)`, `[optional]`, `<rule>` and `{slot}`. `{day:to}` is a day under the name `to`.
A slot is one of `FINDERS`, a rule's name, or `{words}`, which takes any words. Text is matched as `tidy`
leaves it.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from coach.language import vocabulary
from coach.language.sports import sport_mentions
from coach.language.vocabulary import Found, Lean
from coach.records.base import CoachError
from coach.records.text import folded

if TYPE_CHECKING:
    from hassil import Intents

# Templates with `{words}` cost more than the length, and a longer text is no single plain sentence.
LONGEST_SENTENCE = 300
MOST_DAYS = 4

_PUNCTUATION = re.compile(r"[^\w\s:.,/@-]|_|[:.,](?!\d)|(?<!\d)[:,]|(?<!\w)-|-(?!\w)")
_DASH = re.compile(r"(?<=\w)(?:[–—]| [-–—] (?=\d\d?(?:st|nd|rd|th)? [a-z]{3}))")
_POSSESSIVE = re.compile(r"(?:(?<=[a-z]day)|(?<=morrow)|(?<=night)|(?<=ning))s\b")


@dataclass(frozen=True)
class Slot:
    text: str
    value: Any


@dataclass(frozen=True)
class Match:
    name: str
    slots: dict[str, Slot]


def tidy(text: str) -> str:
    """In lower case, without accents, apostrophes, emoji, or punctuation other than inside a figure."""
    return " ".join(_PUNCTUATION.sub(" ", _DASH.sub("-", folded(text))).split())


def _days(text: str, today: date, lean: Lean) -> list[Found[date]]:
    """The `s` of `fridays` is left out, so `{day}s run` is Friday's and `{day}` is never every Friday."""
    text, found = _POSSESSIVE.sub(" ", text), list[Found[date]]()
    while len(found) < MOST_DAYS and (day := vocabulary.find_date(text, today, lean)):
        found.append(day)
        text = text[: day.start] + "~" * (day.end - day.start) + text[day.end :]
    return sorted(found, key=lambda day: day.start)


FINDERS: dict[str, Callable[[str, date], Iterable[Found[Any] | None]]] = {
    "day": lambda text, today: _days(text, today, "future"),
    "past_day": lambda text, today: _days(text, today, "past"),
    "days": lambda text, today: [vocabulary.find_date_range(text, today)],
    "weekdays": lambda text, _: vocabulary.find_weekday_lists(text),
    "distance": lambda text, _: vocabulary.find_distances(text),
    "duration": lambda text, _: vocabulary.find_durations(text),
    "pace": lambda text, _: [vocabulary.find_pace(text)],
    "clock": lambda text, _: [vocabulary.find_clock_time(text)],
    "weight": lambda text, _: [vocabulary.find_weight(text)],
    "number": lambda text, _: vocabulary.find_numbers(text),
    "sport": lambda text, _: [Found(*mention) for mention in sport_mentions(text)],
}
"""The values: a date, a `DateRange`, weekdays, km, seconds, a `Pace`, a time, kg, a float and a `Kind`."""


# The templates, and then each button, ask the same of one message.
@lru_cache(maxsize=64)
def slots_in(words: str, kind: str, today: date) -> tuple[Slot, ...]:
    """Each value of one kind in tidy words, from left to right. A date that is unclear is none."""
    try:
        found = list(FINDERS[kind](words, today))
    except CoachError:
        return ()
    return tuple(Slot(words[each.start : each.end].strip(), each.value) for each in found if each)


class Grammar:
    """Named lists of templates. They are parsed on first use, and any thread may match against them.

    `skip_words` may stand anywhere in a sentence without being in its template.
    """

    def __init__(
        self,
        templates: Mapping[str, Sequence[str]],
        rules: Mapping[str, str] | None = None,
        skip_words: Sequence[str] = (),
    ) -> None:
        self._templates, self._rules, self._skip_words = templates, dict(rules or {}), list(skip_words)

    def matches(self, text: str, today: date) -> Iterator[Match]:
        """Each way in which a template fits all of the text, in the order of the templates.

        Punctuation is ignored, so a question fits as a statement does.
        """
        from hassil import SlotList, TextSlotList, recognize_all

        if len(text) > LONGEST_SENTENCE or not (words := tidy(text)):
            return
        lists: dict[str, SlotList] = {
            kind: TextSlotList.from_tuples(
                ((slot.text, slot) for slot in slots_in(words, kind, today)), allow_template=False
            )
            for kind in self._kinds
        }
        for result in recognize_all(words, self._intents, slot_lists=lists):
            slots = {
                name: each.value
                if isinstance(each.value, Slot)
                else Slot(each.text.strip(), each.text.strip())
                for name, each in result.entities.items()
            }
            yield Match(result.intent.name, slots)

    def match(self, text: str, today: date) -> Match | None:
        return next(self.matches(text, today), None)

    @cached_property
    def _kinds(self) -> set[str]:
        written = [*self._rules.values(), *(each for group in self._templates.values() for each in group)]
        return set(re.findall(r"\{(\w+)", " ".join(written))) & FINDERS.keys()

    @cached_property
    def _intents(self) -> "Intents":
        from hassil import Intents

        intents = {name: {"data": [{"sentences": list(group)}]} for name, group in self._templates.items()}
        captured: dict[str, Any] = {name: {"values": [{"in": f"<{name}>"}]} for name in self._rules}
        return Intents.from_dict(
            {
                "language": "en",
                "intents": intents,
                "lists": captured | {"words": {"wildcard": True}},
                "expansion_rules": self._rules,
                "skip_words": self._skip_words,
            }
        )
