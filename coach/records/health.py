"""Injury and illness flags, check-ins, and what they mean for one day's training."""

import datetime as dt
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from coach.records.base import Reason, Record

FlagKind = Literal["injury", "illness"]
Severity = Literal["mild", "moderate", "severe"]
Emergency = Literal[
    "stroke",
    "heat_stroke",
    "concussion",
    "rhabdomyolysis",
    "low_sodium",
    "clot",
    "anaphylaxis",
    "seizure",
    "headache",
    "pregnancy",
    "other",
]
Side = Literal["left", "right"]
FlagSource = Literal["message", "note", "command", "model"]
Level = Literal["none", "easy_only", "rest"]

Rating = Annotated[int, Field(ge=1, le=5)]
INJURY_LASTS = timedelta(days=3)


class Complaint(Record):
    """What is wrong. Only an illness has a severity, and only an injury a body part."""

    kind: FlagKind
    severity: Severity | None = None
    body_part: str | None = None
    side: Side | None = None
    emergency: Emergency | None = None
    """What severe symptoms suggest, beyond the chest, heart, breath and fainting. It chooses the advice."""

    @property
    def place(self) -> str:
        """`left knee`; empty when no body part was named."""
        part = "Achilles" if self.body_part == "achilles" else self.body_part
        return " ".join(word for word in (self.side, part) if word)

    @property
    def label(self) -> str:
        """`left knee injury`, `mild illness`."""
        return f"{self.severity or self.place} {self.kind}".strip()


class Flag(Complaint):
    id: str
    raised_at: AwareDatetime
    source: FlagSource
    words: str | None = None
    activity_id: str | None = None
    cleared_at: AwareDatetime | None = None
    misread: bool = False


class Override(Record):
    """The athlete's choice to train on `day` despite these flags; with none, despite an overload."""

    day: dt.date
    at: AwareDatetime
    flag_ids: tuple[str, ...] = ()


class Health(Record):
    flags: tuple[Flag, ...] = ()
    overrides: tuple[Override, ...] = ()


class Comeback(Record):
    """The latest spell of injury or illness that is over."""

    flag: Flag
    ended: dt.date
    days_off: int
    gentle_until: dt.date


class Restriction(Record):
    """What health allows on one day. `level` is `none` once it has been overridden."""

    day: dt.date
    level: Level = "none"
    reason: Reason | None = None
    flags: tuple[Flag, ...] = Field((), description="The strictest comes first.")
    may_override: bool = False
    overridden: bool = False
    overloaded: bool = Field(False, description="Readiness, before any flag's cap, says rest.")
    readiness_cap: int | None = None
    ask_before_resuming: bool = False
    see_a_doctor: bool = False
    comeback: Comeback | None = None

    @property
    def returning(self) -> bool:
        """Whether this is one of the gentle first days after a flag."""
        return not self.flags and self.comeback is not None and self.day <= self.comeback.gentle_until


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


@dataclass(frozen=True)
class FlagRule:
    strictness: int
    readiness_cap: int
    lasts: timedelta | None
    """None when only a confirmed recovery ends it; such a flag cannot be overridden either."""
    gentle_days: int


INJURY = FlagRule(strictness=1, readiness_cap=25, lasts=INJURY_LASTS, gentle_days=2)
ILLNESS = {
    "mild": FlagRule(strictness=2, readiness_cap=20, lasts=timedelta(hours=48), gentle_days=2),
    "moderate": FlagRule(strictness=3, readiness_cap=20, lasts=None, gentle_days=4),
    "severe": FlagRule(strictness=4, readiness_cap=20, lasts=None, gentle_days=7),
}


def rule_for(complaint: Complaint) -> FlagRule:
    return INJURY if complaint.kind == "injury" else ILLNESS[complaint.severity or "mild"]


def same_complaint(one: Complaint, other: Complaint) -> bool:
    if (one.kind, one.severity) != (other.kind, other.severity):
        return False
    sides_agree = one.side == other.side or None in (one.side, other.side)
    parts_agree = one.body_part == other.body_part or None in (one.body_part, other.body_part)
    return sides_agree and parts_agree


def covers(known: Complaint, complaint: Complaint) -> bool:
    """Whether `complaint` adds nothing to `known`."""
    if known.kind == complaint.kind == "illness":
        return rule_for(known).strictness >= rule_for(complaint).strictness
    return same_complaint(known, complaint)
