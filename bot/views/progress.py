"""One period against another, and trends."""

from collections.abc import Iterator

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from bot.views.sessions import session_distance_text, session_name
from coach.records.calendar import MONTHS, dated_text, short_date_text
from coach.records.progress import Comparison, Difference, PeriodTotals, Stretch, Trends, Volume
from coach.records.units import Units, count_text, duration_text

MOST_SPORTS = 4
WHOLE_UNITS_FROM_KM = 100


def comparison_reply(comparison: Comparison, units: Units) -> Reply:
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
    text = paragraphs(
        _totals_text(current, units), _totals_text(previous, units), lines(*changes), lines(*comparison.notes)
    )
    buttons = [
        Button("Months", "/compare this month"),
        Button("Trends", "/trends"),
        Button("Records", "/records"),
    ]
    return Reply(text, rows(buttons), heading=True)


def trends_reply(trends: Trends, units: Units) -> Reply:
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
    names = {"week": short_date_text(start), "month": f"{MONTHS[start.month - 1][:3]} {start.year}"}
    name = names.get(trends.by, str(start.year)) + ("" if stretch.whole else " (part)")
    fitness = "" if stretch.fitness_at_end is None else f" · Fitness {stretch.fitness_at_end:.0f}"
    return f"{name}: {_volume_text(stretch, units, trends.sport)}{fitness}"


def _distance(distance_km: float, units: Units, sport: str) -> str:
    return session_distance_text(distance_km, sport, units, int(distance_km < WHOLE_UNITS_FROM_KM))
