"""Swims made to order from `coach/library/workouts/swims.yaml`, in whole lengths of the athlete's pool."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import ceil

from pydantic import Field

from coach import library
from coach.planning.situation import Situation
from coach.planning.workouts.purposes import WITH_THE_GROUP, goal_text
from coach.planning.workouts.targets import LEVELS, swim_output, swim_share
from coach.planning.workouts.templates import Listed
from coach.records.base import CoachError, Record
from coach.records.pools import Pool
from coach.records.workout import (
    Effort,
    Repeat,
    Step,
    StepRole,
    Stroke,
    Workout,
    rest_step,
    seconds_of,
    written_out,
)
from coach.records.zones import Range

Steps = list[Step | Repeat]

SHORTEST_SWIM_MIN, LONGEST_SWIM_MIN = 10, 240
# Heuristics, in seconds per 100 m. They size a swim until there is a test, and are never shown as a target.
ASSUMED_CSS = {"beginner": 155, "intermediate": 130, "advanced": 115}
NEW_SWIMMER_CSS, NEW_UNDER_WEEKLY_MIN, SWIMS_THAT_SHOW_A_HABIT = 170, 20, 12
NEW_SWIMMER_PROGRESS, NEW_SWIMMER_WARM_UP = 0.5, 50
DRILL_SLOWER_BY = 1.2
# The share of the time, and the most in the pool's unit.
WARM_UP, COOL_DOWN = (0.16, 400), (0.08, 200)
DRILL, DRILL_REST_S, DRILL_SHARE, MOST_DRILL_REPEATS = 50, 20, 0.14, 4
BETWEEN_SETS_S = 60
FILLER, FILLER_REST_S, MOST_FILLERS = (100, 200, 400), 20, 6
MOST_REPEATS, MOST_SPRINTS, FEWEST_REPEATS = 20, 16, 2
# Of the time in a pool, as in the swims of the library. The remainder is rest.
SWUM_SHARE = 0.88
OPEN_WATER_ENDS_MIN = (5, 3)
LESSONS = "If you cannot yet swim 200 m without stopping, take lessons first, and rest whenever you need to."


class Drill(Record):
    name: str
    how: str


class SwimSet(Record):
    swim: Listed[int] = Field(description="One round: distances, or minutes where the template is timed.")
    rest: int


class SwimTemplate(Record):
    """A kind of swim. Its sets run from the gentlest to the most demanding."""

    title: str
    benefit: str
    effort: Effort
    sets: tuple[SwimSet, ...] = Field(min_length=1)
    drills: int = Field(0, description="How many different ones follow the warm-up.")
    work_min: tuple[int, int] | None = Field(None, description="The most work, early and late in a plan.")
    timed: bool = False
    once: bool = False
    cue: str | None = None
    note: str = ""


class SwimLibrary(Record):
    drills: tuple[Drill, ...]
    kinds: dict[str, SwimTemplate]


@cache
def swim_library() -> SwimLibrary:
    return SwimLibrary.model_validate(library.read("workouts", "swims"))


@dataclass(frozen=True)
class Swimmer:
    """Makes the steps of one athlete's swims."""

    situation: Situation

    @property
    def pool(self) -> Pool:
        return self.situation.profile.pool

    @property
    def is_new(self) -> bool:
        """Slow, or with neither a test nor a habit of swimming to go by."""
        profile, css = self.situation.profile, self.situation.zones.thresholds.css
        if css:
            return css >= NEW_SWIMMER_CSS
        if (profile.current_weekly_swim_min or 0) >= NEW_UNDER_WEEKLY_MIN:
            return False
        return sum(each.sport == "swimming" for each in self.situation.sessions) < SWIMS_THAT_SHOW_A_HABIT

    @property
    def css(self) -> float:
        assumed = NEW_SWIMMER_CSS if self.is_new else ASSUMED_CSS[self.situation.profile.experience]
        return self.situation.zones.thresholds.css or assumed

    def over(
        self,
        metres: float,
        effort: Effort,
        role: StepRole = "work",
        cue: str | None = None,
        stroke: Stroke = "free",
    ) -> Step:
        """A step that ends on distance. Only freestyle between the warm-up and the cool-down has a pace."""
        output, (low, high) = swim_output(self.situation.zones, effort), LEVELS[effort].rpe
        s_per_100m = self.css / swim_share(self.css, effort) * (1 if stroke == "free" else DRILL_SLOWER_BY)
        return Step(
            role=role,
            effort=effort,
            duration_s=max(1, round(s_per_100m * metres / 100)),
            distance_m=round(metres),
            intensity=round(output.intensity, 2),
            pace_s_per_km=output.pace if (role, stroke) == ("work", "free") else None,
            rpe=Range(low=low, high=high),
            cue=cue,
            stroke=stroke,
        )

    def lengths(
        self,
        distance: float,
        effort: Effort,
        role: StepRole = "work",
        cue: str | None = None,
        stroke: Stroke = "free",
    ) -> Step:
        """`distance` is in the pool's unit."""
        return self.over(self.pool.whole(distance * self.pool.unit_m), effort, role, cue, stroke)

    def timed(self, seconds: int, effort: Effort, role: StepRole = "work", cue: str | None = None) -> Step:
        """Without a pace, which means little in open water."""
        step = self.over(100, effort, role, cue)
        return step.replace(duration_s=seconds, distance_m=None, pace_s_per_km=None)

    def with_the_group(self, seconds: int, effort: Effort, role: StepRole = "work") -> Step:
        """Time in a club's lane, whose load allows for the rests at the wall."""
        step = self.timed(seconds, effort, role, WITH_THE_GROUP if role == "work" else None)
        return step.replace(intensity=round(step.intensity * SWUM_SHARE**0.5, 2))

    def km_with_the_group(self, workout: Workout) -> float:
        """About how far a club swims in that time."""
        return SWUM_SHARE * seconds_of(workout.steps) / self.over(1000, "easy").duration_s

    def steps(self, template: SwimTemplate, seconds: int, progress: float, turn: int) -> Steps:
        if self.is_new:
            progress *= NEW_SWIMMER_PROGRESS
        if template.timed:
            return self._in_open_water(template, seconds, progress)
        warm_up, cool_down = self._warm_up(seconds), self._easy_end(seconds, *COOL_DOWN, "cooldown")
        # Drills give way when time is short, and then the pause before the main set.
        for drills, pause in [*((count, 1) for count in range(template.drills, -1, -1)), (0, 0)]:
            ahead = [*warm_up, *self._drills(drills, seconds, turn)]
            if pause and isinstance(ahead[-1], Step):
                ahead.append(rest_step(BETWEEN_SETS_S // 2))
            if main := self._main(template, seconds - seconds_of([*ahead, cool_down]), progress):
                spare_s = seconds - seconds_of([*ahead, *main, cool_down])
                return [*ahead, *main, *self._ending(spare_s, cool_down)]
        return []

    def _easy_end(self, seconds: int, share: float, most: int, role: StepRole) -> Step:
        fifties = share * seconds / self.lengths(50, "recovery").duration_s
        distance = 100 * round(fifties / 2) if fifties >= 2 else 50
        return self.lengths(min(distance, most), "recovery", role)

    def _warm_up(self, seconds: int) -> Steps:
        whole = self._easy_end(seconds, *WARM_UP, "warmup")
        if not self.is_new:
            return [whole]
        piece = self.lengths(NEW_SWIMMER_WARM_UP, "recovery", "warmup")
        return repeated([piece, rest_step(DRILL_REST_S)], round(whole.duration_s / piece.duration_s))

    def _drills(self, count: int, seconds: int, turn: int) -> Steps:
        drills, steps = swim_library().drills, []
        for place in range(count):
            drill = drills[(turn + place) % len(drills)]
            distance = DRILL / 2 if self.is_new else DRILL
            one = [self.lengths(distance, "recovery", cue=f"{drill.name}: {drill.how}", stroke="drill")]
            one.append(rest_step(DRILL_REST_S))
            times = min(round(DRILL_SHARE * seconds / seconds_of(one)), MOST_DRILL_REPEATS)
            steps += repeated(one, times) if times >= FEWEST_REPEATS else []
        return steps

    def _main(self, template: SwimTemplate, room_s: int, progress: float) -> Steps:
        """The set nearest to `progress` through the list, of those that fit; empty if none does."""
        first_min, last_min = template.work_min or (LONGEST_SWIM_MIN, LONGEST_SWIM_MIN)
        work_s = 60 * (first_min + (last_min - first_min) * progress)
        options = []
        for place, each in enumerate(template.sets):
            swims = [
                self.timed(60 * amount, template.effort, cue=template.cue)
                if template.timed
                else self.lengths(amount, template.effort, cue=template.cue)
                for amount in each.swim
            ]
            one = [step for swim in swims for step in (swim, rest_step(each.rest))]
            if template.once:
                one[-1] = rest_step(BETWEEN_SETS_S)
                return list(one) if seconds_of(one) <= room_s else []
            fitting = min(room_s // seconds_of(one), int(work_s / seconds_of(swims)))
            most = MOST_SPRINTS if template.work_min else MOST_REPEATS
            if fitting >= (FEWEST_REPEATS if place else 1):
                cost = abs(place - progress * (len(template.sets) - 1))
                options.append((fitting * len(swims) > most, cost, repeated(one, min(fitting, most))))
        return min(options, key=lambda option: option[:2])[2] if options else []

    def _ending(self, spare_s: int, cool_down: Step) -> Steps:
        """Aerobic repeats for the time that the main set leaves, and a cool-down that takes the rest."""
        for distance in (50, *FILLER) if self.is_new else FILLER:
            one = [self.lengths(distance, "easy"), rest_step(FILLER_REST_S)]
            if (times := spare_s // seconds_of(one)) <= MOST_FILLERS:
                break
        filler = repeated(one, min(times, 50)) if times >= FEWEST_REPEATS else []
        return [*filler, stretched(cool_down, spare_s - seconds_of(filler), self.pool)]

    def _in_open_water(self, template: SwimTemplate, seconds: int, progress: float) -> Steps:
        first_s, last_s = (min(60 * minutes, seconds // 300 * 60) for minutes in OPEN_WATER_ENDS_MIN)
        main = self._main(template, seconds - first_s - last_s, progress)
        settling = self.timed(first_s, "recovery", "warmup", "never alone; get in slowly and breathe out")
        last_s = seconds - first_s - seconds_of(main)
        return [settling, *main, self.timed(last_s, "recovery", "cooldown", "near the shore")] if main else []


def repeated(steps: Sequence[Step], times: int) -> Steps:
    return [Repeat(times=times, steps=tuple(steps))] if times > 1 else list(steps)


def stretched(step: Step, more_s: int, pool: Pool | None) -> Step:
    """With as many more pairs of lengths as that time holds. The odd seconds go into its estimate."""
    metres = step.distance_m
    if pool and metres:
        lengths = pool.lengths(metres)
        metres = round(pool.length_m * (lengths + 2 * (more_s * lengths // (2 * step.duration_s))))
    return step.replace(distance_m=metres, duration_s=step.duration_s + more_s)


def swum_km(steps: Sequence[Step | Repeat], pool: Pool | None) -> float | None:
    """None unless every stroke of it is counted in lengths."""
    swims = [step for step in written_out(steps) if step.effort != "rest"]
    if not all(step.distance_m for step in swims):
        return None
    metres = (pool.whole(step.distance_m or 0) if pool else step.distance_m or 0 for step in swims)
    return round(sum(metres) / 1000, 4)


def swim_workout(
    situation: Situation, workout_id: str, day: date, kind: str, minutes: float, progress: float = 0.4
) -> Workout:
    """A swim of that many whole minutes. `progress`, from 0 to 1, gives longer repeats and more work."""
    kinds, swimmer = swim_library().kinds, Swimmer(situation)
    if kind not in kinds:
        raise CoachError(f"There is no swim of kind '{kind}'. Choose from: {', '.join(kinds)}.")
    if not SHORTEST_SWIM_MIN <= minutes <= LONGEST_SWIM_MIN:
        raise CoachError(
            f"A swim needs from {SHORTEST_SWIM_MIN} to {LONGEST_SWIM_MIN} minutes. Give another length."
        )
    template = kinds[kind]
    steps = swimmer.steps(template, 60 * int(minutes), progress, turn=day.toordinal())
    if not steps:
        raise CoachError(
            f"That swim needs at least {shortest_swim_min(situation, kind)} min. Allow more time."
        )
    goal, pool = situation.profile.goal, None if template.timed else swimmer.pool
    link = f", for {goal_text(goal)}" if goal.is_event and not goal.spec.sport and not template.note else ""
    purpose = (f"{template.benefit}{link}.", template.note, LESSONS if swimmer.is_new else "")
    return Workout(
        id=workout_id,
        date=day,
        sport="swimming",
        kind=kind,
        title=template.title,
        purpose=" ".join(filter(None, purpose)),
        steps=tuple(steps),
        distance_km=swum_km(steps, pool),
        pool_length_m=pool.length_m if pool else None,
    )


def shortest_swim_min(situation: Situation, kind: str) -> int:
    """From this length on, a swim of that kind always fits."""
    template, swimmer = swim_library().kinds[kind], Swimmer(situation)
    too_short = (m for m in range(60, SHORTEST_SWIM_MIN - 1, -1) if not swimmer.steps(template, 60 * m, 0, 0))
    return next(too_short, SHORTEST_SWIM_MIN - 1) + 1


def minutes_to_swim(situation: Situation, metres: float, progress: float = 1) -> int:
    """The length, in fives of minutes, of the shortest long swim that covers this distance."""
    swimmer, template = Swimmer(situation), swim_library().kinds["long"]
    least = max(SHORTEST_SWIM_MIN, 5 * ceil(swimmer.over(metres, "easy").duration_s / 300))
    for minutes in range(least, LONGEST_SWIM_MIN, 5):
        if 1000 * (swum_km(swimmer.steps(template, 60 * minutes, progress, 0), swimmer.pool) or 0) >= metres:
            return minutes
    return LONGEST_SWIM_MIN
