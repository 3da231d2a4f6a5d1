"""Answers to the coach's questions and offers."""

import re

from bot.session.handlers import action
from bot.session.questions import TYPED, ask_next
from bot.session.state import NotAnAnswerError
from bot.session.turn import Turn
from bot.views.questions import ACCEPT, DECLINE, FOCUS_WORDS, answered_reply, choices_of
from coach.ops.questions import Answer, answer_question, asked_question
from coach.records.questions import CoachQuestion

OTHER_WORDS = {
    "leg": "leg heavy",
    "legs": "leg heavy",
    "upper": "upper body",
    "arms": "upper body",
    "whole": "whole body",
    "full body": "whole body",
    "moderate": "steady",
    "skip": "don t ask",
}


@action("answer")
def answer(turn: Turn, words: str) -> None:
    question_id, _, choice = words.partition(" ")
    if choice.startswith(TYPED):
        text = choice.removeprefix(TYPED).strip()
        asked = asked_question(turn.context, question_id)
        typed = _typed_choice(asked.question, text) if asked else None
        if typed is None:
            raise NotAnAnswerError
        choice = typed
    given = Answer.model_validate({"question_id": question_id} | _meaning(choice))
    turn.say(answered_reply(answer_question(turn.context, given), given))
    ask_next(turn)


def _meaning(choice: str) -> dict[str, object]:
    if choice in (ACCEPT, DECLINE):
        return {"accept": choice == ACCEPT}
    return {"focus" if choice in FOCUS_WORDS else "rpe": choice}


def _typed_choice(question: CoachQuestion, text: str) -> str | None:
    """None when the athlete has moved on to something else."""
    if question.kind == "effort" and (
        rating := re.fullmatch(r"(?:rpe )?(10|[1-9])(?: ?/ ?10)?", text.lower())
    ):
        return rating[1]
    said = re.sub(r"^(?:it was|it s|it is|mostly) ", "", _plain(text))
    by_label = {_plain(label): choice for label, choice in choices_of(question).items()}
    return by_label.get(OTHER_WORDS.get(said, said))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))
