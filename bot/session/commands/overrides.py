"""The Train anyway button, and the answers to its warning."""

from datetime import date

from bot.session import dispatch
from bot.session.handlers import action
from bot.session.health_replies import warn_before_override
from bot.session.turn import Turn
from bot.views.overrides import override_action
from coach.ops.overrides import WhichDay, overridable_restriction, override_flags
from coach.records.base import CoachError


@action("override")
def override(turn: Turn, words: str) -> None:
    warn_before_override(turn, overridable_restriction(turn.context, _day(turn, words)))


@action("override_sure")
def override_sure(turn: Turn, words: str) -> None:
    restriction = overridable_restriction(turn.context, _day(turn, words.partition(" ")[0]))
    if f"override_sure {words}" != override_action(restriction):
        warn_before_override(turn, restriction)
        return
    override_flags(turn.context, WhichDay(day=restriction.day))
    turn.say("Your call, and I've logged it. It counts for today only.")
    if turn.context.has_profile:
        dispatch.run(turn, "/today")


@action("hold_back")
def hold_back(turn: Turn, words: str) -> None:
    turn.say("Good call. A day or two costs you no fitness.")


def _day(turn: Turn, words: str) -> date:
    try:
        return date.fromisoformat(words) if words else turn.context.today
    except ValueError:
        raise CoachError("That button no longer works. Send /today for a fresh card.") from None
