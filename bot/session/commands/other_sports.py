"""The buttons that skip or move one fixed day of another sport."""

from bot.session.days import day_in
from bot.session.handlers import action
from bot.session.picking import MOVE_EXAMPLE, bare_day_in
from bot.session.proposals import past_shown_warnings
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.other_sports import key_of, new_day_picker
from bot.views.proposals import outcome_reply
from coach.ops.changes import FixedDay, FixedDayMove, days_open_to, move_other_sport, skip_other_sport
from coach.records.base import CoachError


@action("skip_sport")
def on_skip_sport(turn: Turn, words: str) -> None:
    turn.say(outcome_reply(skip_other_sport(turn.context, _which(turn, words)[0])))


@action("move_sport")
def on_move_sport(turn: Turn, words: str) -> None:
    which, rest = _which(turn, words)
    if not rest:
        question = Question(on_no="leave_plan", on_text=f"move_sport_typed {key_of(which)}")
        turn.ask(new_day_picker(which, days_open_to(turn.context, which)), question)
        return
    day = day_in(turn, rest.removesuffix("!"), MOVE_EXAMPLE)
    outcome = past_shown_warnings(
        turn,
        lambda anyway: move_other_sport(turn.context, FixedDayMove(which=which, to=day, anyway=anyway)),
        anyway=rest.endswith("!"),
    )
    turn.say(outcome_reply(outcome, f"move_sport {key_of(which)} {day}!"))


@action("move_sport_typed")
def on_move_sport_typed(turn: Turn, words: str) -> None:
    day, digest, text = (*words.split(maxsplit=2), "", "", "")[:3]
    on_move_sport(turn, f"{day} {digest} {bare_day_in(turn, text)}")


def _which(turn: Turn, words: str) -> tuple[FixedDay, str]:
    """The session that a button names, and the words after it."""
    day = day_in(turn, words.partition(" ")[0], MOVE_EXAMPLE)
    for commitment in turn.context.profile.other_sports:
        fixed = FixedDay(sport=commitment.sport, date=day)
        if words.startswith(key_of(fixed)):
            return fixed, words.removeprefix(key_of(fixed)).strip()
    raise CoachError("Your other sports have changed since, so I left them alone. See /week")
