"""What the coach says unprompted: the morning card, the evening nudge and Sunday's review."""

from bot.core.turn import Question, Turn
from bot.features.review import follow_up
from bot.features.review.clarifications import ask_next
from bot.features.today import nudge_card, say_card
from bot.features.week import say_next_week, week_review_card
from coach.ops.activities import sports_done_on
from coach.ops.plan import advised_plan, week_in_review
from coach.ops.today import today
from coach.records.calendar import monday_of
from coach.records.schedule import WhichDay


def morning(turn: Turn) -> None:
    context = turn.context
    if not context.has_profile or (turn.state.mode == "onboarding" and not context.has_plan):
        return
    card = today(context, WhichDay())
    say_card(turn, card)
    if card.stage == "finished":
        # The card carries the easy days and the next goal, which leaves room for what the race showed.
        ask_next(turn)
    elif not (card.suggestion or card.restriction.ask_before_resuming):
        follow_up.offer_next(turn)


def nudge(turn: Turn) -> None:
    context = turn.context
    plan = advised_plan(context) if context.has_profile and context.has_plan else None
    trained = sports_done_on(context, context.today)
    planned = plan.workouts_on(context.today) if plan else []
    cards = [nudge_card(each) for each in planned if each.is_open and each.sport not in trained]
    if len(cards) == 1:
        done, *_, skip = cards[0].buttons[0]
        turn.ask(cards[0], Question(on_yes=done.action, on_no=skip.action))
    elif cards:
        # A typed "yes" could mean either of them, and must not settle an older question.
        turn.drop_question()
        turn.replies += cards


def week_review(turn: Turn) -> None:
    context = turn.context
    if not context.has_profile:
        return
    review, plan = week_in_review(context), advised_plan(context) if context.has_plan else None
    if any(
        (review.workouts.due, review.strength.due, review.skipped, review.excused, review.done.duration_min)
    ):
        turn.say(week_review_card(review, turn.units))
    if plan and plan.weeks[-1].start > monday_of(context.today):
        say_next_week(turn)
