"""Tells a report of a finished session, or its details, from a plan, a question or a remark."""

import re

from coach.language import vocabulary
from coach.language.log_text import Account
from coach.language.sports import sport_in
from coach.language.symptoms.wording import any_of, plain
from coach.language.vocabulary.dates import WHOLE_MONTH
from coach.language.vocabulary.found import pattern

NEARBY_DAYS = pattern(r"\b(?:today|tonight|tomorrow|yesterday)\b")
DID_IT = (
    r"^(?:(?:hi|hey|ok|so|well|coach|today|yesterday|this \w+|last night|on \w+day|i|ive|we|have|just"
    r"|finally|also)\b[\s,]*)*"
    r"(?:ran|rode|swam|walked|hiked|cycled|biked|jogged|climbed|bouldered|rowed|skied|lifted|played|did|done|went"
    r"|finished"
    r"|completed|(?:knocked|smashed|banged|bashed) out|squeezed in|got in|got back from|back from|managed"
    r"|log|logged)\b(?! (?:i|you|out|into|late)\b)"
)
NOT_ONE_SESSION_DONE = any_of(rf"""
    (?:last|this|a|per|each|every) (?:week|month|year|season|spring|summer|autumn|fall|winter)
    (?:weeks?|months?|years?) ago
    in (?:19|20)\d\d|once|used to|total|so far|tomorrow|every \w+|^(?:\w+ ){{1,2}}not|if i|would|times
    when i was
    (?:in|last) {WHOLE_MONTH}
""")
# What may follow the verb of a report, if no sport does.
HOW_OR_WHEN = (
    r"(?:an?|the|my|some|for|about|around|nearly|almost|roughly|just|only|over|another|half|one|two|three"
    r"|four|five|six|ten|twenty|thirty|forty|hours?|easy|hard|steady|long|short|slow|fast|quick|tempo"
    r"|intervals|hills|reps|laps|trails?|out|indoors?|outdoors?|outside|home|today|yesterday|\w+day)"
)
WHERE = r"(?:in|on|at|to|with|up|along|round|through|this|last|before|after)\b"
NOT_YET = any_of(r"have|ive got|will|ill|tomorrow|race on|what|how")
AROUND_DETAILS = (
    r"i|it|that|was|is|its|an?|the|to|of|in|on|and|but|so|or|not|no|oops|sorry|actually|really|only|just|more"
    r"|like|about|around|roughly|maybe|ish|think|guess|meant|make|change|set|should|be|instead|please|thanks"
    r"|time|duration|distance|date|day|sport|effort|total|took|did|very|pretty|quite|easy|steady|moderate|hard"
    r"|tough|tempo|recovery|long|race|intervals|all|out|\d+\w{0,3}"
)
A_COMMENT = r"\b(?:with|felt|feeling)\b.*"


def reports_a_session(text: str) -> bool:
    """Done, by the athlete, and measured. A question or an intention never is."""
    return says_it_was_done(text) and describes_a_session(text) and not _did_something_else(text)


def _did_something_else(text: str) -> bool:
    """`Ran errands for 2 hours` and `rode the bus for 40 min`: the verb has an object of its own."""
    if vocabulary.find_distance(text) and vocabulary.find_duration(text):
        return False
    before_figures = re.split(r"\d", re.sub(DID_IT, "", plain(text)))[0]
    what = re.sub(rf"^(?:{HOW_OR_WHEN}\b|\W)*", "", before_figures)
    return bool(what) and not re.match(WHERE, what) and sport_in(before_figures) is None


def says_it_was_done(text: str) -> bool:
    words = plain(text)
    return "?" not in text and bool(re.match(DID_IT, words)) and not re.search(NOT_ONE_SESSION_DONE, words)


def describes_a_session(text: str) -> bool:
    distance, duration = vocabulary.find_distance(text), vocabulary.find_duration(text)
    return bool((distance and duration) or ((distance or duration) and sport_in(text)))


def gives_only_details(text: str, account: Account) -> bool:
    """`account` is what was read from the text."""
    if "?" in text or re.search(NOT_YET, plain(text)):
        return False
    left_over = re.findall(r"\w+", re.sub(A_COMMENT, "", plain(account.rest)))
    return all(re.fullmatch(AROUND_DETAILS, word) for word in left_over)
