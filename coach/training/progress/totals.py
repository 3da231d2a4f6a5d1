"""What a period adds up to, how it differs from another, and how regular it was."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby, pairwise
from typing import Literal

from coach.records.activity import Session
from coach.records.calendar import ONE_DAY, dated_text, days_between, monday_of
from coach.records.plan import Plan
from coach.records.progress import (
    Comparison,
    Compliance,
    Consistency,
    Difference,
    Period,
    PeriodTotals,
    Sameness,
    Stretch,
    Trends,
    Volume,
)
from coach.training.history import History
from coach.training.intensity import intensity_split, monotony

FEWEST_DAYS_FOR_A_WEEKLY_MEAN = 14
# Months differ by up to three days, which is no reason for a warning.
SAME_LENGTH_WITHIN = 0.11

By = Literal["week", "month", "year"]
MOST_DAYS_BY_WEEK, MOST_DAYS_BY_MONTH = 100, 740
SHORTEST_BREAK_DAYS = 4


def volume_of(sessions: Sequence[Session]) -> Volume:
    swims = [each.activity for each in sessions if each.sport == "swimming" and each.distance_km]
    swum_s, swum_m = (
        sum(each.swum_s or each.duration_s for each in swims),
        sum(each.distance_m or 0 for each in swims),
    )
    return Volume(
        swim_s_per_100m=round(100 * swum_s / swum_m, 1) if swims else None,
        sessions=len(sessions),
        duration_min=round(sum(session.duration_min for session in sessions), 1),
        distance_km=round(sum(session.distance_km or 0 for session in sessions), 1) or None,
        load=round(sum(session.load for session in sessions), 1),
    )


def by_sport(sessions: Sequence[Session]) -> dict[str, Volume]:
    """The sport with the most time comes first."""
    groups = defaultdict(list)
    for session in sessions:
        groups[session.sport].append(session)
    volumes = {sport: volume_of(group) for sport, group in groups.items()}
    return dict(sorted(volumes.items(), key=lambda entry: -entry[1].duration_min))


def recorded_part(history: History, period: Period) -> Period | None:
    """The days of the period from its first record up to today. Strays before the period add none."""
    if not history.sessions:
        return None
    strays = history.between(period.first, min(period.last, history.regular_since))
    first = max(period.first, strays[0].date if strays else history.regular_since)
    last = min(period.last, history.today)
    return Period(first=first, last=last) if first <= last else None


def totals_of(history: History, period: Period, sport: str | None = None) -> PeriodTotals:
    sessions = history.between(period.first, period.last, sport)
    volume, recorded = volume_of(sessions), recorded_part(history, period)
    weeks = recorded.days / 7 if recorded and recorded.days >= FEWEST_DAYS_FOR_A_WEEKLY_MEAN else None
    easy_share = None if sport else intensity_split(history, period.first, period.last).low_share
    at_end = history.metrics_on(period.last)
    return PeriodTotals(
        **dict(volume),
        period=period,
        leg_load=round(sum(session.leg_load for session in sessions), 1),
        hard_sessions=sum(session.hard for session in sessions),
        longest_min=round(max(session.duration_min for session in sessions), 1) if sessions else None,
        weekly_min=round(volume.duration_min / weeks, 1) if weeks else None,
        weekly_load=round(volume.load / weeks, 1) if weeks else None,
        easy_pct=None if easy_share is None else round(100 * easy_share, 1),
        fitness_at_end=round(at_end.fitness, 1) if at_end else None,
        sports=by_sport(sessions),
    )


def compare(
    history: History, period: Period, other: Period, sport: str | None = None, *, under_way: bool = False
) -> Comparison:
    """The totals of two periods, and their differences.

    A period that is `under_way` is also set against as many days of the other.
    """
    current, previous = totals_of(history, period, sport), totals_of(history, other, sport)
    notes = []
    if history.sessions and (start := history.sessions[0].date) > min(period.first, other.first):
        notes.append(f"Your history starts on {dated_text(start)}, so earlier days count as empty.")
    comparison = Comparison(current=current, previous=previous, change=_difference(current, previous))
    if under_way and period.days < other.days:
        so_far = volume_of(history.between(other.first, other.first + timedelta(period.days - 1), sport))
        change = _difference(current, so_far)
        comparison = comparison.replace(previous_to_same_day=so_far, change_to_same_day=change)
    elif abs(period.days / other.days - 1) > SAME_LENGTH_WITHIN:
        notes.append(f"The periods differ in length: {period.days} against {other.days} days.")
    return comparison.replace(notes=notes)


def change_pct(now: float | None, before: float | None) -> float | None:
    return round(100 * (now / before - 1), 1) if now is not None and before else None


def _difference(now: Volume, before: Volume) -> Difference:
    has_distance = now.distance_km or before.distance_km
    return Difference(
        sessions=now.sessions - before.sessions,
        duration_min=round(now.duration_min - before.duration_min, 1),
        duration_pct=change_pct(now.duration_min, before.duration_min),
        distance_km=round((now.distance_km or 0) - (before.distance_km or 0), 1) if has_distance else None,
        load=round(now.load - before.load, 1),
        load_pct=change_pct(now.load, before.load),
    )


def trends_of(history: History, period: Period, plan: Plan | None, sport: str | None = None) -> Trends:
    """Volume and fitness by week, month or year.

    The step grows with the period, so the result stays short.
    """
    days = (recorded_part(history, period) or period).days
    by: By = "week" if days <= MOST_DAYS_BY_WEEK else "month" if days <= MOST_DAYS_BY_MONTH else "year"
    weeks = sameness_by_week(history, period)
    return Trends(
        period=period,
        sport=sport,
        by=by,
        stretches=tuple(_stretch(history, part, by, sport) for part in parts_of(history, period, by)),
        consistency=consistency_of(history, period, sport),
        compliance=compliance_of(plan, period, sport) if plan else None,
        latest_week=weeks[-1] if weeks else None,
        highest_strain=max(weeks, key=lambda week: week.strain, default=None),
    )


def parts_of(history: History, period: Period, by: By) -> list[Period]:
    """The calendar weeks, months or years of the recorded part of a period, cut at its ends."""
    recorded = recorded_part(history, period)
    days = days_between(recorded.first, recorded.last) if recorded else []
    groups = (list(group) for _, group in groupby(days, key=lambda day: _start_of(day, by)))
    return [Period(first=group[0], last=group[-1]) for group in groups]


def consistency_of(history: History, period: Period, sport: str | None = None) -> Consistency:
    trained = sorted({session.date for session in history.between(period.first, period.last, sport)})
    if sport is None:
        trained = sorted({*trained, *filter(period.covers, history.hidden_days)})
    mondays = [monday_of(day) for day in trained]
    weeks = [week.first for week in _whole_weeks(history, period)]
    days_trained = [mondays.count(monday) for monday in weeks]
    streaks = [len(list(group)) for active, group in groupby(days_trained, key=bool) if active]
    # A break that is still going on counts up to the period's last day.
    gaps = [(a + ONE_DAY, b - ONE_DAY) for a, b in pairwise([*trained, period.last + ONE_DAY])]
    breaks = [Period(first=a, last=b) for a, b in gaps if (b - a).days + 1 >= SHORTEST_BREAK_DAYS]
    return Consistency(
        weeks=len(weeks),
        active_weeks=sum(streaks),
        longest_streak_weeks=max(streaks, default=0),
        days_a_week=round(sum(days_trained) / len(weeks), 1) if weeks else None,
        longest_break=max(breaks, key=lambda gap: gap.days, default=None),
    )


def compliance_of(plan: Plan, period: Period, sport: str | None = None) -> Compliance | None:
    """How many of the period's workouts were done.

    Today's workout is not yet missed, nor is one that was called off. Strength counts only when asked for.
    """
    due = [
        workout
        for workout in plan.workouts
        if period.covers(workout.date)
        and (workout.sport == sport if sport else not workout.is_strength)
        and (workout.status == "completed" or workout.lapsed == "missed")
    ]
    if not due:
        return None
    missed = [workout for workout in due if workout.status != "completed"]
    return Compliance(
        planned=len(due),
        completed=len(due) - len(missed),
        completed_pct=round(100 * (1 - len(missed) / len(due)), 1),
        missed_hard=sum(workout.hard for workout in missed),
    )


def sameness_by_week(history: History, period: Period) -> list[Sameness]:
    """Whole weeks with any load. Strain is the week's load times its monotony (Foster, 1998)."""
    found = []
    for week in _whole_weeks(history, period):
        loads = [history.load_on(day) for day in days_between(week.first, week.last)]
        if (sameness := monotony(loads)) is not None:
            strain = round(sameness * sum(loads), 1)
            found.append(Sameness(start=week.first, monotony=round(sameness, 2), strain=strain))
    return found


def is_whole(part: Period, by: By) -> bool:
    after = part.last + ONE_DAY
    return part.first == _start_of(part.first, by) and after == _start_of(after, by)


def _whole_weeks(history: History, period: Period) -> list[Period]:
    return [week for week in parts_of(history, period, "week") if week.days == 7]


def _start_of(day: date, by: By) -> date:
    return monday_of(day) if by == "week" else date(day.year, day.month if by == "month" else 1, 1)


def _stretch(history: History, part: Period, by: By, sport: str | None) -> Stretch:
    at_end = history.metrics_on(part.last)
    return Stretch(
        **dict(volume_of(history.between(part.first, part.last, sport))),
        run_km=volume_of(history.between(part.first, part.last, "running")).distance_km
        if not sport
        else None,
        start=part.first,
        whole=is_whole(part, by),
        fitness_at_end=round(at_end.fitness, 1) if at_end else None,
    )
