"""/compare and /trends: one period against another, and totals by week, month or year."""

import re
from collections.abc import Iterator

from bot.core.formatting import session_distance_text, session_name
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from coach.athlete.context import Context
from coach.language.sports import find_sport
from coach.ops.progress import (
    LONGEST_PERIOD_WORDS,
    TrendPeriod,
    TwoPeriods,
    compare_periods,
    training_trends,
)
from coach.records.calendar import dated_text, short_date_text, short_month_name
from coach.records.progress import (
    Comparison,
    Difference,
    PeriodTotals,
    Stretch,
    Trends,
    Volume,
)
from coach.records.units import Units, count_text, duration_text

MOST_SPORTS = 4
WHOLE_UNITS_FROM_KM = 100
_AGAINST = re.compile(r"(?:^|\s)(?:vs\.?|versus|v|against|with|compared (?:to|with))\s", re.IGNORECASE)
_TO_ANOTHER = re.compile(r"\s(?:to|and)\s(?=(?:the )?(?:last|previous)\b)", re.IGNORECASE)
_UNIT_AT_END = re.compile(r"(?:week|month|quarter|year)$", re.IGNORECASE)


def comparison_card(comparison: Comparison, context: Context) -> Reply:
    buttons = [
        Button("Months", "/compare this month"),
        Button("Trends", "/trends"),
        Button("Records", "/records"),
    ]
    return Reply(comparison_text(comparison, context.units), rows(buttons), heading=True)


def comparison_text(comparison: Comparison, units: Units) -> str:
    current, previous, so_far = comparison.current, comparison.previous, comparison.previous_to_same_day
    # Kilometres run and ridden do not add up to anything, so distance is compared only within one sport.
    sports = {*current.sports, *previous.sports}
    only_sport = sports.pop() if len(sports) == 1 else None
    changes = [f"Change: {_difference_text(comparison.change, units, only_sport)}"]
    if so_far and comparison.change_to_same_day:
        days = count_text(current.period.days, "day")
        changes += [
            f"That is after {days}. By the same point the other period had {_volume_text(so_far, units)}.",
            f"Like for like: {_difference_text(comparison.change_to_same_day, units, only_sport)}",
        ]
    if not (current.sessions or previous.sessions):
        changes = []
    return paragraphs(
        _totals_text(current, units), _totals_text(previous, units), lines(*changes), lines(*comparison.notes)
    )


def trends_card(trends: Trends, context: Context) -> Reply:
    units = context.units
    title = f"{session_name(trends.sport)} trends" if trends.sport else "Trends"
    text = paragraphs(
        f"{title} · {trends.period.text}",
        lines(*(_stretch_text(stretch, trends, units) for stretch in trends.stretches)),
        lines(*_habit_lines(trends)),
        lines(*trends.notes),
    )
    return Reply(text, heading=True)


def _habit_lines(trends: Trends) -> Iterator[str]:
    regular = trends.consistency
    if regular.weeks:
        weeks = count_text(regular.weeks, "whole week")
        yield f"Trained in {regular.active_weeks} of {weeks}, {regular.days_a_week:g} days a week."
        yield f"Longest streak: {count_text(regular.longest_streak_weeks, 'week')}."
    if gap := regular.longest_break:
        yield f"Longest break: {gap.days} days, {gap.text}."
    if done := trends.compliance:
        yield f"Plan: {done.completed} of {done.planned} workouts done ({done.completed_pct:.0f}%)."
    if week := trends.latest_week:
        sameness = f"monotony {week.monotony:.1f} (high over 2), strain {week.strain:.0f}"
        yield f"Week of {dated_text(week.start)}: {sameness}."
    if (peak := trends.highest_strain) and peak != week:
        yield f"Highest strain: {peak.strain:.0f}, week of {dated_text(peak.start)}."


def _totals_text(totals: PeriodTotals, units: Units) -> str:
    if not totals.sessions:
        return lines(totals.period.text, "No training")
    sports = list(totals.sports.items())[:MOST_SPORTS]
    extras = [
        count_text(totals.hard_sessions, "hard session"),
        None if totals.easy_pct is None else f"{totals.easy_pct:.0f}% easy",
        None if totals.fitness_at_end is None else f"Fitness {totals.fitness_at_end:.0f}",
    ]
    return lines(
        totals.period.text,
        f"In all: {_volume_text(totals, units)}" if len(sports) > 1 else None,
        *(f"{session_name(sport)}: {_volume_text(volume, units, sport)}" for sport, volume in sports),
        f"A week: {duration_text(totals.weekly_min)} · Load {totals.weekly_load:.0f}"
        if totals.weekly_min
        else None,
        " · ".join(filter(None, extras)),
    )


def _volume_text(volume: Volume, units: Units, sport: str | None = None) -> str:
    """Without `sport` the distance is left out."""
    if not volume.sessions:
        return "no training"
    far = [_distance(volume.distance_km, units, sport)] if sport and volume.distance_km else []
    parts = [count_text(volume.sessions, "session"), duration_text(volume.duration_min), *far]
    return " · ".join([*parts, f"Load {volume.load:.0f}"])


def _difference_text(change: Difference, units: Units, sport: str | None) -> str:
    def signed(amount: float, text: str, pct: float | None = None) -> str:
        sign = "-" if amount < 0 else "+" if amount else "±"
        return f"{sign}{text}" + ("" if pct is None else f" ({round(pct):+d}%)")

    km = change.distance_km
    parts = [
        signed(change.sessions, count_text(abs(change.sessions), "session")),
        signed(change.duration_min, duration_text(abs(change.duration_min)), change.duration_pct),
        *([signed(km, _distance(abs(km), units, sport))] if sport and km is not None else []),
        f"Load {signed(change.load, f'{abs(change.load):.0f}', change.load_pct)}",
    ]
    return " · ".join(parts)


def _stretch_text(stretch: Stretch, trends: Trends, units: Units) -> str:
    start = stretch.start
    names = {"week": short_date_text(start), "month": f"{short_month_name(start.month)} {start.year}"}
    name = names.get(trends.by, str(start.year)) + ("" if stretch.whole else " (part)")
    fitness = "" if stretch.fitness_at_end is None else f" · Fitness {stretch.fitness_at_end:.0f}"
    run = f" · {_distance(stretch.run_km, units, 'running')} run" if stretch.run_km else ""
    return f"{name}: {_volume_text(stretch, units, trends.sport)}{fitness}{run}"


def _distance(distance_km: float, units: Units, sport: str) -> str:
    return session_distance_text(distance_km, sport, units, int(distance_km < WHOLE_UNITS_FROM_KM))


def _two_periods(turn: Turn, words: str) -> TwoPeriods:
    sport, words = split_off_sport(words)
    period, *rest = (_AGAINST if _AGAINST.search(words) else _TO_ANOTHER).split(words, maxsplit=1)
    given, against = period_argument(period), rest[0].strip() if rest else None
    if (
        against
        and against.lower() in ("last", "previous", "the last")
        and (unit := _UNIT_AT_END.search(period))
    ):
        against = f"last {unit[0]}"
    return TwoPeriods(**given, against=against and against[:LONGEST_PERIOD_WORDS], sport=sport)


def split_off_sport(words: str) -> tuple[str | None, str]:
    """The sport that the words name, if any, and the other words."""
    found = find_sport(words)
    return (found[0].sport, found[1]) if found else (None, words)


def period_argument(words: str) -> dict[str, str]:
    """The operation's `period`, or nothing when there are no words, so that its default holds."""
    return {"period": words.strip()[:LONGEST_PERIOD_WORDS]} if words.strip() else {}


def _trend_period(turn: Turn, words: str) -> TrendPeriod:
    sport, words = split_off_sport(words)
    return TrendPeriod(**period_argument(words), sport=sport)


feature(
    compare_periods,
    comparison_card,
    chat=ChatCommand(
        "compare", "Progress", 4, example="/compare this month vs March 2025", read_words=_two_periods
    ),
    cli=CliCommand("compare", positional="period"),
)


feature(
    training_trends,
    trends_card,
    chat=ChatCommand("trends", "Progress", 5, example="/trends running this year", read_words=_trend_period),
    cli=CliCommand("trends", positional="period"),
)
