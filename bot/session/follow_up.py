"""What the coach does once new training has arrived, however it came."""

from collections.abc import Sequence
from datetime import timedelta

from bot.session import season
from bot.session.proposals import offer_new
from bot.session.questions import ask_next
from bot.session.turn import Turn
from bot.views.doubts import asks_about_doubt
from bot.views.review import review_card
from coach.athlete.history import history_of
from coach.athlete.reports.metric_files import write_metric_files
from coach.ops.review import WhichSession, review_activity
from coach.store.errors import BrokenFileError

# More than this at once is history, which gets a summary in place of reviews.
MOST_REVIEWED = 3
REVIEWED_FOR = timedelta(days=7)


def after_new_activities(turn: Turn, activity_ids: Sequence[str]) -> None:
    """New training is stored even if a broken file keeps it from being reviewed."""
    try:
        with turn.all_or_nothing():
            _follow_up(turn, activity_ids)
    except BrokenFileError as error:
        turn.say(f"That is saved, but I cannot review it. {error}")


def _follow_up(turn: Turn, activity_ids: Sequence[str]) -> None:
    write_metric_files(turn.context)
    if not turn.context.has_profile:
        return
    chosen = _to_review(turn, activity_ids)
    reviews = [review_activity(turn.context, WhichSession(activity_id=each)) for each in chosen]
    said = len(turn.replies)
    if not any(asks_about_doubt(review) for review in reviews):
        next_step(turn)
    # The effort is the least pressing question, so it is asked only when nothing else is.
    may_ask = turn.may_ask and len(turn.replies) == said
    turn.replies[said:said] = [
        review_card(review, turn.units, turn.context.today, ask_effort=may_ask and review is reviews[-1])
        for review in reviews
    ]


def next_step(turn: Turn) -> None:
    """Put the most pressing thing to the athlete, if there is one: never several at once."""
    if (
        turn.may_ask
        and turn.state.mode != "onboarding"
        and not season.offer_next(turn)
        and not offer_new(turn)
    ):
        ask_next(turn)


def _to_review(turn: Turn, activity_ids: Sequence[str]) -> Sequence[str]:
    if len(activity_ids) > MOST_REVIEWED:
        return []
    history = history_of(turn.context)
    sessions = [session for activity_id in activity_ids if (session := history.get(activity_id))]
    if len(sessions) > 1:
        sessions = [session for session in sessions if history.today - session.date <= REVIEWED_FOR]
    return [session.activity.id for session in sessions]
