"""What in the athlete's data speaks against a planned workout."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import mean, median, quantiles
from typing import Literal

from coach.planning.adaptation.expected import Expected, spike_ratio
from coach.planning.training_days import counts_as_hard
from coach.records.base import Reason
from coach.records.calendar import ONE_DAY, monday_of
from coach.records.metrics import BASELINE_DAYS
from coach.records.profile import Profile
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout
from coach.training.fitness import RATIO_CAUTION, RATIO_SPIKE
from coach.training.history import History
from coach.training.readiness import HOLD_BACK

WINDOW_DAYS = 28
RECENT_DAYS = 3
TIMES_MEDIAN_DAY = 1.5
TIMES_UPPER_QUARTILE = 1.3
LOWEST_LIMIT = 40.0
COLD_START_LIMITS = (65.0, 55.0)
LEG_HARDENED_SPORTS = ("cycling", "climbing", "crossfit", "skiing", "cross_country_skiing", "ski_touring")
LEG_HARDENED_FACTOR = 1.2
RUNNER_FACTOR = 0.9
TIMES_PLANNED = 1.25

Need = Literal["shorter", "later", "easy", "rest"]
MILDEST_FIRST: tuple[Need, ...] = ("shorter", "later", "easy", "rest")

UNSAFE_TIMES_LEG_LIMIT = 2.0


@dataclass(frozen=True)
class HeavyLegs:
    """`load` is a daily mean over the `days` before the run; `sport` gave most of it."""

    load: float
    limit: float
    days: int
    sport: str


def heavy_legs(
    day: date, history: History, planned: Mapping[date, float], profile: Profile
) -> HeavyLegs | None:
    """The leg load before a day, if it is over the limit.

    `planned` is the leg load that the plan expected.
    """
    for days, limit in zip((1, RECENT_DAYS), leg_limits(day, history, profile), strict=True):
        span = _days_before(day, days)
        by_sport: dict[str, float] = defaultdict(float)
        for session in history.between(span[0], span[-1]):
            by_sport[session.sport] += session.leg_load / days
        load = sum(by_sport.values())
        if load > limit and load > TIMES_PLANNED * mean(planned.get(each, 0.0) for each in span):
            return HeavyLegs(load, limit, days, max(by_sport, key=lambda sport: by_sport[sport]))
    return None


def leg_limits(day: date, history: History, profile: Profile) -> tuple[float, float]:
    """The limits of yesterday's leg load and of the 3-day mean."""
    factor = _factor(profile)
    known_days = (day - history.today).days + history.days_of_history - 1
    if known_days < BASELINE_DAYS:
        return COLD_START_LIMITS[0] * factor, COLD_START_LIMITS[1] * factor
    loads = [history.leg_load_on(each) for each in _days_before(day, min(WINDOW_DAYS, known_days))]
    # Over all days, the median of someone who trains three times a week would be zero.
    usual_day = median([load for load in loads if load > 0] or [0.0])
    means = [sum(loads[end - RECENT_DAYS : end]) / RECENT_DAYS for end in range(RECENT_DAYS, len(loads) + 1)]
    upper_quartile = quantiles(means, n=4, method="inclusive")[2]
    return (
        max(LOWEST_LIMIT, TIMES_MEDIAN_DAY * usual_day * factor),
        max(LOWEST_LIMIT, TIMES_UPPER_QUARTILE * upper_quartile * factor),
    )


def _factor(profile: Profile) -> float:
    if profile.primary_sport in LEG_HARDENED_SPORTS:
        return LEG_HARDENED_FACTOR
    return RUNNER_FACTOR if profile.primary_sport == "running" else 1.0


def _days_before(day: date, count: int) -> list[date]:
    return [day - timedelta(days=offset) for offset in range(count, 0, -1)]


@dataclass(frozen=True)
class Trigger:
    """`other_sport` is the one that the workout collides with. No policy keeps an `unsafe` workout.

    The figures in `reason` are rounded as they are shown, so that it changes only when its card would.
    """

    name: str
    value: float
    need: Need
    reason: Reason
    other_sport: str | None = None
    unsafe: bool = False
    most_min: int | None = None


@dataclass(frozen=True)
class Evidence:
    """`readiness` is today's score before any flag's cap."""

    profile: Profile
    history: History
    expected: Expected
    readiness: float | None
    as_planned: bool = False
    """The last seven days held what the plan asked, and no more."""


def trigger_for(workout: Workout, evidence: Evidence) -> Trigger | None:
    """The trigger that asks for most. A race is the athlete's own call."""
    if workout.kind == "race":
        return None
    checks = (_load_ratio, _low_readiness, _hard_session_cap, _leg_gate)
    fired = [trigger for check in checks if (trigger := check(workout, evidence))]
    return max(fired, key=lambda trigger: MILDEST_FIRST.index(trigger.need), default=None)


def _load_ratio(workout: Workout, evidence: Evidence) -> Trigger | None:
    history = evidence.history
    ratio = spike_ratio(history, evidence.profile, history.today)
    if ratio is None or ratio <= RATIO_CAUTION or evidence.as_planned:
        return None
    percent = round(100 * (ratio - 1))
    if ratio > RATIO_SPIKE:
        need: Need = "easy" if workout.hard else "rest"
        return Trigger("acwr_elevated", ratio, need, Reason("load_spike", percent=percent))
    if workout.hard:
        return Trigger("acwr_elevated", ratio, "shorter", Reason("load_raised", percent=percent))
    return None


def _low_readiness(workout: Workout, evidence: Evidence) -> Trigger | None:
    score = evidence.readiness
    if score is None or workout.date != evidence.history.today:
        return None
    if score < HOLD_BACK and (workout.hard or workout.is_strength) and workout.kind != "easy":
        return Trigger("low_readiness", score, "easy", Reason("low_readiness", score=round(score)))
    return None


def _leg_gate(workout: Workout, evidence: Evidence) -> Trigger | None:
    if workout.sport != "running" or not workout.is_key:
        return None
    history = evidence.history
    heavy = heavy_legs(workout.date, history, evidence.expected.leg_load, evidence.profile)
    if heavy is None or (evidence.as_planned and heavy.sport in PLANNED_SPORTS):
        return None
    load, limit = round(heavy.load), round(heavy.limit)
    if heavy.days == 1:
        day = workout.date - ONE_DAY
        reason = Reason("heavy_legs_day", day=day, sport=heavy.sport, load=load, limit=limit)
    else:
        reason = Reason("heavy_legs_days", days=heavy.days, sport=heavy.sport, load=load, limit=limit)
    return Trigger(
        "high_lower_body",
        heavy.load,
        "later",
        reason,
        other_sport=None if heavy.sport == "running" else heavy.sport,
        unsafe=heavy.load > UNSAFE_TIMES_LEG_LIMIT * heavy.limit,
    )


def _hard_session_cap(workout: Workout, evidence: Evidence) -> Trigger | None:
    """Only a hard session that the plan did not expect can make a planned one too many."""
    day, history = workout.date, evidence.history
    done = [
        each for each in history.between(day - 6 * ONE_DAY, day) if counts_as_hard(each, evidence.profile)
    ]
    extra = [session for session in done if session.date not in evidence.expected.hard_days]
    if not (workout.hard and workout.is_key and extra):
        return None
    last = extra[-1]
    other_sport = None if last.sport == workout.sport else last.sport
    if day - last.date <= ONE_DAY:
        reason = Reason("hard_day_before", day=last.date, sport=last.sport)
        return Trigger("hard_session_cap", len(done) + 1, "later", reason, other_sport, unsafe=True)
    hard_days = [session.date for session in done] + _hard_commitments_after(day, evidence.profile)
    count = 1 + sum(monday_of(each) == monday_of(day) for each in hard_days)
    allowed = evidence.profile.most_hard_sessions
    if count <= allowed or last.date < monday_of(day):
        return None
    reason = Reason("one_hard_too_many", day=last.date, sport=last.sport, count=count, limit=allowed)
    return Trigger("hard_session_cap", count, "later", reason, other_sport, unsafe=True)


def _hard_commitments_after(day: date, profile: Profile) -> list[date]:
    ahead = [day + offset * ONE_DAY for offset in range(1, 7)]
    return [each for each in ahead if any(commitment.hard for commitment in profile.commitments_on(each))]
