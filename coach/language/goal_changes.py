"""Which part of the goal a sentence is about: all of it, its date, its target time or another race."""

from datetime import date

from coach.language import vocabulary
from coach.language.answers.topics import topic_named
from coach.language.goals import TRIATHLON, read_goal
from coach.language.vocabulary.found import pattern
from coach.records.profile import Profile

_OTHER_RACE = pattern(
    r"\b(?:tune[\s-]?ups?|other races?|[bc][\s-]race|priority [bc])\b|^\W*(?:add|remove|drop)\b"
)
_NO_DATE = pattern(r"\W*(?:no|remove(?: the)?|without a) date\W*")
_FITNESS = pattern(
    r"\b(?:fit(?:ness|ter)?|health\w*|shape|weight|base|maint\w+|general|consisten\w+|fun|endurance|faster"
    r"|no (?:goal|race)|none|nothing)\b"
)
_PARTS = ("goal_date", "target_time", "event_distance", "event_name")


def answers_in(text: str, profile: Profile, today: date) -> list[tuple[str, str]]:
    """The (topic, words) that the text holds; none when it names no goal, so that a slip replaces nothing."""
    if _NO_DATE.fullmatch(text):
        return [("goal_date", "none")]
    if _OTHER_RACE.search(text):
        return [("races", text)]
    goal, named = read_goal(text, profile, today), topic_named(text)
    names_another_event = goal.type not in ("general_fitness", profile.goal.type)
    part, words = (named[0].name, named[1]) if named else ("", "")
    if words and part in _PARTS and not (part == "target_time" and names_another_event):
        return [(part, words)]
    # Read as a runner's words, since to someone who only rides any bare date is a new event.
    names_an_event = read_goal(text, Profile(), today).type != "general_fitness"
    if names_an_event or _FITNESS.search(text) or TRIATHLON.search(text):
        return [("goal", text), *_date_kept(goal.type, goal.date, profile, today)]
    if goal.date:
        return [("goal_date", text)]
    if pattern(r"\d").search(text) and (
        vocabulary.find_duration(text) or pattern(r"\bsub|\bunder").search(text)
    ):
        return [("target_time", text)]
    return []


def _date_kept(goal_type: str, day: date | None, profile: Profile, today: date) -> list[tuple[str, str]]:
    """`half in 1:40` changes the time of the half that is planned, and keeps its day."""
    current = profile.goal
    if (
        day is None
        and goal_type == current.type != "general_fitness"
        and current.date
        and current.date > today
    ):
        return [("goal_date", current.date.isoformat())]
    return []
