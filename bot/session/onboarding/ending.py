"""The end of onboarding: the profile is saved, the first plan made and today's card shown."""

from bot.session.days import say_day
from bot.session.state import ChatState
from bot.session.turn import Turn
from bot.views.onboarding import all_set
from bot.views.proposals import undo_button
from coach.athlete.changes import latest_changes
from coach.athlete.schedule import has_plan
from coach.ops import onboarding
from coach.ops.plan import new_plan, show_plan
from coach.ops.registry import NoArguments
from coach.records.profile import Draft


def finish(turn: Turn, draft: Draft) -> None:
    """Raises CoachError, with nothing saved, when the answers leave no room for a plan."""
    context = turn.context
    replacing = has_plan(context)
    onboarding.finalize(context, draft)
    turn.state = ChatState()
    new_plan(context, NoArguments())
    undo = [undo_button(latest_changes(context)[0])] if replacing else []
    has_history = bool(context.activities.all())
    turn.say(all_set(context.profile, show_plan(context, NoArguments()), *undo, has_history=has_history))
    say_day(turn)
