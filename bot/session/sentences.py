"""Answers plain text with no model: the command it stands for, or the nearest ones as buttons."""

import re
from difflib import get_close_matches

from bot.session import dispatch
from bot.session.afterthoughts import correction_action
from bot.session.effort_answers import rating_action
from bot.session.guesses import (
    offer_days_away,
    offer_early_return,
    offer_profile_change,
    offer_race,
    offer_to_log,
)
from bot.session.handlers import commands_for
from bot.session.intents import command_for, is_about_health
from bot.session.small_talk import GREETING, small_talk
from bot.session.turn import Turn
from bot.views.reply import Button, ButtonRows, Reply, rows
from coach.language.symptoms.wording import any_of, plain

USUAL = ("today", "week", "status", "help")
MOST_BUTTONS = 4
GUESSES = (offer_profile_change, offer_race, offer_to_log, offer_days_away, offer_early_return)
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
    elif not (turn.context.has_profile and any(offer(turn, text) for offer in GUESSES)):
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
