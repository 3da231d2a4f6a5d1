"""The race plan of a triathlon: a time, a target and fuel for each leg. Its course is that of the bike."""

from dataclasses import dataclass
from functools import cached_property

from coach.analysis.pacing import Rider
from coach.athlete.context import Context
from coach.athlete.health import restriction_of
from coach.athlete.history import history_of
from coach.athlete.race_plans import DRINKS_MORE_FROM_PCT, Racer
from coach.athlete.races import workout_of
from coach.athlete.schedule import situation_of
from coach.athlete.weather import advice_on
from coach.planning.workouts.races import leg_workouts
from coach.records.profile import Profile
from coach.records.race import LegPlan, Pacing, Prediction, RacePlan, TargetBasis
from coach.records.workout import PlannedSport, Workout
from coach.records.zones import Range, Zones
from coach.training import triathlon
from coach.training.fuel import leg_fuel, race_fuel
from coach.training.thresholds import zones_for

# A heuristic: the share of its prediction up to which a result is likely.
SLOWEST_SHARE = 1.08


@dataclass(frozen=True, eq=False)
class Triathlete(Racer):
    @cached_property
    def _profile(self) -> Profile:
        return self.context.profile.racing_on(self.race.date)

    @cached_property
    def _zones(self) -> Zones:
        return zones_for(self._profile, history_of(self.context).thresholds_on(self.day))

    @property
    def _rider(self) -> Rider:
        rider = self._fitted[0]
        assert isinstance(rider, Rider)
        return rider

    @property
    def transitions_s(self) -> int:
        return 60 * self._profile.goal.spec.transitions_min

    @cached_property
    def _walked(self) -> Workout | None:
        """The run of someone who is new to running, which has no pace."""
        planned = workout_of(self.context, self.race)
        return planned if planned and planned.easy_min else None

    def _is_known(self, sport: PlannedSport) -> bool:
        return bool(triathlon.threshold_in(self._zones, sport)) and not (sport == "running" and self._walked)

    @cached_property
    def leg_times_s(self) -> dict[PlannedSport, int]:
        """As predicted, or as guessed where a sport's threshold is unknown."""
        return self._times_s(at_best=False)

    @cached_property
    def _best_times_s(self) -> dict[PlannedSport, int]:
        """At the top of each leg's range of effort."""
        return self._times_s(at_best=True)

    def _times_s(self, *, at_best: bool) -> dict[PlannedSport, int]:
        profile, zones = self._profile, self._zones
        times = {
            sport: triathlon.leg_time_s(profile, zones, sport, at_best=at_best)
            for sport in profile.goal.spec.legs
        }
        if ftp := zones.thresholds.ftp:
            watts = ftp * triathlon.race_share(profile, "cycling", at_best=at_best)
            times["cycling"] = self._rider.time_s(watts) * triathlon.SLOWER_ON_THE_DAY["cycling"]
        if self._walked:
            times["running"] = 60 * self._walked.duration_min
        return {sport: round(seconds) for sport, seconds in times.items()}

    @cached_property
    def prediction(self) -> Prediction | None:
        if not all(map(self._is_known, self.leg_times_s)):
            return None
        time_s = sum(self.leg_times_s.values()) + self.transitions_s
        estimated = {"ftp", "vdot"} & set(self._zones.thresholds.estimated) or not self._profile.weight_kg
        likely = Range(
            low=sum(self._best_times_s.values()) + self.transitions_s, high=round(SLOWEST_SHARE * time_s)
        )
        return Prediction(time_s=time_s, range_s=likely, estimated=bool(estimated))

    def plan(self, asked_s: int | None = None) -> RacePlan:
        """A slower target stretches all legs alike. A faster one keeps each in its range while it can."""
        context, race, usual_s = self.context, self.race, sum(self.leg_times_s.values())
        basis: TargetBasis
        cool_s, basis = (
            self._target(asked_s) if self.prediction else (usual_s + self.transitions_s, "by_feel")
        )
        legs_s, best_s = cool_s - self.transitions_s, sum(self._best_times_s.values())
        part = min(max((usual_s - legs_s) / max(usual_s - best_s, 1), 0), 1)
        mixed = {
            each: (1 - part) * usual + part * self._best_times_s[each]
            for each, usual in self.leg_times_s.items()
        }
        times = {sport: round(seconds * legs_s / sum(mixed.values())) for sport, seconds in mixed.items()}
        times["running"] += cool_s - self.transitions_s - sum(times.values())
        advice = advice_on(context, race.date, self.workouts()[-1:]) if race.date else ()
        heat = advice[0].expected if advice else None
        slower_pct = heat.slower_pct if heat else 0
        times["running"] = round(times["running"] * (1 + slower_pct / 100))
        # The ride loses that share of its power, and speed goes with about the cube root of power.
        times["cycling"] = round(times["cycling"] * (1 + slower_pct / 100) ** (1 / 3))
        total_s, pacing = sum(times.values()) + self.transitions_s, self._ride_pacing(times["cycling"])
        hot, restriction = slower_pct >= DRINKS_MORE_FROM_PCT, restriction_of(context, context.today)
        return RacePlan(
            race=race,
            distance_km=self.distance_km,
            prediction=self.prediction,
            target_s=total_s,
            cool_target_s=cool_s,
            basis=basis,
            course_name=self.course.name if self.course else None,
            pacing=pacing,
            fuel=race_fuel(total_s / 60, hot=hot),
            legs=self.legs(times, hot=hot),
            transitions_s=self.transitions_s,
            pool_length_m=context.profile.pool.length_m,
            aero_bars=self.aero_bars,
            notes=self._fitted[1],
            health=restriction.reason if restriction.flags else None,
            weather=advice[0].replace(targets=()) if heat else None,
        )

    def legs(self, times: dict[PlannedSport, int], *, hot: bool = False) -> list[LegPlan]:
        total_s = sum(times.values()) + self.transitions_s
        watts = self._ride_pacing(times["cycling"]).flat_power_w
        return [
            LegPlan(
                sport=sport,
                distance_km=leg.km,
                time_s=times[sport],
                by_feel=not self._is_known(sport),
                power_w=watts if sport == "cycling" else None,
                fuel=None if sport == "swimming" else leg_fuel(times[sport] / 60, total_s / 60, hot=hot),
            )
            for sport, leg in self._profile.goal.spec.legs.items()
        ]

    def workouts(self) -> list[Workout]:
        day = self.race.date or self.day
        return leg_workouts(situation_of(self.context), "race", day, new_runner=bool(self._walked))

    def _ride_pacing(self, time_s: int) -> Pacing:
        """The power, and the climbs. Splits would promise more than a guess at corners and wind can keep."""
        pacing = self._rider.pacing(round(time_s / triathlon.SLOWER_ON_THE_DAY["cycling"])).replace(splits=())
        return pacing if self._is_known("cycling") else pacing.without_power().replace(climbs=())


def paced_legs(context: Context, plan: RacePlan) -> list[Workout]:
    """For a watch: each leg at the plan's own pace or power."""
    workouts = Triathlete(context, plan.race, None, context.today).workouts()
    return [triathlon.paced_leg(workout, leg) for workout, leg in zip(workouts, plan.legs, strict=True)]
