"""A pace, power or heart rate with its unit must be in the evidence, or inside a range that is."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from bot.agent.verifier.evidence import Evidence
from coach.records.units import KM_PER_MILE

_CLOCK = r"\d{1,2}[:'′’.,]\d\d(?:''|[\"″”])?"
_AMOUNT = r"\d{1,2},\d{3}|\d{1,4}(?:[.,]\d\d?)?"
_PER = r"(?:(?:min\w{0,5}\.?)? ?(?:/|per |pro |por |par |al |a ) ?)"
_NUMBER = re.compile(rf"(?<![\d:])(?:\d{{1,2}}:\d\d|{_AMOUNT})(?![\d:])")
_TO = r" ?(?:[-‐–—−~〜]|to) ?"
# The app writes "Max HR 186" with no unit.
_LABELLED_HR = re.compile(r"(?<=HR )(\d{2,3})\b")
# The lowest and highest zones have one limit, and are taken to reach this far from it.
_OPEN_ZONE = re.compile(r"(?<=: )(under|over) (\d+)(?= W| bpm)")
REACH = {"under": 0.6, "over": 1.15}


@dataclass(frozen=True)
class Unit:
    kind: str
    number: str
    symbol: str
    least: float
    """A smaller amount is a difference, as in "5 bpm higher"."""
    scale: float = 1

    def value_of(self, number: str) -> float:
        if self.kind == "pace":
            minutes, seconds = re.findall(r"\d+", number)
            return int(minutes) * 60 + int(seconds)
        return float(re.sub(r",(?=\d{3})", "", number).replace(",", "."))


UNITS = (
    Unit("pace", _CLOCK, rf"(?i:{_PER}(?:km|k|kilom\w+|км))(?![a-z])", 60),
    Unit("pace", _CLOCK, rf"(?i:{_PER}(?:mi|miles?|meile|milla))(?![a-z])", 60, 1 / KM_PER_MILE),
    Unit("power", _AMOUNT, r"(?:W|(?<=\d)w|(?i:watts?|вт))(?![A-Za-z′']|/kg| ?(?:per|/) k)", 50),
    Unit("heart rate", _AMOUNT, r"(?i:bpm|lpm|уд/мин|beats (?:per|a) minute)", 30),
)


@dataclass(frozen=True)
class Figure:
    """One value or a range. A pace is in s/km."""

    kind: str
    low: float
    high: float
    text: str = ""

    def holds(self, value: float) -> bool:
        # Rounding, and for a pace the conversion between miles and kilometres.
        return self.low - 0.9 <= value <= self.high + 0.9


def unfounded_figures(draft: str, evidence: Evidence) -> list[str]:
    """The figures of the draft, as it writes them, that the evidence does not have."""
    figures = list(_figures_in(draft))
    if not figures:
        return []
    written = _LABELLED_HR.sub(r"\1 bpm", evidence.from_the_app)
    written = _OPEN_ZONE.sub(lambda zone: f"{zone[2]}-{int(zone[2]) * REACH[zone[1]]:.0f}", written)
    said = evidence.from_the_athlete
    known = [*_figures_in(written), *_figures_in(said), *_with_any_unit(said)]

    def is_known(kind: str, value: float) -> bool:
        return any(each.kind == kind and each.holds(value) for each in known)

    unfounded = (one for one in figures if not (is_known(one.kind, one.low) and is_known(one.kind, one.high)))
    return list(dict.fromkeys(one.text for one in unfounded))


def _figures_in(text: str) -> Iterator[Figure]:
    signs = unicodedata.normalize("NFKC", text)
    plain = re.sub(r"[^\S\n]+", " ", re.sub(r"[*_`\u200b-\u200d\u2060]", "", signs))
    for unit in UNITS:
        pattern = rf"(?<![\d:])(?:({unit.number}){_TO})?({unit.number})[ -]?{unit.symbol}"
        for match in re.finditer(pattern, plain):
            last = unit.value_of(match[2])
            first = unit.value_of(match[1]) if match[1] else last
            # "Week 3 - 250 W" is no range.
            low, high = sorted((first if first >= unit.least else last, last))
            if low >= unit.least:
                yield Figure(unit.kind, low * unit.scale, high * unit.scale, match[0])


def _with_any_unit(said: str) -> Iterator[Figure]:
    """People leave out units: "ftp is 250", "ran 8:30 pace"."""
    for number in _NUMBER.findall(said):
        for unit in UNITS:
            if re.fullmatch(unit.number, number):
                value = unit.value_of(number) * unit.scale
                yield Figure(unit.kind, value, value)
