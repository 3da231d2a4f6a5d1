"""The words that steer onboarding instead of answering a question."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from coach.language.vocabulary.found import pattern

BACK = pattern(r"\W*(?:go )?(?:back|previous|undo|oops)\W*")
SKIP = pattern(r"\W*(?:skip(?: it| this| that)?|pass|next|later|(?:i['’]?d )?(?:rather|prefer) not\b.*)\W*|-")
YES = pattern(
    r"(?:\W*(?:y|ya|yah|ye|yea|yeh|yes|yeah|yep|yup|ok(?:ay)?|sure|please|thanks|confirm\w*|correct|right|good|fine"
    r"|great|perfect|all"
    r"|looks|that['’]?s|it['’]?s|let['’]?s|go|ahead|add|extras)\b)+\W*|👍"
)
NO = pattern(r"\W*(?:n|no|nope|nah|none|not now)\b[\s,]*(?:thanks|thank you|finish)?\W*")
DONE = pattern(r"\W*(?:done|finish(?:ed)?|that['’]?s (?:all|it)|skip (?:all|the rest))\W*")
CHANGE = pattern(r"\W*(?:change|edit|fix)(?: something)?\W*")
GIVE_UP = pattern(r"\W*(?:cancel|stop|never ?mind|forget it)\W*")
ASKS_BACK = pattern(
    r"\W*(?:(?:what|wh?at['’]?s)(?: is| are| does| do)?(?: an?| the| my)? "
    r"(?!about\b)(?P<term>[^,;.?]{1,40}?)(?: mean)?"
    r"|why\b(?! not)[^,;.?]{0,60})\W*"
)
CLOSE_ENOUGH = 0.75


def respelled(text: str, choices: Iterable[str]) -> str:
    """The text with each near miss of a choice's word, such as `begginer`, put right."""
    known = re.findall(r"[a-z]{5,}", " ".join(choices).lower())

    def nearest(word: re.Match[str]) -> str:
        return next(iter(get_close_matches(word[0].lower(), known, 1, CLOSE_ENOUGH)), word[0])

    return re.sub(r"[A-Za-z]{4,}", nearest, text)
