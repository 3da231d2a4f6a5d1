"""The plan rules and their one checker, for generated plans, suggestions and a model's proposals alike."""

import datetime as dt
from collections.abc import Hashable, Iterator
from datetime import date

from coach.planning import limits
from coach.planning.baseline import baseline_of
from coach.planning.limits import ROUNDING, Measure, Rule
from coach.planning.needs import (
    FIT_RIDER_START_MIN,
    FIT_SWIMMER_START_MIN,
    NEW_RIDER_START_MIN,
    SHORTEST_RIDE_MIN,
)
from coach.planning.regulars import minutes_of, regular_on
from coach.planning.situation import Situation
from coach.planning.strength import strength_measures
from coach.planning.training_days import Entry, TrainingCalendar, fitness_gain
from coach.planning.triathlon_hours import SHARES
from coach.records.base import Reason, Record
from coach.records.calendar import ONE_DAY, days_between, monday_of, sunday_of
from coach.records.plan import Plan, Week
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import PlannedSport, Workout

# The shares of taper weeks are approximate by nature.
SHARE_TOLERANCE = 0.05
# Up to this length, only the run that the plan calls long is held to the long run's share.
ORDINARY_RUN_MIN = 60


class Violation(Record):
    """`size` is how far over the limit it is, in the rule's own unit: minutes, sessions, weeks or fitness."""

    rule: int
    date: dt.date
    size: float
    reason: Reason


def check_plan(plan: Plan, situation: Situation) -> list[Violation]:
    """Every rule that the rest of the plan breaks, given what has been done."""
    return _violations(broken_measures(plan, situation))


def broken_measures(plan: Plan, situation: Situation) -> list[Measure]:
    return [measure for measure in _measures(plan, situation).values() if measure.broken]


def violations_added(before: Plan, after: Plan, situation: Situation) -> list[Violation]:
    """What a change adds or worsens by adding work. Doing less is always allowed."""
    broken = [m for m in _measures(after, situation).values() if m.broken and m.is_work]
    if not broken:
        return []
    earlier = _measures(before, situation)
    return _violations([measure for measure in broken if _grew(measure, earlier.get(measure.key))])


def _grew(measure: Measure, earlier: Measure | None) -> bool:
    if earlier is None:
        return True
    return measure.amount > earlier.amount + ROUNDING and measure.excess > earlier.excess + ROUNDING


def _measures(plan: Plan, situation: Situation) -> dict[Hashable, Measure]:
    return {measure.key: measure for measure in _every_measure(plan, situation)}


def _every_measure(plan: Plan, situation: Situation) -> Iterator[Measure]:
    calendar = TrainingCalendar(situation, plan.starts, plan.workouts)
    for workout in plan.workouts:
        if workout.is_open and workout.date >= situation.today and workout.kind != "race":
            yield from _session_measures(workout, calendar)
    yield from _hard_day_measures(plan, calendar)
    yield from _week_measures(plan, calendar)
    yield from _race_day_measures(plan, situation.today)
    yield from strength_measures(plan, situation)


def _violations(broken: list[Measure]) -> list[Violation]:
    ordered = sorted(broken, key=lambda measure: (measure.rule, measure.date))
    return [
        Violation(rule=m.rule.value, date=m.date, size=round(m.excess, 2), reason=m.reason) for m in ordered
    ]


def _session_measures(workout: Workout, calendar: TrainingCalendar) -> Iterator[Measure]:
    profile = calendar.situation.profile
    day, minutes = workout.date, workout.duration_min
    if closed := limits.why_closed(profile, day, workout.sport):
        yield Measure(Rule.DAYS, day, minutes, 0, closed, about=(workout.sport, day))
    planned = sum(entry.workout is not None and entry.sport != "strength" for entry in calendar.on(day))
    allowed = 2 if profile.trains_twice else 1
    reason = Reason("workouts_a_day", day=day, count=planned, limit=allowed)
    yield Measure(Rule.DAYS, day, planned, allowed, reason)
    if not workout.regular and (longest := profile.constraints.max_session_min.on(day)):
        rides = (
            each for each in calendar.on(day) if workout.brick and each.sport == "cycling" and each.workout
        )
        whole_min = minutes + sum(each.minutes for each in rides)
        reason = Reason("session_length", minutes=whole_min, day=day, limit=longest)
        yield Measure(Rule.TIME, day, whole_min, longest, reason, about=(workout.sport, day))
    if workout.sport == "running":
        pace = minutes / workout.distance_km if workout.distance_km else None
        ceiling = limits.long_run_ceiling_min(profile, pace)
        reason = Reason("long_run_ceiling", minutes=minutes, day=day, limit=ceiling)
        yield _of_workout(Rule.LONG_RUN, workout, ceiling, reason)
        yield jump_measure(workout, calendar.run_limit_min(day, run_walk=workout.is_run_walk))
    elif workout.sport == "cycling" and workout.own:
        # The generator's rides keep to this step by themselves, from a start that the athlete reported.
        yield jump_measure(workout, calendar.ride_limit_min(day))


def jump_measure(workout: Workout, limit: float) -> Measure:
    reason = Reason(
        "session_jump",
        sport=workout.sport,
        minutes=workout.duration_min,
        day=workout.date,
        days=limits.DAYS_LOOKED_BACK,
        limit=int(limit),
    )
    return _of_workout(Rule.JUMP, workout, limit, reason)


def _of_workout(rule: Rule, workout: Workout, limit: float, reason: Reason) -> Measure:
    """It goes by workout and week: a run moved within its week is no added work."""
    day = workout.date
    return Measure(rule, day, workout.duration_min, limit, reason, monday_of(day), workout.id)


def _hard_day_measures(plan: Plan, calendar: TrainingCalendar) -> Iterator[Measure]:
    """Races and commitments count, but a clash among them alone is not the plan's doing."""
    ours = {w.date for w in plan.workouts if w.is_open and w.hard and w.is_key and w.kind != "race"}
    ours = {day for day in ours if day >= calendar.situation.today}
    days = sorted({day + offset * ONE_DAY for day in ours for offset in (-1, 0, 1)})
    counts = {day: count for day in days if (count := calendar.hard_count(day))}
    for day, count in counts.items():
        next_day = day + ONE_DAY
        if day in ours and count > 1:
            yield Measure(Rule.HARD_SESSIONS, day, count, 1, Reason("hard_on_one_day", day=day, count=count))
        if next_day in counts and ours & {day, next_day}:
            reason = Reason("hard_in_a_row", day=day, next_day=next_day)
            yield Measure(Rule.HARD_SESSIONS, next_day if next_day in ours else day, 2, 1, reason, about=day)
    allowed = calendar.situation.profile.most_hard_sessions
    for monday, last in {monday_of(day): day for day in sorted(ours)}.items():
        total = sum(map(calendar.hard_count, days_between(monday, sunday_of(monday))))
        reason = Reason("hard_in_a_week", week=monday, count=total, limit=allowed)
        yield Measure(Rule.HARD_SESSIONS, last, total, allowed, reason, about=monday)
        runs = [each for each in calendar.training(monday, "running") if each.hard]
        if plan.goal.is_triathlon and (planned := [each.date for each in runs if each.workout]):
            most = limits.MOST_HARD_RUNS_FOR_TRIATHLON
            reason = Reason("hard_runs_in_a_week", week=monday, count=len(runs), limit=most)
            yield Measure(Rule.HARD_SESSIONS, max(planned), len(runs), most, reason, about=monday)


def _race_day_measures(plan: Plan, today: date) -> Iterator[Measure]:
    day = plan.goal.date
    if day is None or day < today or not plan.goal.is_event:
        return
    missing = not any(workout.kind == "race" for workout in plan.workouts_on(day))
    yield Measure(Rule.TAPER_AND_RACE, day, missing, 0, Reason("race_missing", day=day), is_work=False)
    for workout in plan.workouts:
        is_the_race = workout.kind == "race" and workout.date == day
        if workout.is_open and workout.date >= day and not is_the_race:
            reason = Reason("after_the_race", day=day)
            yield Measure(Rule.TAPER_AND_RACE, workout.date, workout.duration_min, 0, reason)


def _week_measures(plan: Plan, calendar: TrainingCalendar) -> Iterator[Measure]:
    today = calendar.situation.today
    fitness = calendar.fitness_before(plan.weeks[0].start) if plan.weeks else 0.0
    highest_min, loading_weeks, has_peak = 0.0, 0, False
    usual_min, block = _usual_week_min(plan, calendar), _loading_weeks_allowed(plan, calendar)
    for week in plan.weeks:
        easing = week.recovery or week.phase == "taper"
        loading_weeks = 0 if easing else loading_weeks + 1
        if (today - week.start).days < 7:
            planned = [entry for entry in calendar.span(week.start, 7) if entry.workout]
            yield from _totals(week, calendar)
            yield from _fewest_runs(week, plan, calendar)
            yield from _long_share(week, plan, calendar)
            peak_min = highest_min if has_peak else max(highest_min, usual_min)
            reason = Reason("loading_weeks", week=week.start, count=loading_weeks, limit=block)
            yield Measure(Rule.RECOVERY, week.start, loading_weeks, block, reason)
            yield from _lighter_week(week, plan, calendar, peak_min)
            yield from _easy_share(week, calendar)
            yield from _riding_gain(week, planned, fitness)
            fitness += fitness_gain(fitness, week.start, planned)
        if not easing:
            has_peak = has_peak or calendar.is_whole_week(week.start)
            highest_min = max(highest_min, week.training_min, calendar.minutes(week.start))


def _totals(week: Week, calendar: TrainingCalendar) -> Iterator[Measure]:
    """What is already done breaks no rule, so each total counts only while something is still planned."""
    profile = calendar.situation.profile
    if any(entry.workout for entry in calendar.training(week.start)):
        total, ceiling = calendar.minutes(week.start), profile.hours_per_week * 60
        reason = Reason("weekly_hours", week=week.start, minutes=total, limit=ceiling)
        yield Measure(Rule.TIME, week.start, total, ceiling, reason)
    for sport in PLANNED_SPORTS:
        entries = calendar.training(week.start, sport)
        planned = sum(bool(entry.workout) for entry in entries)
        if planned and (most := profile.constraints.most(sport)) is not None:
            count = len({entry.date for entry in entries if not entry.workout}) + planned
            reason = Reason(
                "most_runs" if sport == "running" else "most_rides", week=week.start, count=count, limit=most
            )
            yield Measure(Rule.TIME, week.start, count, most, reason)
    runs = calendar.training(week.start, "running")
    if not any(run.workout for run in runs):
        return
    total = sum(run.minutes for run in runs)
    limit = calendar.week_limit_min(week.start)
    weeks = limits.WEEKS_LOOKED_BACK
    reason = Reason("weekly_growth", week=week.start, minutes=total, weeks=weeks, limit=int(limit))
    yield Measure(Rule.WEEKLY_GROWTH, week.start, total, limit, reason)


def _fewest_runs(week: Week, plan: Plan, calendar: TrainingCalendar) -> Iterator[Measure]:
    profile = calendar.situation.profile
    sunday = sunday_of(week.start)
    whole = week.start >= max(plan.starts, calendar.situation.today) and sunday <= (plan.goal.date or sunday)
    if not whole or week.phase == "taper" or not profile.runs:
        return
    days = [day for day in days_between(week.start, sunday) if not regular_on(profile, day, "cycling")]
    if plan.goal.is_triathlon:
        days = [day for day in days if not _swims_and_rides(calendar, day)]
    free = sum(limits.why_closed(profile, day, "running") is None for day in days)
    if plan.goal.is_for_riding or plan.goal.is_triathlon or profile.primary_sport == "cycling":
        free = min(free, sum(limits.why_closed(profile, day, "cycling") is None for day in days) - 1)
    # A recovery week has only its share of the hours.
    riding_min = max(SHORTEST_RIDE_MIN * profile.rides, minutes_of(profile.regulars_in("cycling")))
    running_min = profile.hours_per_week * 60 - riding_min
    if plan.goal.is_triathlon:
        running_min = min(running_min, profile.hours_per_week * 60 * SHARES["running"][0])
    fit = int(running_min * limits.RECOVERY_SHARE // limits.SHORTEST_RUN_MIN)
    fewest = min(profile.constraints.min_run_days_per_week or 0, free, fit)
    entries = calendar.span(week.start, 7)
    count = sum(entry.sport == "running" or entry.race for entry in entries)
    reason = Reason("fewest_runs", week=week.start, count=count, limit=fewest)
    yield Measure(Rule.TIME, week.start, fewest - count, 0, reason, is_work=False)


def _swims_and_rides(calendar: TrainingCalendar, day: date) -> bool:
    """Such a day has no room for a run."""
    sports = {each.sport for each in calendar.on(day)}
    sports |= {each.sport for each in calendar.situation.profile.commitments_on(day)}
    return {"swimming", "cycling"} <= sports


def _long_share(week: Week, plan: Plan, calendar: TrainingCalendar) -> Iterator[Measure]:
    runs = calendar.training(week.start, "running")
    long_runs = [
        r.minutes for r in runs if r.workout and (r.workout.kind == "long" or r.minutes > ORDINARY_RUN_MIN)
    ]
    if not long_runs or len(runs) < 2:
        return
    share = limits.long_share("running", plan.goal, len(runs))
    longest, total = max(long_runs), sum(run.minutes for run in runs)
    reason = Reason("long_run_share", week=week.start, share=longest / total, count=len(runs), limit=share)
    yield Measure(Rule.LONG_RUN, week.start, longest, (total - longest) * share / (1 - share), reason)


def _loading_weeks_allowed(plan: Plan, calendar: TrainingCalendar) -> int:
    run_walk = any(workout.is_run_walk for workout in plan.workouts)
    return limits.loading_weeks_allowed(calendar.situation.profile, run_walk=run_walk)


def _lighter_week(
    week: Week, plan: Plan, calendar: TrainingCalendar, highest_min: float
) -> Iterator[Measure]:
    if not any(entry.workout for entry in calendar.training(week.start)):
        return
    total = calendar.minutes(week.start)
    if week.phase == "taper" and plan.goal.date and plan.goal.is_event:
        share = _taper_share(week.start, plan.goal.spec.taper, plan.goal.date)
        limit = highest_min * (share + SHARE_TOLERANCE)
        reason = Reason("taper_week", week=week.start, minutes=total, limit=int(limit))
        yield Measure(Rule.TAPER_AND_RACE, week.start, total, limit, reason)
    elif week.recovery:
        limit = highest_min * limits.MOST_RECOVERY_SHARE
        reason = Reason("recovery_week", week=week.start, minutes=total, limit=int(limit))
        yield Measure(Rule.RECOVERY, week.start, total, limit, reason)


def _taper_share(monday: date, shares: tuple[float, ...], race_day: date) -> float:
    weeks_left = min(max((race_day - monday).days // 7, 0), len(shares) - 1)
    return shares[-1 - weeks_left] * (1 if weeks_left else race_day.weekday() / 6)


def _usual_week_min(plan: Plan, calendar: TrainingCalendar) -> float:
    """Stands in for the peak week until the plan has had a whole loading week."""
    profile, monday = calendar.situation.profile, monday_of(plan.starts)
    least: dict[PlannedSport, float] = {"running": limits.ALWAYS_SAFE_WEEK_MIN}
    if profile.rides:
        least["cycling"] = NEW_RIDER_START_MIN
    if profile.goal.is_triathlon:
        least |= {"cycling": FIT_RIDER_START_MIN, "swimming": FIT_SWIMMER_START_MIN}
    usual_min = 0.0
    for sport, least_min in least.items():
        starts = [
            baseline_of(calendar.situation, sport, day) for day in {plan.starts, plan.began or plan.starts}
        ]
        lately = calendar.weeks_before(monday, sport, limits.WEEKS_LOOKED_BACK)
        usual_min += max(least_min, *lately, *(max(each.week_min, each.start_min) for each in starts))
    return usual_min


def _easy_share(week: Week, calendar: TrainingCalendar) -> Iterator[Measure]:
    runs = calendar.training(week.start, "running")
    if not any(run.workout and run.easy_min < run.minutes for run in runs):
        return
    total, easy = sum(run.minutes for run in runs), sum(run.easy_min for run in runs)
    applies = len(runs) >= limits.EASY_SHARE_FROM_RUNS
    limit = easy * (1 - limits.EASY_SHARE) / limits.EASY_SHARE if applies else total
    reason = Reason("easy_share", week=week.start, share=easy / total, limit=limits.EASY_SHARE)
    yield Measure(Rule.INTENSITY, week.start, total - easy, limit, reason)


def _riding_gain(week: Week, planned: list[Entry], fitness: float) -> Iterator[Measure]:
    """Measured in load, so that an easier earlier week does not pass for added work in this one."""
    rides = [entry for entry in planned if entry.sport == "cycling" and not entry.race]
    if not rides:
        return
    added, lost = fitness_gain(0, week.start, rides), -fitness_gain(fitness, week.start, [])
    most = limits.FITNESS_GAIN_PER_WEEK
    reason = Reason("fitness_gain", week=week.start, gain=added - lost, limit=most)
    yield Measure(Rule.INTENSITY, week.start, added, most + lost, reason)
