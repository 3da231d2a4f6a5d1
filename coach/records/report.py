"""What each phase of a report hands to the next."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.records.activity import LoadMethod
from coach.records.base import Record
from coach.records.metrics import DayMetrics
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.progress import Bests, Comparison, EfficiencyReading, Intensity, Period, Sameness, Trends
from coach.records.race import RacePlan
from coach.records.sports import sport_text
from coach.records.units import count_text
from coach.records.zones import Range, Zones

PhaseName = Literal["prepare", "analyse", "plan", "report"]
PAGES = {"index": "Summary", "coaching_report": "Coaching", "performance_dashboard": "Dashboard"}
Tone = Literal["act", "good", "note"]
METHOD_WORDS = {"power": "power", "pace": "pace", "hr": "heart rate", "rpe": "perceived effort"}


class Preparation(Record):
    """What the whole history holds, and what is wrong with it."""

    span: Period | None
    activities: int
    sports: dict[str, int]
    with_streams: int
    with_hr: int
    with_power: int
    load_methods: dict[LoadMethod, int]
    cautions: tuple[str, ...]
    credit: str | None = None


class SportTotals(Record):
    """One calendar week or month, by sport."""

    period: Period
    whole: bool
    minutes: dict[str, float]
    distance_km: dict[str, float]
    load: dict[str, float]
    leg_load: dict[str, float]


class EasyPace(Record):
    """The road and track runs of recent weeks that were not hard sessions."""

    runs: int
    weeks: int
    pace_s_per_km: float
    easy: Range


class Analysis(Record):
    today: dt.date
    profile: Profile
    zones: Zones
    period: Period
    latest: dt.date | None
    is_old: bool = Field(description="The period ends at the newest activity, not today.")
    lacks_data: bool = Field(description="Recent training may be missing, so form says nothing.")
    as_planned: bool = Field(False, description="The last seven days held what the plan asked, and no more.")
    health_flags: tuple[str, ...]
    comparison: Comparison
    trends: Trends
    bests: Bests
    bests_before: Bests
    bests_ever: Bests
    intensity: Intensity
    intensity_ever: Intensity
    easy_pace: EasyPace | None
    readings: tuple[EfficiencyReading, ...]
    days: tuple[DayMetrics, ...]
    weeks: tuple[SportTotals, ...]
    months: tuple[SportTotals, ...]
    sameness: tuple[Sameness, ...]

    @property
    def main_sport(self) -> str:
        """Running or cycling, whichever the athlete puts first."""
        profile = self.profile
        rides_first = profile.primary_sport == "cycling" or profile.goal.is_for_riding
        return "cycling" if rides_first or not profile.runs else "running"


class Planning(Record):
    plan: Plan
    projection: tuple[DayMetrics, ...] = Field(description="From today, if every open workout is done.")
    notes: tuple[str, ...] = ()
    race: RacePlan | None = Field(None, description="For the goal, or else the next race.")


class NextStep(Record):
    """Something to do next."""

    title: str
    text: str
    adds_work: bool = False


class Finding(Record):
    tone: Tone
    title: str
    text: str
    step: NextStep | None = None


class Advice(Record):
    summary: str
    findings: tuple[Finding, ...]
    steps: tuple[NextStep, ...]


class Report(Record):
    preparation: Preparation
    analysis: Analysis
    planning: Planning | None
    advice: Advice
    commentary: dict[PhaseName, str] = Field(default_factory=dict, description="A model's checked prose.")


def data_lines(preparation: Preparation) -> list[str]:
    if preparation.span is None:
        return ["No activities are on record.", *preparation.cautions]
    sports = ", ".join(f"{sport_text(sport)} {count:,}" for sport, count in preparation.sports.items())
    methods = ", ".join(
        f"{METHOD_WORDS[method]} for {count:,}" for method, count in preparation.load_methods.items()
    )
    return [
        f"{count_text(preparation.activities, 'activity', 'activities')}, {preparation.span.text}: {sports}.",
        f"With per-second data: {preparation.with_streams:,}. With heart rate: {preparation.with_hr:,}. "
        f"Rides with power: {preparation.with_power:,}.",
        f"Load comes from {methods}.",
        *preparation.cautions,
    ]
