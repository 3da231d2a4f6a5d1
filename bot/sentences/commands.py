"""The plain sentences that stand for a command, read with no model."""

import re

from bot.sentences.card_requests import card_for, line_for
from bot.sentences.change_requests import wish_in
from bot.sentences.plan_requests import plan_request_in
from bot.sentences.session_reports import describes_a_session, reports_a_session
from coach.language.symptoms.cues import read_cues
from coach.language.symptoms.wording import plain

POLITE = (
    r"^(?:(?:hi|hey|hello|ok|okay|so|coach|please|pls|just|lets|(?:can|could|would|will) (?:you|we|i)"
    r"|i (?:want|need|have|would like) to|id like to|i will|ill|im (?:going to|gonna))\b[\s,]*)*"
)
TRIP = r"(?:(?:my|the|our) )?(?:trip|holiday|vacation)"
NOT_TODAY = (
    r"(?:im |i am |i have |ive got )?(?:(?:too )?busy|no time) today"
    r"|(?:i )?dont feel like (?:it|\w+ing)(?: today)?"
    r"|(?:i )?need a (?:rest day|day off)|(?:its )?too (?:hot|cold|wet|icy|dark) to (?:run|ride)(?: today)?"
    r"|(?:i )?(?:couldnt|could not) (?:run|ride|train) today|(?:i )?(?:didnt|did not) do it"
    r"|(?:i )?(?:missed|skipped) today(?:s \w+)?"
)
NEWS = {
    NOT_TODAY: "not_today",
    r"(?:i )?finished(?: (?:the|my|todays) (?:run|ride|workout)(?:, felt (?:good|great|fine))?)?"
    r"|(?:run|ride|workout) (?:completed?|finished)": "done_today",
    rf"(?:actually,? )?(?:{TRIP}(?:s| is| was| got)? (?:cancell?ed|off)|cancel {TRIP}"
    r"|(?:im )?not going away(?: anymore| after all)?)": "/away off",
    r"(?:my|the) (?:race|event)(?: date)?(?: (?:is|was|got|has|been))*"
    r" (?:moved to|postponed to|now(?! an? )(?=.*(?:\d|day\b)))(?: on)? (.+)": "/goal date {0}",
    r"(?:i |ive |i have )?(?:signed up for|entered)"
    r" (an? .*\b(?:gravel race|bike race|ride|sportive|century)\b.*)": "/goal {0}",
    r"(?:forget [\w ]+, )?(?:i )?(?:just|only) want to (?:stay|keep|get) fit": "/goal general fitness",
}

BETWEEN_PARTS = r"(?i)[,.;!]\s+(?:(?:but|so|and)\s+)?|(?<!\s)\s+(?:(?:but|so)\s+|(?=can (?:i|we) do\b))|\n"
MOST_PARTS = 8
# "Ran 8k in 45 min, is that good?" still reports a run.
AFTERTHOUGHT = r"(?:is (?:that|this|it)|was that|what|how|should i|can i|(?:i )?will|ill)\b"
SHORTHAND = {
    r"\b(?:tmrw|tmr|tomoz|2moro|tomorow|tommorr?ow)\b": "tomorrow",
    r"\b(?:wot|wat)\b": "what",
    r"\b(?:shud|shld)\b": "should",
}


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
    about_health = [part for part in parts if not describes_a_session(part) and is_about_health(part)]
    rest = [part for part in parts if part not in about_health]
    done = [part for part in rest if not re.match(AFTERTHOUGHT, plain(part))]
    if reports_a_session(", ".join(done)) and done[0] == rest[0]:
        return _command_in(", ".join([*done, *about_health]).replace("?", ""))
    return _command_in(", ".join(rest)) if about_health and rest else None


def _ends_in_a_wish(last_part: str) -> bool:
    """`Too busy, not running today`. A last word such as `done` or `stop` could mean anything."""
    words = _request_in(_spelled_out(last_part))
    line = _wish(words, last_part)
    return line is not None and line != "done_today" and " " in words


def is_about_health(part: str) -> bool:
    reading = read_cues(part)
    return bool(reading.flags or reading.doubts or reading.niggles)


def _command_in(text: str) -> str | None:
    if reports_a_session(text):
        return "/log " + re.sub(r"(?i)^log(?:ged)?\b", "", text).strip()
    text = _spelled_out(text)
    words = _request_in(text)
    news = None if "?" in text else line_for(words, NEWS)
    return plan_request_in(words, text) or _wish(words, text) or news or card_for(words, text)


def _spelled_out(text: str) -> str:
    for short, word in SHORTHAND.items():
        text = re.sub(short, word, text, flags=re.IGNORECASE)
    return text


def _request_in(text: str) -> str:
    """The text made plain, without its polite opening and ending."""
    words = re.sub(POLITE, "", plain(text)).strip(" .!?,")
    return re.sub(r",? (?:please|pls|thanks|coach)$", "", words)


def _wish(words: str, text: str) -> str | None:
    """`No run today?` and `can I take today off` only ask. A move warns by itself if it is unwise."""
    line = wish_in(words, text)
    only_asking = "?" in text or re.search(r"\b(?:can|could|should) i\b", plain(text))
    return None if line is None or (only_asking and not line.startswith(("/move", "easier"))) else line
