"""The plain sentences that stand for a command, read with no model."""

import re

from bot.session.wishes import wish_in
from bot.views.glossary import meaning_of
from coach.sources import typed
from coach.sources.sports import sport_in
from coach.training.safety.cues import read_cues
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
        my vdot|^(?:break|go sub|run sub) ?\d+
        what time (?:can|could|will|would) i|race times?
    """),
    "/zones": any_of(
        r"zones?|my paces|what pace (?:should|for|do|is)"
        r"|(?:easy|threshold|tempo|interval|training) paces?(?=$| be)"
        r"|what(?:s| is) my (?:ftp|(?:max\w*|threshold) (?:hr|heart rate))"
    ),
    "/last": any_of(r"""
        how (?:was|did) (?:my|that|the|i do|yesterdays|todays|this \w+ings|last nights)(?! week)
        (?:last|latest) (?:run|ride|workout|activity|session)
    """),
    "/compare": any_of(r"this week (?:compare[ds]? (?:with|to)|against|vs|versus) last"),
    "/week last": any_of(r"how (?:far|much|long|many \w+) did i \w+ last week"),
    "/nextweek": any_of("next week"),
    "/tomorrow": any_of(
        r"(?:what\w*|show|plan|workout|session|anything|do i) .*tomorrows?|^tomorrows?(?: \w+)?$"
        r"|^is tomorrow an? (?:\w+ )?day"
    ),
    "/week": any_of(
        r"(?:what\w*|show|how\w*|plan|schedule) .*(?:this|my|the) week|^(?:this |my )?weeks?(?: plan)?$"
        r"|weekly \w+$|^rest of (?:the|this|my) week"
    ),
    "/status": any_of(r"""
        how(?: am|m) i (?:doing|progressing|getting on|looking)
        how(?:s| is) my (?:training|fitness|form|progress)|^(?:my )?stat(?:u?s)$
        am i (?:\w+ )?(?:fit|fitter|improving|overtraining|overdoing|doing too much|ready|recovered|fresh)
        how (?:fit|tired|fresh|ready) am i
        (?:what\w*|show) .*my (?:fitness|form|fatigue|readiness|load|status|progress|stats)
        ^(?:my )?(?:fitness|readiness|progress)$
    """),
    "/today": any_of(r"""
        (?:what\w*|show|plan|workout|session|training|anything|do i|should i|can i) .*(?:todays?|tonight)
        ^is today an? (?:\w+ )?day
        ^todays?(?: \w+)?$
        what (?:should|do|shall) i (?:do|run|ride)(?: now)?$|^(?:what now|now what|what next)$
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
    "/move": r"(?:move|reschedule|shift|postpone|(?:push|bump)(?= .* to ))\b",
    "/skip": r"(?:skip|skipping|im skipping|cancel(?= .*(?:run|ride|workout|session)$))\b",
    "/away": r"(?:(?:im|i am|be|will be) )?(?:away|on holiday|on vacation|travell?ing)\b",
}
ANY_WORKOUT = r"(?i)^(?:it|that|(?:my|the|this) (?:next )?(?:run|ride|workout|session))\b\s*"
CANNOT_TRAIN = rf"(?:i )?(?:cant|wont) (?:run|ride|train|make it|do it) (?:on )?({DAY})(?<!days)$"

DID_IT = (
    r"^(?:(?:hi|hey|ok|so|well|coach|today|yesterday|this \w+|last night|on \w+day|i|ive|we|have|just"
    r"|finally|also)\b[\s,]*)*"
    r"(?:ran|rode|swam|walked|hiked|cycled|biked|jogged|climbed|rowed|skied|lifted|played|did|done|went"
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
BETWEEN_PARTS = r"(?i)[,.;!]\s+(?:(?:but|so|and)\s+)?|\s+(?:but|so)\s+|\n"
MOST_PARTS = 8
# "Ran 8k in 45 min, is that good?" still reports a run.
AFTERTHOUGHT = r"(?:is (?:that|this|it)|was that|what|how|should i|can i|(?:i )?will|ill)\b"
# "Next week is busy" and "what a run today" are remarks.
REMARK = any_of(r"^what an?|^(?!what|how|show|tell|give|is|am|are)(?:\w+ )+(?:is|was|felt|feels|hurts?|went)")
ASKS_A_MEANING = r"(?:what(?:s| is| are| does| do)|explain) (?:an? |the )?(.+?)(?: run| ride)?(?: means?)?"
ASKS_ABOUT_A_DAY = rf"(?:whats|what is|how (?:long|far) is) .*\b(?:on|for) ({DAY})(?<!days)"
SHORTHAND = {r"\b(?:tmrw|tmr|tomoz|2moro|tomorow|tommorr?ow)\b": "tomorrow", r"\b(?:wot|wat)\b": "what"}


def command_for(text: str) -> str | None:
    """The command that the text clearly stands for, whatever it says of the athlete's health as well."""
    if line := _command_in(text):
        return line
    parts = [part for part in re.split(BETWEEN_PARTS, text, maxsplit=MOST_PARTS) if part.strip()]
    if len(parts) == 1:
        return None
    is_hedged = re.search(r"\b(?:if|unless|maybe|when)\b", plain(text))
    if not is_hedged and not describes_a_session(", ".join(parts[:-1])) and _ends_in_a_wish(parts[-1]):
        return _command_in(parts[-1])
    about_health = [part for part in parts if not describes_a_session(part) and _is_about_health(part)]
    rest = [part for part in parts if part not in about_health]
    done = [part for part in rest if not re.match(AFTERTHOUGHT, plain(part))]
    if reports_a_session(", ".join(done)) and done[0] == rest[0]:
        return _command_in(", ".join([*done, *about_health]).replace("?", ""))
    return _command_in(", ".join(rest)) if about_health and rest else None


def _ends_in_a_wish(last_part: str) -> bool:
    """`Too busy, not running today`. A last word such as `done` or `stop` could mean anything."""
    words = re.sub(POLITE, "", plain(last_part)).strip(" .!?,")
    line = _wish(words, last_part)
    return line is not None and line != "done_today" and " " in words


def _is_about_health(part: str) -> bool:
    reading = read_cues(part)
    return bool(reading.flags or reading.doubts or reading.niggles)


def _command_in(text: str) -> str | None:
    if reports_a_session(text):
        return "/log " + re.sub(r"(?i)^log(?:ged)?\b", "", text).strip()
    for short, word in SHORTHAND.items():
        text = re.sub(short, word, text, flags=re.IGNORECASE)
    words = re.sub(POLITE, "", plain(text)).strip(" .!?,")
    words = re.sub(r",? (?:please|pls|thanks|coach)$", "", words)
    if change := _change(words, text) or _wish(words, text):
        return change
    if (term := re.fullmatch(ASKS_A_MEANING, words)) and meaning_of(term[1]):
        return f"/help {term[1]}"
    if re.search(r"\b(?:skip|move|cancel|swap|why)\b", words):
        return None
    if "?" not in text and "," not in words and re.search(REMARK, words):
        return None
    asked = [line for line, pattern in QUESTIONS.items() if re.search(pattern, words)]
    is_request = (
        "?" in text or len(words.split()) <= 4 or re.search(r"\b(?:what\w*|how\w*|show|tell|give)\b", words)
    )
    if not asked and (day := re.fullmatch(ASKS_ABOUT_A_DAY, words)):
        return f"/today {day[1]}"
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


def _wish(words: str, text: str) -> str | None:
    """`No run today?` and `can I take today off` only ask. A move warns by itself if it is unwise."""
    line = wish_in(words, text)
    only_asking = "?" in text or re.search(r"\b(?:can|could|should) i\b", plain(text))
    return None if line is None or (only_asking and not line.startswith(("/move", "easier"))) else line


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
