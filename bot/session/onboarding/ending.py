"""The end of onboarding: the profile is saved, the first plan made and today's card shown."""

from bot.session import dispatch
from bot.session.state import ChatState
from bot.session.turn import Turn
from bot.views.onboarding import history_offer
from coach.ops import onboarding
from coach.records.profile_changes import Draft

# Makes the plan without asking first, then shows its outline and today's card.
MAKE_PLAN = "new_plan sure"


def finish(turn: Turn, draft: Draft) -> None:
    """Raises CoachError, with nothing saved, when the answers leave no room for a plan."""
    onboarding.finalize(turn.context, draft)
    turn.state = ChatState()
    turn.say(history_offer(turn.context.profile))
    dispatch.run(turn, MAKE_PLAN)
