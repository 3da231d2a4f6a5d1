"""The rest and the easy days that a race or an outsized effort earns. Every figure is a heuristic."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from coach.planning.baseline import baseline_of, easy_min_per_km
from coach.planning.breaks import RETURN_SHARES
from coach.planning.limits import KM_RACED_PER_EASY_DAY
from coach.planning.situation import Situation
from coach.records.activity import Session
from coach.records.base import Reason
from coach.records.plan import Plan
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import PlannedSport, Workout
from coach.training.matching import LEAST_SHARE_OF_PLANNED

FEWEST_DAYS, MOST_DAYS = 2, 28
# A marathon as a watch may measure it.
MARATHON_KM, MARATHON_DAYS = 41, 14
ULTRA_KM_PER_DAY = 10
SHORT_RIDE_MIN, LONG_RIDE_DAYS, RIDE_MIN_PER_DAY = 120, 4, 90
REST_SHARE = 0.25

# An effort is outsized at this many times the usual most, and by this much more.
TIMES_USUAL = 1.5
MORE_MIN = {"running": 45, "cycling": 120}
MORE_LOAD = {"running": 70, "cycling": 120}
LEAST_USUAL_MIN = {"running": 45, "cycling": 90}
USUAL_FROM = timedelta(weeks=8)
PLANNED_WITHIN = timedelta(days=3)
TIMES_PLANNED = 1.25
FEWEST_FOR_A_USUAL_LOAD = 3
MARATHONS_FOR_A_HABIT = 2
LOOKED_BACK = timedelta(days=MOST_DAYS + 14)
AFTER_RACE = Reason("after_race")


@dataclass(frozen=True)
class Recovery:
    """The `days` after `ended`: first rest, then easy training. `after` names the effort."""

    ended: date
    days: int
    after: Reason = AFTER_RACE
    in_the_plan: bool = False
    """The plan was built around this race, so its easy days are short enough as they are."""

    @property
    def rest_until(self) -> date:
        return self.ended + timedelta(days=ceil(REST_SHARE * self.days))

    @property
    def easy_until(self) -> date:
        return self.ended + timedelta(days=self.days)

    def reason_on(self, day: date) -> Reason:
        if day > self.rest_until:
            return Reason("recovering_easy", after=self.after, easy_until=self.easy_until)
        return Reason(
            "recovering_rest", after=self.after, rest_until=self.rest_until, easy_until=self.easy_until
        )

    def share_on(self, day: date) -> float | None:
        """The share of a planned workout's time that is allowed: 0 for rest, and None outside these days."""
        if not self.ended < day <= self.easy_until:
            return None
        if day <= self.rest_until:
            return 0
        return 1 if self.in_the_plan else RETURN_SHARES[(day - self.ended).days > ceil(self.days / 2)]


@dataclass(frozen=True)
class _Effort:
    """One session, or all of a day's in one sport: a long effort is often recorded in parts."""

    minutes: float
    km: float
    load: float
    ended: date


def days_earned(sport: str, minutes: float, km: float) -> int:
    if sport == "cycling":
        days = FEWEST_DAYS if minutes < SHORT_RIDE_MIN else max(LONG_RIDE_DAYS, minutes / RIDE_MIN_PER_DAY)
    else:
        beyond_km = km - MARATHON_DAYS * KM_RACED_PER_EASY_DAY
        days = MARATHON_DAYS + beyond_km // ULTRA_KM_PER_DAY if beyond_km > 0 else km / KM_RACED_PER_EASY_DAY
    return min(max(ceil(days), FEWEST_DAYS), MOST_DAYS)


def recoveries(plan: Plan, situation: Situation) -> list[Recovery]:
    """Those of the last weeks, oldest first."""
    first, found = situation.today - LOOKED_BACK, []
    for sport in PLANNED_SPORTS:
        by_day: dict[date, list[Session]] = defaultdict(list)
        for session in situation.between(first - USUAL_FROM, situation.today):
            if session.sport == sport and not session.activity.ebike:
                by_day[session.date].append(session)
        efforts = {day: _effort(sessions, situation) for day, sessions in by_day.items()}
        workouts = [each for each in plan.workouts if each.sport == sport and each.status != "skipped"]
        planned_races = {each.date: each for each in workouts if each.kind == "race" and not each.is_test}
        training: dict[date, _Effort] = {}
        for day, effort in efforts.items():
            planned = planned_races.get(day)
            races = [each for each in by_day[day] if each.activity.race and day >= first]
            if planned and effort.minutes >= LEAST_SHARE_OF_PLANNED * planned.duration_min:
                races = races or [max(by_day[day], key=lambda session: session.load)]
            if races:
                race = _effort(races, situation)
                found.append(_after_race(sport, race, planned, plan))
                # A warm-up and a cool-down are no second effort.
                if effort.minutes - race.minutes < LEAST_USUAL_MIN[sport]:
                    continue
            if day >= first and _is_outsized(sport, day, effort, training, workouts, situation):
                days = days_earned(sport, effort.minutes, effort.km)
                found.append(Recovery(effort.ended, days, Reason("after_big_effort", sport=sport)))
            training[day] = effort
    return sorted((each for each in found if each.ended >= first), key=lambda each: each.ended)


def rests_on(day: date, found: Sequence[Recovery]) -> bool:
    return any(each.share_on(day) == 0 for each in found)


def strictest_on(day: date, found: Sequence[Recovery]) -> Recovery | None:
    current = [each for each in found if each.share_on(day) is not None]
    return min(current, key=lambda each: (each.share_on(day), day - each.easy_until), default=None)


def _effort(sessions: Sequence[Session], situation: Situation) -> _Effort:
    last = sessions[-1]
    # A typed session's time of day is not known, so it stays on its date.
    began = last.activity.local_start(situation.profile.zone) if last.activity.has_start_time else None
    return _Effort(
        minutes=sum(each.duration_min for each in sessions),
        km=sum(each.distance_km or each.duration_min / easy_min_per_km(situation) for each in sessions),
        load=sum(each.load for each in sessions),
        ended=(began + timedelta(minutes=last.duration_min)).date() if began else last.date,
    )


def _after_race(sport: PlannedSport, race: _Effort, planned: Workout | None, plan: Plan) -> Recovery:
    # The Done button logs a race's time but no distance.
    as_planned = planned is not None and race.minutes >= planned.duration_min - 1
    km = max(race.km, planned.distance_km or 0) if planned and as_planned else race.km
    is_tune_up = planned is not None and planned.date != plan.goal.date
    return Recovery(race.ended, days_earned(sport, race.minutes, km), in_the_plan=is_tune_up)


def _is_outsized(
    sport: PlannedSport,
    day: date,
    effort: _Effort,
    training: dict[date, _Effort],
    workouts: Sequence[Workout],
    situation: Situation,
) -> bool:
    """Far beyond both the athlete's training before it and what the plan asked for around it."""
    if effort.minutes < LEAST_USUAL_MIN[sport]:
        return False
    since, first, last = day - USUAL_FROM, day - PLANNED_WITHIN, day + PLANNED_WITHIN
    before = [each for when, each in training.items() if when >= since]
    planned = [each for each in workouts if first <= each.date <= last and each.kind != "race"]
    marathons = sum(each.km >= MARATHON_KM for each in before)
    if sport == "running" and effort.km >= MARATHON_KM and marathons < MARATHONS_FOR_A_HABIT:
        return True
    # However hard it felt, this was the workout.
    if any(effort.minutes <= TIMES_PLANNED * each.duration_min for each in planned if each.date == day):
        return False
    if len(before) >= FEWEST_FOR_A_USUAL_LOAD:
        usual_load = max([*(each.load for each in before), *(each.load for each in planned)])
        if _is_far_over(effort.load, usual_load, MORE_LOAD[sport]):
            return True
    usual_min = max(
        [LEAST_USUAL_MIN[sport], *(e.minutes for e in before), *(w.duration_min for w in planned)]
    )
    return _is_far_over(effort.minutes, usual_min, MORE_MIN[sport]) and _is_far_over(
        effort.minutes, baseline_of(situation, sport, day).longest_min, MORE_MIN[sport]
    )


def _is_far_over(value: float, usual: float, by: float) -> bool:
    return value >= max(TIMES_USUAL * usual, usual + by)
