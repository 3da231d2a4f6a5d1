"""What whole runs and races show of a runner's VDOT."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from coach.records.activity import Session
from coach.records.profile import RACE_KM, Profile, RaceResult
from coach.training.effort import HIGHEST_EASY_RPE
from coach.training.load import active_s, has_trusted_pace, is_hilly
from coach.training.performance import credible_vdot, predicted_time_s

BEST_RUN_DAYS = 120
RACE_RANGE_KM, LEAST_TRAINING_RUN_KM = (1.5, 45), 3
# A watch reads a measured course a little short or, more often, long.
COURSE_READS = (0.99, 1.025)
RACE_DAY_TOLERANCE = 0.05
# Race time runs on through a stop, but a watch left running for longer than this was simply forgotten.
LONGEST_RACE_STOPS = 0.10
# Noise in the height alone moves the grade factor this much.
FLAT_WITHIN = 0.015
FADES_FROM_KM = 25
# A run this far above the others is more likely a ride or a GPS fault.
INCREDIBLE_VDOT_GAIN, RUNS_TO_JUDGE_BY = 8, 3


@dataclass(frozen=True)
class Performance:
    """`result` is as it was run. `vdot` is of the same effort on the flat, if the course was `graded`."""

    run: Session
    result: RaceResult
    vdot: float
    raced: bool
    graded: bool

    @property
    def was_easy(self) -> bool:
        """Heart rate or the athlete says so, even of a race."""
        return self.run.rpe_source != "default" and self.run.rpe <= HIGHEST_EASY_RPE

    @property
    def may_understate(self) -> bool:
        """A marathon or a hilly race is slow for reasons that training paces do not share."""
        return self.result.distance_km >= FADES_FROM_KM or is_hilly(self.run.activity)

    @property
    def is_full_race(self) -> bool:
        return self.raced and not self.was_easy


def performance_of(run: Session, profile: Profile) -> Performance | None:
    """None unless it is a whole, plausible run on road or track. Training is timed with its stops."""
    activity = run.activity
    if not has_trusted_pace(activity) or activity.partial or not activity.sets_records:
        return None
    if profile.trail_race_on(run.date) or profile.has_triathlon_on(run.date):
        return None
    raced = _was_raced(run, profile)
    result = _race_result(run) if raced else _training_result(run)
    # The figures of a workout that was only marked done are the plan's.
    if result is None or activity.source == "card":
        return None
    factor = _grade_factor(run)
    if is_hilly(activity) and factor == 1:
        # Its hills cannot be allowed for, so its pace says little.
        return None
    vdot = credible_vdot(result.distance_km, result.time_s / factor)
    return Performance(run, result, vdot, raced, factor != 1) if vdot else None


def performances(runs: Sequence[Session], profile: Profile) -> list[Performance]:
    return [found for run in runs if (found := performance_of(run, profile))]


def best_of(shown: Sequence[Performance]) -> Performance | None:
    """The best from the newest full race on, since that race outdates whatever came before it.

    If even the best was easy, taking it for a race would put threshold pace slower than the runner's easy
    pace. It then counts as marathon pace, which is the hardest that an easy run can be.
    """
    races = [at for at, each in enumerate(shown) if each.is_full_race]
    ranked = sorted(shown[races[-1] :] if races else shown, key=lambda each: each.vdot, reverse=True)
    best = next((each for each in ranked if not _stands_alone(each, shown)), None)
    if best is None or not best.was_easy:
        return best
    km, marathon_km = best.result.distance_km, RACE_KM["marathon"]
    vdot = credible_vdot(marathon_km, predicted_time_s(best.vdot, km) / km * marathon_km)
    return replace(best, vdot=vdot or best.vdot)


def _stands_alone(one: Performance, shown: Sequence[Performance]) -> bool:
    """Far above all the others, with nothing to show that it was a hard effort."""
    others = [each.vdot for each in shown if each is not one]
    if one.raced or one.run.effort_class == "quality" or len(others) < RUNS_TO_JUDGE_BY:
        return False
    return one.vdot - max(others) >= INCREDIBLE_VDOT_GAIN


def _was_raced(run: Session, profile: Profile) -> bool:
    entered_km = [race.distance_km for race in profile.races if race.date == run.date]
    if profile.goal.date == run.date and profile.goal.race_km:
        entered_km.append(profile.goal.race_km)
    return run.activity.race or any(
        abs((run.distance_km or 0) / km - 1) <= RACE_DAY_TOLERANCE for km in entered_km
    )


def _race_result(run: Session) -> RaceResult | None:
    read_km, moving_s = run.distance_km or 0, run.activity.duration_s
    if not RACE_RANGE_KM[0] <= read_km <= RACE_RANGE_KM[1] or moving_s < 1:
        return None
    course_km = next(
        (km for km in RACE_KM.values() if COURSE_READS[0] <= read_km / km <= COURSE_READS[1]), read_km
    )
    elapsed_s = run.activity.elapsed_s or moving_s
    time_s = elapsed_s if moving_s <= elapsed_s <= moving_s * (1 + LONGEST_RACE_STOPS) else moving_s
    return RaceResult(distance_km=course_km, time_s=round(time_s), date=run.date)


def _training_result(run: Session) -> RaceResult | None:
    distance_km, time_s = run.distance_km or 0, max(run.activity.duration_s, run.activity.elapsed_s or 0)
    if distance_km < LEAST_TRAINING_RUN_KM or time_s < 1:
        return None
    return RaceResult(distance_km=distance_km, time_s=round(time_s), date=run.date)


def _grade_factor(run: Session) -> float:
    """How much longer the course takes than a flat one."""
    streams = run.activity.streams
    if streams is None or not streams.avg_graded_speed_ms or not run.activity.distance_m:
        return 1
    # A summary that was stored without the factor still shows the help of a descent.
    by_speed = min(1, streams.avg_graded_speed_ms * active_s(run.activity) / run.activity.distance_m)
    factor = streams.grade_factor or by_speed
    return 1 if abs(factor - 1) <= FLAT_WITHIN else factor
