"""Tells a report of a session from the answer to an open question."""

from bot.sentences.commands import understand
from coach.language.vocabulary.found import pattern

NEARBY_DAYS = pattern(r"\b(?:today|tonight|tomorrow|yesterday)\b")


def reports_a_session(text: str) -> bool:
    found = understand(text)
    return found is not None and found.intent == "log"
