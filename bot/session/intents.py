"""The plain sentences that stand for a command, read with no model."""

import re

from coach.sources import typed
from coach.sources.sports import sport_in
from coach.training.safety.wording import any_of, plain

DAY = r"(?:today|tonight|tomorrow|(?:mon|tues?|wednes|wed|thurs?|fri|satur|sat|sun)(?:day)?|weekend)s?"
POLITE = (
    r"^(?:(?:hi|hey|hello|ok|okay|so|coach|please|pls|just|lets|(?:can|could|would|will) (?:you|we|i)"
    r"|i (?:want|need|have|would like) to|id like to|i will|ill|im (?:going to|gonna))\b[\s,]*)*"
)
# The first that fits wins.
QUESTIONS = {
    "/help": any_of(
        r"^help(?: me)?$|what can (?:you|i) (?:do|ask|say)$|^commands$|^menu$|how does (?:this|it) work"
    ),
    "/undo": any_of(r"^undo|^revert|^(?:take|change|put) (?:that|it) back"),
    "/memory": any_of(
        r"what do you (?:remember|know) about me|what do you remember|^(?:my )?memor(?:y|ies)$"
    ),
    "/predict": any_of(r"""
        predict\w*|how fast (?:can|could|will|would) i|what (?:time )?(?:can|could|would) i run (?:a|the|for)
        my vdot
        what time (?:can|could|will|would) i|race times?
    """),
    "/zones": any_of(
        r"zones?|my paces|(?:easy|threshold|tempo|interval|training) paces?(?=$| be)|what(?:s| is) my ftp"
    ),
    "/last": any_of(r"""
        how (?:was|did) (?:my|that|the|i do|yesterdays|todays)(?! week)
        (?:last|latest) (?:run|ride|workout|activity|session)
    """),
    "/nextweek": any_of("next week"),
    "/tomorrow": any_of(
        r"(?:what\w*|show|plan|workout|session|anything|do i) .*tomorrows?|^tomorrows?(?: \w+)?$"
    ),
    "/week": any_of(
        r"(?:what\w*|show|how\w*|plan|schedule) .*(?:this|my|the) week|^(?:this |my )?weeks?(?: plan)?$"
        r"|weekly \w+$"
    ),
    "/status": any_of(r"""
        how(?: am|m) i (?:doing|progressing|getting on|looking)
        how(?:s| is) my (?:training|fitness|form|progress)|^(?:my )?stat(?:u?s)$
        am i (?:\w+ )?(?:fit|fitter|improving|overtraining|overdoing|ready|recovered|fresh)
        how (?:fit|tired|fresh|ready) am i
        (?:what\w*|show) .*my (?:fitness|form|fatigue|readiness|load|status|progress|stats)
        ^(?:my )?(?:fitness|readiness|progress)$
    """),
    "/today": any_of(r"""
        (?:what\w*|wat|show|plan|workout|session|training|anything|do i|should i|can i) .*todays?
        ^todays?(?: \w+)?$
        what (?:should|do|shall) i (?:do|run|ride)$
        what(?:s| is) (?:next|on|the workout|my (?:next )?(?:workout|run|session))$
    """),
    "/plan": any_of(r"(?:show|see|view|what(?:s| is)) .*plan|^(?:my |the )?(?:whole |full |training )?plan$"),
    "/goal": any_of(r"(?:change|new|set|update|what(?:s| is)) (?:my |a )?goal$"),
    "/profile": any_of(r"(?:show|see|view|change|update|edit) .*profile|^(?:my )?profile$"),
    "/settings": any_of(
        r"^settings$|(?:change|set|stop|pause) .*(?:reminders?|notifications?|push\w*|time ?zone|units)"
    ),
    "/checkin": any_of(r"^check ?in$"),
    "/suggestions": any_of(r"^(?:any |my )?suggestions$"),
}
CHANGES = {
    "/move": r"(?:move|reschedule|shift|postpone)\b",
    "/skip": r"(?:skip|skipping|im skipping)\b",
    "/away": r"(?:(?:im|i am|be|will be) )?(?:away|on holiday|on vacation|travell?ing)\b",
}
ANY_WORKOUT = r"(?i)^(?:it|that|(?:my|the|this) (?:next )?(?:run|ride|workout|session))\b\s*"
CANNOT_TRAIN = rf"(?:i )?(?:cant|wont) (?:run|ride|train|make it|do it) (?:on )?({DAY})$"

DID_IT = (
    r"^(?:(?:hi|hey|ok|so|well|coach|today|yesterday|this \w+|last night|on \w+day|i|ive|we|have|just"
    r"|finally|also)\b[\s,]*)*"
    r"(?:ran|rode|swam|walked|hiked|cycled|biked|jogged|climbed|rowed|skied|lifted|played|did|done|went"
    r"|finished"
    r"|completed|got in|got back from|back from|managed|log|logged)\b(?! (?:i|you|out|into|late)\b)"
)
NOT_ONE_SESSION_DONE = any_of(r"""
    (?:last|this|a|per|each|every) (?:week|month|year|season|spring|summer|autumn|fall|winter)
    (?:weeks?|months?|years?) ago
    in (?:19|20)\d\d|once|used to|total|so far|tomorrow|every \w+|^(?:\w+ ){1,2}not|if i|would|times
    when i was
    in (?:january|february|march|april|may|june|july|august|september|october|november|december)
""")


def command_for(text: str) -> str | None:
    """The command that the text clearly stands for."""
    if reports_a_session(text):
        return "/log " + re.sub(r"(?i)^log(?:ged)?\b", "", text).strip()
    words = re.sub(POLITE, "", plain(text)).strip(" .!?,")
    words = re.sub(r",? (?:please|pls|thanks|coach)$", "", words)
    if change := _change(words, text):
        return change
    if re.search(r"\b(?:skip|move|cancel|swap|why)\b", words):
        return None
    asked = [line for line, pattern in QUESTIONS.items() if re.search(pattern, words)]
    is_request = (
        "?" in text or len(words.split()) <= 4 or re.search(r"\b(?:what\w*|how\w*|show|tell|give)\b", words)
    )
    return asked[0] if asked and is_request else None


def reports_a_session(text: str) -> bool:
    """Done, by the athlete, and measured. A question or an intention never is."""
    words = plain(text)
    if "?" in text or not re.match(DID_IT, words) or re.search(NOT_ONE_SESSION_DONE, words):
        return False
    return describes_a_session(text)


def describes_a_session(text: str) -> bool:
    distance, duration = typed.find_distance(text), typed.find_duration(text)
    return bool((distance and duration) or ((distance or duration) and sport_in(text)))


def _change(words: str, text: str) -> str | None:
    if unable := re.match(CANNOT_TRAIN, words):
        return f"/move {unable[1]}"
    for line, pattern in CHANGES.items():
        # "Can I skip today?" asks for advice; only "can you" asks for it to be done.
        only_asking = line != "/move" and re.search(r"\b(?:can|could|should) i\b", plain(text))
        if (verb := re.match(pattern, words)) and not only_asking:
            spoken = re.search(rf"(?i)\b{verb[0].split()[-1]}\b([^,;!?]*)", text)
            details = re.split(r"(?i)\b(?:because|please|pls)\b", spoken[1] if spoken else "")[0].strip(" .")
            about_a_workout = re.search(rf"\b(?:{DAY}|run|ride|workout|session|it)\b|^$", plain(details))
            details = re.sub(ANY_WORKOUT, "", details)
            return f"{line} {details}".strip() if about_a_workout or line == "/away" else None
    return None
