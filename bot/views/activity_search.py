"""Activities that were searched for, and a pace that was worked out."""

from collections.abc import Callable
from datetime import date

from bot.views.activity_list import one_line
from bot.views.reply import Reply, lines, paragraphs
from bot.views.sessions import session_distance_text, session_name
from coach.ops.activities import Matches, ScoredActivity, SportTotal
from coach.ops.zones import PaceAnswer
from coach.records.calendar import short_day_text
from coach.records.sports import ON_FOOT
from coach.records.units import Units, clock_text, count_text, distance_text, duration_text, pace_text


def matches_reply(matches: Matches, units: Units, name_as: Callable[[str], str] = one_line) -> Reply:
    search = matches.search
    since = f" from {_day(search.first)}" if search.first else ""
    until = f" to {_day(search.last)}" if search.last else ""
    if not matches.listed:
        return Reply(f"I have no such activity{since}{until}.")
    heading = count_text(matches.count, "activity", "activities") + since + until
    listed = (
        f"{_day(each.date)}: {activity_text(each, units)}" + (f" · {name_as(each.name)}" if each.name else "")
        for each in matches.listed
    )
    totals = (_total(total, units) for total in matches.totals)
    order = search.order.replace("_", " ").capitalize()
    return Reply(paragraphs(lines(heading, *totals), lines(f"{order} first:", *listed)), heading=True)


def activity_text(activity: ScoredActivity, units: Units) -> str:
    km = (activity.distance_m or 0) / 1000
    paced = km and activity.sport in ON_FOOT
    parts = (
        one_line(session_name(activity.sport)) + (" (hard)" if activity.hard else ""),
        duration_text(activity.duration_s / 60),
        session_distance_text(km, activity.sport, units) if km else None,
        pace_text(activity.duration_s / km, units) if paced else None,
        f"{activity.avg_power_w:.0f} W" if activity.avg_power_w and activity.sport == "cycling" else None,
        f"{activity.avg_hr:.0f} bpm" if activity.avg_hr else None,
        f"Load {activity.load:.0f}",
    )
    return ", ".join(part for part in parts if part)


def pace_reply(answer: PaceAnswer, units: Units) -> Reply:
    other: Units = "imperial" if units == "metric" else "metric"
    pace = f"{pace_text(answer.pace_s_per_km, units)} ({pace_text(answer.pace_s_per_km, other)})"
    return Reply(f"{distance_text(answer.distance_km, units, 2)} in {clock_text(answer.time_s)} is {pace}.")


def _day(day: date) -> str:
    return f"{short_day_text(day)} {day.year}"


def _total(total: SportTotal, units: Units) -> str:
    distance = (
        f", {session_distance_text(total.distance_km, total.sport, units)}" if total.distance_km else ""
    )
    if distance and total.without_distance:
        distance += f" (and {total.without_distance} with no distance)"
    sessions = f"{count_text(total.count, 'session')}, {duration_text(total.duration_min)}"
    return f"{one_line(session_name(total.sport))}: {sessions}{distance}, Load {total.load:.0f}"
