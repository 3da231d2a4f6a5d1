"""Where the athlete stands today."""

import datetime as dt
from datetime import timedelta

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.health import active_flags, is_as_planned, readiness_from_load, readiness_of
from coach.athlete.history import history_of, unreadable_activities
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning.adaptation.expected import spike_ratio
from coach.records.base import Record
from coach.records.calendar import ONE_WEEK
from coach.records.metrics import (
    CHRONIC_DAYS,
    FORM_OVERREACHED,
    DayMetrics,
    FitnessBand,
    FormBand,
    IntensitySplit,
    RatioBand,
    Readiness,
    WeekSummary,
)
from coach.training.fitness import RATIO_CAUTION, fitness_band, form_band, ratio_band
from coach.training.history import History
from coach.training.intensity import intensity_split, week_summary

MOST_PROBLEMS_NAMED = 3
FITNESS_SHOWN = timedelta(weeks=12)
LEAST_DAYS_SHOWN = 3


class Metrics(Record):
    fitness: float | None = None
    fatigue: float | None = None
    form: float | None = None
    acwr: float | None = Field(None, description="The load ratio; null until there are 28 days of training.")


class Bands(Record):
    """Form has no band while data is missing, because missing sessions look like rest."""

    fitness: FitnessBand | None = None
    form: FormBand | None = None
    acwr: RatioBand | None = None
    spike_ratio: RatioBand | None = None


class ActiveFlag(Record):
    kind: str
    severity: str | None
    body_part: str | None
    label: str


class DataQuality(Record):
    days_of_history: int
    baseline_established: bool
    latest_activity: dt.date | None
    stale: bool
    hidden_days: int = Field(description="Recent days of training that a service withheld; estimated.")
    dated_after_today: int
    doubted: int = Field(
        description="Recent recordings that count only in part, and await the athlete's word."
    )
    by_garmin: bool = Field(description="Recent training came through an API from Garmin.")
    unreadable_files: int
    problems: tuple[str, ...]
    estimated: tuple[str, ...] = Field(description="Estimated thresholds that recent loads rest on.")


class Status(Metrics):
    date: dt.date
    bands: Bands
    readiness: Readiness
    spike_ratio: float | None = Field(description="The 7-day mean over the load that the athlete is used to.")
    heavy_as_planned: bool = Field(description="Load is high, and the plan asked for it.")
    flags: tuple[ActiveFlag, ...]
    week_ago: Metrics
    readiness_yesterday: float | None = Field(description="From load alone, so set only when today's is too.")
    last_7_days: WeekSummary
    previous_7_days: WeekSummary
    split_28_days: IntensitySplit
    data: DataQuality


@operation("read", EVERYWHERE)
def status(context: Context, _: NoArguments) -> Status:
    """Fitness, fatigue, form and readiness, and what they mean

    Also the values of a week ago, and the last 7 days' totals against the 7 before.
    """
    history, today = history_of(context), context.today
    now, readiness = _rounded(history.metrics_on(today)), readiness_of(context)
    week_start = today - ONE_WEEK + dt.timedelta(days=1)
    flags = [
        ActiveFlag(kind=flag.kind, severity=flag.severity, body_part=flag.body_part, label=flag.label)
        for flag in active_flags(context)
    ]
    ratio = spike_ratio(history, context.profile_or_default, today)
    is_heavy = (ratio or 0) > RATIO_CAUTION or (now.form or 0) < FORM_OVERREACHED
    return Status(
        **now.model_dump(),
        date=today,
        bands=_bands(history, ratio),
        readiness=readiness,
        spike_ratio=None if ratio is None else round(ratio, 2),
        heavy_as_planned=is_heavy and is_as_planned(context, today),
        flags=tuple(flags),
        week_ago=_rounded(history.metrics_on(today - ONE_WEEK)),
        readiness_yesterday=_comparable_yesterday(context, readiness),
        last_7_days=week_summary(history, week_start),
        previous_7_days=week_summary(history, week_start - ONE_WEEK),
        split_28_days=intensity_split(history, today - dt.timedelta(days=CHRONIC_DAYS - 1), today),
        data=_data_quality(history, unreadable_activities(context)),
    )


def _rounded(metrics: DayMetrics | None) -> Metrics:
    if metrics is None:
        return Metrics()
    return Metrics(
        fitness=round(metrics.fitness, 1),
        fatigue=round(metrics.fatigue, 1),
        form=round(metrics.form, 1) + 0.0,  # Adding zero turns -0.0 into 0.0.
        acwr=None if metrics.acwr is None else round(metrics.acwr, 2),
    )


def _bands(history: History, ratio: float | None) -> Bands:
    metrics = history.metrics_on(history.today)
    if metrics is None:
        return Bands()
    # Banding the values as they are shown keeps a number and its band from contradicting each other.
    form = form_band(round(metrics.form))
    looks_rested = form not in ("overreached", "productive")
    return Bands(
        fitness=fitness_band(round(metrics.fitness)) if history.baseline_established else None,
        form=None if looks_rested and history.lacks_data else form,
        acwr=None if metrics.acwr is None else ratio_band(metrics.acwr),
        spike_ratio=None if ratio is None else ratio_band(ratio),
    )


def _comparable_yesterday(context: Context, today: Readiness) -> float | None:
    if set(today.inputs) != {"form", "recent_load"} or today.limited_by == "health":
        return None
    return readiness_from_load(context, context.today - dt.timedelta(days=1)).score


def _data_quality(history: History, problems: tuple[str, ...]) -> DataQuality:
    methods = {session.load_method for session in history.recent(CHRONIC_DAYS)}
    used = {"max_hr": "hr", "lthr": "hr", "resting_hr": "hr", "ftp": "power", "vdot": "pace"}
    return DataQuality(
        days_of_history=history.days_of_history,
        baseline_established=history.baseline_established,
        latest_activity=history.latest.date if history.latest else None,
        stale=history.is_stale,
        hidden_days=len(history.recent_hidden_days),
        dated_after_today=len(history.future),
        doubted=sum(session.activity.has_open_doubt for session in history.recent(CHRONIC_DAYS)),
        by_garmin=any(session.activity.garmin_credit for session in history.recent(CHRONIC_DAYS)),
        unreadable_files=len(problems),
        problems=problems[:MOST_PROBLEMS_NAMED],
        estimated=tuple(name for name in history.thresholds.estimated if used.get(name) in methods),
    )


def fitness_chart(context: Context) -> bytes | None:
    history = history_of(context)
    if history.days_of_history < LEAST_DAYS_SHOWN:
        return None
    from coach.outputs.charts import fitness_picture

    return fitness_picture(history.metrics_between(history.today - FITNESS_SHOWN, history.today))


def days_stale(context: Context) -> int | None:
    """The age of the newest activity, if that is too old to go by."""
    history = history_of(context)
    return history.days_since_latest if history.is_stale else None
