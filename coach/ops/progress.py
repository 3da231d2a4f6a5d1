"""Questions about the past: one period against another, trends, bests and time in zones."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.reports.curves import curves_of
from coach.athlete.reports.periods import choose_period
from coach.athlete.schedule import current_plan
from coach.language.sports import sport_named
from coach.ops import EVERYWHERE, operation
from coach.records.base import Record
from coach.records.progress import KEY_DURATIONS_S, Bests, Comparison, Intensity, Trends
from coach.training.progress.totals import compare, trends_of

LONGEST_PERIOD_WORDS = 80
PERIOD_HELP = "Such as: this week, last month, 6 weeks, this year, March 2025, 2025-03-01 to 2025-04-15, all."

PeriodWords = Annotated[str, Field(max_length=LONGEST_PERIOD_WORDS, description=PERIOD_HELP)]
Sport = Annotated[str | None, Field(max_length=40, description="Only this sport; all when left out.")]


class TwoPeriods(Record):
    period: PeriodWords = "this week"
    against: str | None = Field(
        None, max_length=LONGEST_PERIOD_WORDS, description="The period just before, when left out."
    )
    sport: Sport = None


class TrendPeriod(Record):
    period: PeriodWords = "6 months"
    sport: Sport = None


class BestsPeriod(Record):
    period: PeriodWords = "all"


class ZonesPeriod(Record):
    period: PeriodWords = "4 weeks"


@operation("read", EVERYWHERE)
def compare_periods(context: Context, which: TwoPeriods) -> Comparison:
    """Compare this week with last, or any two periods

    Gives the totals of both, by sport too, and the differences. Use it also for one period's totals.
    """
    history = history_of(context)
    chosen = choose_period(history, which.period)
    other = choose_period(history, which.against).period if which.against else chosen.before
    comparison = compare(history, chosen.period, other, _sport(which.sport), under_way=chosen.under_way)
    return comparison.replace(notes=(*chosen.notes, *comparison.notes))


@operation("read", EVERYWHERE)
def training_trends(context: Context, which: TrendPeriod) -> Trends:
    """See your training month by month, and how regular it was

    Volume and fitness by week, month or year, with consistency, plan compliance, monotony and strain.
    """
    history = history_of(context)
    chosen = choose_period(history, which.period)
    trends = trends_of(history, chosen.period, current_plan(context), _sport(which.sport))
    return trends.replace(notes=chosen.notes)


@operation("read", EVERYWHERE)
def personal_bests(context: Context, which: BestsPeriod) -> Bests:
    """See your fastest runs and best power

    Best efforts from 400 m to the marathon, the power curve with W/kg, critical power, longest sessions.
    """
    from coach.training.progress.bests import bests_of

    history = history_of(context)
    chosen = choose_period(history, which.period)
    curves = curves_of(context, history.between(chosen.period.first, chosen.period.last))
    bests = bests_of(history, curves, chosen.period, context.profile_or_default.units)
    key_powers = [best for best in bests.power if best.duration_s in KEY_DURATIONS_S]
    return bests.replace(power=key_powers, notes=chosen.notes)


@operation("read", EVERYWHERE)
def time_in_zones(context: Context, which: ZonesPeriod) -> Intensity:
    """See your time in each zone, and your aerobic efficiency

    Power, heart-rate and pace zones from per-second data, the easy share, efficiency and decoupling.
    """
    from coach.training.progress.zone_times import intensity_of

    history = history_of(context)
    chosen = choose_period(history, which.period)
    curves = curves_of(context, history.between(chosen.period.first, chosen.period.last))
    intensity = intensity_of(history, curves, chosen.period, context.profile_or_default.units)
    return intensity.replace(notes=chosen.notes)


def _sport(word: str | None) -> str | None:
    return sport_named(word).sport if word and word.lower() not in ("all", "any") else None


def check_period(context: Context, words: str) -> None:
    """Raises CoachError if the words name no period that has begun."""
    choose_period(history_of(context), words)


def read_activity_files(context: Context, period_words: str, progress: Callable[[int, int], None]) -> None:
    """Fill the cache that records and time in zones come from. It takes long for a new history."""
    history = history_of(context)
    period = choose_period(history, period_words).period
    curves_of(context, history.between(period.first, period.last), progress)
