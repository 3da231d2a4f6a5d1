"""The whole analysis behind a report, with its summary and what to do next."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta

from coach.records.activity import Session
from coach.records.calendar import day_text
from coach.records.plan import Plan
from coach.records.profile import Profile
from coach.records.progress import Period
from coach.records.report import Advice, Analysis, EasyPace, Finding, NextStep, Planning, SportTotals
from coach.records.sports import DOING
from coach.records.units import count_text, distance_text, duration_text
from coach.training.history import History
from coach.training.load import active_s, has_trusted_pace
from coach.training.progress import habit_findings as habits
from coach.training.progress import result_findings as results
from coach.training.progress.bests import bests_of
from coach.training.progress.curve_table import CurveTable
from coach.training.progress.totals import By, compare, is_whole, parts_of, sameness_by_week, trends_of
from coach.training.progress.zone_times import intensity_of, readings_of

EASY_PACE_WEEKS, FEWEST_EASY_RUNS, SHORTEST_EASY_RUN_MIN = 8, 3, 20
CREDIBLE_S_PER_KM = (150, 720)

STEPS = 3
# Among findings of one tone, this is the order, and so also the order of the things to do.
RULES: tuple[Callable[[Analysis], Finding | None], ...] = (
    *(habits.health, habits.overload, habits.missing_data, habits.goal_sport, habits.easy_pace),
    *(habits.intensity, habits.compliance, results.fitness, habits.consistency, results.run_bests),
    *(results.threshold_power, results.target_time, habits.volume, habits.sameness),
    *(results.decoupling, results.efficiency),
)
TONES = ("act", "good", "note")
STANDING_STEPS = (
    NextStep(
        title="Check in each morning", text="Three taps in /checkin let the day's advice follow how you feel."
    ),
    NextStep(
        title="Rate each session",
        text="Your own effort rating makes load truer wherever sensors are missing.",
    ),
    NextStep(
        title="Look again in four weeks", text="That is long enough for fitness and efficiency to move."
    ),
)


def analyse(
    history: History,
    curves: CurveTable,
    profile: Profile,
    periods: tuple[Period, Period],
    plan: Plan | None,
    health_flags: Sequence[str],
    *,
    as_planned: bool = False,
) -> Analysis:
    """The figures for a report. `periods` are the recent one and the one before it."""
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
        as_planned=as_planned,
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


def advice_of(analysis: Analysis, planning: Planning | None) -> Advice:
    found = (finding for rule in RULES if (finding := rule(analysis)))
    findings = sorted(found, key=lambda finding: TONES.index(finding.tone))
    steps = [finding.step for finding in findings if finding.step]
    steps += [*_from_profile(analysis), *_from_plan(analysis, planning), *STANDING_STEPS]
    if analysis.health_flags or habits.overload(analysis):
        steps = [step for step in steps if not step.adds_work]
    return Advice(summary=_summary(analysis), findings=tuple(findings), steps=tuple(steps[:STEPS]))


def _summary(analysis: Analysis) -> str:
    totals, units = analysis.comparison.current, analysis.profile.units
    if not totals.sessions:
        return "No training is on record yet, so this report starts from your profile."
    sessions = count_text(totals.sessions, "session")
    text = f"From {totals.period.text} you trained for {duration_text(totals.duration_min)} in {sessions}"
    far = [
        f"{distance_text(volume.distance_km, units, 0)} of {DOING[sport]}"
        for sport, volume in totals.sports.items()
        if sport in DOING and volume.distance_km
    ]
    return f"{text}, with {' and '.join(far)}." if far else f"{text}."


def _from_profile(analysis: Analysis) -> Iterator[NextStep]:
    thresholds = analysis.zones.thresholds
    if analysis.main_sport == "running" and not thresholds.vdot:
        yield NextStep(
            title="Add a recent race", text="One result in /profile gives you paces and predictions."
        )
    if analysis.main_sport == "cycling" and not thresholds.ftp and not results.threshold_power(analysis):
        yield NextStep(
            title="Add your FTP", text="With it in /profile, your rides get power targets and zones."
        )


def _from_plan(analysis: Analysis, planning: Planning | None) -> Iterator[NextStep]:
    workouts = planning.plan.workouts if planning else []
    ahead = [workout for workout in workouts if workout.is_open and workout.date >= analysis.today]
    hard = next((workout for workout in ahead if workout.hard), None)
    long = next((workout for workout in ahead if workout.kind == "long" and workout is not hard), None)
    for workout in sorted(filter(None, (hard, long)), key=lambda each: each.date) or ahead[:1]:
        purpose = workout.purpose[:1].upper() + workout.purpose[1:]
        text = f"{duration_text(workout.duration_min)}. {purpose}"
        yield NextStep(title=f"{workout.title} on {day_text(workout.date)}", text=text, adds_work=True)
