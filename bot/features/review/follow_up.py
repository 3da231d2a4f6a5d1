"""What follows new training, however it came: its review, then one offer, suggestion or question."""

from collections.abc import Sequence

from bot.core.dispatch import handles
from bot.core.proposals import offer
from bot.core.reply import Button, Reply, rows
from bot.core.shared_actions import MakeNewPlan
from bot.core.turn import Turn, awaits_answer
from bot.features.goal import ask_for_a_goal, season_end_card
from bot.features.review.cards import asks_about_doubt, review_card
from bot.features.review.clarifications import ask_about_offer, ask_next
from bot.features.review.debrief import OfferPaces, debrief_card
from coach.ops.debrief import take_paces_offer, take_result
from coach.ops.goal import next_offer
from coach.ops.log import refresh_metric_files
from coach.ops.proposals import new_suggestions
from coach.ops.review import WhichSession, review_activity, worth_reviewing
from coach.records.season import PlanConfirmed, RecoveryBegins, SeasonEnd
from coach.records.wording import sentence
from coach.store.errors import BrokenFileError


def offer_next(turn: Turn) -> bool:
    """Make the season's next offer, unless a question awaits its answer. Says whether it asked anything."""
    if turn.state.mode == "onboarding" or awaits_answer(turn):
        return False
    due = next_offer(turn.context).due
    if isinstance(due, SeasonEnd):
        ask_for_a_goal(turn, season_end_card(due, turn.context.profile))
    elif isinstance(due, PlanConfirmed):
        turn.say(plan_confirmed_card(due))
    elif isinstance(due, RecoveryBegins):
        turn.say(recovery_card(due))
    elif due:
        offer(turn, due)
    # The result of a race may bring new paces, which should not wait for the next session.
    return due is not None and not isinstance(due, RecoveryBegins)


def after_new_activities(turn: Turn, activity_ids: Sequence[str]) -> None:
    """Review new training, and raise whatever follows from it.

    New training is stored even if a broken file keeps it from being reviewed.
    """
    try:
        with turn.all_or_nothing():
            _follow_up(turn, activity_ids)
    except BrokenFileError as error:
        turn.say(f"That is saved, but I cannot review it. {error}")


def _follow_up(turn: Turn, activity_ids: Sequence[str]) -> None:
    refresh_metric_files(turn.context)
    if not turn.context.has_profile:
        return
    chosen = worth_reviewing(turn.context, activity_ids)
    reviews = [review_activity(turn.context, WhichSession(activity_id=each)) for each in chosen]
    sure = [each.activity.id for each in reviews if not each.left_out]
    debriefs = {each: found for each in sure if (found := take_result(turn.context, each))}
    said = len(turn.replies)
    if not any(asks_about_doubt(review) for review in reviews):
        next_step(turn)
    # The effort is the least pressing question, so it is asked only when nothing else is.
    may_ask = turn.may_ask and len(turn.replies) == said
    turn.replies[said:said] = [
        debrief_card(debriefs[review.activity.id], turn.context, just_raced=True)
        if review.activity.id in debriefs
        else review_card(review, turn.context, ask_effort=may_ask and review is reviews[-1])
        for review in reviews
    ]


def next_step(turn: Turn) -> None:
    """Put the most pressing thing to the athlete, if there is one: never several at once."""
    if turn.may_ask and turn.state.mode != "onboarding" and not offer_next(turn) and not offer_new(turn):
        ask_next(turn)


@handles(OfferPaces)
def on_offer_paces(turn: Turn, action: OfferPaces) -> None:
    if offer := take_paces_offer(turn.context):
        ask_about_offer(turn, offer)
    else:
        turn.say("I have no faster paces to offer now. /zones shows those that you have.")


def plan_confirmed_card(confirmed: PlanConfirmed) -> Reply:
    text = (
        f"With {confirmed.days_of_history} days of your training, your baseline is established. "
        "It matches what your plan assumed, so I advise keeping it: "
        "a recalibrated plan would only start the build-up again."
    )
    return Reply(text, rows([Button("Recalibrate anyway", MakeNewPlan())]))


def recovery_card(recovery: RecoveryBegins) -> Reply:
    text = f"{sentence(recovery.reason)} Your plan already shows it."
    return Reply(text, rows([Button("This week", "/week")]))


def offer_new(turn: Turn) -> bool:
    """Check the triggers after new data and offer what they raise. Says whether there was anything."""
    raised = new_suggestions(turn.context).proposals
    for proposal in raised:
        offer(turn, proposal)
    return bool(raised)
