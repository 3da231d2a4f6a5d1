"""/nextweek."""

from bot.session.handlers import action, command
from bot.session.proposals import ask_about
from bot.session.turn import Turn
from bot.views.plan import no_plan
from bot.views.season import next_week_card
from coach.athlete.schedule import has_plan
from coach.ops.next_week import next_week, withdraw_refinements
from coach.ops.registry import NoArguments
from coach.ops.today import Gap, kept_training


@command("nextweek", next_week, takes_words=False)
def on_next_week(turn: Turn, words: str) -> None:
    if not has_plan(turn.context):
        turn.say(no_plan())
        return
    result = next_week(turn.context, NoArguments())
    card = next_week_card(result, turn.units)
    if result.proposal:
        ask_about(turn, card, result.proposal)
    else:
        turn.say(card)


@action("week_unlogged")
def on_unlogged(turn: Turn, words: str) -> None:
    gap = kept_training(turn.context, Gap.model_validate({"after": words}))
    is_open = withdraw_refinements(turn.context, gap.after)
    lead = "Good, the plan stays as written." if is_open else "Noted, for that earlier gap in your log."
    turn.say(f"{lead} Tap Done or send me the file after a workout, so I can follow.")
