"""Train anyway, You misread me and Forget, typed in place of a tap. Each asks before it acts."""

import re

from bot.session.health_replies import STILL_FRESH, ask_about_recovery, warn_before_override
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views import health as views
from bot.views.memories import WHICH_TO_FORGET, forget_action, forget_question
from coach.athlete.readiness import restriction_of
from coach.language.symptoms.wording import any_of, one_of, plain, says
from coach.ops.health import active_flags
from coach.ops.memories import remembered
from coach.ops.overrides import cannot_override
from coach.training.memory import described_by

TRAIN = one_of("train|training|run|running|ride|riding|work ?out|race|do it|go|going")
TRAIN_ANYWAY = any_of(rf"""
    {TRAIN} (?:\w+ ){{0,2}}(?:anyways?|regardless|through it)|still want to {TRAIN}|let me {TRAIN}
    override|ignore (?:the|that|your) (?:flag|warning)
""")
NOT_FOR_NOW = any_of(r"not|wont|dont|wasnt|cant|didnt|never|went|did|yesterday|tomorrow|next \w+|\w+[^o]day")
MISREAD = any_of(r"""
    you (?:\w+ )?(?:misread|misunderstood|got (?:me|that|it) wrong)|not what i (?:meant|said)
    (?:im|i am) not (?:\w+ )?(?:injured|hurt|sick|ill)|false alarm|(?:was|just|only) (?:joking|kidding)
    figure of speech|(?:remove|delete) (?:the|that) flag
""")
FORGET = r"(?i)^(?:please |(?:can|could) you )*forget (?:about |that |what i said about )?"


def is_a_wish_to_forget(words: str) -> bool:
    return re.match(FORGET, words) is not None


def offer_to_forget(turn: Turn, words: str) -> bool:
    """False when no memory fits: `forget the intervals, my knee hurts` is about something else."""
    named = described_by(remembered(turn.context), re.sub(FORGET, "", words))
    if len(named) == 1:
        turn.ask(
            forget_question(named[0]), Question(on_yes=forget_action(named[0]), on_no="keep", plain_yes=True)
        )
    elif named:
        turn.say(WHICH_TO_FORGET)
    return bool(named)


def answer_about_flags(turn: Turn, words: str) -> None:
    text = plain(words)
    if says(MISREAD, text):
        _offer_to_withdraw(turn)
    elif says(TRAIN_ANYWAY, text) and not says(NOT_FOR_NOW, text):
        _offer_to_override(turn)


def _offer_to_withdraw(turn: Turn) -> None:
    """A day later `I'm not sick` means recovered, which has a gentle return that a misreading has not."""
    newest = max(active_flags(turn.context), key=lambda flag: flag.raised_at, default=None)
    if newest and turn.context.now - newest.raised_at <= STILL_FRESH:
        question = Question(on_yes=views.misread_action([newest]), on_no="keep", plain_yes=True)
        turn.ask(views.misread_question(newest), question)
    elif newest:
        ask_about_recovery(turn, active_flags(turn.context))


def _offer_to_override(turn: Turn) -> None:
    restriction = restriction_of(turn.context, turn.context.today)
    if restriction.may_override:
        warn_before_override(turn, restriction)
    elif restriction.level != "none":
        turn.say(cannot_override(restriction))
