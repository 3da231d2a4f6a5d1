"""Answers plain text with no model: the command it stands for, or the nearest ones as buttons."""

import re
from difflib import get_close_matches

from bot.core import dispatch
from bot.core.registry import commands_for
from bot.core.reply import Button, ButtonRows, Reply, rows
from bot.core.turn import Turn
from bot.core.words import ask_yes_or_no
from bot.features.changes.away import ComeBack
from bot.features.log.add import ask_to_log
from bot.features.profile.commands import ask_to_change
from bot.sentences import guesses
from bot.sentences.commands import command_for, is_about_health
from bot.sentences.corrections import correction_action, rating_action
from bot.sentences.small_talk import GREETING, small_talk
from coach.language.answers.remarks import change_in
from coach.language.symptoms.wording import any_of, plain
from coach.ops.changes import trips_ahead
from coach.records.calendar import day_text

USUAL = ("today", "week", "status", "help")
MOST_BUTTONS = 4
TOPICS = {
    "skip": "skip|cancel|miss|missed|day off|rest",
    "move": "move|swap|switch|reschedule|busy|instead",
    "away": "away|holidays?|vacation|trip|travel\\w*",
    "goal": "goal|want to|aim|target|marathon|half|race|sub",
    "predict": "fast|faster|pb|pr|marathon|half|5k|10k",
    "checkin": "sore|tired|exhausted|sleep|slept|energy|drained|stressed",
    "zones": "paces?|heart rate|hr|watts|power|ftp",
    "connect": "strava|garmin|intervals.icu|connect|sync",
    "log": "ran|rode|did|done|finished|delete|wrong",
    "workout": "watch|zwift",
    "profile": "weight|weigh|age|max",
    "settings": "units|notifications?|reminders?|pause|stop",
    "export": "export|download|my data",
    "reset": "reset|start over|erase",
}


def respond(turn: Turn, text: str, *, already_answered: bool) -> None:
    words = re.sub(r"\bcoach\b|[.,!?]", "", plain(text)).strip() or text.strip()
    if line := rating_action(turn, text) or correction_action(turn, text) or command_for(text):
        dispatch.run(turn, line)
    elif already_answered:
        # A note of "no Wednesdays" changes no plan, so the change itself is still offered.
        if turn.may_ask and not is_about_health(text) and turn.context.has_profile:
            offer_profile_change(turn, text)
    elif re.fullmatch(GREETING, words):
        name = turn.context.profile_or_default.name
        hello = f"Hello, {name}." if name else "Hello."
        turn.say(Reply(f"{hello} What would you like to see?", _buttons(USUAL)))
    elif answer := small_talk(words):
        turn.say(answer)
    elif not (turn.context.has_profile and _offer_a_guess(turn, text)):
        turn.say(_nearest(turn, words))


def _nearest(turn: Turn, words: str) -> Reply:
    offered = commands_for(turn)
    by_topic = [name for name, pattern in TOPICS.items() if re.search(any_of(pattern), words)]
    # "Rest" must not lead to /reset, nor "getting" to /settings.
    spellable = [name for name in offered if name not in ("reset", "settings")]
    by_spelling = [name for word in words.split()[:20] for name in get_close_matches(word, spellable, 1, 0.8)]
    nearest = [name for name in dict.fromkeys([*by_topic, *by_spelling, *USUAL]) if name in offered]
    names = dict.fromkeys([*nearest[: MOST_BUTTONS - 1], "help"])
    return Reply("I'm not sure what you mean. Is it one of these?", _buttons(tuple(names)))


def _buttons(names: tuple[str, ...]) -> ButtonRows:
    return rows((Button(f"/{name}", f"/{name}") for name in names), 2)


def offer_to_log(turn: Turn, text: str) -> bool:
    question = "Is that a session you have done, and want in your log?"
    return guesses.may_report_a_session(turn.context, text) and ask_to_log(turn, text, question)


def offer_days_away(turn: Turn, text: str) -> bool:
    """Offer to clear the days of a trip. Some people train on one, so naming it clears no day."""
    trip = guesses.trip_in(text, turn.context.today)
    if trip is None:
        return False
    first, last = trip.first, trip.last
    days = f"on {day_text(first)}" if first == last else f"from {day_text(first)} to {day_text(last)}"
    return ask_yes_or_no(
        turn, f"Shall I plan no training {days}?", Button("Yes, I'm away", f"/away {first} to {last}")
    )


def offer_race(turn: Turn, text: str) -> bool:
    """Ask whether a race on a day ahead is the new goal, or one on the way to it."""
    race = guesses.race_in(text, turn.context.today)
    if race is None:
        return False
    distance, day = race
    words = f"{distance} on {day}"
    buttons = [Button("My goal", f"/goal {words}"), Button("A tune-up", f"/goal add {words}")]
    turn.say(Reply(f"Is the race on {day_text(day)} your goal, or a tune-up on the way?", rows(buttons)))
    return True


def offer_early_return(turn: Turn, text: str) -> bool:
    if not guesses.says_back_home(text):
        return False
    if turn.context.profile.constraints.is_away(turn.context.today):
        yes = Button("Yes", ComeBack.of(trips_ahead(turn.context)))
        return ask_yes_or_no(turn, "Welcome back. Cancel your days away from today on?", yes)
    turn.say(Reply("Welcome back. Missed work is not made up.", rows([Button("Today", "/today")])))
    return True


def offer_profile_change(turn: Turn, text: str) -> bool:
    change = change_in(text, turn.context.profile, turn.context.now)
    return change is not None and ask_to_change(turn, *change)


def _offer_a_guess(turn: Turn, text: str) -> bool:
    """Ask whether the text means what it seems to. False when it seems to mean nothing."""
    offers = (offer_profile_change, offer_race, offer_to_log, offer_days_away, offer_early_return)
    return any(offer(turn, text) for offer in offers)
