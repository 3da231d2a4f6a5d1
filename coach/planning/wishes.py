"""What stands between a plan and what the athlete asked of their week."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil

from coach.planning import limits
from coach.planning.baseline import easy_min_per_km
from coach.planning.needs import WEEK_PACE_OVER_EASY
from coach.planning.regulars import minutes_of
from coach.planning.situation import Situation
from coach.records.base import Reason
from coach.records.calendar import WEEKDAYS, Weekday, monday_of, weekday_of
from coach.records.plan import Plan, Week
from coach.records.profile import Profile, Regular
from coach.records.sports import PlannedSport

MOST_HARD_SESSIONS = 3
# Beside its regulars, a week needs this much for a long session and an easy one.
BESIDE_REGULARS_MIN = 120


@dataclass(frozen=True)
class Obstacle:
    """`lifted` is the profile without the limit, where it is the athlete's own; `fitting` asks for less."""

    rule: limits.Rule
    reason: Reason
    lifted: Profile | None = None
    fitting: Profile | None = None


def loading_weeks(plan: Plan, today: date) -> list[Week]:
    """Those that are not over."""
    ahead = (week for week in plan.weeks if week.start >= monday_of(today))
    return [week for week in ahead if not week.recovery and week.phase != "taper"]


def volume_of(week: Week, sport: PlannedSport, situation: Situation) -> float:
    """Kilometres of running, or hours of riding, without races."""
    workouts = [each for each in week.workouts if each.sport == sport and each.kind != "race"]
    if sport == "cycling":
        return sum(each.duration_min for each in workouts) / 60
    return sum(each.distance_km or each.duration_min / week_min_per_km(situation) for each in workouts)


def peak_of(plan: Plan, sport: PlannedSport, situation: Situation) -> float:
    return max(
        (volume_of(week, sport, situation) for week in loading_weeks(plan, situation.today)), default=0
    )


def week_min_per_km(situation: Situation) -> float:
    return easy_min_per_km(situation) * WEEK_PACE_OVER_EASY


def with_limits(profile: Profile, **changes: object) -> Profile:
    return profile.replace(constraints=profile.constraints.replace(**changes))


def with_hours_for(profile: Profile, minutes: float) -> Profile:
    """With the weekly hours raised, by half hours, as far as it takes to hold these minutes."""
    return profile.replace(hours_per_week=min(40, max(profile.hours_per_week, ceil(minutes / 30) / 2)))


def first_obstacle(before: Profile, after: Profile) -> Obstacle | None:
    """The first of the athlete's own limits that a new regular or long day runs into."""
    return next(_obstacles(before, after), None)


def _obstacles(before: Profile, after: Profile) -> Iterator[Obstacle]:
    new = [each for each in after.regulars if each not in before.regulars]
    sports: tuple[PlannedSport, ...] = ("running", "cycling")
    for sport in sports:
        day = after.constraints.long_day(sport)
        if day and day != before.constraints.long_day(sport):
            yield from _closed(after, day, sport)
            other = next((each for each in after.regulars if each.day == day and each.sport != sport), None)
            if other and not after.trains_twice:
                reason = Reason("day_is_taken", weekday=day.title(), name=other.name)
                yield Obstacle(limits.Rule.DAYS, reason, with_limits(after, doubles=True))
    for regular in new:
        yield from _closed(after, regular.day, regular.sport)
        count, most = len(after.regulars_in(regular.sport)), after.constraints.most(regular.sport)
        if most is not None and count > most:
            field = "max_run_days_per_week" if regular.sport == "running" else "max_ride_days_per_week"
            reason = Reason("more_regulars_than_days", count=count, sport=regular.sport, limit=most)
            yield Obstacle(limits.Rule.TIME, reason, with_limits(after, **{field: count}))
        if regular.makes_a_hard_day:
            yield from _too_hard(after, regular)
    needed_min = minutes_of(after.regulars) + min(BESIDE_REGULARS_MIN, before.hours_per_week * 30)
    if new and needed_min > after.hours_per_week * 60:
        reason = Reason(
            "regulars_fill_hours", minutes=minutes_of(after.regulars), limit=after.hours_per_week * 60
        )
        yield Obstacle(limits.Rule.TIME, reason, with_hours_for(after, needed_min), after)


def _closed(profile: Profile, day: Weekday, sport: PlannedSport) -> Iterator[Obstacle]:
    for field in ("rest_days", "unavailable_run_days")[: 1 + (sport == "running")]:
        if day in (days := getattr(profile.constraints, field)):
            lifted = with_limits(profile, **{field: tuple(each for each in days if each != day)})
            yield Obstacle(limits.Rule.DAYS, Reason("weekday_is_closed", weekday=day.title()), lifted)


def _too_hard(profile: Profile, regular: Regular) -> Iterator[Obstacle]:
    others = [each.day for each in profile.regulars if each.makes_a_hard_day and each != regular]
    others += [day for each in profile.other_sports if each.hard for day in each.days]
    easy = profile.replace(
        regulars=[each.replace(hard=False) if each == regular else each for each in profile.regulars]
    )
    number, most = WEEKDAYS.index(regular.day), profile.constraints.max_hard_sessions
    if beside := [day for day in others if (WEEKDAYS.index(day) - number) % 7 in (0, 1, 6)]:
        reason = Reason("regular_beside_hard_day", name=regular.name, weekday=beside[0].title())
        yield Obstacle(limits.Rule.HARD_SESSIONS, reason, fitting=easy)
    elif len(others) >= most:
        lifted = (
            with_limits(profile, max_hard_sessions=len(others) + 1)
            if len(others) < MOST_HARD_SESSIONS
            else None
        )
        reason = Reason("regular_is_one_hard_too_many", name=regular.name, count=len(others) + 1, limit=most)
        yield Obstacle(limits.Rule.HARD_SESSIONS, reason, lifted, easy)


def regular_notes(plan: Plan, regulars: Sequence[Regular], today: date) -> Iterator[Reason]:
    """For each that the plan does not at first hold at its full length: from when it does."""
    for regular in regulars:
        found = [
            each
            for week in loading_weeks(plan, today)
            for each in week.workouts
            if each.date >= max(today, plan.starts)
            and (weekday_of(each.date), each.sport) == (regular.day, regular.sport)
        ]
        whole = next(
            (each for each in found if each.regular and each.duration_min >= regular.duration_min), None
        )
        if found and whole is not found[0]:
            start = Reason(
                "regular_is_cut", name=regular.name, minutes=found[0].duration_min, day=found[0].date
            )
            yield Reason("regular_builds_up", start=start, day=whole.date) if whole else start
