"""Sentences that open with move, skip or away. They act at once, so what follows must be about training."""

import re

from bot.sentences.card_requests import DAY
from coach.language.sports import sport_in
from coach.language.symptoms.wording import any_of, plain
from coach.language.vocabulary.dates import MONTH

MOVE = r"(?:move|reschedule|shift|postpone|(?:push|bump)(?= .* to ))\b"
SKIP = r"(?:skip|skipping|im skipping|cancel(?= .*(?:run|ride|workout|session)$))\b"
AWAY = r"(?:(?:im|i am|be|will be) )?(?:away|on holiday|on vacation|travell?ing)\b"
CANNOT_TRAIN = rf"(?:i )?(?:cant|wont) (?:run|ride|train|make it|do it) (?:on )?({DAY})(?<!days)$"

ANY_WORKOUT = r"(?i)^(?:it|that|(?:my|the|this) (?:next )?(?:run|ride|workout|session))\b\s*"
A_WORKOUT = r"(?:\w+ ){0,2}(?:run|ride|workout|session)|intervals|tempo|fartlek|training"
LEADING_WORDS = r"^(?:(?:the|my|this|next|on|for|from|to) )*"
# "Today's warm-up" is a part of the workout.
WHOLE_DAY = rf"(?:{DAY})(?<!days)(?<!rows)(?<!nights)\b|(?:{DAY})(?:$| to\b)"
HEDGE = any_of(r"if|unless|maybe|perhaps|or|not sure")
DATE_WORD = (
    rf"{DAY}|\d+\w{{0,3}}|{MONTH}|days?|weeks?|month"
    r"|from|to|until|till?|thru|through|between|and|on|for|of|the|this|next|all|rest|an?|two|three|four|five"
    r"|work|business|holiday"
)


def plan_request_in(words: str, text: str) -> str | None:
    """`words` are the text made plain, with no polite opening."""
    if unable := re.match(CANNOT_TRAIN, words):
        return f"/move {unable[1]}"
    if re.search(HEDGE, words):
        return None
    if verb := re.match(MOVE, words):
        return _about_a_workout("/move", _after(verb[0], text))
    if _only_asks(text):
        return None
    if verb := re.match(SKIP, words):
        return _about_a_workout("/skip", _after(verb[0], text))
    if (verb := re.match(AWAY, words)) and _is_only_dates(words[verb.end() :]):
        return f"/away {_after(verb[0], text)}".strip()
    return None


def _only_asks(text: str) -> bool:
    """`Can I skip today?` asks for advice; only `can you` asks for it to be done."""
    words = plain(text)
    if re.search(r"\b(?:can|could|would|will) (?:you|we)\b", words):
        return False
    return "?" in text or re.search(r"\b(?:can|could|should) i\b", words) is not None


def _after(verb: str, text: str) -> str:
    """What follows the verb as it was typed, up to any reason."""
    spoken = re.search(rf"(?i)\b{verb.split()[-1]}\b([^,;!?]*)", text)
    return re.split(r"(?i)\b(?:because|please|pls)\b", spoken[1] if spoken else "")[0].strip(" .")


def _about_a_workout(command: str, details: str) -> str | None:
    """`Skipping breakfast today` names a day, but not its workout."""
    what = re.sub(LEADING_WORDS, "", plain(details))
    names_a_sport = any(sport_in(word) for word in what.split()[:2]) and re.search(rf"\b{DAY}\b", what)
    if what and not names_a_sport and not re.match(rf"(?:it|that|{A_WORKOUT})\b|{WHOLE_DAY}", what):
        return None
    return f"{command} {re.sub(ANY_WORKOUT, '', details)}".strip()


def _is_only_dates(words: str) -> bool:
    """With more to it, such as `but I will run there`, the days are offered and not cleared."""
    before_reason = re.split(r"\bbecause\b", words)[0]
    return all(re.fullmatch(DATE_WORD, word) for word in re.findall(r"\w+", before_reason))
