"""What scoring needs beyond the profile: thresholds by date, and what each sport works."""

import datetime as dt
from typing import Literal, get_args

from pydantic import Field

from coach.records.base import Record

DatedName = Literal["ftp", "lthr", "weight_kg", "vdot"]
DATED_NAMES: tuple[DatedName, ...] = get_args(DatedName)
BodyFocus = Literal["whole_body", "upper_body", "legs"]


class DatedValue(Record):
    """In force from `date` until the next one. No value means that the athlete withdrew it."""

    date: dt.date
    value: float | None = Field(None, gt=0)
    estimated: bool = False


class TrainingHistory(Record):
    thresholds: dict[DatedName, tuple[DatedValue, ...]] = Field(default_factory=dict)
    body_focus: dict[str, BodyFocus] = Field(default_factory=dict, description="By sport, as answered.")
    hidden_days: tuple[dt.date, ...] = Field((), description="Days with training that a service withheld.")
    zones_digest: str | None = Field(None, description="Of the zones that the plan's targets were set from.")
