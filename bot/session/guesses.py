"""Sentences that probably ask for something. Each is put to the athlete as a question, and takes a yes."""

import re

from bot.session.log_draft import LOG_DRAFT, LogDraft
from bot.session.session_reports import NOT_ONE_SESSION_DONE, describes_a_session, says_it_was_done
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.pickers import come_back_action
from bot.views.reply import MAX_ACTION_BYTES, Button, Reply, lines, rows, stamped
from coach.athlete.history import history_of
from coach.language import vocabulary
from coach.language.answers.remarks import change_in
from coach.language.log_text import LONGEST_TEXT
from coach.language.sports import sport_in
from coach.language.symptoms.wording import any_of, plain
from coach.ops.changes import trips_ahead
from coach.ops.profile import changes_in_words, edited, with_period
from coach.outputs.profile_text import label_of, value_text
from coach.records.base import CoachError
from coach.records.calendar import day_text
from coach.records.sports import NOUNS

INTENTION = any_of(
    r"want|will|going to|gonna|plan\w*|goal|hope|should|could|can|would|tomorrow|need|aim\w*|pb|pr|best"
)
ONLY_A_FIGURE = r"(?:i )?(?:only |just )?(?:did|managed) [\d.]+ ?\w+|[\d.]+ ?\w+ done"
TRAVEL = any_of(r"""
    trip|holidays?|vacation|vacay|away|travell?ing|abroad|out of town|visiting|conference|skiing|camping
    flying to
""")
# One day of this is as likely the gym or the physio.
ELSEWHERE = any_of(
    r"(?:off|heading|driving|going) to(?! (?:run|ride|do|be|try|train|skip|miss|rest))|(?:im|be) in"
)
FROM_DAY_TO_DAY = r"(?i)\w\s*(?:-|–)\s*\w|\s(?:to|thru|through|until|till?)\s"
RACE = r"5k|10k|half marathon|half|marathon"
A_RACE = rf"(?i)\b(?:(?:have|got|entered|doing|racing) an? (?P<name>{RACE})|(?P<alone>{RACE}) race) on\b"
BACK_HOME = r"(?:im|i am) (?:back|home)(?: now| early| home)?"
ABOUT_THE_PLAN = any_of(r"move\w*|swap\w*|switch|instead|compare|every|was|were|went|last|back from|not")


def offer_to_log(turn: Turn, text: str) -> bool:
    """`8k in 45 min` may be a report, a plan or a goal, and `climbed all day` lacks its length."""
    if len(text) > LONGEST_TEXT or "?" in text or not (describes_a_session(text) or _is_unlogged(turn, text)):
        return False
    if re.search(INTENTION, plain(text)) or re.search(NOT_ONE_SESSION_DONE, plain(text)):
        return False
    return ask_to_log(turn, text, "Is that a session you have done, and want in your log?")


def ask_to_log(turn: Turn, text: str, question: str) -> bool:
    draft = LogDraft(at=turn.context.now, words=text)
    turn.context.files.write(LOG_DRAFT, draft)
    profile = turn.context.profile_or_default
    own = NOUNS["running" if profile.runs else "cycling"]
    is_plain = sport_in(text) is None and profile.runs != profile.rides
    label, action = (f"Log it as a {own}", f"log_more {own}") if is_plain else ("Log it", "log_more")
    return _ask(turn, question, Button(label, stamped(action, draft.identity)))


def offer_days_away(turn: Turn, text: str) -> bool:
    """Some people train on a trip, so naming one clears no day."""
    words, today = plain(text), turn.context.today
    if "?" in text or re.search(ABOUT_THE_PLAN, words):
        return False
    try:
        found = vocabulary.find_date_range(text, today, "future")
    except CoachError:
        return False
    if found is None or found.value.first < today:
        return False
    first, last = found.value.first, found.value.last
    is_a_span = re.search(FROM_DAY_TO_DAY, text[found.start : found.end]) and not sport_in(text)
    if not (re.search(TRAVEL, words) or (first < last and (is_a_span or re.search(ELSEWHERE, words)))):
        return False
    days = f"on {day_text(first)}" if first == last else f"from {day_text(first)} to {day_text(last)}"
    return _ask(
        turn, f"Shall I plan no training {days}?", Button("Yes, I'm away", f"/away {first} to {last}")
    )


def offer_race(turn: Turn, text: str) -> bool:
    """A race on a day ahead may be the new goal, or one on the way to it."""
    if not (race := re.search(A_RACE, text)) or "?" in text:
        return False
    day = vocabulary.find_date(text, turn.context.today, "future")
    if day is None or day.value <= turn.context.today:
        return False
    words = f"{race['name'] or race['alone']} on {day.value}"
    buttons = [Button("My goal", f"/goal {words}"), Button("A tune-up", f"/goal add {words}")]
    turn.say(
        Reply(f"Is the race on {day_text(day.value)} your goal, or a tune-up on the way?", rows(buttons))
    )
    return True


def offer_early_return(turn: Turn, text: str) -> bool:
    if not re.fullmatch(BACK_HOME, plain(text).strip(" .!")):
        return False
    if turn.context.profile.constraints.is_away(turn.context.today):
        yes = Button("Yes", come_back_action(trips_ahead(turn.context)))
        return _ask(turn, "Welcome back. Cancel your days away from today on?", yes)
    turn.say(Reply("Welcome back. Missed work is not made up.", rows([Button("Today", "/today")])))
    return True


def offer_profile_change(turn: Turn, text: str) -> bool:
    change = change_in(text, turn.context.profile)
    return change is not None and ask_to_change(turn, *change)


def ask_to_change(turn: Turn, topic: str, words: str) -> bool:
    profile = turn.context.profile
    action = stamped(f"profile_set {topic} {words}", value_text(topic, profile))
    if len(action.encode()) > MAX_ACTION_BYTES:
        return False
    try:
        value, period = with_period(topic, words, turn.context.today)
        after = edited(turn.context, profile, topic, value)
        differences = [f"{label_of(topic)}: {words}"] if period else changes_in_words(profile, after)
    except CoachError:
        return False
    question = lines("Shall I change your profile?", *differences)
    return bool(differences) and _ask(turn, question, Button("Change it", action))


def _is_unlogged(turn: Turn, text: str) -> bool:
    kind, today = sport_in(text), turn.context.today
    if kind is None:
        is_measured = vocabulary.find_duration(text) or vocabulary.find_distance(text)
        return bool(is_measured and re.fullmatch(ONLY_A_FIGURE, plain(text)))
    if not says_it_was_done(text):
        return False
    day = vocabulary.find_date(text, today, "past")
    return all(each.sport != kind.sport for each in history_of(turn.context).on(day.value if day else today))


def _ask(turn: Turn, text: str, yes: Button) -> bool:
    question = Question(on_yes=yes.action, on_no="log_cancel", plain_yes=True)
    turn.ask(Reply(text, rows([yes, Button("No", "log_cancel")])), question)
    return True
