"""Puts the season's next offer to the athlete: a new plan, or the question of the next goal."""

from bot.session.commands.goal import ask_for_a_goal
from bot.session.proposals import offer
from bot.session.questions import awaits_answer
from bot.session.turn import Turn
from bot.views.goal import season_end_card
from bot.views.season import plan_confirmed_card, recovery_card
from coach.athlete.season_offers import take_next_offer
from coach.planning.adaptation.recovery import Recovery
from coach.records.season import PlanConfirmed, SeasonEnd


def offer_next(turn: Turn) -> bool:
    """Whether an offer was made. None is while a question awaits its answer."""
    if turn.state.mode == "onboarding" or awaits_answer(turn):
        return False
    due = take_next_offer(turn.context)
    if isinstance(due, SeasonEnd):
        ask_for_a_goal(turn, season_end_card(due, turn.context.profile))
    elif isinstance(due, PlanConfirmed):
        turn.say(plan_confirmed_card(due))
    elif isinstance(due, Recovery):
        turn.say(recovery_card(due))
    elif due:
        offer(turn, due)
    return due is not None
