"""Arithmetic on paces, speeds, times and thresholds, so that a model need do none."""

import re
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.language import vocabulary
from coach.language.sports import sport_named
from coach.ops import EVERYWHERE, operation
from coach.records.base import CoachError, Record
from coach.records.units import KM_PER_MILE, Units, km_per_unit
from coach.training.log_limits import is_too_fast

Measure = Literal["time", "pace", "distance", "power", "heart rate", "number"]
KM_PER = {"km": 1, "k": 1, "mi": KM_PER_MILE, "mile": KM_PER_MILE, "100m": 0.1, "500m": 0.5, "100yd": 0.09144}
SYMBOLS: dict[str, Measure] = {"w": "power", "bpm": "heart rate", "": "number"}
THRESHOLDS: dict[str, tuple[str, Measure]] = {
    "ftp": ("ftp", "power"),
    "maxhr": ("max_hr", "heart rate"),
    "thresholdhr": ("lthr", "heart rate"),
}
_PACE = re.compile(rf"(\d{{1,2}}):([0-5]\d)(?:min)?(?:/|per)?({'|'.join(KM_PER)})?")
_SPEED = re.compile(r"(\d+(?:\.\d+)?)(km/h|kmh|kph|mph)?")
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d)")
_NUMBER = re.compile(r"([-+]?\d+(?:\.\d+)?)(w|bpm|)")


class PaceQuestion(Record):
    distance: str | None = Field(None, max_length=40, description="`10k`, `5 miles`, `half marathon`.")
    time: str | None = Field(None, max_length=40, description="`1:45:00`, `40 min`.")
    pace: str | None = Field(None, max_length=40, description="`5:10/km`, `8:00/mi`, `1:50/100m`.")
    speed: str | None = Field(None, max_length=40, description="`30 km/h`, `18 mph`, in place of pace.")
    sport: str | None = Field(None, max_length=60)


class PaceAnswer(Record):
    distance_km: float
    time_s: float
    sport: str | None = None

    @property
    def pace_s_per_km(self) -> float:
        return self.time_s / self.distance_km


@operation("read", EVERYWHERE)
def work_out_pace(context: Context, question: PaceQuestion) -> PaceAnswer:
    """Work out distance, time, or pace and speed from the other two

    Arithmetic only, for any sport. For what the athlete can run, use predict.
    """
    km = _distance_km(question.distance) if question.distance else None
    seconds = _time_s(question.time, km) if question.time else None
    by_speed = _pace_at(question.speed, context.units) if question.speed else None
    pace = _pace_s_per_km(question.pace, context.units) if question.pace else by_speed
    if pace and km is None:
        km = seconds / pace if seconds else km_per_unit(context.units)
        seconds = km * pace
    elif pace and km and seconds is None:
        seconds = km * pace
    elif pace:
        km = None
    if not (km and seconds):
        raise CoachError("Give two of distance, time, and pace or speed, neither of them zero.")
    sport = sport_named(question.sport).sport if question.sport else None
    if is_too_fast(sport or "", seconds / 60, km):
        raise CoachError("Nobody is that fast. Check the figures and the sport.")
    if sport is None and is_too_fast("running", seconds / 60, km):
        sport = "cycling"
    return PaceAnswer(distance_km=km, time_s=seconds, sport=sport)


class Calculation(Record):
    operation: Literal["difference", "sum", "percent_of", "as_percent"] = Field(
        description="percent_of: `percent` of `first`. as_percent: `first` as a share of `second`."
    )
    first: str = Field(
        max_length=40,
        description="`1:45:00`, `47:00` (min:s), `5:10/km`, `12 km`, `250 W`, `150 bpm`, `FTP`, `max HR`.",
    )
    second: str | None = Field(None, max_length=40)
    percent: float | None = Field(None, gt=0, le=200)


class Amount(Record):
    """A time is in seconds, a pace in s/km and a distance in km."""

    measure: Measure
    value: float


class Calculated(Record):
    asked: Calculation
    first: Amount
    second: Amount | None = None
    result: Amount


@operation("read", EVERYWHERE)
def calculate(context: Context, asked: Calculation) -> Calculated:
    """Compare or add two amounts, or take a share, such as 90% of FTP"""
    first = _amount(context, asked.first)
    if asked.operation == "percent_of":
        if asked.percent is None:
            raise CoachError("Give `percent`.")
        return Calculated(
            asked=asked, first=first, result=first.replace(value=first.value * asked.percent / 100)
        )
    second = _amount(context, asked.second) if asked.second else None
    if second is None or second.measure != first.measure:
        raise CoachError("Give `first` and `second` as amounts of the same kind, each with its unit.")
    if asked.operation != "as_percent":
        result = first.replace(
            value=first.value + (second.value if asked.operation == "sum" else -second.value)
        )
    elif second.value:
        result = Amount(measure="number", value=100 * first.value / second.value)
    else:
        raise CoachError("Nothing is a share of zero.")
    return Calculated(asked=asked, first=first, second=second, result=result)


def _amount(context: Context, words: str) -> Amount:
    text = _compact(words)
    if text in THRESHOLDS:
        name, measure = THRESHOLDS[text]
        if (value := getattr(history_of(context).thresholds, name)) is None:
            raise CoachError(f"The athlete's {words} is not known. They can add it in /profile.")
        return Amount(measure=measure, value=value)
    if clock := _CLOCK.fullmatch(text):
        return Amount(measure="time", value=int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3]))
    if _PACE.fullmatch(text):
        return Amount(measure="pace", value=_pace_s_per_km(words, context.units))
    if number := _NUMBER.fullmatch(text):
        return Amount(measure=SYMBOLS[number[2]], value=float(number[1]))
    kinds: dict[Measure, vocabulary.Found[float] | None] = {
        "time": vocabulary.find_duration(words),
        "distance": vocabulary.find_distance(words),
    }
    for kind, found in kinds.items():
        if found and not vocabulary.without(words, found).strip():
            return Amount(measure=kind, value=found.value)
    raise CoachError("Give each amount as a time, pace, distance, power, heart rate or plain number.")


def _compact(words: str) -> str:
    return "".join(words.lower().split())


def _distance_km(words: str) -> float:
    if found := vocabulary.find_distance(words):
        return found.value
    raise CoachError("Give the distance with its unit, such as 10 km.")


def _time_s(words: str, km: float | None) -> float:
    # With seconds it can be read only one way, whatever the sport.
    if (clock := _CLOCK.fullmatch(_compact(words))) and clock[1]:
        return int(clock[1]) * 3600 + int(clock[2]) * 60 + int(clock[3])
    if found := vocabulary.find_race_time(words, km) if km else vocabulary.find_duration(words):
        return found.value
    raise CoachError("Give the time as 1:45:00 or 40 min.")


def _pace_s_per_km(words: str, units: Units) -> float:
    match = _PACE.fullmatch(_compact(words))
    if match is None:
        raise CoachError("Give the pace as 5:10/km, 8:00/mi or 1:50/100m.")
    return (int(match[1]) * 60 + int(match[2])) / (KM_PER[match[3]] if match[3] else km_per_unit(units))


def _pace_at(speed: str, units: Units) -> float:
    match = _SPEED.fullmatch(_compact(speed))
    if match is None or not float(match[1]):
        raise CoachError("Give the speed as 30 km/h or 18 mph.")
    km = KM_PER_MILE if match[2] == "mph" else 1 if match[2] else km_per_unit(units)
    return 3600 / (float(match[1]) * km)
