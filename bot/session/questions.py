"""Puts the coach's next question or offer to the athlete, one at a time."""

from bot.session.state import QUESTION_LASTS, Question
from bot.session.turn import Turn
from bot.views.duplicates import duplicate_action, duplicate_question
from bot.views.questions import ACCEPT, DECLINE, answer_action, question_reply
from coach.ops.questions import take_next_question
from coach.ops.recordings import Pair, open_pairs
from coach.records.questions import CoachQuestion

# Marks an answer as typed, so that words which answer nothing can be read as a new message.
TYPED = "typed:"


def ask_next(turn: Turn) -> bool:
    """Whether a question was asked. None is while another awaits its answer."""
    if turn.state.mode == "onboarding" or awaits_answer(turn):
        return False
    question = take_next_question(turn.context)
    if question is None:
        return False
    if question.kind == "duplicate":
        ask_about_pair(turn, _pair_in(turn, question))
    elif question.value is None:
        turn.ask(question_reply(question, turn.units), Question(on_text=answer_action(question, TYPED)))
    else:
        answers = Question(on_yes=answer_action(question, ACCEPT), on_no=answer_action(question, DECLINE))
        turn.ask(question_reply(question, turn.units), answers)
    return True


def _pair_in(turn: Turn, question: CoachQuestion) -> Pair:
    ids = question.activity_id, question.other_activity_id
    return next(pair for pair in open_pairs(turn.context) if (pair.first.id, pair.second.id) == ids)


def ask_about_pair(turn: Turn, pair: Pair) -> None:
    answers = Question(on_yes=duplicate_action(pair, same=True), on_no=duplicate_action(pair, same=False))
    turn.ask(duplicate_question(pair, turn.context.profile_or_default), answers)


def awaits_answer(turn: Turn) -> bool:
    asked_at = turn.state.asked_at
    return (
        turn.state.question is not None
        and asked_at is not None
        and turn.context.now - asked_at < QUESTION_LASTS
    )
