"""What the athlete may answer when a list of sessions leaves something open."""

import re

from coach.language.sports import known_sport
from coach.records.imports import OWN_NAME, SPORT_NAMED
from coach.records.text import key_of, keys_of

WORDS = {
    "units": {"km": "kms, kilometres, kilometers", "mi": "mile, miles", "minutes": "min, mins"},
    "pool": {"m": "metres, meters", "yd": "yds, yards"},
    "dates": {"day-first": "day, dmy, dd/mm", "month-first": "month, mdy, mm/dd"},
    "times": {
        "h:mm": "hh:mm, hours and minutes",
        "mm:ss": "minutes and seconds",
        "hours": "decimal hours",
        "minutes": "decimal minutes",
        "seconds": "secs",
    },
}


def read_answer(topic: str, text: str) -> str | None:
    """The answer as the readers of lists take it. None if the text is not one."""
    text = text.strip().lower()
    if topic == "year":
        return text if re.fullmatch(r"(19[7-9]|20\d)\d", text) else None
    if topic == "pace":
        pace = re.fullmatch(r"([2-9]|[12]\d):([0-5]\d) ?(?:min ?)?(?:/|per|a) ?(km|mi)(?:le)?", text)
        return f"{pace[1]}:{pace[2]}/{pace[3]}" if pace else None
    if topic in WORDS:
        words = WORDS[topic].items()
        return next(
            (answer for answer, others in words if key_of(text) in keys_of(f"{answer},{others}")), None
        )
    if topic.startswith(SPORT_NAMED) and text in (OWN_NAME, "something else"):
        return OWN_NAME
    kind = known_sport(text)
    return kind.sport if kind else None
