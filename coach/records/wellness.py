"""How the athlete slept and feels, from a check-in or a wearable."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from coach.records.base import Record

Rating = Annotated[int, Field(ge=1, le=5)]


class Wellness(Record):
    date: dt.date
    sleep: Rating | None = Field(None, description="1 is awful, 5 is great.")
    energy: Rating | None = Field(None, description="1 is drained, 5 is full of it.")
    soreness: Rating | None = Field(None, description="1 is none, 5 is severe.")
    sleep_hours: float | None = Field(None, ge=0, le=24)
    hrv_rmssd_ms: float | None = Field(None, gt=0, le=400)
    resting_hr: float | None = Field(None, ge=20, le=150)

    @property
    def checked_in(self) -> bool:
        return (self.sleep, self.energy, self.soreness) != (None, None, None)


class WellnessMonth(Record):
    days: tuple[Wellness, ...] = ()
