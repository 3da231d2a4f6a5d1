"""Picks out the answers that name themselves: `I'm 34, 70kg and my FTP is 250`."""

from coach.language import vocabulary
from coach.language.answers.person import sports_in
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.numbers import NUMBER, TO
from coach.language.vocabulary.quantities import DISTANCE_UNIT
from coach.language.vocabulary.times import HOURS
from coach.language.vocabulary.weekdays import WEEKDAY

_SHORTHANDS = {"mpw": "miles", "kpw": "km"}
_IS = r"(?:\s*(?:is|of|was|[:=~]|about|around|roughly|at))*\s*"
_RANGE = rf"(?:{NUMBER}{TO})?{NUMBER}"
_WEEKLY = r"\s*(?:(?:a|per|each|every|/)\s*(?:week|wk|w)\b|weekly)"
_HR = r"(?:hr|heart\s?rate|pulse)"
I_AM = r"\b(?:i['’]?m|i am)"
_YEARS_OLD = r"[\s-]*(?:(?:years?|yrs?)[\s-]old|y/?o)\b"
# `I'm 34` is an age only with no unit or noun after it: not in `I'm 5 foot 8` or `I'm 3 weeks in`.
_NOTHING_COUNTED = r"(?=\s*$|\s+\d|[,;!]|\.(?!\d)|\s+(?:years\s*$|now|with|male|female|[mf]\b))"
_LABELLED = tuple(
    (topic, pattern(source))
    for topic, source in (
        ("ftp", rf"\bftp{_IS}(\d+)(?:\s*w(?:atts)?\b)?|\b(\d+)\s*w?(?:atts)?\s+ftp\b(?!{_IS}\d)"),
        ("max_hr", rf"\b(?:max(?:imum)?[\s_]*{_HR}|hr\s?max|mhr){_IS}(\d+)|\b(\d+)\s*(?:bpm )?max {_HR}"),
        ("resting_hr", rf"\b(?:rest(?:ing)?[\s_]*{_HR}|rhr){_IS}(\d+)"),
        ("threshold_hr", rf"\b(?:threshold[\s_]*{_HR}|lthr){_IS}(\d+)"),
        (
            "weight",
            (
                r"(?<![\d.,/])(\d+(?:[.,]\d+)?\s*(?:kgs?|kilos?|lbs?|pounds)\b"
                r"|\b(?![23]?1st)\d\d?\s*st(?:one)?\b(?:\s*\d\d?\b(?:\s*lbs?)?)?)"
            ),
        ),
        ("weight", rf"\bweigh[ts]?{_IS}(\d+(?:[.,]\d+)?)"),
        (
            "age",
            rf"(?:{I_AM}(?: an?)?|^\W*(?:an? )?)\s*({NUMBER}){_YEARS_OLD}"
            rf"|(?:{I_AM}|\baged?){_IS}(\d+){_NOTHING_COUNTED}",
        ),
        ("weekly_distance", rf"({_RANGE}\s*(?:{DISTANCE_UNIT}{_WEEKLY}|mpw\b|kpw\b))"),
        ("hours", rf"({_RANGE}\s*{HOURS}(?:\d\d)?){_WEEKLY}"),
        (
            "runs",
            (
                rf"\brun(?:ning)?\s+(once|twice|{_RANGE})\s*(?:x|times|days)?{_WEEKLY}"
                rf"|({_RANGE})\s*runs{_WEEKLY}|\brun\s+([1-7])\s*x\W*$"
            ),
        ),
        ("gender", r"\b(female|male|woman|non-?binary)\b|\ban? (man)\b"),
        ("experience", r"\b(beginner|intermediate|advanced)\b"),
        (
            "units",
            (
                r"\b(?:use|prefer|think in)\s+(miles|km|kilomet\w+|metric|imperial)\b|^\W*(?:in )?(miles|km"
                r"|metric|imperial)\W*$"
            ),
        ),
        ("name", r"\b(?:my name is|my name['’]s|call me)\s+([^\s,.;]+(?: (?-i:[A-Z])\w+)?)"),
        ("timezone", r"\b(?:live in|living in|based in|time\s?zone(?: is)?:?)\s+([^,;.]+)"),
    )
)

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


def labelled(clause: str) -> tuple[list[tuple[str, str]], str]:
    """The (topic, words) of each, and the clause without them."""
    found = []
    for topic, label in _LABELLED:
        if match := label.search(clause):
            words = next(group for group in match.groups() if group)
            found.append(
                (topic, pattern("mpw|kpw").sub(lambda unit: _SHORTHANDS.get(unit[0].lower(), ""), words))
            )
            clause = f"{clause[: match.start()]} {clause[match.end() :]}"
    return found, clause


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
