"""/away: days with no training."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Self

from bot.core.actions import Action, RiskyAction
from bot.core.dispatch import handles
from bot.core.proposals import change_or_warn, outcome_reply
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, rows
from bot.core.shared_actions import LeavePlan
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.routine import say_shaped
from coach.language import vocabulary
from coach.language.vocabulary.found import pattern
from coach.ops.changes import EarlyReturn, come_back, go_away, trips_ahead
from coach.ops.whole_weeks import train_away
from coach.records.base import CoachError
from coach.records.calendar import day_text, short_day_text
from coach.records.profile import DateRange, Trip
from coach.records.sports import PlannedSport
from coach.records.text import digest_of

EXAMPLE = "/away thursday to sunday"
CANCEL_WORDS = ("off", "cancel", "clear", "back", "no", "none")
NO, BIKE, POOL = "(?:no|without(?: a| my)?) ", "(?:bike|riding|cycling)", "(?:pool|swimming|swims)"
RUNS_ONLY = "run(?:ning|s)? only|only run(?:ning)?"
TRIP_CUES = {
    "nothing": pattern(r"\b(?:no training|not training|can['’]?t train|cannot train)\b"),
    "no_bike": pattern(rf"\b(?:{NO}(?:{POOL} n?or )?{BIKE}|{RUNS_ONLY})\b"),
    "no_pool": pattern(rf"\b(?:{NO}(?:{BIKE} n?or )?{POOL}|{RUNS_ONLY})\b"),
    "no_running": pattern(r"\b(?:(?:bike|riding|cycling) only|only (?:ride|riding|cycling))\b"),
    "easy": pattern(r"\b(?:easy|light|gentle)(?: (?:runs?|running|rides?|riding))?\b"),
    "able": pattern(r"\b(?:can (?:still )?(?:run|ride|train)|but training|treadmill)\b"),
}
FIRST_DAYS_OFFERED = 9
DAYS_AWAY_OFFERED = (1, 2, 3, 4, 5, 6, 7, 10, 14)


class AwayFrom(Action):
    wire = "away_from {first}"
    first: date


class ComeBack(RiskyAction):
    """Cancels the trips ahead, provided that they are those that it was shown with."""

    wire = "come_back {trips_digest} {anyway:anyway}"
    trips_digest: str = ""

    @classmethod
    def of(cls, trips: Sequence[DateRange]) -> Self:
        return cls(trips_digest=digest_of([(span.first, span.last) for span in trips]))


def on_away(turn: Turn, words: str) -> None:
    context = turn.context
    if not words:
        turn.say(first_day_picker(context.today, trips_ahead(context)))
    elif words.lower() in CANCEL_WORDS:
        on_come_back(turn, ComeBack.of(trips_ahead(context)))
    elif found := vocabulary.find_date_range(words, context.today, "future"):
        trip, rest = trip_in(found.value, vocabulary.without(words, found))
        say_unused(turn, rest, shown="between all work business holiday" + " only max most day" * bool(trip))
        if trip:
            say_shaped(turn, train_away(context, trip))
        else:
            turn.say(outcome_reply(go_away(context, found.value)))
    else:
        raise CoachError(f"I could not find the days in that. Try {EXAMPLE}, or /away 3 March to 9 March")


def trip_in(days: DateRange, words: str) -> tuple[Trip | None, str]:
    """The limits that the words put on training, if they allow any, and the words that are left."""
    length = vocabulary.find_duration(words)
    rest = vocabulary.without(words, length)
    said = {name: bool(cue.search(rest)) for name, cue in TRIP_CUES.items()}
    if said["nothing"] or not (length or any(said.values())):
        return None, words
    rest = pattern(rf"\bn?or (?:{BIKE}|{POOL})\b").sub(" ", rest)
    for cue in TRIP_CUES.values():
        rest = cue.sub(" ", rest)
    without: PlannedSport | None = "cycling" if said["no_bike"] else "running" if said["no_running"] else None
    minutes = length and min(max(round(length.value / 60), 10), 600)
    is_easy = said["easy"] or not (length or without or said["no_pool"])
    trip = Trip(first=days.first, last=days.last, easy_only=is_easy, most_min=minutes, without=without)
    return trip.replace(no_pool=said["no_pool"]), rest


@handles(AwayFrom)
def on_away_from(turn: Turn, action: AwayFrom) -> None:
    turn.say(last_day_picker(action.first))


@handles(ComeBack)
def on_come_back(turn: Turn, action: ComeBack) -> None:
    trips = trips_ahead(turn.context)
    if trips and action.trips_digest != ComeBack.of(trips).trips_digest:
        turn.say(cancel_question(trips))
    else:
        change_or_warn(turn, action, lambda anyway: come_back(turn.context, EarlyReturn(anyway=anyway)))


def first_day_picker(today: date, away: Sequence[DateRange]) -> Reply:
    days = [today + timedelta(days=offset) for offset in range(FIRST_DAYS_OFFERED)]
    buttons = [Button(short_day_text(day), AwayFrom(first=day)) for day in days]
    cancel = [_cancel_button(away)] if away else []
    text = lines(
        *map(_away_text, away),
        "Which is your first day with no training? For later dates: /away 3 March to 9 March",
        "If you can still train there, add easy only, 30 min, no bike or no pool.",
    )
    return Reply(text, (*rows(buttons), *rows(cancel)))


def cancel_question(away: Sequence[DateRange]) -> Reply:
    text = lines("That button is from earlier, so I changed nothing yet.", *map(_away_text, away))
    return Reply(text, rows([_cancel_button(away), Button("Leave it", LeavePlan())]))


def _cancel_button(away: Sequence[DateRange]) -> Button:
    return Button("Cancel my days away", ComeBack.of(away))


def _away_text(span: DateRange) -> str:
    days = f"You are away from {day_text(span.first)} to {day_text(span.last)}"
    if not isinstance(span, Trip):
        return f"{days}."
    limits = (
        span.easy_only and "easy only",
        span.most_min and f"at most {span.most_min} min",
        span.without and f"no {span.without}",
        span.no_pool and "no pool",
    )
    return f"{days}, but training: {', '.join(each for each in limits if each) or 'as planned'}."


def last_day_picker(first: date) -> Reply:
    days = [first + timedelta(days=count - 1) for count in DAYS_AWAY_OFFERED]
    buttons = [Button(short_day_text(day), f"/away {first} to {day}") for day in days]
    return Reply(f"Away from {day_text(first)}. Which is the last day?", rows(buttons))


feature(go_away, chat=ChatCommand("away", "Changes", 3, example=EXAMPLE, handler=on_away))
