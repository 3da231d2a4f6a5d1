"""Strength sessions, laid over planned weeks, and the rule that keeps them out of the way."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import combinations
from math import inf

from coach.planning.limits import Measure, Rule, why_closed
from coach.planning.situation import Situation
from coach.planning.workouts.builders import workout_id
from coach.planning.workouts.lifts import keeps_it_simple, strength_workout
from coach.records.base import Reason
from coach.records.calendar import ONE_DAY, days_between, monday_of, sunday_of
from coach.records.plan import Plan, Week
from coach.records.units import count_text
from coach.records.workout import LONG_KINDS, Workout

FOUNDATION_WEEKS, HEAVY_FROM_WEEK = 3, 7
CLEAR_BEFORE_GOAL, CLEAR_AROUND_RACE = timedelta(days=7), timedelta(days=3)
# New lifting makes legs sore long before it makes them strong.
TOO_LATE_TO_START = timedelta(weeks=4)
HABIT_FROM = timedelta(weeks=8)
USUAL_MIN = 30


class LiftingDays:
    """Which days suit a strength session, around a plan's other workouts."""

    def __init__(self, plan: Plan, situation: Situation) -> None:
        self._plan, self._situation, self._profile = plan, situation, situation.profile
        self._races = [each.date for each in plan.workouts if each.kind == "race"]

    def best(self, monday: date, count: int, lifted: Collection[date]) -> tuple[date, ...]:
        """Up to `count` days of that week, none on or beside another day of lifting."""
        days = [
            day
            for day in days_between(monday, sunday_of(monday))
            if self._is_open(day) and all(abs(day - other) > ONE_DAY for other in lifted)
        ]
        costs = {day: self._cost(day) for day in days}
        for size in range(count, 0, -1):
            apart = [each for each in combinations(days, size) if size == 1 or each[1] - each[0] > ONE_DAY]
            if apart:
                return min(apart, key=lambda chosen: sum(map(costs.__getitem__, chosen)))
        return ()

    def key_workout(self, day: date) -> Workout | None:
        return next((each for each in self._others(day) if each.is_key), None)

    def is_in_last_days(self, day: date) -> bool:
        goal = self._plan.goal
        return bool(goal.is_event and goal.date and goal.date - day <= CLEAR_BEFORE_GOAL)

    def _others(self, day: date) -> list[Workout]:
        return [each for each in self._plan.workouts_on(day) if each.is_open and not each.is_strength]

    def _is_open(self, day: date) -> bool:
        eve_of_hard = any(each.hard for each in self._profile.commitments_on(day + ONE_DAY))
        return (
            day >= max(self._plan.starts, self._situation.today)
            and not why_closed(self._profile, day, "strength")
            and not (eve_of_hard or self.key_workout(day + ONE_DAY) or self.is_in_last_days(day))
            and all(abs(day - race) > CLEAR_AROUND_RACE for race in self._races)
        )

    def _cost(self, day: date) -> float:
        """A hard day is best, so that easy days stay easy; then two days before a key session."""
        others, key = self._others(day), self.key_workout(day)
        cost = 1 if self.key_workout(day + 2 * ONE_DAY) else 3
        if key:
            cost = 5 if key.kind in LONG_KINDS else 0
        sessions = len(others) + len(self._profile.commitments_on(day))
        minutes = USUAL_MIN + sum(each.duration_min for each in others)
        is_over = minutes > (self._profile.constraints.max_session_min.on(day) or inf)
        return cost + 1.5 * is_over + 2.5 * max(sessions - 1, 0) + 0.1 * sessions


def with_strength(plan: Plan, situation: Situation, previous: Plan | None) -> Plan:
    """The plan with the strength sessions that the athlete wants, and a warning if they do not all fit."""
    profile, goal = situation.profile, plan.goal
    if not profile.strength_per_week:
        return plan
    recent = situation.between(situation.today - HABIT_FROM, situation.today)
    lifted = [each.date for each in recent if each.sport == "strength"]
    if not lifted and goal.is_event and goal.date and goal.date - plan.starts < TOO_LATE_TO_START:
        late = "It is too close to your goal to take up strength work, so this plan has none."
        return plan.replace(warnings=(*plan.warnings, late))
    earlier = [each for each in (previous.workouts if previous else ()) if each.is_strength]
    # Other gym work does not teach these lifts.
    weeks_done = len(set(map(monday_of, lifted))) if earlier else 0
    lifted += [each.date for each in earlier if each.is_open and situation.today <= each.date < plan.starts]
    days, weeks, short = LiftingDays(plan, situation), [], []
    for week in plan.weeks:
        dates = days_between(week.start, sunday_of(week.start))
        lifted += [day for day in dates if any(c.sport == "strength" for c in profile.commitments_on(day))]
        wanted = 1 if week.phase in ("peak", "taper") else profile.strength_per_week
        chosen = days.best(week.start, wanted - len(set(lifted) & set(dates)), lifted)
        kind = _kind(week, weeks_done, situation)
        sessions = [
            strength_workout(
                profile,
                workout_id(plan.id, day, "strength"),
                day,
                kind,
                profile.constraints.max_session_min.on(day) or inf,
            )
            for day in chosen
        ]
        weeks.append(week.replace(workouts=sorted([*week.workouts, *sessions], key=lambda each: each.date)))
        lifted += chosen
        weeks_done += bool(chosen)
        if week.phase != "taper" and week.start >= plan.starts:
            short.append(len(chosen) < wanted)
    return plan.replace(weeks=weeks, warnings=(*plan.warnings, *_shortfall(short, situation)))


def _kind(week: Week, weeks_done: int, situation: Situation) -> str:
    profile = situation.profile
    if weeks_done < FOUNDATION_WEEKS or profile.allowance.hold_volume:
        return "foundation"
    if week.phase == "taper" or (weeks_done > FOUNDATION_WEEKS and (week.recovery or week.phase == "peak")):
        return "maintenance"
    return "heavy" if weeks_done >= HEAVY_FROM_WEEK and not keeps_it_simple(profile) else "build"


def _shortfall(short: list[bool], situation: Situation) -> list[str]:
    if 3 * sum(short) <= len(short):
        return []
    profile = situation.profile
    has_own = any(each.sport == "strength" for each in profile.other_sports)
    why = (
        "Your own fixed gym days count toward them; remove those in /profile to get mine"
        if has_own
        else "They stay off your days off and the day before a key session; another free day would make room"
    )
    wanted = count_text(profile.strength_per_week, "strength session")
    return [f"You asked for {wanted} a week, and {sum(short)} of {len(short)} weeks have fewer. {why}."]


def strength_measures(plan: Plan, situation: Situation) -> Iterator[Measure]:
    ahead = [each for each in plan.workouts if each.is_strength and each.is_open]
    days = LiftingDays(plan, situation)
    for workout in (each for each in ahead if each.date >= situation.today):
        day, reason = workout.date, None
        if days.is_in_last_days(day):
            reason = Reason("strength_near_goal", day=day, days=CLEAR_BEFORE_GOAL.days)
        elif key := days.key_workout(day + ONE_DAY):
            reason = Reason("strength_before_key", day=day, title=key.title, key_day=key.date)
        elif any(each is not workout and day - ONE_DAY <= each.date <= day for each in ahead):
            reason = Reason("strength_in_a_row", day=day)
        if reason:
            yield Measure(Rule.STRENGTH, day, 1, 0, reason)


def out_of_the_way(
    plan: Plan, situation: Situation, key_days: Collection[date]
) -> list[tuple[Workout, date]]:
    """Each strength session on the eve of a key workout on these days, with a better day of its week."""
    lifts = [each for each in plan.workouts if each.is_strength and each.status != "skipped"]
    days, found = LiftingDays(plan, situation), list[tuple[Workout, date]]()
    for workout in lifts:
        tomorrow = workout.date + ONE_DAY
        if workout.is_open and tomorrow in key_days and days.key_workout(tomorrow):
            taken = [each.date for each in lifts if each is not workout] + [day for _, day in found]
            found += [(workout, day) for day in days.best(monday_of(workout.date), 1, taken)]
    return found
