"""Finds the figures in a line, and the kind of each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.agent.check.days import Day
from bot.agent.check.labels import KINDS_WITH_ROLES, label_after, label_before
from bot.agent.check.readings import Reading, readings_of
from bot.agent.check.units import KILOMETRES, MILES, UNIT, unit_of
from coach.records.units import Units

VALUE = r"\d{1,7}(?::[0-5]\d){1,2}|\d{1,7}(?:\.\d{1,6})?"
FIGURE = re.compile(
    rf"(?<![a-z\d:/])(?<!\d\.)(?P<sign>(?<!\w)[-+])?(?P<low>{VALUE})"
    rf"(?:(?P<joint> ?- ?| (?:to|bis|a|tot|and(?= \d+:)) )(?P<high>{VALUE}))?(?!\d)"
    rf"(?:\+?[ -]?(?:easy |more |extra |steady |total )?(?P<unit>{UNIT})(?![a-zа-я]))?"
    rf"(?:(?: ?/ ?| (?:per|a|pro|par|por|al|au) )(?P<per>{KILOMETRES}|{MILES})(?![a-z]))?"
    r"(?P<scale> ?(?:/|out of) ?(?:100|10|5)\b)?"
)


@dataclass(frozen=True, slots=True)
class Figure:
    text: str
    start: int
    end: int
    readings: tuple[Reading, ...]
    role: str = ""
    is_range: bool = False

    @property
    def kind(self) -> str:
        return self.readings[0].kind

    @property
    def kinds(self) -> list[str]:
        return [reading.kind for reading in self.readings]

    @property
    def is_clock(self) -> bool:
        """Written as on a clock, like `4:48` or `1:43:00`."""
        return ":" in self.text


def figures_in(line: str, days: Sequence[Day], units: Units) -> Iterator[Figure]:
    """A number that nothing explains is of the kind `number`."""
    for day in days:
        line = line[: day.start] + "_" * (day.end - day.start) + line[day.end :]
    for found in FIGURE.finditer(line):
        label, role = _label_for(found)
        readings = readings_of(found, label, units)
        if readings:
            role = role if readings[0].kind == label else ""
            is_range = bool(found["high"]) and not line.endswith("from ", 0, found.start())
            yield Figure(found[0], *found.span(), readings, role, is_range)


def _label_for(found: re.Match[str]) -> tuple[str, str]:
    """A figure with a unit needs a label only for its role."""
    if not found["unit"]:
        return label_after(found.string, found.end()) or label_before(found.string, *found.span())
    return (
        label_before(found.string, *found.span())
        if unit_of(found["unit"])[0] in KINDS_WITH_ROLES
        else ("", "")
    )
