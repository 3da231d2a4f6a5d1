"""Questions about the past: one period against another, trends, bests and time in zones."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.reports.curves import curves_of
from coach.athlete.schedule import current_plan
from coach.language.sports import sport_named
from coach.language.vocabulary.periods import read_period
from coach.ops.registry import EVERYWHERE, operation
from coach.records.base import CoachError, Record
from coach.records.calendar import EARLIEST_DAY, dated_text
from coach.records.progress import KEY_DURATIONS_S, Bests, Comparison, Intensity, Period, Trends
from coach.training.history import History
from coach.training.progress.totals import compare, trends_of

# A holiday shows as empty weeks. After this long, empty weeks would be all there is to show.
OLD_AFTER_DAYS = 28


@dataclass(frozen=True)
class Chosen:
    """`period` stops at the history's last day; `under_way` says that it was cut there."""

    period: Period
    before: Period
    under_way: bool
    notes: tuple[str, ...]


def is_old(history: History) -> bool:
    return (history.days_since_latest or 0) > OLD_AFTER_DAYS


def last_day(history: History) -> date:
    return history.latest.date if history.latest and is_old(history) else history.today


def choose_period(history: History, words: str) -> Chosen:
    end = last_day(history)
    earliest = max(history.sessions[0].date, EARLIEST_DAY) if history.sessions else end
    named = read_period(words, end, min(earliest, end))
    first, last = named.period.first, named.period.last
    if first > history.today:
        raise CoachError(f"{named.period.text} has not begun. Name a period in the past.")
    last = min(last, end if first <= end else history.today)
    notes = []
    if is_old(history):
        notes.append(f"Your newest activity is from {dated_text(end)}, so periods count back from that day.")
    elif not history.sessions:
        notes.append("There are no activities yet. Import a file or an export, or log a session.")
    return Chosen(Period(first=first, last=last), named.before, last < named.period.last, tuple(notes))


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
