"""Picks out the answers that name themselves: `I'm 34, 70kg and my FTP is 250`."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer
from coach.language.answers.person import sports_in
from coach.language.answers.topics import FREE_TEXT, LONGEST_ANSWER
from coach.language.goals import cues_in
from coach.language.grammar import slots_in, tidy
from coach.language.phrases import names_in, phrases_in
from coach.language.unused_words import telling_words
from coach.language.vocabulary.found import pattern
from coach.records.calendar import ONE_WEEK

Pairs = list[tuple[str, str]]

# To these questions a race, or a weekday, is the answer itself and no aside.
_ABOUT_RACES = ("goal", "goal_date", "target_time", "event_distance", "event_climb", "races", "records")
_ABOUT_DAYS = (
    *_ABOUT_RACES,
    "days_off",
    "no_run_days",
    "other_sports",
    "session_limits",
    "push_time",
    "long_run_day",
    "long_ride_day",
)
_ABOUT_ME = ("name", "units", "age", "gender", "weight", None)
_ABOUT_NOW = ("weekly_distance", "weekly_riding", "longest_run", "sports")

_CLAUSE_START = pattern(r"(?=[;\n]|[,.!]\s|(?<=\D),|\s(?:and|but)\s(?!a half\b|\w+days?\s*(?:[,.;]|$)))")
JOINER = pattern(r"^(?:[\s,;.!]|and\b|but\b)+")
_HABIT = pattern(r"\b(?:every|each|most|\w+days)\b")
_AGE_AND_GENDER = pattern(r"\b(\d\d) ?/?(?:(f)|m)\b")
_NAME_AND_AGE = pattern(r"(^[a-z]+ |, ?)(\d\d)(?=\W*$|,\s)")


def spot(answer: Answer, asked: str | None) -> tuple[Pairs, str]:
    """The (topic, words) of each answer that names itself, and the words left for the topic `asked`."""
    text = answer.text
    if (
        asked in (*FREE_TEXT, "regulars")
        or len(text) > LONGEST_ANSWER
        or (asked == "name" and text.strip(" .!").isalpha())
    ):
        return [], text
    if asked in _ABOUT_ME:
        text = _AGE_AND_GENDER.sub(lambda short: f"age {short[1]} {'female' if short[2] else 'male'}", text)
    spotted: Pairs = []
    left, latest = "", None
    for clause in _CLAUSE_START.split(_NAME_AND_AGE.sub(r"\1age \2", text) if asked == "name" else text):
        if asked in _ABOUT_NOW and "formerly" in names_in(clause, "clauses"):
            continue
        asides, rest = _asides(clause, asked)
        signs = names_in(rest, "clauses")
        if _goes_on(latest, signs):
            spotted[-1:] = [*asides, (spotted[-1][0], spotted[-1][1] + rest)]
            continue
        spotted += asides
        topic, sports = _topic_of(rest, signs, asked), ", ".join(sports_in(clause)).replace("_", " ")
        if topic:
            spotted.append((topic, sports if topic == "sports" else rest))
        elif telling_words(rest) or not asides or asked == "sports":
            left += f"{rest}, {sports}" if asides and asked == "sports" else rest
        latest = topic
    # A topic that is answered twice is read as one answer, so that neither is dropped unseen.
    by_topic: dict[str, list[str]] = {}
    for topic, words in spotted:
        topic = _goal_or_result(answer.about(words), asked) if topic == "race" else topic
        by_topic.setdefault(topic, []).append(words)
    return [(topic, "; ".join(parts)) for topic, parts in by_topic.items()], JOINER.sub("", left).strip()


def _asides(clause: str, asked: str | None) -> tuple[Pairs, str]:
    """The (topic, words) of each, and the clause without them."""
    # In `I want to get to 40k a week` the figure is not today's.
    is_an_aim = asked == "goal" or "aim" in names_in(clause, "clauses")
    beside_it = ("age", "gender", "name", "regulars", *(() if asked == "goal" else ("runs", "hours")))
    is_riding = asked == "weekly_riding" or (asked != "hours" and "cycling" in sports_in(clause))
    renamed = {"hours": "weekly_riding", "weekly_distance": "weekly_riding"} if is_riding else {}
    # To its own question `beginner` is no aside, as the words around it count; `I'm 70` may be a weight.
    own = {"gender": "gender", "experience": "experience", "weight": "age", "max_hr": "age"}.get(asked or "")
    # `Parkrun on Saturday` may be a result, a goal or the long run, and is a habit only if it says so.
    may_be_the_answer = asked in (
        *_ABOUT_RACES,
        "recent_race",
        "longest_run",
        "long_run_day",
        "long_ride_day",
    )
    is_once = may_be_the_answer or "already_run" in names_in(clause, "clauses")
    unwanted = ("denied", own, "regulars" if is_once and not _HABIT.search(clause) else None)
    phrases = [
        each
        for each in phrases_in(clause, "asides")
        if each.value not in unwanted and (each.value in beside_it or not is_an_aim)
    ]
    found = [(renamed.get(each.value, each.value), clause[each.start : each.end]) for each in phrases]
    more, rest = _asides(vocabulary.without(clause, *phrases), asked) if phrases else ([], clause)
    return found + more, rest


def _topic_of(clause: str, signs: set[str], asked: str | None) -> str | None:
    """A race is any two of a distance, a day and a time, or an aim with one of them."""
    kinds = {"time" if sign == "to_beat" else sign for sign in signs} & {"distance", "day", "time"}
    is_an_aim = "aim" in signs and (kinds - {"time"} or cues_in(clause) - {"running", "riding"})
    if asked not in _ABOUT_RACES and (is_an_aim or "race" in signs or len(kinds) > 1):
        return "race"
    if asked not in _ABOUT_DAYS and "days_off" in signs:
        return "days_off"
    is_a_doer = asked in _ABOUT_ME and "doing" in signs and "asking" not in signs
    return "sports" if is_a_doer and sports_in(clause) else None


def _goes_on(topic: str | None, signs: set[str]) -> bool:
    """Whether the clause is more of the one before: `, sub 1:40` or `and Friday`."""
    if topic == "race":
        return bool(signs & {"day", "time", "to_beat"}) and "distance" not in signs
    return topic == "days_off" and "weekdays" in signs


def _goal_or_result(race: Answer, asked: str | None) -> str:
    """`Marathon on 2 May in 3:45` is a goal when May is nearer ahead than behind."""
    signs, today = names_in(race.text, "clauses"), race.today
    days = [slot.value for kind in ("day", "past_day") for slot in slots_in(tidy(race.text), kind, today)]
    is_coming = min(days, key=lambda day: abs(day - today), default=today) - today > ONE_WEEK
    is_to_beat = "to_beat" in signs and asked != "recent_race"
    if "aim" in signs or ("already_run" not in signs and (is_coming or is_to_beat)):
        return "goal"
    if asked in ("recent_race", "longest_run"):
        return asked
    return "recent_race" if signs & {"already_run", "time"} else "goal"
