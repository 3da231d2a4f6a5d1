"""What differs between the planned sports inside a session: targets, the words of steps, and limits."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from coach.planning.workouts.targets import LEVELS, Output, pace_output, power_output, swim_output
from coach.planning.workouts.templates import Template, templates_of
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Effort, PlannedSport
from coach.records.zones import Zone, Zones


@dataclass(frozen=True)
class Discipline:
    sport: PlannedSport
    output: Callable[[Zones, Effort], Output]
    """The pace or power of an effort."""
    heart_rate_zones: Callable[[Zones], tuple[Zone, ...]]
    easy_title: str
    rest_cue: str
    plain_kinds: tuple[str, ...]
    """The kinds of workout that need no template."""
    cooldown_min: int = 5
    inside_long: str = "threshold"
    """The template that makes an easy long session harder."""
    long_from_min: int = 30
    """Anything shorter is not called a long session."""
    two_quality_from: int = 4
    """The sessions a week that leave room for two hard ones."""

    @property
    def templates(self) -> dict[str, Template]:
        """Those that go by time. Swims go by lengths, and have templates of their own."""
        return templates_of(self.sport) if self.sport in PLANNED_SPORTS else {}

    @property
    def kinds(self) -> tuple[str, ...]:
        """Every kind of workout that can be asked for by name."""
        quality = (each.kind for each in self.templates.values() if not each.in_long)
        return (*self.plain_kinds, *dict.fromkeys(quality))


RUNNING = Discipline(
    sport="running",
    output=pace_output,
    heart_rate_zones=attrgetter("run_hr"),
    easy_title="Easy run",
    rest_cue="jog",
    plain_kinds=("easy", "recovery", "medium_long", "long", "strides", "run_walk", "time_trial", "hike"),
    cooldown_min=10,
    inside_long="threshold",
    long_from_min=30,
    two_quality_from=5,
)
CYCLING = Discipline(
    sport="cycling",
    output=power_output,
    heart_rate_zones=attrgetter("ride_hr"),
    easy_title="Endurance ride",
    rest_cue="spin",
    plain_kinds=("easy", "recovery", "long", "ftp_test"),
    cooldown_min=15,
    inside_long="sweet_spot",
    long_from_min=45,
    two_quality_from=4,
)
SWIMMING = Discipline(
    sport="swimming",
    output=swim_output,
    heart_rate_zones=lambda _: (),
    easy_title="Aerobic swim",
    rest_cue="rest",
    plain_kinds=("easy", "recovery", "technique", "threshold", "fast", "long", "open_water", "css_test"),
)
STRENGTH = Discipline(
    sport="strength",
    output=lambda _, effort: Output(LEVELS[effort].run_intensity),
    heart_rate_zones=lambda _: (),
    easy_title="Light strength",
    rest_cue="rest",
    plain_kinds=("easy", "foundation", "build", "heavy", "maintenance"),
)
DISCIPLINES = {each.sport: each for each in (RUNNING, CYCLING, SWIMMING, STRENGTH)}
