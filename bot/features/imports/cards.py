"""What an import or an inspection found."""

from collections.abc import Sequence

from bot.core.formatting import doubted_count_text, session_distance_text
from bot.core.reply import lines, paragraphs
from coach.records.calendar import long_date_text
from coach.records.imports import MOST_UNDATED_KEPT, ImportReport, Inspected, Remarked, Undated, Unread
from coach.records.sports import sport_text
from coach.records.text import one_line
from coach.records.units import Units, clock_text, count_text, distance_text, duration_text

SPORTS_SHOWN = 5
NOTHING_FOUND = (
    "I found no activities there. I read FIT, TCX and GPX files, logs in CSV or xlsx, "
    "and the exports of Strava, Garmin, Apple Health, Polar and others."
)


def progress_text(done: int, total: int) -> str:
    return f"Importing: {done:,} of {count_text(total, 'file')} read."


def import_summary(report: ImportReport, units: Units, *, reviewed: bool = False) -> str:
    """What an import added.

    Empty when nothing was read. A review that follows says itself what was left out.
    """
    days = count_text(report.wellness_days, "day")
    wellness = f"Imported sleep, HRV or resting heart rate for {days}." if report.wellness_days else ""
    if not report.read:
        return wellness
    return lines(
        _headline(report, units),
        _sports(report) if len(report.sports) > 1 else None,
        _counted(
            report.merged,
            "matched a session I already had, and counts once",
            "matched sessions I already had, and count once",
        ),
        _counted(report.updated, "was updated", "were updated"),
        _counted(report.unchanged, "was already in your log", "were already in your log"),
        _counted(report.deleted_before, "was left out: you deleted it", "were left out: you deleted them"),
        _counted(
            report.possible_duplicates,
            "may be a duplicate. Settle it with /duplicates",
            "may be duplicates. Settle them with /duplicates",
        ),
        wellness,
        None if reviewed else doubted_count_text(report.doubted),
        f"Skipped {count_text(report.other_files, 'other file')}." if report.other_files else None,
    )


def import_notes(report: ImportReport, most: int | None = None) -> str:
    """What was assumed and what could not be read, at most `most` of each."""
    several = report.read + len(report.problems) > 1
    remarks = report.remarks if report.added or report.merged or report.updated else ()
    hidden = len(report.problems) - len(report.problems[:most])
    return paragraphs(
        lines(*(remark_text(remark, named=several) for remark in remarks[:most])),
        lines(*map(problem_text, report.problems[:most]), f"And {hidden:,} more." if hidden else None),
        None
        if report.read or report.problems or report.undated or report.questions or report.wellness_days
        else NOTHING_FOUND,
    )


def problem_text(problem: Unread) -> str:
    separator = ", " if problem.reason[:1].islower() else ": "
    return f"Could not read {problem.name}{separator}{problem.reason}"


def undated_text(undated: Undated) -> str:
    session = f"{sport_text(undated.sport)}, {duration_text(undated.duration_s / 60)}"
    return f"{undated.name} ({session}) has no date: the device's clock was not set."


def too_many_undated_text(names: Sequence[str]) -> str:
    others = f" and {len(names) - 1:,} more" if len(names) > 1 else ""
    return (
        f"I can hold {MOST_UNDATED_KEPT} files with no date at a time, so I let go of {names[0]}{others}. "
        "Give these their dates, then send the rest again."
    )


def inspected_text(activity: Inspected, units: Units) -> str:
    sport = sport_text(activity.sport)
    parts = (
        activity.start.isoformat(" ", "minutes") if activity.start else "no date",
        f"{sport} ({activity.surface})" if activity.surface else sport,
        clock_text(activity.duration_s),
        activity.distance_m and distance_text(activity.distance_m / 1000, units, decimals=2),
        activity.avg_hr and f"{activity.avg_hr:.0f} bpm",
        activity.avg_power_w and f"{activity.avg_power_w:.0f} W",
        activity.weighted_power_w and f"weighted power {activity.weighted_power_w:.0f} W",
        activity.name and one_line(activity.name),
        "time estimated" if activity.estimated else None,
        "partial" if activity.partial else None,
    )
    return " · ".join(part for part in parts if part)


def _headline(report: ImportReport, units: Units) -> str | None:
    first, last = report.first_date, report.last_date
    if first is None or last is None:
        return None if report.merged or report.updated else "Nothing new."
    distance = ""
    if report.distance_km:
        sport = next(iter(report.sports)) if len(report.sports) == 1 else "mixed"
        decimals = int(report.distance_km < 100)
        distance = f", {session_distance_text(report.distance_km, sport, units, decimals)},"
    until = long_date_text(last)
    dates = f"on {until}" if first == last else f"from {long_date_text(first)} to {until}"
    return f"Imported {count_text(report.added, 'activity', 'activities')}{distance} {dates}."


def _sports(report: ImportReport) -> str:
    counts = list(report.sports.items())
    parts = [f"{sport_text(sport)} {count:,}" for sport, count in counts[:SPORTS_SHOWN]]
    rest = sum(count for _, count in counts[SPORTS_SHOWN:])
    return f"{', '.join([*parts, f'the rest {rest:,}'] if rest else parts).capitalize()}."


def _counted(count: int, one: str, several: str) -> str | None:
    return (
        f"{count_text(count, 'activity', 'activities')} {one if count == 1 else several}." if count else None
    )


def remark_text(remark: Remarked, *, named: bool) -> str:
    others = f" and {remark.count - 1:,} more" if remark.count > 1 else ""
    return f"{remark.first_name}{others}: {remark.text}" if named else remark.text
