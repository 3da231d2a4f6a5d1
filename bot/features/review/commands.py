"""/doubts: shows what was left out of a recording, and takes the athlete's word on it."""

from bot.core.registry import action, command
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.review import follow_up
from bot.features.review.cards import doubt_buttons, doubt_lines, rating_receipt, review_card, review_facts
from coach.athlete.metric_files import write_metric_files
from coach.language import vocabulary
from coach.ops import NoArguments
from coach.ops.log import Correction, correct_activity
from coach.ops.recordings import Settlement, open_doubts, settle_doubt
from coach.ops.review import WhichSession, review_activity, review_with_chart
from coach.records.base import CoachError


@command("doubts", open_doubts, takes_words=False)
def doubts(turn: Turn, words: str) -> None:
    found = open_doubts(turn.context, NoArguments())
    if found.newest is None:
        turn.say("I have no doubts about any of your recordings.")
        return
    facts = review_facts(found.newest, turn.units, turn.context.today)
    others = f"{found.count - 1} more to go through." if found.count > 1 else None
    turn.say(
        Reply(paragraphs(facts, doubt_lines(found.newest), others), doubt_buttons(found.newest), heading=True)
    )


@action("doubt")
def settle(turn: Turn, words: str) -> None:
    activity_id, _, verdict = words.partition(" ")
    review = settle_doubt(
        turn.context, Settlement.model_validate({"activity_id": activity_id, "verdict": verdict})
    )
    kept = verdict == "as_recorded"
    buttons = [Button("Leave it out after all", f"doubt {activity_id} plausible")] if kept else []
    if more := open_doubts(turn.context, NoArguments()).count:
        buttons.append(Button("Next doubt", "/doubts"))
    opening = "It now counts as recorded." if kept else "Noted."
    turn.say(Reply(lines(opening, review_facts(review, turn.units, turn.context.today)), rows(buttons)))
    if not more:
        follow_up.next_step(turn)


@command("last", review_activity, example="/last saturday")
def last(turn: Turn, words: str) -> None:
    day = vocabulary.find_date(words, turn.context.today, "past")
    if words and day is None:
        raise CoachError("I could not read that as a day. Try /last alone, or /last saturday")
    say_unused(turn, vocabulary.without(words, day))
    review, chart = review_with_chart(turn.context, WhichSession(date=day.value if day else None))
    turn.say(review_card(review, turn.units, turn.context.today).with_chart("last", chart))


@action("felt")
def felt(turn: Turn, words: str) -> None:
    activity_id, _, rpe = words.partition(" ")
    correct_activity(turn.context, Correction.model_validate({"activity_id": activity_id, "rpe": rpe}))
    write_metric_files(turn.context)
    turn.say(rating_receipt(review_activity(turn.context, WhichSession(activity_id=activity_id))))
    follow_up.next_step(turn)
