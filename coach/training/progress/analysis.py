"""The whole analysis behind a report: one period, the one before it, and all time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.progress import Period
from coach.records.report import Analysis, EasyPace, SportTotals
from coach.records.session import Session
from coach.training.history import History
from coach.training.load import active_s, has_trusted_pace
from coach.training.progress.aerobic import intensity_of, readings_of
from coach.training.progress.bests import bests_of
from coach.training.progress.curve_table import CurveTable
from coach.training.progress.totals import compare
from coach.training.progress.trends import By, is_whole, parts_of, sameness_by_week, trends_of

EASY_PACE_WEEKS, FEWEST_EASY_RUNS, SHORTEST_EASY_RUN_MIN = 8, 3, 20
CREDIBLE_S_PER_KM = (150, 720)


def analyse(
    history: History,
    curves: CurveTable,
    profile: Profile,
    periods: tuple[Period, Period],
    plan: Plan | None,
    health_flags: Sequence[str],
) -> Analysis:
    """`periods` are the recent one and the one before it."""
    (period, before), units = periods, profile.units
    ever = Period(first=history.sessions[0].date if history.sessions else period.first, last=period.last)
    both = Period(first=min(_first_whole_month(before), period.first.replace(day=1)), last=period.last)
    return Analysis(
        today=history.today,
        profile=profile,
        zones=history.zones,
        period=period,
        latest=history.latest.date if history.latest else None,
        is_old=period.last < history.today,
        lacks_data=history.lacks_data,
        health_flags=tuple(health_flags),
        comparison=compare(history, period, before),
        trends=trends_of(history, period, plan),
        bests=bests_of(history, curves, period, units),
        bests_before=bests_of(history, curves, before, units),
        bests_ever=bests_of(history, curves, ever, units),
        intensity=intensity_of(history, curves, period, units),
        intensity_ever=intensity_of(history, curves, ever, units),
        easy_pace=_easy_pace(history, period),
        readings=readings_of(history, curves, period),
        days=tuple(history.metrics_between(period.first, period.last)),
        weeks=_by_sport(history, period, "week"),
        months=_by_sport(history, both, "month"),
        sameness=tuple(sameness_by_week(history, period)),
    )


def _first_whole_month(period: Period) -> date:
    day_before = period.first - timedelta(days=1)
    return (day_before.replace(day=1) + timedelta(days=31)).replace(day=1)


def _by_sport(history: History, period: Period, by: By) -> tuple[SportTotals, ...]:
    totals = []
    for part in parts_of(history, period, by):
        sessions = history.between(part.first, part.last)
        totals.append(
            SportTotals(
                period=part,
                whole=is_whole(part, by),
                minutes=_sums(sessions, lambda session: session.duration_min),
                distance_km=_sums(sessions, lambda session: session.distance_km or 0),
                load=_sums(sessions, lambda session: session.load),
                leg_load=_sums(sessions, lambda session: session.leg_load),
            )
        )
    return tuple(totals)


def _sums(sessions: Sequence[Session], amount: Callable[[Session], float]) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for session in sessions:
        sums[session.sport] += amount(session)
    return dict(sums)


def _easy_pace(history: History, period: Period) -> EasyPace | None:
    paces = history.zones_on(period.last).paces
    runs = [
        run
        for run in history.between(period.last - timedelta(weeks=EASY_PACE_WEEKS, days=-1), period.last)
        if has_trusted_pace(run.activity)
        and not run.hard
        and run.duration_min >= SHORTEST_EASY_RUN_MIN
        and run.distance_km
        and CREDIBLE_S_PER_KM[0] <= active_s(run.activity) / run.distance_km <= CREDIBLE_S_PER_KM[1]
    ]
    if paces is None or len(runs) < FEWEST_EASY_RUNS:
        return None
    pace = sum(active_s(run.activity) for run in runs) / sum(run.distance_km or 0 for run in runs)
    return EasyPace(runs=len(runs), weeks=EASY_PACE_WEEKS, pace_s_per_km=round(pace), easy=paces.easy)
