"""Sentences that probably ask for something, which is too little to act on without a yes."""

import re
from datetime import date

from bot.sentences.session_reports import NOT_ONE_SESSION_DONE, describes_a_session, says_it_was_done
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.language.log_text import LONGEST_TEXT
from coach.language.sports import sport_in
from coach.language.symptoms.wording import any_of, plain
from coach.ops.activities import sports_done_on
from coach.records.base import CoachError
from coach.records.profile import DateRange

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


def _is_unlogged(context: Context, text: str) -> bool:
    kind, today = sport_in(text), context.today
    if kind is None:
        is_measured = vocabulary.find_duration(text) or vocabulary.find_distance(text)
        return bool(is_measured and re.fullmatch(ONLY_A_FIGURE, plain(text)))
    if not says_it_was_done(text):
        return False
    day = vocabulary.find_date(text, today, "past")
    return kind.sport not in sports_done_on(context, day.value if day else today)


def may_report_a_session(context: Context, text: str) -> bool:
    """`8k in 45 min` may be a report, a plan or a goal, and `climbed all day` lacks its length."""
    if (
        len(text) > LONGEST_TEXT
        or "?" in text
        or not (describes_a_session(text) or _is_unlogged(context, text))
    ):
        return False
    return not (re.search(INTENTION, plain(text)) or re.search(NOT_ONE_SESSION_DONE, plain(text)))


def trip_in(text: str, today: date) -> DateRange | None:
    words = plain(text)
    if "?" in text or re.search(ABOUT_THE_PLAN, words):
        return None
    try:
        found = vocabulary.find_date_range(text, today, "future")
    except CoachError:
        return None
    if found is None or found.value.first < today:
        return None
    is_long = found.value.first < found.value.last
    is_a_span = re.search(FROM_DAY_TO_DAY, text[found.start : found.end]) and not sport_in(text)
    is_a_trip = re.search(TRAVEL, words) or (is_long and (is_a_span or re.search(ELSEWHERE, words)))
    return found.value if is_a_trip else None


def race_in(text: str, today: date) -> tuple[str, date] | None:
    """The distance and the day of a race ahead."""
    if not (race := re.search(A_RACE, text)) or "?" in text:
        return None
    day = vocabulary.find_date(text, today, "future")
    return (race["name"] or race["alone"], day.value) if day and day.value > today else None


def says_back_home(text: str) -> bool:
    return re.fullmatch(BACK_HOME, plain(text).strip(" .!")) is not None
