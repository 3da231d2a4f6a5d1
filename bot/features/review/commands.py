"""/last and /doubts, and the buttons of a review: rating its effort, and keeping what was left out."""

from dataclasses import replace

from bot.agent.prompt import quoted, quoted_name
from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import RateEffort
from bot.core.turn import Turn
from bot.features.review import follow_up
from bot.features.review.cards import (
    SettleDoubt,
    doubt_buttons,
    doubt_lines,
    rating_receipt,
    review_card,
    review_facts,
)
from bot.features.splits import ShowSplits, session_named
from coach.athlete.context import Context
from coach.ops.log import Correction, correct_activity, refresh_metric_files
from coach.ops.recordings import OpenDoubts, Settlement, open_doubts, settle_doubt
from coach.ops.review import WhichSession, review_activity, review_with_chart
from coach.records.review import Review


@handles(SettleDoubt)
def on_settle_doubt(turn: Turn, action: SettleDoubt) -> None:
    review = settle_doubt(turn.context, Settlement(activity_id=action.activity_id, verdict=action.verdict))
    kept = action.verdict == "as_recorded"
    buttons = [Button("Leave it out after all", action.replace(verdict="plausible"))] if kept else []
    if more := open_doubts(turn.context).count:
        buttons.append(Button("Next doubt", "/doubts"))
    opening = "It now counts as recorded." if kept else "Noted."
    turn.say(Reply(lines(opening, review_facts(review, turn.context)), rows(buttons)))
    if not more:
        follow_up.next_step(turn)


def on_last(turn: Turn, words: str) -> None:
    review, chart = review_with_chart(turn.context, session_named(turn, words, "/last"))
    card = review_card(review, turn.context).with_chart("last", chart)
    splits = ShowSplits(activity_id=review.activity.id)
    has_splits = review.activity.original and review.activity.distance_m and splits.fits_a_button
    turn.say(replace(card, buttons=(*card.buttons, (Button("Splits", splits),))) if has_splits else card)


@handles(RateEffort)
def on_rate_effort(turn: Turn, action: RateEffort) -> None:
    correct_activity(turn.context, Correction(activity_id=action.activity_id, rpe=action.rpe))
    refresh_metric_files(turn.context)
    turn.say(rating_receipt(review_activity(turn.context, WhichSession(activity_id=action.activity_id))))
    follow_up.next_step(turn)


def doubts_card(found: OpenDoubts, context: Context) -> Reply:
    if found.newest is None:
        return Reply("I have no doubts about any of your recordings.")
    others = f"{found.count - 1} more to go through." if found.count > 1 else None
    text = paragraphs(review_facts(found.newest, context), doubt_lines(found.newest), others)
    return Reply(text, doubt_buttons(found.newest), heading=True)


def _absent(review: Review) -> list[str]:
    """A model that is not told what is missing makes it up."""
    activity = review.activity
    has_power = activity.sport != "cycling" or activity.weighted_power_w or activity.avg_power_w
    known = {"heart rate": activity.avg_hr, "distance": activity.distance_m, "power": has_power}
    splits = "splits other than the repeats above" if review.repeats else "split data"
    return [splits, "cadence", "route", "weather", *(name for name, value in known.items() if not value)]


def _review_for_a_model(review: Review, context: Context) -> str:
    activity = review.activity
    nameless = review.replace(activity=activity.replace(name=None))
    return lines(
        review_card(nameless, context, ask_effort=False).text,
        f"Not available: {', '.join(_absent(review))}.",
        activity.name and f"Name: {quoted_name(activity.name)}",
        activity.notes and f"Notes: {quoted(activity.notes)}",
    )


feature(
    review_activity,
    review_card,
    chat=ChatCommand("last", "Training", 6, example="/last saturday", handler=on_last),
    model_text=_review_for_a_model,
)


feature(open_doubts, doubts_card, chat=ChatCommand("doubts"))
