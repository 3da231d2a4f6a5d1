"""What a kind of goal asks of a plan. Each has a file in `coach/library/goals`."""

from functools import cache
from typing import Literal

from pydantic import Field

from coach import library
from coach.records.base import Record
from coach.records.sports import PlannedSport

Experience = Literal["beginner", "intermediate", "advanced"]
# For the week's first quality session, then for its second: the templates that take turns.
Turns = tuple[tuple[str, ...], ...]

GOAL_TYPES = library.names_in("goals")
NO_EVENT = "general_fitness"


class Phases(Record):
    """Shares of the weeks before the taper. The rest is base."""

    build: float = Field(ge=0, le=1)
    peak: float = Field(ge=0, le=1)


class Needs(Record):
    """How much of one sport the goal calls for."""

    week_min: dict[Experience, float] = Field(default_factory=dict)
    long_min: dict[Experience, float]
    new_week_min: float | None = Field(None, description="For someone new to the sport.")
    new_long_min: float | None = None
    long_km: float = Field(0, description="A plan whose longest session is shorter gets a warning.")
    long_shares: tuple[float, ...] = Field(description="Of the week, for one session, two and so on.")
    fewest_sessions: int = Field(0, description="A plan with fewer in a week gets a warning.")


class Rotation(Record):
    """The quality sessions of one sport. A phase that is left out goes as `build` does."""

    base: Turns
    early_build: Turns = ()
    build: Turns
    peak: Turns = ()
    taper: Turns
    rehearsal: str | None = Field(None, description="The template for every other long session.")
    rehearsal_from: float = Field(0, description="How far through build and peak those begin.")


class GoalSpec(Record):
    name: str = Field(description="As in `your half marathon`.")
    title: str
    sport: PlannedSport | None = None
    distance_km: float | None = None
    ends_in_test: bool = False
    usual_weeks: int = Field(4, description="A plan with fewer gets a warning.")
    modest: bool = Field(False, description="Whether it is no reason to double the athlete's training.")
    phases: Phases
    taper: tuple[float, ...] = Field((), description="Shares of the peak week, ending with race week.")
    long_benefit: str | None = Field(None, description="Why the goal rests on the long session.")
    needs: dict[PlannedSport, Needs] = Field(default_factory=dict)
    rotations: dict[PlannedSport, Rotation] = Field(default_factory=dict)

    def needs_in(self, sport: PlannedSport) -> Needs:
        return self.needs.get(sport) or spec_of(NO_EVENT).needs[sport]

    def rotation_in(self, sport: PlannedSport) -> Rotation:
        return self.rotations.get(sport) or spec_of(NO_EVENT).rotations[sport]


@cache
def spec_of(goal_type: str) -> GoalSpec:
    return GoalSpec.model_validate(library.read("goals", goal_type))
