"""What is said right after logging a session, to put it right: `oops it was 25 mins`, `delete that`."""

import re

from bot.session.log_details import gives_only_details
from bot.session.log_draft import JUST_LOGGED, just_logged
from bot.session.turn import Turn
from coach.athlete.changes import latest_changes
from coach.language.log_text import Account, read_account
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
    return any(turn.context.now - each.at < JUST_LOGGED for each in latest_changes(turn.context)[:1])
