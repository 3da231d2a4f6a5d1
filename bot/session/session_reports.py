"""Tells a report of a finished session from a plan, a question or a memory."""

import re

from coach.sources import typed
from coach.sources.sports import sport_in
from coach.training.safety.wording import any_of, plain

DID_IT = (
    r"^(?:(?:hi|hey|ok|so|well|coach|today|yesterday|this \w+|last night|on \w+day|i|ive|we|have|just"
    r"|finally|also)\b[\s,]*)*"
    r"(?:ran|rode|swam|walked|hiked|cycled|biked|jogged|climbed|bouldered|rowed|skied|lifted|played|did|done|went"
    r"|finished"
    r"|completed|(?:knocked|smashed|banged|bashed) out|squeezed in|got in|got back from|back from|managed"
    r"|log|logged)\b(?! (?:i|you|out|into|late)\b)"
)
NOT_ONE_SESSION_DONE = any_of(r"""
    (?:last|this|a|per|each|every) (?:week|month|year|season|spring|summer|autumn|fall|winter)
    (?:weeks?|months?|years?) ago
    in (?:19|20)\d\d|once|used to|total|so far|tomorrow|every \w+|^(?:\w+ ){1,2}not|if i|would|times
    when i was
    in (?:january|february|march|april|may|june|july|august|september|october|november|december)
""")


def reports_a_session(text: str) -> bool:
    """Done, by the athlete, and measured. A question or an intention never is."""
    return says_it_was_done(text) and describes_a_session(text)


def says_it_was_done(text: str) -> bool:
    words = plain(text)
    return "?" not in text and bool(re.match(DID_IT, words)) and not re.search(NOT_ONE_SESSION_DONE, words)


def describes_a_session(text: str) -> bool:
    distance, duration = typed.find_distance(text), typed.find_duration(text)
    return bool((distance and duration) or ((distance or duration) and sport_in(text)))
