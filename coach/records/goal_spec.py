"""What a kind of goal asks of a plan. Each has a file in `coach/library/goals`."""

from functools import cache, lru_cache
from typing import Literal

from pydantic import Field

from coach import library
from coach.records.base import Record
from coach.records.sports import PlannedSport
from coach.records.units import KM_PER_MILE

Experience = Literal["beginner", "intermediate", "advanced"]
# For the week's first quality session, then for its second: the templates that take turns.
Turns = tuple[tuple[str, ...], ...]

NO_EVENT, ROAD_RACE = "general_fitness", "road_race"
TRAIL, LONGEST_TRAIL_KM, MOST_ASCENT_M = "trail", 170, 15_000
GOAL_FILES = library.names_in("goals")
GOAL_TYPES = (*GOAL_FILES, ROAD_RACE)
SHORTEST_ROAD_RACE_KM, LONGEST_ROAD_RACE_KM = 1, 60
RUN_KM_PER_KM = {"swimming": 4, "cycling": 1 / 3, "running": 1}
WHOLE_MILES_WITHIN_KM = 0.05


class Phases(Record):
    """Shares of the weeks before the taper. The rest is base."""

    build: float = Field(0.35, ge=0, le=1)
    peak: float = Field(0.15, ge=0, le=1)


class Needs(Record):
    """How much of one sport the goal calls for."""

    week_min: dict[Experience, float] = Field(default_factory=dict)
    long_min: dict[Experience, float] = Field(default_factory=dict)
    week_km: dict[Experience, float] = Field(default_factory=dict, description="If more than `week_min`.")
    long_aim_km: dict[Experience, float] = Field(default_factory=dict, description="If less than `long_min`.")
    long_sessions: dict[Experience, float] = Field(
        default_factory=dict, description="How many should come near the longest; 3 if left out."
    )
    most_long_min: float = Field(150, description="Rule 4's ceiling for a run, unless the athlete sets one.")
    most_long_km: float | None = None
    long_step_min: int = Field(15, description="Rule 6's step for a run.")
    back_to_backs: int = Field(0, description="Weekends with a second, shorter long run.")
    medium_long_min: dict[Experience, float] = Field(
        default_factory=dict, description="The most for a midweek medium-long run, if the goal has one."
    )
    new_week_min: float | None = Field(None, description="For someone new to the sport.")
    new_long_min: float | None = None
    long_km: float = Field(0, description="A plan whose longest session is shorter gets a warning.")
    goal_pace_km: dict[Experience, float] = Field(
        default_factory=dict, description="A plan with less at goal pace gets a warning."
    )
    long_shares: tuple[float, ...] = Field(description="Of the week, for one session, two and so on.")
    fewest_sessions: int = Field(0, description="A plan with fewer in a week gets a warning.")


class Size(Record):
    """What a trail race of up to this length changes in its goal's file."""

    up_to_km: float
    usual_weeks: int
    taper: tuple[float, ...]
    week_min: dict[Experience, float]
    long_min: dict[Experience, float]
    back_to_backs: int = 0


class Leg(Record):
    """One sport's part of a triathlon."""

    km: float
    share: tuple[float, float] = Field(description="Of critical swim speed, FTP or threshold speed.")


class TimeTrial(Record):
    metres: int
    weeks_before: tuple[int, ...] = Field((), description="The weeks that hold one; race week is 0.")


class TuneUp(Record):
    name: str
    long_run_km: float = Field(0, ge=0, description="The run that must come before it.")
    weeks_before: tuple[int, ...] = Field(min_length=1, description="The weeks that suit it, the best first.")


class Rotation(Record):
    """The quality sessions of one sport. A phase that is left out goes as `build` does."""

    base: Turns
    early_build: Turns = ()
    build: Turns
    peak: Turns = ()
    taper: Turns
    goal_pace: str | None = Field(None, description="The template that `goal_pace` stands for.")
    rehearsal: str | None = Field(None, description="The template for every other long session.")
    rehearsal_from: float = Field(0, description="How far through build and peak those begin.")
    time_trial: TimeTrial | None = None
    beginner: "Rotation | None" = None


class GoalSpec(Record):
    name: str = Field(description="As in `your half marathon`.")
    title: str
    sport: PlannedSport | None = None
    distance_km: float | None = None
    stands_for_up_to_km: float | None = Field(None, description="Other road races this long train like it.")
    ends_in_test: bool = False
    usual_weeks: int = Field(4, description="A plan with fewer gets a warning.")
    least_hours: float = Field(0, description="A triathlete with fewer a week gets a warning.")
    modest: bool = Field(False, description="Whether it is no reason to double the athlete's training.")
    phases: Phases = Field(default_factory=Phases)
    taper: tuple[float, ...] = Field((), description="Shares of the peak week, ending with race week.")
    one_week_taper: bool = Field(False, description="Race week alone, if the race is late enough in it.")
    legs: dict[PlannedSport, Leg] = Field(default_factory=dict, description="A triathlon's, in order.")
    transitions_min: int = 0
    brick_min: int = Field(0, description="The longest run off the bike.")
    tune_up: TuneUp | None = None
    sizes: tuple[Size, ...] = ()
    long_benefit: str | None = Field(None, description="Why the goal rests on the long session.")
    needs: dict[PlannedSport, Needs] = Field(default_factory=dict)
    rotations: dict[PlannedSport, Rotation] = Field(default_factory=dict)

    @property
    def run_km_alike(self) -> float:
        """About how far a runner goes in the time of the triathlon, which tells hours from minutes."""
        return sum(leg.km * RUN_KM_PER_KM[sport] for sport, leg in self.legs.items())

    def needs_in(self, sport: PlannedSport) -> Needs:
        return self.needs.get(sport) or spec_of(NO_EVENT).needs[sport]

    def rotation_in(self, sport: PlannedSport, *, beginner: bool = False) -> Rotation:
        rotation = self.rotations.get(sport) or spec_of(NO_EVENT).rotations[sport]
        return rotation.beginner or rotation if beginner else rotation


@cache
def spec_of(goal_type: str) -> GoalSpec:
    return GoalSpec.model_validate(library.read("goals", goal_type))


@lru_cache(maxsize=64)
def road_race_spec(km: float) -> GoalSpec:
    """The plan of the goal that stands for this distance, with needs between those either side of it."""
    races = [spec for spec in map(spec_of, GOAL_FILES) if spec.stands_for_up_to_km]
    races.sort(key=_km)
    model = next((spec for spec in races if km <= (spec.stands_for_up_to_km or 0)), races[-1])
    shorter = next((spec for spec in reversed(races) if _km(spec) <= km), races[0])
    longer = next((spec for spec in races if _km(spec) >= km), races[-1])
    share = 0 if shorter is longer else (km - _km(shorter)) / (_km(longer) - _km(shorter))

    def between(low: float, high: float) -> int:
        return round(low + share * (high - low))

    low, high = shorter.needs_in("running"), longer.needs_in("running")
    by_level = {
        name: {level: between(amounts[level], getattr(high, name)[level]) for level in amounts}
        for name, amounts in low
        if isinstance(amounts, dict) and getattr(high, name)
    }
    needs = model.needs_in("running").replace(**by_level, long_km=between(low.long_km, high.long_km))
    name, weeks = _road_race_name(km), between(shorter.usual_weeks, longer.usual_weeks)
    return model.replace(name=name, title=name, distance_km=km, usual_weeks=weeks, needs={"running": needs})


@lru_cache(maxsize=64)
def trail_spec(km: float) -> GoalSpec:
    spec = spec_of(TRAIL)
    size = next(size for size in spec.sizes if km <= size.up_to_km)
    needs = spec.needs_in("running").replace(**size.model_dump(exclude={"up_to_km", "usual_weeks", "taper"}))
    name = f"{_road_race_name(km).removesuffix(' race')} {spec.name}"
    return spec.replace(
        name=name, title=name, distance_km=km, usual_weeks=size.usual_weeks, taper=size.taper,
        needs={"running": needs},
    )  # fmt: skip


def _km(spec: GoalSpec) -> float:
    return spec.distance_km or 0


def _road_race_name(km: float) -> str:
    """`15k` or `10-mile race`, as its organisers would call it."""
    miles = round(km / KM_PER_MILE)
    in_miles = km != round(km) and abs(km - miles * KM_PER_MILE) < WHOLE_MILES_WITHIN_KM
    return f"{miles}-mile race" if in_miles else f"{round(km, 1):g}k"
