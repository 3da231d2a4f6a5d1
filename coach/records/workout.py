"""A planned workout and its steps. Its duration and load are always the sums of those steps."""

import datetime as dt
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from coach.records.base import Record
from coach.records.pools import Pool
from coach.records.sports import PLANNED_SPORTS
from coach.records.sports import PlannedSport as PlannedSport
from coach.records.text import digest_of
from coach.records.units import duration_text
from coach.records.zones import Range

StepRole = Literal["warmup", "work", "recovery", "cooldown"]
Effort = Literal[
    "rest", "walk", "hike", "recovery", "easy", "strides", "strength",
    "tempo", "marathon", "goal_pace", "sweet_spot", "threshold", "interval", "repetition", "race", "test",
]  # fmt: skip
Stroke = Literal["free", "back", "breast", "fly", "drill", "mixed"]
Movement = Literal["squat", "hinge", "bridge", "split_squat", "calf_raise", "trunk"]
AimKind = Literal["pace", "race", "share", "watts", "bpm", "max_hr", "lthr", "rpe", "free"]
Status = Literal["scheduled", "completed", "skipped", "adapted"]
Lapse = Literal["missed", "replaced"]

EASY_EFFORTS: tuple[Effort, ...] = ("rest", "walk", "hike", "recovery", "easy")
LONG_KINDS = ("long", "back_to_back")


class Aim(Record):
    """A target as the athlete wrote it, so that new paces leave a fixed one alone and move a relative one.

    `pace` is in s/km, `race` is the km of the race whose pace it is, and `share` is of threshold.
    `free` has no target at all, as a standing rest.
    """

    kind: AimKind
    low: float = 0.0
    high: float = 0.0
    slower_s_per_km: float = Field(0.0, description="Than the race's pace, as in `10k pace + 10 s`.")


def load_of(duration_min: float, intensity: float) -> float:
    """The training load of a time at an intensity. An hour at threshold is 100."""
    return 100 * duration_min / 60 * intensity**2


class Exercise(Record):
    name: str
    movement: Movement
    reps: int | None = Field(None, gt=0, description="None for one that is held for the step's time.")
    most_reps: int | None = Field(None, gt=0)
    each_side: bool = False


class Step(Record):
    role: StepRole = "work"
    effort: Effort
    duration_s: int = Field(gt=0, description="An estimate when the step ends on distance.")
    distance_m: int | None = Field(None, gt=0, description="Set only when the step ends on distance.")
    intensity: float = Field(ge=0, le=2, description="As a fraction of threshold.")
    pace_s_per_km: Range | None = None
    power_w: Range | None = None
    hr: Range | None = None
    rpe: Range | None = None
    cue: str | None = None
    climb_m_per_h: float | None = Field(None, gt=0)
    ground_s_per_km: int | None = Field(None, gt=0, description="The likely pace of a step run by effort.")
    stroke: Stroke | None = None
    send_off_s: int | None = Field(None, gt=0, description="A rest ends this long after its swim began.")
    exercise: Exercise | None = None
    aim: Aim | None = None

    @property
    def load(self) -> float:
        return load_of(self.duration_s / 60, self.intensity)

    @property
    def hard(self) -> bool:
        """Above easy, strides and strength work apart."""
        return self.effort not in (*EASY_EFFORTS, "strides", "strength")

    @property
    def expected_km(self) -> float | None:
        if self.distance_m:
            return self.distance_m / 1000
        pace = self.pace_s_per_km.middle if self.pace_s_per_km else self.ground_s_per_km
        return self.duration_s / pace if pace else None


def rest_step(seconds: int) -> Step:
    """Standing still: at the wall of a pool, or between sets."""
    return Step(role="recovery", effort="rest", duration_s=seconds, intensity=0)


class Repeat(Record):
    times: int = Field(ge=2, le=60)
    steps: tuple[Step, ...] = Field(min_length=1)


def written_out(steps: Sequence[Step | Repeat]) -> list[Step]:
    """The steps in the order they are done, with every round of a repeat."""
    flat: list[Step] = []
    for part in steps:
        flat += (part,) if isinstance(part, Step) else part.steps * part.times
    return flat


def seconds_of(steps: Sequence[Step | Repeat]) -> int:
    return sum(step.duration_s for step in written_out(steps))


class Workout(Record):
    id: str
    date: dt.date
    sport: PlannedSport
    kind: str = Field(description="easy, long, race, threshold, intervals and so on.")
    title: str
    purpose: str
    steps: tuple[Step | Repeat, ...] = Field(min_length=1)
    distance_km: float | None = Field(None, description="About how far it goes, when paces are known.")
    ascent_m: int | None = Field(None, description="About how much it climbs, on the way to a trail race.")
    regular: str | None = Field(None, description="The name of the weekly session that it stands for.")
    pool_length_m: float | None = Field(None, gt=0, description="Set for a swim in a pool.")
    status: Status = "scheduled"
    lapsed: Lapse | None = Field(
        None,
        description="Its day passed without it, though nobody called it off. "
        "It is `replaced` if a new plan took over later that week.",
    )
    activity_id: str | None = None
    adapted_from: str | None = Field(None, description="What stood here before, in words.")
    adapted_because: str | None = None
    moved_from: dt.date | None = Field(None, description="Its first day, if it has only been moved.")
    planned_for_return_from: dt.date | None = Field(
        None, description="The last day of a trip that this workout already allows for."
    )
    brick: bool = Field(False, description="A run that follows the day's ride at once.")
    own: bool = Field(False, description="The athlete chose it, so refinement and new plans keep it.")

    @property
    def flat_steps(self) -> list[Step]:
        return written_out(self.steps)

    @property
    def pool(self) -> Pool | None:
        return Pool(self.pool_length_m) if self.pool_length_m else None

    @property
    def duration_min(self) -> float:
        return seconds_of(self.steps) / 60

    @property
    def easy_min(self) -> float:
        return sum(step.duration_s for step in self.flat_steps if step.effort in EASY_EFFORTS) / 60

    @property
    def load(self) -> float:
        return sum(step.load for step in self.flat_steps)

    @property
    def hard(self) -> bool:
        """A race, or any work above easy, strides apart."""
        return self.kind == "race" or any(step.hard for step in self.flat_steps)

    @property
    def is_key(self) -> bool:
        """A race, or a run or ride that is hard or long, so that it needs fresh legs."""
        return self.kind == "race" or (
            self.sport in PLANNED_SPORTS and (self.hard or self.kind in LONG_KINDS)
        )

    @property
    def is_strength(self) -> bool:
        """It comes on top of the week's hours, and may share a day with any other workout."""
        return self.sport == "strength"

    @property
    def by_distance(self) -> bool:
        """Whether most of it ends on distance, so that its time is only an estimate."""
        return (
            self.kind != "race"
            and sum(s.duration_s for s in self.flat_steps if s.distance_m) > 45 * self.duration_min
        )

    @property
    def is_run_walk(self) -> bool:
        return any(step.effort == "walk" for step in self.flat_steps)

    @property
    def is_test(self) -> bool:
        """A time trial or an FTP test, whether on the way to the goal or as the goal itself."""
        return any(step.effort == "test" for step in self.flat_steps)

    @property
    def stays_planned(self) -> bool:
        """Whether it counts in planned totals: it is done, still to do or missed."""
        return self.status != "skipped" or self.lapsed == "missed"

    @property
    def is_open(self) -> bool:
        """Still to be done."""
        return self.status in ("scheduled", "adapted")


def order_in_day(workout: Workout) -> int:
    """A swim comes first, a run off the bike after its ride, and strength last."""
    follows_ride = workout.brick or (workout.kind, workout.sport) == ("race", "running")
    return 3 if workout.is_strength else 2 if follows_ride else int(workout.sport != "swimming")


def summary_of(workout: Workout) -> str:
    """`Threshold run, 45 min`."""
    return f"{workout.title}, {duration_text(workout.duration_min)}"


def revision_of(workout: Workout) -> str:
    """A digest that changes with the workout's day or its work, but not its targets or its status."""
    flat = workout.flat_steps
    steps = [(step.effort, step.distance_m or step.duration_s) for step in flat]
    if flat[-1].role == "cooldown" and not workout.own and any(step.distance_m for step in flat):
        # Its cool-down follows the pace of the repeats, while the whole keeps its length.
        steps[-1] = (flat[-1].effort, round(workout.duration_min))
    aims = [step.aim.model_dump() for step in flat if step.aim]
    return digest_of(workout.id, workout.date, workout.sport, workout.kind, steps, *aims)
