"""Listing and searching the log."""

import re
from collections.abc import Callable
from datetime import date

from bot.agent.prompt import quoted_name
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import (
    METHOD_NAMES,
    activity_text,
    session_distance_text,
    session_name,
    short_line,
    swim_pace_text,
)
from bot.core.registry import CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.sentences.slots import Filling, slot
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.language.sports import find_sport
from coach.language.vocabulary.dates import MONTH, WHOLE_MONTH
from coach.language.vocabulary.numbers import NUMBER
from coach.language.vocabulary.periods import read_period
from coach.language.vocabulary.weekdays import WHOLE_WEEKDAY
from coach.ops.activities import (
    ActivityList,
    Matches,
    Order,
    Search,
    SportTotal,
    find_activities,
    list_activities,
)
from coach.records.activity import ScoredActivity
from coach.records.calendar import EARLIEST_DAY, short_day_text
from coach.records.sports import sport_text
from coach.records.units import Units, count_text, distance_text, duration_text

NO_PERIOD = r"\b(?:train(?:ed)?|do(?:ne)?|go(?:ne)?|on|session|workout|in total|so far|ever)\b"
PERIOD = re.compile(
    rf"(?i)\b(?:(?:this|last|past) (?:{NUMBER} )?(?:day|week|fortnight|month|year)s?|yesterday"
    rf"|(?:in|since|for|during) (?:{MONTH}(?: \d{{4}})?|\d{{4}})|(?!may){WHOLE_MONTH})\b"
)


class LookUp(Action):
    """A question about the log: `how far did I run in March?`, `what was my longest ride?`"""

    wire = "look_up {order} {words...}"
    order: Order
    words: str = ""
    """Any sport and period."""


def activity_list_card(result: ActivityList, context: Context) -> Reply:
    units = context.units
    found = result.activities
    if not found:
        return Reply("No activities found. Bring some in with `coachline import PATH`.")
    listed = (
        _line(activity, units) + (" · after today, not counted" if activity.date > result.today else "")
        for activity in found
    )
    distance = distance_text(sum(activity.distance_m or 0 for activity in found) / 1000, units, 0)
    time = duration_text(sum(activity.duration_s for activity in found) / 60)
    return Reply(
        paragraphs(lines(*listed), f"{count_text(len(found), 'activity', 'activities')}, {distance}, {time}")
    )


def _line(activity: ScoredActivity, units: Units) -> str:
    parts = [
        activity.date.isoformat(),
        short_line(sport_text(activity.sport)),
        duration_text(activity.duration_s / 60),
        session_distance_text(activity.distance_m / 1000, activity.sport, units)
        if activity.distance_m
        else None,
        swim_pace_text(
            activity.sport, (activity.distance_m or 0) / 1000, activity.swum_s or activity.duration_s, units
        ),
        f"load {activity.load:.0f} by {METHOD_NAMES[activity.load_method]}",
        short_line(activity.name) if activity.name else None,
        "partial file" if activity.partial else None,
    ]
    return " · ".join(part for part in parts if part)


def matches_card(matches: Matches, context: Context, name_as: Callable[[str], str] = short_line) -> Reply:
    search, units = matches.search, context.units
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


def _day(day: date) -> str:
    return f"{short_day_text(day)} {day.year}"


def _total(total: SportTotal, units: Units) -> str:
    distance = (
        f", {session_distance_text(total.distance_km, total.sport, units)}" if total.distance_km else ""
    )
    if distance and total.without_distance:
        distance += f" (and {total.without_distance} with no distance)"
    sessions = f"{count_text(total.count, 'session')}, {duration_text(total.duration_min)}"
    return f"{short_line(session_name(total.sport))}: {sessions}{distance}, Load {total.load:.0f}"


@slot
def period(turn: Turn, text: str) -> Filling:
    """The stretch of the past that a question names, if it names one."""
    named = PERIOD.search(text) or re.search(rf"(?i)\b{WHOLE_WEEKDAY}\b", text)
    return Filling(*[named[0].lower() if named else ""] * 2)


@handles(LookUp)
def on_look_up(turn: Turn, action: LookUp) -> None:
    words = action.words
    named, today = find_sport(words.replace("ridden", "ride").replace("swum", "swim")), turn.context.today
    search = Search(order=action.order, sport=named[0].sport if named else None)
    if when := re.sub(NO_PERIOD, "", named[1] if named else words).strip():
        first, last = _days_in(when, today)
        search = search.replace(first=first, last=max(first, min(last, today)))
    turn.say(matches_card(find_activities(turn.context, search), turn.context))


def _days_in(words: str, today: date) -> tuple[date, date]:
    if len(words.split()) == 1 and (day := vocabulary.find_date(words, today, "past")):
        return day.value, day.value
    period = read_period(words, today, EARLIEST_DAY).period
    return period.first, period.last


feature(
    list_activities,
    activity_list_card,
    cli=CliCommand(
        "activities",
        flags={"first": "since", "last": "until"},
        json=lambda result, _: [activity.model_dump(mode="json") for activity in result.activities],
        warnings=lambda result: result.problems,
    ),
)


feature(
    find_activities,
    matches_card,
    model_text=lambda matches, context: matches_card(matches, context, quoted_name).text,
)
