"""What the coach asks of its own accord, and what became of each question."""

import datetime as dt
import hashlib
from typing import Literal

from coach.records.base import Record
from coach.records.profile import RaceResult

OfferKind = Literal["vdot", "ftp", "max_hr"]
QuestionKind = Literal["duplicate", "effort", "unknown_sport", "leg_work", OfferKind]
QuestionOutcome = Literal["open", "answered", "declined"]


class CoachQuestion(Record):
    """`value` and `current` belong to an offer, and `other_activity_id` to a possible duplicate."""

    kind: QuestionKind
    activity_id: str
    sport: str
    date: dt.date
    other_activity_id: str | None = None
    value: float | None = None
    current: float | None = None
    race: RaceResult | None = None
    grade_adjusted: bool | None = None

    @property
    def is_about_the_sport(self) -> bool:
        return self.kind in ("unknown_sport", "leg_work")

    @property
    def id(self) -> str:
        """Short enough for a button, and the same whenever the same thing is asked."""
        subject = self.sport if self.is_about_the_sport else f"{self.activity_id} {self.other_activity_id}"
        return hashlib.sha256(f"{self.kind} {subject}".encode()).hexdigest()[:10]


class Asked(Record):
    question: CoachQuestion
    last_asked: dt.date
    times: int = 1
    outcome: QuestionOutcome = "open"


class AskedQuestions(Record):
    asked: tuple[Asked, ...] = ()
