"""Answers plain text with no model: the command it stands for, or the nearest ones as buttons."""

import re
from difflib import get_close_matches

from bot.session import dispatch
from bot.session.effort_answers import rating_action
from bot.session.handlers import commands_for
from bot.session.intents import NOT_ONE_SESSION_DONE, command_for, describes_a_session
from bot.session.log_draft import LOG_DRAFT, LogDraft
from bot.session.turn import Turn
from bot.views.reply import Button, Reply, rows
from coach.sources.log_text import LONGEST_TEXT
from coach.training.safety.cues import read_cues
from coach.training.safety.wording import any_of, plain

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
    "settings": "miles|notifications?|reminders?|pause|stop",
    "export": "export|download|my data",
    "reset": "reset|start over|erase",
}
GREETING = (
    r"(?:hi|hiya|hello|hey|yo|howdy|hola|hallo|ciao|salut|(?:good )?(?:morning|afternoon|evening))(?: there)?"
)
THANKS = r"(?:\w+ )?(?:thanks?|thank you|thanx|thx|ty|cheers|ta)(?: a lot| so much| very much)?|🙏"
SMALL_TALK = {
    THANKS: "You're welcome.",
    r"ok|okay|k|cool|great|nice|good|perfect|got it|will do|sounds good|alright|👍": "Good. I'm here.",
    r"bye|goodbye|see you|see ya|good ?night|night": "See you soon.",
    r"(?:i )?(?:missed|skipped|didnt (?:run|ride|train|do))(?: \w+){0,3} yesterday(?:s \w+)?": (
        "That is fine. Missed work is not made up, so just carry on with /today."
    ),
    r"cancel|never ?mind|forget it|leave it": "Fine, nothing changes. /undo takes back a plan change.",
    r"yes|yeah|yep|no|nope": "No question is open at the moment. /suggestions shows what awaits you.",
}
INTENTION = any_of(
    r"want|will|going to|gonna|plan\w*|goal|hope|should|could|can|would|tomorrow|need|aim\w*|pb|pr|best"
)


def respond(turn: Turn, text: str, *, already_answered: bool) -> None:
    words = re.sub(r"\bcoach\b|[.,!?]", "", plain(text)).strip() or text.strip()
    line = rating_action(turn, text) or command_for(text)
    if line:
        dispatch.run(turn, line)
    elif not already_answered:
        turn.say(_small_talk(turn, words) or _offer_to_log(turn, text) or _nearest(turn, words))


def _small_talk(turn: Turn, words: str) -> Reply | None:
    if re.fullmatch(GREETING, words):
        name = turn.context.profile_or_default.name
        return Reply(
            f"Hello{f', {name}' if name else ''}. What would you like to see?", rows(_buttons(USUAL), 2)
        )
    if read_cues(words).recovered:
        return Reply("Good to hear. /today shows where that leaves your training.")
    return next(
        (Reply(answer) for pattern, answer in SMALL_TALK.items() if re.fullmatch(pattern, words)), None
    )


def _offer_to_log(turn: Turn, text: str) -> Reply | None:
    """`8k in 45 min` may be a report, a plan or a goal, so it takes a tap to log it."""
    if len(text) > LONGEST_TEXT or "?" in text or not describes_a_session(text):
        return None
    if re.search(INTENTION, plain(text)) or re.search(NOT_ONE_SESSION_DONE, plain(text)):
        return None
    turn.context.files.write(LOG_DRAFT, LogDraft(at=turn.context.now, words=text))
    buttons = [Button("Log it", "log_more"), Button("No", "log_cancel")]
    return Reply("Is that a session you have done, and want in your log?", rows(buttons))


def _nearest(turn: Turn, words: str) -> Reply:
    offered = commands_for(turn)
    by_topic = [name for name, pattern in TOPICS.items() if re.search(any_of(pattern), words)]
    by_spelling = [name for word in words.split()[:20] for name in get_close_matches(word, offered, 1, 0.8)]
    nearest = [name for name in dict.fromkeys([*by_topic, *by_spelling, *USUAL]) if name in offered]
    names = dict.fromkeys([*nearest[: MOST_BUTTONS - 1], "help"])
    return Reply("I'm not sure what you mean. Is it one of these?", rows(_buttons(tuple(names)), 2))


def _buttons(names: tuple[str, ...]) -> list[Button]:
    return [Button(f"/{name}", f"/{name}") for name in names]
