"""The plan for one race: its prediction, its target, and its splits in the weather that is known.

A `Runner` or a `Rider` paces one sport over one terrain, so a race of several legs needs one for each.
"""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from coach.analysis.pacing import Rider, Runner
from coach.analysis.terrain import terrain_of
from coach.athlete.context import Context
from coach.athlete.health import restriction_of
from coach.athlete.history import history_of
from coach.athlete.predictions import basis_on
from coach.athlete.races import workout_of
from coach.athlete.schedule import current_plan
from coach.athlete.weather import advice_on
from coach.planning.season.replanning import is_made_for
from coach.planning.workouts.race_steps import paced_workout
from coach.planning.workouts.races import NEW_RUNNER_MIN_PER_KM, USUAL_EVENT_KM
from coach.records.race import Course, CourseNote, Pacing, Prediction, Race, RacePlan, TargetBasis
from coach.records.units import km_per_unit
from coach.records.workout import Workout
from coach.records.zones import Range
from coach.training.fuel import race_fuel
from coach.training.interpolation import interpolate
from coach.training.predictions import EVENT_KMH, TRAIL_SHARES, marathon_range_s, trail_time_s
from coach.training.triathlon import ASSUMED_WEIGHT_KG

# Heuristics: the shares of its prediction between which a result is likely.
RUN_SHARES, ESTIMATED_RUN_SHARES = (0.97, 1.03), (0.95, 1.05)
# Corners, junctions and wind cost time that the power equation leaves out.
RIDE_SHARES = (0.94, 1.12)
LIKE_A_MARATHON_FROM_KM = 30
# From the taper on, the plan's volume counts only if this much of it was run.
TAPER, LEAST_SHARE_OF_PEAK = timedelta(weeks=3), 0.65
DRINKS_MORE_FROM_PCT = 2


@dataclass(frozen=True, eq=False)
class Racer:
    """The athlete on one race's course, as fit as they were on `day`."""

    context: Context
    race: Race
    course: Course | None
    day: date
    aero_bars: bool = False

    @property
    def distance_km(self) -> float:
        return self.race.distance_km or (self.course.length_m / 1000 if self.course else USUAL_EVENT_KM)

    @cached_property
    def _fitted(self) -> tuple[Runner | Rider, list[CourseNote]]:
        profile, (terrain, notes) = self.context.profile, terrain_of(self.course, self.distance_km)
        split_m = 1000 * km_per_unit(profile.units)
        if self.race.ascent_m is not None and not terrain.has_heights:
            notes = [CourseNote(code="trail")]
        if self.race.sport == "running":
            return Runner(terrain, split_m), notes
        return Rider(terrain, split_m, profile.weight_kg or ASSUMED_WEIGHT_KG, self.aero_bars), notes

    @cached_property
    def prediction(self) -> Prediction | None:
        pacer = self._fitted[0]
        return self._run(pacer) if isinstance(pacer, Runner) else self._ride(pacer)

    def plan(self, asked_s: int | None = None) -> RacePlan:
        """`asked_s` is a time to pace for, whatever the prediction."""
        (pacer, notes), context, race = self._fitted, self.context, self.race
        cool_s, basis = self._target(asked_s)
        restriction = restriction_of(context, context.today)
        plan = RacePlan(
            race=race,
            distance_km=self.distance_km,
            prediction=self.prediction,
            target_s=cool_s,
            cool_target_s=cool_s,
            basis=basis,
            course_name=self.course.name if self.course else None,
            pacing=self._pacing(cool_s, basis),
            fuel=race_fuel(cool_s / 60, self._run_km),
            aero_bars=self.aero_bars,
            notes=notes if race.distance_km or self.course else [CourseNote(code="no_distance"), *notes],
            health=restriction.reason if restriction.flags else None,
        )
        advice = advice_on(context, race.date, [paced_workout(plan, race.date)]) if race.date else ()
        if not advice or advice[0].expected is None:
            return plan
        slower_pct = advice[0].expected.slower_pct
        target_s = round(pacer.in_heat_s(cool_s, slower_pct / 100))
        return plan.replace(
            target_s=target_s,
            pacing=self._pacing(target_s, basis),
            fuel=race_fuel(target_s / 60, self._run_km, hot=slower_pct >= DRINKS_MORE_FROM_PCT),
            weather=advice[0].replace(targets=()),
        )

    def even_ratio(self, time_s: int) -> float:
        """The second half's time over the first's, as they would be paced."""
        splits = self._fitted[0].pacing(time_s).splits
        first_s = interpolate(
            [(0, 0), *((each.end_km, each.elapsed_s) for each in splits)], self.distance_km / 2
        )
        return time_s / max(first_s, 1) - 1

    @property
    def _run_km(self) -> float:
        return self.distance_km if self.race.sport == "running" else 0

    def _pacing(self, target_s: int, basis: TargetBasis) -> Pacing:
        pacing = self._fitted[0].pacing(target_s)
        if basis == "by_feel":
            return Pacing(ascent_m=pacing.ascent_m, heights_m=pacing.heights_m)
        return pacing if self.prediction else pacing.without_power()

    def _target(self, asked_s: int | None) -> tuple[int, TargetBasis]:
        if asked_s:
            return asked_s, "asked"
        own_s, prediction, planned = (
            self.race.own_target_s,
            self.prediction,
            workout_of(self.context, self.race),
        )
        if planned and planned.easy_min and self._run_km:
            return max(round(self._guess_s(planned)), own_s or 0), "to_finish"
        if prediction is None:
            return (own_s, "own") if own_s else (round(self._guess_s(planned)), "by_feel")
        if own_s is None:
            return prediction.time_s, "predicted"
        if own_s < prediction.range_s.low:
            return prediction.time_s, "too_fast"
        return own_s, "own" if own_s <= prediction.range_s.high else "slower"

    def _guess_s(self, planned: Workout | None) -> float:
        pacer = self._fitted[0]
        if isinstance(pacer, Rider):
            return 3600 * self.distance_km / EVENT_KMH[self.context.profile.experience]
        flat_min = planned.duration_min if planned else NEW_RUNNER_MIN_PER_KM * self._run_km
        return 60 * flat_min * (1 if planned and self.race.ascent_m is not None else pacer.hill_factor)

    def _run(self, runner: Runner) -> Prediction | None:
        context, (basis, _) = self.context, basis_on(self.context, self.day)
        if basis is None:
            return None
        plan, history = current_plan(context), history_of(context)
        if self.race.kind == "goal" and plan and is_made_for(plan, context.profile.goal) and plan.peak_run_km:
            taper = self.race.date - TAPER if self.race.date else date.max
            run_km = history.weekly_run_km(taper) if taper <= self.day and not history.lacks_data else None
            if run_km is None or run_km >= LEAST_SHARE_OF_PEAK * plan.peak_run_km:
                basis = basis.replace(weekly_km=plan.peak_run_km)
        time_s = basis.time_s(self.distance_km * runner.hill_factor)
        thresholds = history.thresholds_on(self.day)
        estimated = not basis.from_km and (not thresholds.vdot or "vdot" in thresholds.estimated)
        if self.race.ascent_m is not None:
            terrain = runner.terrain
            # A file that does not cover the race shows too little of its climb.
            is_whole = terrain.has_heights and all(note.code != "too_short" for note in self._fitted[1])
            ascent_m = float(terrain.climbed_m[-1]) if is_whole else self.race.ascent_m
            time_s = round(trail_time_s(basis.time_s, self.distance_km, ascent_m))
            return Prediction(time_s=time_s, range_s=_around(time_s, TRAIL_SHARES), estimated=estimated)
        range_s = _around(time_s, ESTIMATED_RUN_SHARES if estimated else RUN_SHARES)
        if self.distance_km >= LIKE_A_MARATHON_FROM_KM:
            range_s = marathon_range_s(time_s, basis.from_km)
        return Prediction(time_s=time_s, range_s=range_s, estimated=estimated)

    def _ride(self, rider: Rider) -> Prediction | None:
        thresholds = history_of(self.context).thresholds_on(self.day)
        if not thresholds.ftp:
            return None
        time_s = round(rider.time_s(rider.held_w(thresholds.ftp)))
        estimated = "ftp" in thresholds.estimated or not self.context.profile.weight_kg
        return Prediction(time_s=time_s, range_s=_around(time_s, RIDE_SHARES), estimated=estimated)


def _around(time_s: int, shares: tuple[float, float]) -> Range:
    return Range(low=round(time_s * shares[0]), high=round(time_s * shares[1]))
