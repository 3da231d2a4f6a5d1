"""The rules that concern single days and sessions."""

from collections.abc import Iterator
from datetime import date

from coach.planning import limits
from coach.planning.limits import Measure, Rule
from coach.planning.training_days import Ledger
from coach.records.calendar import ONE_DAY, day_text, monday_of
from coach.records.plan import Plan
from coach.records.units import duration_text
from coach.records.workout import Workout

HARD_IN_ROLLING_WEEK_AFTER_MOVE = 3


def session_measures(workout: Workout, ledger: Ledger) -> Iterator[Measure]:
    profile = ledger.situation.profile
    day, minutes = workout.date, workout.duration_min
    subject, named = f"{workout.sport} {day}", day_text(day)
    if reason := limits.why_closed(profile, day, workout.sport):
        yield Measure(Rule.DAYS, f"closed {subject}", day, minutes, 0, f"{named} is {reason}.")
    planned = sum(entry.workout is not None for entry in ledger.on(day))
    allowed = 2 if profile.constraints.doubles else 1
    message = f"{named} would have {planned} workouts; your limit is {allowed} a day."
    yield Measure(Rule.DAYS, f"workouts {day}", day, planned, allowed, message)
    if longest := profile.constraints.max_session_min.on(day):
        message = f"{duration_text(minutes)} on {named} is over your limit of {duration_text(longest)}."
        yield Measure(Rule.TIME, f"session {subject}", day, minutes, longest, message)
    if workout.sport == "running":
        yield from _run_measures(workout, ledger)


def _run_measures(run: Workout, ledger: Ledger) -> Iterator[Measure]:
    # Named by workout and week: a run moved within its week is no added work.
    subject, minutes = f"{run.id} {monday_of(run.date)}", run.duration_min
    named = f"A run of {duration_text(minutes)} on {day_text(run.date)}"
    ceiling = ledger.situation.profile.constraints.max_long_run_min
    message = f"{named} is over the long-run limit of {duration_text(ceiling)}."
    yield Measure(Rule.LONG_RUN, f"ceiling {subject}", run.date, minutes, ceiling, message)
    limit = limits.run_limit_min(ledger.longest_min("running", run.date))
    before = f"the {limits.DAYS_LOOKED_BACK} days before it allow {duration_text(int(limit))}"
    message = f"{named} is too big a jump: {before}."
    yield Measure(Rule.JUMP, f"jump {subject}", run.date, minutes, limit, message)


def hard_day_measures(plan: Plan, ledger: Ledger, *, moving: bool) -> Iterator[Measure]:
    """Races and commitments count, but a clash among them alone is not the plan's doing."""
    ours = {w.date for w in plan.workouts if w.is_open and w.hard and w.kind != "race"}
    ours = {day for day in ours if day >= ledger.situation.today}
    days = sorted({day + offset * ONE_DAY for day in ours for offset in range(-6, 7)})
    counts = {day: count for day in days if (count := ledger.hard_count(day))}
    allowed = ledger.situation.profile.constraints.max_hard_sessions
    rolling = HARD_IN_ROLLING_WEEK_AFTER_MOVE if moving and allowed == 2 else allowed
    for day, count in counts.items():
        if day in ours and count > 1:
            yield Measure(
                Rule.HARD_SESSIONS,
                f"same day {day}",
                day,
                count,
                1,
                f"{day_text(day)} would have {count} hard sessions.",
            )
        if day + ONE_DAY in counts and ours & {day, day + ONE_DAY}:
            message = f"{day_text(day)} and {day_text(day + ONE_DAY)} would be hard days in a row."
            yield Measure(
                Rule.HARD_SESSIONS,
                f"in a row {day}",
                day + ONE_DAY if day + ONE_DAY in ours else day,
                2,
                1,
                message,
            )
        yield from _hard_window(f"7 days {day}", day, counts, ours, rolling)
    if moving:
        for week in plan.weeks:
            yield from _hard_window(f"hard week {week.start}", week.start, counts, ours, allowed)


def _hard_window(
    subject: str, first: date, counts: dict[date, int], ours: set[date], allowed: int
) -> Iterator[Measure]:
    window = [first + offset * ONE_DAY for offset in range(7)]
    if planned := ours.intersection(window):
        total = sum(counts.get(day, 0) for day in window)
        message = (
            f"The 7 days from {day_text(first)} would hold {total} hard sessions; your limit is {allowed}."
        )
        yield Measure(Rule.HARD_SESSIONS, subject, max(planned), total, allowed, message)


def race_day_measures(plan: Plan, today: date) -> Iterator[Measure]:
    goal = plan.goal
    if goal.date is None or goal.date < today or goal.type == "general_fitness":
        return
    missing = not any(workout.kind == "race" for workout in plan.workouts_on(goal.date))
    message = f"The race belongs on {day_text(goal.date)}."
    yield Measure(Rule.TAPER_AND_RACE, "race", goal.date, missing, 0, message, is_work=False)
    for workout in plan.workouts:
        is_the_race = workout.kind == "race" and workout.date == goal.date
        if workout.is_open and workout.date >= goal.date and not is_the_race:
            message = f"The plan ends with your race on {day_text(goal.date)}."
            yield Measure(
                Rule.TAPER_AND_RACE, f"after {workout.date}", workout.date, workout.duration_min, 0, message
            )
