"""Paces, zones and the arithmetic of pace."""

import re

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.language import vocabulary
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.records.base import CoachError, Record
from coach.records.units import KM_PER_MILE, Units, km_per_unit
from coach.records.zones import Zones
from coach.training.thresholds import target_zones

_PACE = re.compile(r"(\d{1,2}):([0-5]\d)\s*(?:min)?\s*(?:/|per)?\s*(km|k|mi|mile)?", re.IGNORECASE)


@operation("read", EVERYWHERE)
def zones(context: Context, _: NoArguments) -> Zones:
    """Your training paces, power zones and heart-rate zones"""
    return target_zones(context.profile, history_of(context).zones_with(context.profile))


class PaceQuestion(Record):
    distance: str | None = Field(None, max_length=40, description="`10k`, `5 miles`, `half marathon`.")
    time: str | None = Field(None, max_length=40, description="`1:45:00`, `40 min`.")
    pace: str | None = Field(None, max_length=40, description="`5:10/km`, `8:00/mi`.")


class PaceAnswer(Record):
    distance_km: float
    time_s: float
    pace_s_per_km: float


@operation("read", EVERYWHERE)
def work_out_pace(context: Context, question: PaceQuestion) -> PaceAnswer:
    """Work out distance, time or pace from the other two

    Arithmetic only. For what the athlete can run, use predict.
    """
    km = _distance_km(question.distance) if question.distance else None
    seconds = _time_s(question.time, km) if question.time else None
    pace = _pace_s_per_km(question.pace, context.profile_or_default.units) if question.pace else None
    if km and seconds and not pace:
        return PaceAnswer(distance_km=km, time_s=seconds, pace_s_per_km=seconds / km)
    if km and pace and not seconds:
        return PaceAnswer(distance_km=km, time_s=km * pace, pace_s_per_km=pace)
    if seconds and pace and not km:
        return PaceAnswer(distance_km=seconds / pace, time_s=seconds, pace_s_per_km=pace)
    raise CoachError("Give exactly two of distance, time and pace, neither of them zero.")


def _distance_km(words: str) -> float:
    if found := vocabulary.find_distance(words):
        return found.value
    raise CoachError("Give the distance with its unit, such as 10 km.")


def _time_s(words: str, km: float | None) -> float:
    if found := vocabulary.find_race_time(words, km) if km else vocabulary.find_duration(words):
        return found.value
    raise CoachError("Give the time as 1:45:00 or 40 min.")


def _pace_s_per_km(words: str, units: Units) -> float:
    match = _PACE.fullmatch(words.strip())
    if match is None:
        raise CoachError("Give the pace as 5:10/km or 8:00/mi.")
    seconds, unit = int(match[1]) * 60 + int(match[2]), (match[3] or "").lower()
    if not unit:
        return seconds / km_per_unit(units)
    return seconds / KM_PER_MILE if unit.startswith("m") else seconds
