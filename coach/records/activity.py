"""What an athlete did: as a source gave it, as it is stored, and as it is scored."""

import datetime as dt
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, Field, model_validator

from coach.records.base import Record
from coach.records.calendar import ZoneName

# Raise this with any change to the tests of a recording's streams, so that stored ones are judged again.
CHECKS_VERSION = 1

DoubtKind = Literal[
    # Time that was not training.
    "idle", "carried", "lifts", "too_long",
    # Speed that the athlete did not produce.
    "distance", "too_fast", "ride",
    # A sensor that the other channels contradict.
    "power_burst", "power_missing", "power_too_high", "heart_rate", "altitude",
    # The file failed its checksum.
    "damaged",
]  # fmt: skip
Verdict = Literal["as_recorded", "plausible"]
PlannedEffort = Literal["easy", "hard"]

Surface = Literal["road", "track", "trail", "treadmill"]
# "manual" is a session that the athlete typed; "card" is a planned workout that they marked Done.
LOG_MARK = " #"
# "table" is a row of any other list, such as a log kept by hand.
Source = Literal[
    "file", "strava_export", "garmin_export", "table", "manual", "card", "strava", "intervals", "garmin"
]
Rpe = Annotated[float, Field(ge=1, le=10)]
NonNegative = Annotated[float, Field(ge=0)]

TWENTY_MINUTES_S = 1200
# The limit for one activity, from any source.
MAX_RECORDED_DAYS = 14
MAX_RECORDED_S = MAX_RECORDED_DAYS * 86_400
# The folder that every `Activity.original` is in.
ORIGINALS = "originals"

TYPED_SOURCES: tuple[Source, ...] = ("manual", "card")

LoadMethod = Literal["power", "pace", "hr", "rpe"]
EffortClass = Literal["easy", "moderate", "quality", "race"]
RpeSource = Literal["athlete", "hr", "words", "relative_effort", "intensity", "default"]


class Doubt(Record):
    """`seconds` is how much of the recording it concerns; zero means all of it."""

    kind: DoubtKind
    seconds: int = 0


def sound_mark(sport: str) -> str:
    """The mark stored with a recording in which the present checks found no fault."""
    return f"{sport} {CHECKS_VERSION}"


class Origin(Record):
    """An activity's identity at one source. For a file, the id comes from its content."""

    source: Source
    id: str

    @property
    def log(self) -> str:
        """Which log a table's row with no start time is from."""
        return self.id.partition(LOG_MARK)[2] if self.source == "table" else ""


class Histogram(Record):
    """Seconds spent in each bin; bin `i` covers `first + i * step` up to the next."""

    first: float
    step: float
    seconds: tuple[int, ...]

    def seconds_under(self, limit: float) -> float:
        """The seconds spent under a value. A bin's time is taken to be spread evenly across it."""
        whole_bins, part = divmod(max(limit - self.first, 0) / self.step, 1)
        cut = int(whole_bins)
        return sum(self.seconds[:cut]) + part * sum(self.seconds[cut : cut + 1])


class StreamSummary(Record):
    """What the streams say that no threshold affects, so a new FTP or max HR needs no file reread."""

    hr: Histogram | None = None
    power_w: Histogram | None = None
    graded_speed_ms: Histogram | None = None
    avg_graded_speed_ms: float | None = None
    grade_factor: float | None = Field(None, description="The time that the course takes, over a flat one's.")
    sustained_peak_hr: float | None = None
    undiluted_hr: float | None = Field(
        None, description="The true mean, if `avg_hr` counted dropouts as zero."
    )
    best_20min_power_w: float | None = None
    has_intervals: bool = False
    paused_s: NonNegative | None = Field(None, description="Pauses that the source counted in `duration_s`.")
    sound: str | None = Field(None, description="The sport and version of the checks that found no fault.")


class Measures(Record):
    """One session as a source describes it. Unknown values are None, never 0."""

    sport: str
    surface: Surface | None = None
    treadmill_confidence: float | None = None
    indoor: bool = False
    ebike: bool = False
    start: AwareDatetime | None = None
    own_offset: bool = Field(
        False, description="The offset of `start` is local; otherwise use the athlete's zone."
    )
    duration_s: NonNegative = Field(description="Timer or moving time.")
    estimated: bool = Field(False, description="The source gave only a distance, so `duration_s` is a guess.")
    elapsed_s: NonNegative | None = None
    swum_s: NonNegative | None = Field(None, description="A pool swim's lengths, without the rests.")
    distance_m: NonNegative | None = None
    ascent_m: NonNegative | None = None
    avg_hr: NonNegative | None = None
    max_hr: NonNegative | None = None
    avg_cadence: NonNegative | None = None
    avg_power_w: NonNegative | None = None
    weighted_power_w: NonNegative | None = None
    name: str | None = None
    notes: str | None = None
    rpe: Rpe | None = Field(None, description="The athlete's own rating.")
    planned_effort: PlannedEffort | None = Field(None, description="Set when it was marked done as planned.")
    relative_effort: NonNegative | None = None
    race: bool = False
    garmin_device: str | None = Field(None, description="Set when a service passed on Garmin's data.")
    partial: bool = False
    streams: StreamSummary | None = None


class Activity(Measures):
    """A stored session. Its load is not stored: it follows from these facts and the dated thresholds."""

    id: str
    start: AwareDatetime
    has_start_time: bool = True
    timezone: ZoneName | None = Field(None, description="The athlete's at the time, once they have left it.")
    origins: tuple[Origin, ...] = Field(min_length=1, description="The record that was kept comes first.")
    original: str | None = Field(None, description="The imported file, relative to the athlete's folder.")
    original_part: int = Field(0, description="Which activity of that file this is.")
    corrected: tuple[str, ...] = Field(
        (), description="Fields set by the athlete; no source overwrites them."
    )
    workout_id: str | None = Field(None, description="The planned workout whose Done button made this.")
    verdict: Verdict | None = Field(None, description="The athlete's word on what was left out of it.")

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        """What was left out. A stored activity is whole; see `Doubted`."""
        return ()

    @property
    def has_open_doubt(self) -> bool:
        return bool(self.doubts) and self.verdict is None

    @property
    def sets_records(self) -> bool:
        """Whether its figures may be a best or a new threshold. Estimates and damaged files may not."""
        return not self.estimated and not any(doubt.kind in ("damaged", "too_long") for doubt in self.doubts)

    @property
    def source(self) -> Source:
        return self.origins[0].source

    @property
    def garmin_credit(self) -> str | None:
        """What to show beside data that came through an API from Garmin: the device, where it is known."""
        direct = any(origin.source == "garmin" for origin in self.origins)
        return self.garmin_device or ("Garmin" if direct else None)

    @property
    def own_words(self) -> str:
        """Its title and notes."""
        return "\n".join(part for part in (self.name, self.notes) if part)

    def local_start(self, zone: tzinfo) -> datetime:
        """On the clock where it was recorded if that is known, else in the athlete's zone, then or now."""
        if self.own_offset:
            return self.start
        return self.start.astimezone(ZoneInfo(self.timezone) if self.timezone else zone)

    def local_date(self, zone: tzinfo) -> date:
        return self.local_start(zone).date()


class Doubted(Activity):
    """An activity with plausible figures in place of recorded ones. It is derived, and never stored."""

    left_out: tuple[Doubt, ...]

    @classmethod
    def of(cls, activity: Activity, doubts: tuple[Doubt, ...], changes: dict[str, Any]) -> "Doubted":
        return cls(**dict(activity) | changes | {"left_out": (*activity.doubts, *doubts)})

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self.left_out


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


@dataclass(frozen=True, slots=True)
class Session:
    """Derived on reading, thousands at a time, so it is a plain dataclass."""

    activity: Activity
    date: date
    rpe: float
    rpe_source: RpeSource
    effort_class: EffortClass
    hard: bool
    load: float
    leg_load: float
    load_method: LoadMethod
    base_effort_au: float
    effort_in_doubt: bool = False
    """Heart rate and the athlete's words are far apart, so it is worth asking."""

    @property
    def sport(self) -> str:
        return self.activity.sport

    @property
    def duration_min(self) -> float:
        return self.activity.duration_s / 60

    @property
    def distance_km(self) -> float | None:
        return None if self.activity.distance_m is None else self.activity.distance_m / 1000


class Pair(Record):
    first: Activity
    second: Activity


class ScoredActivity(Record):
    id: str
    source: Source
    date: dt.date
    start: AwareDatetime
    sport: str
    surface: Surface | None
    name: str | None
    duration_s: float
    elapsed_s: float | None
    swum_s: float | None = None
    distance_m: float | None
    avg_hr: float | None
    avg_power_w: float | None
    weighted_power_w: float | None
    partial: bool
    left_out: tuple[Doubt, ...]
    load: float
    leg_load: float
    load_method: LoadMethod
    base_effort_au: float
    rpe: float
    rpe_source: RpeSource
    effort_class: EffortClass
    hard: bool
