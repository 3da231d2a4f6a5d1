"""The questions that a card answers."""

import re

from bot.core.glossary import meaning_of
from coach.language.symptoms.wording import any_of
from coach.language.vocabulary.weekdays import WEEKDAY_STEM, WHOLE_WEEKDAY

DAY = rf"(?:today|tonight|tomorrow|{WEEKDAY_STEM}|weekend)s?"
# The first that fits wins.
QUESTIONS = {
    "/help": any_of(
        r"^help(?: me)?$|what can (?:you|i) (?:do|ask|say)$|^commands$|^menu$|how does (?:this|it) work"
    ),
    "/undo": any_of(
        r"^(?:undo|revert)(?: (?:that|it|this|the|my|last|latest|plan|change|move|skip|swap))*$"
        r"|^(?:take|change|put) (?:that|it) back$"
    ),
    "/memory": any_of(
        r"what do you (?:remember|know) about me|what do you remember|^(?:my )?memor(?:y|ies)$"
    ),
    "/predict": any_of(r"""
        predict\w*|how fast (?:can|could|will|would) i|what (?:time )?(?:can|could|would) i run (?:a|the|for)
        my vdot|^(?:break|go sub|run sub) ?\d+
        what time (?:can|could|will|would) i|race times?
    """),
    "/records": any_of(r"""
        power curve|critical power|(?:best|peak|max) (?:\w+ ){0,2}power|my (?:pbs|prs|records|personal \w+)
        (?:whats|what is) my (?:fastest|best|pb|pr)
    """),
    "/trends": any_of(r"am i (?:getting|any) (?:faster|stronger|better)|^(?:my )?trends?$"),
    "/zones": any_of(
        r"zones?|my paces|what pace (?:should|for|do|is)"
        r"|(?:easy|threshold|tempo|interval|training) paces?(?=$| be)"
        r"|what(?:s| is) my (?:ftp|lthr|(?:with|w|watts per) ?kg)"
        r"|what(?:s| is) my (?:(?:max\w*|threshold|resting) (?:hr|heart rate))"
    ),
    "/last": any_of(r"""
        how (?:was|did) (?:my|that|the|i do|yesterdays|todays|this \w+ings|last nights)(?! week)
        (?:last|latest) (?:run|ride|workout|activity|session)
        what was my (?:np|if|tss|pace|load|(?:\w+ )?power|(?:\w+ )?(?:hr|heart rate))$
        ^(?:was|is) (?:that|it) (?:any )?(?:good|ok|okay)$
    """),
    "/compare": any_of(r"this week (?:compare[ds]? (?:with|to)|against|vs|versus) last"),
    "/week last": any_of(r"how (?:far|much|long|many \w+) did i \w+ last week"),
    "/nextweek": any_of("next week"),
    "/tomorrow": any_of(
        r"(?:what\w*|show|plan|workout|session|anything|do i) .*tomorrows?|^tomorrows?(?: \w+)?$"
        r"|^is tomorrow an? (?:\w+ )?day|^should i (?:rest|run|ride|train) tomorrow"
    ),
    "/week": any_of(
        r"(?:what\w*|show|how\w*|plan|schedule) .*(?:this|my|the) week|^(?:this |my )?weeks?(?: plan)?$"
        r"|weekly \w+$|^rest of (?:the|this|my) week|what (?:did|have) i miss(?:ed)?$"
    ),
    "/status": any_of(r"""
        how(?: am|m) i (?:doing|progressing|getting on|looking)
        how(?:s| is) my (?:training|fitness|form|progress)|^(?:my )?stat(?:u?s)$
        am i (?:\w+ )?(?:fit|fitter|improving|overtraining|overdoing|doing too much|ready|recovered|fresh)
        how (?:fit|tired|fresh|ready) am i
        (?:what\w*|show) .*my (?:fitness|form|fatigue|readiness|load|status|progress|stats|ctl|atl|tsb|acwr)
        ^(?:my )?(?:fitness|readiness|progress)$
    """),
    "/today": any_of(r"""
        (?:what\w*|show|plan|workout|session|training|anything|do i|should i|can i) .*(?:todays?|tonight)
        ^is today an? (?:\w+ )?day
        how (?:fast|slow|hard|far|long) (?:should|do) i (?:go|run|ride)$
        ^(?:should|can) i still (?:run|ride|train)$
        ^todays?(?: \w+)?$
        what (?:should|do|shall) i (?:do|run|ride)(?: now)?$|^(?:what now|now what|what next)$
        what(?:s| is) (?:next|on|the workout|my (?:next )?(?:workout|run|session))$
    """),
    "/plan": any_of(r"(?:show|see|view|what(?:s| is)) .*plan|^(?:my |the )?(?:whole |full |training )?plan$"),
    "/goal": any_of(
        r"(?:change|new|set|update|what(?:s| is)) (?:my |a )?goal$"
        r"|(?:till?|until|to|when is|whens) (?:my|the) (?:race|event)$|race day$"
    ),
    "/profile": any_of(r"(?:show|see|view|change|update|edit) .*profile|^(?:my )?profile$"),
    "/settings": any_of(
        r"^settings$|(?:change|set|stop|pause) .*(?:reminders?|notifications?|push\w*|time ?zone|units)"
    ),
    "/checkin": any_of(r"^check ?in$"),
    "/suggestions": any_of(r"^(?:any |my )?suggestions$"),
}
# "Next week is busy" and "what a run today" are remarks.
REMARK = any_of(r"^what an?|^(?!what|how|show|tell|give|is|am|are)(?:\w+ )+(?:is|was|felt|feels|hurts?|went)")
ASKS_A_MEANING = r"(?:what(?:s| is| are| does| do)|explain) (?:an? |the )?(.+?)(?: run| ride)?(?: means?)?"
REASONS = {
    "/status": r"why (?:is|did|has) my (?:form|fitness|fatigue|readiness)\b.*",
    "/last": r"why was (?:it|that|my \w+) too \w+",
    "/today": r"why (?:this|that|todays) (?:run|ride|workout|session)|why (?:a )?rest(?: day)?(?: today)?",
}
TRAINED = (
    r"(?:do|done|go|gone|train(?:ed)?|run|ride|ridden|swim|swum|(?:climb|walk|hik|cycl|bik|row|lift)(?:ed?)?)"
)
WORKOUT = r"(?:\w+ )?(?:run|ride|workout|session)"
# These are tried before QUESTIONS, and the next table after.
ASKED_WITH_DETAILS = {
    rf"how (?:was|did) ({WHOLE_WEEKDAY})s {WORKOUT}(?: go)?": "/last {0}",
    rf"(?:show(?: me)?|whats|what is) ({WHOLE_WEEKDAY})s {WORKOUT}": "/today {0}",
    rf"(?:whats|what is) (?:the|my) plan (?:on|for) ({WHOLE_WEEKDAY})": "/today {0}",
    rf"(?:whens|when is) my next ({WORKOUT})": "next_workout {0}",
    r"how (?:do|can) i (?:connect|link) (?:to )?(?:my )?(?:garmin|strava|watch|intervals.icu)": "/connect",
    r"send (?:it|(?:the|my|todays) \w+) to my (?:watch|garmin)": "/workout",
    r"compare (.+?) (?:to|with|and|vs|against) (?!last$|last week$)(.+)": "/compare {0} vs {1}",
}
ASKED_OTHERWISE = {
    rf"(?:whats|what is|how (?:long|far) is) (?:.*\b(?:on|for)|my {WORKOUT}) ({DAY})(?<!days)": "/today {0}",
    rf"(?:what|how (?:far|much|long|often|many \w+)) (?:did|have) i ({TRAINED}\b.*)": "look_up newest {0}",
    r"(?:how many )?(?:miles|km|hours) ((?:this|last|in) \w+)": "look_up newest {0}",
    r"(?:(?:whats|what is|what was|show me) )?my longest (.+)": "look_up longest {0}",
}
# The patterns cost the square of the length, and a longer text asks for no single card.
LONGEST_QUESTION = 1000


def card_for(words: str, text: str) -> str | None:
    """`words` are the text made plain, with no polite opening."""
    if len(words) > LONGEST_QUESTION:
        return None
    if (term := re.fullmatch(ASKS_A_MEANING, words)) and meaning_of(term[1]):
        return f"/help {term[1]}"
    if re.search(r"\b(?:skip|move|cancel|swap)\b", words):
        return None
    if re.search(r"\bwhy\b", words):
        return next((line for line, pattern in REASONS.items() if re.fullmatch(pattern, words)), None)
    if line := line_for(words, ASKED_WITH_DETAILS):
        return line
    if "?" not in text and "," not in words and re.search(REMARK, words):
        return None
    asked = [line for line, pattern in QUESTIONS.items() if re.search(pattern, words)]
    is_request = (
        "?" in text or len(words.split()) <= 4 or re.search(r"\b(?:what\w*|how\w*|show|tell|give)\b", words)
    )
    if not asked:
        return line_for(words, ASKED_OTHERWISE)
    return asked[0] if is_request else None


def line_for(words: str, table: dict[str, str]) -> str | None:
    """The command of the first pattern that fits all the words, filled with its groups."""
    for pattern, line in table.items():
        if said := re.fullmatch(pattern, words):
            return line.format(*said.groups()).strip()
    return None
