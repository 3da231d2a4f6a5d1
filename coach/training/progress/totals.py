"""What a period adds up to, and how it differs from another."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from coach.records.calendar import dated_text
from coach.records.progress import Comparison, Difference, Period, PeriodTotals, Volume
from coach.records.session import Session
from coach.training.history import History
from coach.training.intensity import intensity_split

FEWEST_DAYS_FOR_A_WEEKLY_MEAN = 14
# Months differ by up to three days, which is no reason for a warning.
SAME_LENGTH_WITHIN = 0.11


def volume_of(sessions: Sequence[Session]) -> Volume:
    return Volume(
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
    """A period that is `under_way` is also set against as many days of the other."""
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
