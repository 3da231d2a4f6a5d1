"""What is typed right after a session: a correction (`oops it was 25 mins`) or a rating (`felt hard`)."""

import re
from datetime import timedelta

from bot.core.formatting import EFFORT_CHOICES
from bot.core.log_draft import JUST_LOGGED, just_logged
from bot.core.shared_actions import RateEffort
from bot.core.turn import Turn
from bot.sentences.session_reports import gives_only_details
from coach.language.log_text import Account, read_account
from coach.ops.undo import recent_changes
from coach.records.activity import Activity

TAKE_BACK = (
    r"(?:(?:oops|sorry|no)\W+)?(?:(?:delete|remove|scrap) (?:that|it|this)(?: one| run| ride| entry)?"
    r"|that was a mistake|undo(?: that)?)"
)
CORRECTING = (
    r"(?:(?:oops|whoops|sorry|no|wait(?! \d)|actually|i meant|make that|(?:it|that) was|it took|more like"
    r"|i only (?:did|managed))\b\W*)+"
)
MOST_WORDS = 8
# Long enough for an evening session that is rated the next day.
RATED_WITHIN = timedelta(hours=36)
BY_WORD = {word.lower(): rpe for word, rpe in EFFORT_CHOICES} | {"moderate": 6, "tough": 7, "brutal": 10}
ANSWER = (
    r"(?:(?:it|that) )?(?:(?:was|felt) )?(?:(?:pretty|quite|fairly|about|like|an?|rpe|effort) )*"
    r"(?:(10|[1-9])(?: ?(?:/|out of) ?10)?|([a-z ]+))"
)


def correction_action(turn: Turn, text: str) -> str | None:
    """The action that corrects the session just logged, if the text says nothing else."""
    words = text.lower().strip(" .!")
    if re.fullmatch(TAKE_BACK, words):
        return "/log delete" if just_logged(turn.context) and not _plan_just_changed(turn) else None
    lead = re.match(CORRECTING, words)
    if "?" in words or len(words.split()) > MOST_WORDS or not (lead or re.match(r"\d|avg|hr\b", words)):
        return None
    activity, details = just_logged(turn.context), words[lead.end() :] if lead else words
    if activity is None:
        return None
    account = read_account(details, turn.context.today, turn.units)
    has_figures = any((account.duration_min, account.distance_km, account.avg_hr))
    if lead is None:
        is_one = has_figures and _only_adds(account, activity)
    elif account.kind or account.date:
        # "No run today" and "actually, ride tomorrow" are not about the entry.
        is_one = bool(re.search(r"was|meant|make that", lead[0]))
    else:
        is_one = has_figures
    is_bare = not account.rest and gives_only_details(details, account)
    return f"/log edit {activity.id} {details}" if is_one and is_bare else None


def _only_adds(account: Account, activity: Activity) -> bool:
    """With no "oops", figures could be a second session, unless they are what the entry lacked."""
    if account.kind or account.date:
        return False
    if account.distance_km and activity.distance_m is not None:
        return False
    return account.duration_min is None or activity.source == "card"


def _plan_just_changed(turn: Turn) -> bool:
    return any(turn.context.now - each.at < JUST_LOGGED for each in recent_changes(turn.context).changes[:1])


def rating_action(turn: Turn, text: str) -> RateEffort | None:
    """The action that rates the latest session, if the text is a rating for it."""
    said = re.fullmatch(ANSWER, re.sub(r"\b(?:really|super)\b", "very", text.lower().strip(" .!")))
    rpe = said and (said[1] or BY_WORD.get(said[2]))
    if not rpe:
        return None
    for latest in turn.context.activities.all()[-1:]:
        # A bare number rates a session once. To change a rating, it must say that it is one.
        if (
            latest.rpe is None or re.search(r"(?i)rpe|effort|/ ?10", text)
        ) and turn.context.now - latest.start <= RATED_WITHIN:
            return RateEffort(activity_id=latest.id, rpe=rpe)
    return None
