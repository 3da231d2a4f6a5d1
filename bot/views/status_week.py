"""The status card's last part: the past seven days and the intensity split."""

from bot.views.reply import lines
from coach.ops.status import Status
from coach.records.metrics import IntensitySplit, WeekSummary
from coach.records.profile import Profile
from coach.records.units import Units, count_text, distance_text, duration_text
from coach.training.intensity import TARGET_LOW_SHARE

# A week this close to the target is on it: zones are not that exact.
SPLIT_TOLERANCE = 0.05
HIGH_MONOTONY = 2.0


def week_lines(status: Status, profile: Profile) -> str:
    week, before = status.last_7_days, status.previous_7_days
    totals = f"Last 7 days: {_totals(week, profile.units)}"
    if before.load and profile.detail != "brief":
        totals += f" ({before.load:.0f} the 7 before)" if week.sessions else ""
    return lines(
        f"{totals}.", _split(status, profile), _load_pattern(week) if profile.detail == "full" else None
    )


def _totals(week: WeekSummary, units: Units) -> str:
    if not week.sessions:
        return "nothing recorded"
    parts = [
        f"{count_text(week.sessions, 'session')} ({week.hard_sessions or 'none'} hard)",
        duration_text(week.duration_min),
        f"{distance_text(week.run_km, units)} run" if week.run_km else None,
        f"{distance_text(week.ride_km, units)} ridden" if week.ride_km else None,
        f"load {week.load:.0f}",
    ]
    return ", ".join(part for part in parts if part)


def _split(status: Status, profile: Profile) -> str | None:
    split, month = status.last_7_days.split, status.split_28_days
    if split.low_share is None:
        return None
    low, moderate, high = _percentages(split)
    of_what = " of runs and rides" if status.last_7_days.duration_min > split.total_min + 1 else ""
    line = f"Intensity{of_what}: {low}% low, {moderate}% moderate, {high}% high"
    if month.total_min > split.total_min:
        line += f" ({_percentages(month)[0]}% low over 4 weeks)"
    if profile.detail == "brief":
        return f"{line}."
    target = f"{TARGET_LOW_SHARE:.0%}"
    if split.low_share >= TARGET_LOW_SHARE - SPLIT_TOLERANCE:
        return f"{line}. Good: the aim is about {target} low."
    if (month.low_share or 0) >= TARGET_LOW_SHARE - SPLIT_TOLERANCE:
        return f"{line}. A harder week than usual; the aim is about {target} low."
    return f"{line}. The aim is about {target} low, so keep your easy days truly easy."


def _percentages(split: IntensitySplit) -> tuple[int, int, int]:
    """Rounded along the running total, so that they add up to 100."""
    low = round(100 * split.low_min / split.total_min)
    not_high = round(100 * (split.low_min + split.moderate_min) / split.total_min)
    return low, not_high - low, 100 - not_high


def _load_pattern(week: WeekSummary) -> str | None:
    if week.monotony is None:
        return None
    verdict = (
        "your days are much alike, so vary them" if week.monotony > HIGH_MONOTONY else "your days vary well"
    )
    return lines(
        f"Leg load {week.leg_load:.0f}: how much of that fell on your legs.",
        f"Monotony {week.monotony:.1f}: {verdict}. Strain {week.strain:,.0f} is load times monotony.",
    )
