"""Answers that a label or a unit identifies, wherever they stand: `ftp 250`, `70kg`, `20 miles a week`."""

from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.numbers import NUMBER, TO
from coach.language.vocabulary.quantities import DISTANCE_UNIT
from coach.language.vocabulary.times import HOURS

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
