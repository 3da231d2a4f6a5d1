"""One source's account of one session."""

from datetime import datetime
from typing import Self

from pydantic import Field, model_validator

from coach.records.activity import Measures, Origin, Source
from coach.records.base import Record

TYPED_SOURCES: tuple[Source, ...] = ("manual", "card")


class Arrival(Record):
    origin: Origin
    measures: Measures
    has_start_time: bool = True
    workout_id: str | None = None
    original: str | None = Field(None, description="The imported file, relative to the athlete's folder.")
    original_part: int = 0

    @model_validator(mode="after")
    def _is_dated(self) -> Self:
        if self.measures.start is None:
            raise ValueError("an activity needs a date")
        return self

    @property
    def start(self) -> datetime:
        assert self.measures.start is not None
        return self.measures.start

    @property
    def typed(self) -> bool:
        """Told by the athlete, not measured."""
        return self.origin.source in TYPED_SOURCES
