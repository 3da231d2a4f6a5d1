"""Picks out the answers that name themselves: `I'm 34, 70kg and my FTP is 250`."""

from coach.language import vocabulary
from coach.language.answers.labels import I_AM, labelled
from coach.language.answers.person import sports_in
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.weekdays import WEEKDAY

FREE_TEXT = ("background", "injuries", "event_name")
# To these questions a distance, a time, a sport or a weekday is the answer itself, and no aside.
_OWN_KIND = (
    "goal", "goal_date", "target_time", "event_distance", "races", "records", "longest_run", "other_sports",
    "zones", "multipliers", "session_limits", "days_off", "no_run_days", "clashes", "main_sport",
)  # fmt: skip
_CLAUSE_START = pattern(r"(?=[;\n]|[,.!]\s|(?<=\D),|\s(?:and|but)\s(?!a half\b))")
_JOINER = pattern(r"^(?:[\s,;.!]|and\b|but\b)+")
_AIM = pattern(
    r"\b(?:goals?(?: is)?:?|training for|aim(?:ing)? (?:is|for|to|at)|want(?:s|ing)? to|(?:i['’]d"
    r"|would) like to|hop(?:e|ing) to|signed up for)\s+"
)
_ABOUT_ME = pattern(rf"{I_AM}\b|\b(?:i weigh|i live|i have|i can|my (?:\w+ ){{1,3}}is)\b")
_TIME_TO_BEAT = pattern(r"\b(?:sub|under|break(?:ing)?)[ -]?\d")
ALREADY_RUN = pattern(r"\b(?:ran|did|done|was|went|finished|last|ago|recent(?:ly)?|best|pb|pr)\b")
_DAYS_OUT = pattern(rf"\b(?:can['’]?t|cannot|no|not|never|rest)\b.*{WEEKDAY}|{WEEKDAY}.*\b(?:off|out)\b")
_DOING = pattern(rf"(?:{I_AM}|\bi\b|^\W*an?\b)|\b(?:runner|cyclist|triathlete|climber)\b")
_ASKING = pattern(r"\b(?:can|could|should|shall|do|will) i\b")
_AGE_AND_GENDER = pattern(r"^\W*(\d\d)\s*([mf])\b")
_BARE_AGE = pattern(r",\s*(\d\d)\W*")
_FILLER = pattern(
    rf"{I_AM}|\b(?:i|my|an?|is|and|but|have|weigh|about|around|also|bpm|train|can|do|actually|oh)\b|[\W_]"
)


def spot(text: str, asked: str | None) -> tuple[list[tuple[str, str]], str]:
    """The (topic, words) of each answer that names itself, and the words left for the topic `asked`."""
    if asked in FREE_TEXT or _is_only_the_answer(text, asked):
        return [], text
    spotted: list[tuple[str, str]] = []
    left = ""
    runs_on = False
    for clause in _CLAUSE_START.split(text):
        if (
            asked in _OWN_KIND
            and not _ABOUT_ME.search(clause)
            and (asked == "goal" or not labelled(clause)[0])
        ):
            left, runs_on = left + clause, False
            continue
        found, rest = _in_clause(clause, asked)
        if found:
            spotted += found
            runs_on = found[-1][0] in ("goal", "days_off", "sports")
        elif runs_on and _continues(spotted[-1][0], clause):
            spotted[-1], rest = (spotted[-1][0], spotted[-1][1] + clause), ""
        if _FILLER.sub("", rest) or not found:
            left += rest
    return (spotted, _JOINER.sub("", left).strip()) if spotted else ([], text)


def _is_only_the_answer(text: str, asked: str | None) -> bool:
    """Asked for a name, `Miles` is one; asked for a weight, `I'm 70` is one."""
    alone = {"name": r"\W*[^\W\d]+\W*", "weight": rf"{I_AM} [\d.,]+", "max_hr": rf"{I_AM} \d+"}
    return asked in alone and bool(pattern(alone[asked]).fullmatch(text))


def _in_clause(clause: str, asked: str | None) -> tuple[list[tuple[str, str]], str]:
    found, rest = labelled(clause)
    about_the_week = asked in ("runs", "hours", "sports") or {"runs", "hours"} & dict(found).keys()
    aim = _AIM.search(clause) if asked != "goal" else None
    if aim and (vocabulary.find_distance(clause) or not about_the_week):
        return [*labelled(clause[: aim.start()])[0], ("goal", clause[aim.end() :])], ""
    if asked in ("age", "name", None) and (short := _AGE_AND_GENDER.search(rest)):
        found, rest = [*found, ("age", short[1]), ("gender", short[2])], rest[short.end() :]
    if asked in ("name", None) and (bare := _BARE_AGE.fullmatch(clause)):
        found, rest = [("age", bare[1])], ""
    if ("ride" in clause.lower() and asked != "hours") or asked == "weekly_riding":
        found = [("weekly_riding" if topic == "hours" else topic, words) for topic, words in found]
    if asked == "sports":
        return found, clause if sports_in(clause) else rest
    if asked in _OWN_KIND:
        return found, rest
    if asked != "recent_race" and vocabulary.find_distance(rest) and vocabulary.find_duration(rest):
        is_aim = _TIME_TO_BEAT.search(rest) and not ALREADY_RUN.search(rest)
        return [*found, ("goal" if is_aim else "recent_race", rest)], ""
    if _DAYS_OUT.search(rest):
        return [*found, ("days_off", rest)], ""
    if (
        asked in ("name", "units", "age", "gender", "weight", None)
        and _DOING.search(clause)
        and not _ASKING.search(clause)
        and sports_in(clause)
    ):
        return [*found, ("sports", clause)], ""
    return found, rest


def _continues(topic: str, clause: str) -> bool:
    if topic == "goal":
        return True
    return bool(sports_in(clause) if topic == "sports" else vocabulary.find_weekdays(clause))
