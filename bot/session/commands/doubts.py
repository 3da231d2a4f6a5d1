"""/doubts: shows what was left out of a recording, and takes the athlete's word on it."""

from bot.session import follow_up
from bot.session.handlers import action, command
from bot.session.turn import Turn
from bot.views.doubts import doubt_buttons, doubt_lines
from bot.views.reply import Button, Reply, lines, paragraphs, rows
from bot.views.review import review_facts
from coach.ops.recordings import Settlement, open_doubts, settle_doubt
from coach.ops.registry import NoArguments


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
