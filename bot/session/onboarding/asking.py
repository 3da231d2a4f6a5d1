"""What to ask next, and asking it."""

from bot.session.turn import Turn
from bot.views import onboarding as views
from coach.ops import onboarding
from coach.ops.onboarding import CORE, OPTIONAL
from coach.ops.profile import checked
from coach.records.base import CoachError
from coach.records.profile import Draft

EXTRAS, REVIEW = "extras", "review"


def open_question(draft: Draft) -> str:
    """A topic, or EXTRAS or REVIEW."""
    if draft.underage:
        return "age"
    waiting = onboarding.missing(draft)
    if draft.step == "collecting_optional":
        waiting += onboarding.missing(draft, OPTIONAL)
    return draft.reopened or next(iter(waiting), EXTRAS if draft.step == "collecting_core" else REVIEW)


def ask(turn: Turn, draft: Draft, lead: str | None = None) -> None:
    """Ask the open question, after `lead`."""
    asked = open_question(draft)
    if draft.underage:
        turn.say(lead or views.ADULTS_ONLY)
    elif asked == EXTRAS:
        turn.say(views.extras_offer(draft.profile, lead))
    elif asked == REVIEW:
        _review(turn, onboarding.keep(turn.context, draft.replace(step="reviewing")), lead)
    else:
        turn.say(views.question(asked, draft.profile, _progress(draft, asked), lead))


def _review(turn: Turn, draft: Draft, lead: str | None) -> None:
    profile, estimates = onboarding.completed(turn.context, draft)
    try:
        notes, may_finish = checked(turn.context, profile), True
    except CoachError as fault:
        notes, may_finish = (str(fault),), False
    turn.say(views.review_card(profile, estimates, notes, lead, may_finish=may_finish))


def _progress(draft: Draft, asked: str) -> str | None:
    if draft.step == "reviewing":
        return None
    for table, prefix in ((CORE, ""), (OPTIONAL, "Extra ")):
        if asked in onboarding.topics_of(draft, table):
            number, total = onboarding.progress(draft, asked, table)
            return f"{prefix}{number}/{total}"
    return None
