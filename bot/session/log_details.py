"""Tells the details of a session from a remark that happens to hold a figure: `I slept 6 hours`."""

import re

from coach.language.log_text import Account
from coach.language.symptoms.wording import any_of, plain

NOT_YET = any_of(r"have|ive got|will|ill|tomorrow|race on|what|how")
AROUND_DETAILS = (
    r"i|it|that|was|is|its|an?|the|to|of|in|on|and|but|so|or|not|no|oops|sorry|actually|really|only|just|more"
    r"|like|about|around|roughly|maybe|ish|think|guess|meant|make|change|set|should|be|instead|please|thanks"
    r"|time|duration|distance|date|day|sport|effort|total|took|did|very|pretty|quite|easy|steady|moderate|hard"
    r"|tough|tempo|recovery|long|race|intervals|all|out|\d+\w{0,3}"
)
A_COMMENT = r"\b(?:with|felt|feeling)\b.*"


def gives_only_details(text: str, account: Account) -> bool:
    """`account` is what was read from the text."""
    if "?" in text or re.search(NOT_YET, plain(text)):
        return False
    left_over = re.findall(r"\w+", re.sub(A_COMMENT, "", plain(account.rest)))
    return all(re.fullmatch(AROUND_DETAILS, word) for word in left_over)
