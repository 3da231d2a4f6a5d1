"""Answers about who the athlete is and what they do."""

import re

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, middle_of, own_words, within
from coach.language.sports import find_sport, sport_named
from coach.language.unsure import UnsureError
from coach.language.vocabulary.found import pattern
from coach.language.vocabulary.numbers import NUMBER, number_of
from coach.records.base import CoachError
from coach.records.profile import ADULT_AGE
from coach.records.sports import PLANNED_SPORTS, sport_text
from coach.records.units import KG_PER_POUND

# A smaller age is a dropped digit, and must not cost the athlete their other answers.
YOUNGEST_TO_TYPE = 10
LONGEST_NAME, LONGEST_NAME_WORDS, MOST_SPORTS = 60, 5, 8
GREETING = pattern(
    r"^\W*(?:hi|hello|hey|hiya|hallo|hola|start|good (?:morning|evening))\b(?: there| coach)?\W*"
)
_INTRODUCTION = pattern(r"^(?:(?:my )?name(?: is|['’]s|:)|i['’]?m|i am|call me|it['’]?s|this is)\s+")
_NO_NAME = pattern(r"\?|\b\d|^(?:what|how|why|who|when|i|my|yes|ok|okay|please|thanks)\b")
_DOERS = {
    r"triathl\w+|tris?|iron\s?man": "running cycling swimming",
    r"duathl\w+": "running cycling",
    "runners?|joggers?": "running",
    "cyclists?|riders?|bikers?": "cycling",
    "swimmers?": "swimming",
}
_NO_SPORT = pattern("both|mainly|mostly|please|thanks|sometimes")
_NO_EXPERIENCE = pattern(r"\W*(?:0|zero|not at all|not very|barely|hardly)\W*")
_NO_SPORT_YET = pattern(
    r"\W*(?:no(?:ne|pe|thing)?|nah|not (?:really|much|yet)|(?:i )?(?:never|do(?:n['’]?| no)t)"
    r"|0|zero|couch|c25k)\b"
)
_NOT_DONE = pattern(
    r"\b(?:no longer|no|not|don['’]?t|never|stopped|quit|gave up)\s+(?:(?:do|doing|go|going)\s+)?\w+"
)


class UnderageError(CoachError):
    def __init__(self) -> None:
        super().__init__(
            "I'm sorry: I can only coach adults, aged 18 to 100. Growing bodies need different training, "
            "and a club or school coach who can see you is the best place to get it. "
            "Do come back when you are 18."
        )


def name(answer: Answer) -> Changes:
    given = _INTRODUCTION.sub("", GREETING.sub("", own_words(answer.text)))
    given = pattern(r"[,;!]|\sand\b").split(given)[0].strip(" .")
    too_long = len(given) > LONGEST_NAME or len(given.split()) > LONGEST_NAME_WORDS
    if too_long or _NO_NAME.search(given) or not any(letter.isalpha() for letter in given):
        raise CoachError("Just a first name or a nickname will do.")
    return {"name": given}


def age(answer: Answer) -> Changes:
    years = answer.bare_number()
    if years and YOUNGEST_TO_TYPE <= years < ADULT_AGE:
        raise UnderageError
    return {"age": int(within(years, "age", "your age"))}


def weight(answer: Answer) -> Changes:
    answer = answer.about(answer.text.replace(" and a half", ".5"))
    in_kg = answer.says(r"kgs?|kilo\w*") or (
        answer.profile.units == "metric" and not answer.says("lbs?|pounds")
    )
    unit, per_unit = ("kg", 1.0) if in_kg else ("lb", KG_PER_POUND)
    kg = middle_of(answer.text, vocabulary.find_weight(answer.text)) or (answer.bare_number() or 0) * per_unit
    return {"weight_kg": within(round(kg, 1), "weight_kg", "weight", unit, per_unit)}


def experience(answer: Answer) -> Changes:
    """A level that is named counts for more than a length of time, and of two lengths the shorter."""
    spans = pattern(rf"({NUMBER}|\ban?|couple(?: of)?|few)\+?\s*(?:(years?|yrs?)|months?)").findall(
        answer.text
    )
    if answer.is_nothing or _NO_EXPERIENCE.fullmatch(answer.text):
        return {"experience": "beginner"}
    if not spans or answer.says("beginner|intermediate|advanced"):
        return {"experience": answer.choice()}
    counts = [
        (2 if pattern("an?$|c|few").match(n) else number_of(n)) / (1 if unit else 12) for n, unit in spans
    ]
    return {
        "experience": "beginner" if min(counts) < 1 else "intermediate" if min(counts) < 5 else "advanced"
    }


def sports_in(text: str) -> list[str]:
    """The sports named, in order."""
    text = _NOT_DONE.sub(" ", text[:300])
    for doers, sport in _DOERS.items():
        text = pattern(rf"\b(?:{doers})\b").sub(sport, text)
    named = []
    while found := find_sport(text):
        named.append(found[0].sport)
        text = found[1]
    return list(dict.fromkeys(named))


def sports(answer: Answer) -> Changes:
    named = sports_in(answer.text) or (list(PLANNED_SPORTS) if answer.says("both") else [])
    if not answer.profile.sports and (
        named == ["walking"] or (not named and _NO_SPORT_YET.match(answer.text))
    ):
        # Someone who does no sport yet has come to start running.
        named, answer = ["running"], answer.about("running")
    if not named:
        raise CoachError("Name your sports, such as: running, cycling, climbing.")
    named = list(dict.fromkeys([*named, *_unlisted_sports(answer, named)]))[:MOST_SPORTS]
    changes: Changes = {"sports": tuple(named)}
    if "cycling" not in named:
        changes["current_weekly_ride_hours"] = None
    elif "running" not in named:
        changes["current_weekly_run_km"] = None
    lead = pattern(
        r"\b(?:mainly|mostly|primarily)\s+(.*)|(\w+)\s+(?:comes )?(?:first|mainly|mostly)\b"
    ).search(answer.text)
    first = sports_in(lead[1] or lead[2]) if lead else []
    kept = (
        [answer.profile.primary_sport]
        if answer.profile.sports and answer.profile.primary_sport in named
        else []
    )
    main = next(iter(first or kept or named))
    return changes | {"primary_sport": main} | (_led_by(main) if first or len(named) == 1 else {})


def main_sport(answer: Answer) -> Changes:
    if answer.says(r"equal\w*|both|same|all|neither"):
        return {"running_priority": "equal"}
    own = [sport for sport in answer.profile.sports if answer.says(re.escape(sport_text(sport)))]
    named = sports_in(answer.text) or own
    if not named:
        raise CoachError("Name the sport that comes first, or say equal.")
    known = answer.profile.sports or (answer.profile.primary_sport,)
    return _led_by(named[0]) | ({} if named[0] in known else {"sports": (*known, named[0])[-MOST_SPORTS:]})


def _led_by(sport: str) -> Changes:
    return {"primary_sport": sport, "running_priority": "primary" if sport == "running" else "secondary"}


def _unlisted_sports(answer: Answer, named: list[str]) -> list[str]:
    """In a plain list such as `running, hurling`, an unknown word may be a sport. In quotes, it is one."""
    items = pattern(r"\s*(?:,|&|\+|\band\b)\s*").split(answer.text.strip(" ."))
    if not all(item.strip('"').isalpha() or item in map(sport_text, named) for item in items):
        return []
    unknown = [item for item in items if item[3:] and not sports_in(item) and not _NO_SPORT.match(item)]
    if any(item[0] != '"' and sport_named(item).sport not in answer.profile.sports for item in unknown):
        quoted = ['"{}"'.format(item.strip('"')) for item in unknown]
        raise UnsureError(
            f"I don't know {quoted[0]}, but can add it as a sport.",
            ", ".join([*map(sport_text, named), *quoted]),
        )
    return [sport_named(item.strip('"')).sport for item in unknown]
