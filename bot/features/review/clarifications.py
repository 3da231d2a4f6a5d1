"""What the coach asks about new training: its effort, what it worked, or whether to use a new threshold."""

import re
from typing import Self

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import THRESHOLD_NAMES, short_line
from bot.core.glossary import MEANINGS
from bot.core.reply import Button, Reply, lines, rows
from bot.core.turn import NotAnAnswerError, Question, Turn, awaits_answer
from bot.features.review.duplicates import ask_about_pair
from coach.ops.questions import (
    Answer,
    Answered,
    answer_question,
    asked_question,
    offered_paces,
    take_next_question,
)
from coach.ops.recordings import possible_duplicates
from coach.records.activity import Pair
from coach.records.calendar import day_text
from coach.records.profile import race_name
from coach.records.questions import CoachQuestion
from coach.records.sports import NOUNS, sport_text
from coach.records.units import Units, clock_text, pace_range_text

FOCUS_CHOICES = {"Whole body": "whole_body", "Upper body": "upper_body", "Leg-heavy": "legs"}
EFFORT_CHOICES = {"Easy": "4", "Steady": "6", "Hard": "7", "All out": "10"}
ACCEPT, DECLINE = "yes", "no"
FOCUS_WORDS = {"whole_body": "whole-body", "upper_body": "upper-body", "legs": "leg-heavy"}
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
# In place of a choice. Typed words that answer nothing are read as a new message.
TYPED = "typed:"


class Clarify(Action):
    wire = "answer {question_id} {choice} {text...}"
    question_id: str
    choice: str
    text: str = ""

    @classmethod
    def of(cls, question: CoachQuestion, choice: str) -> Self:
        return cls(question_id=question.id, choice=choice)


def choices_of(question: CoachQuestion) -> dict[str, str]:
    """Each button's label, and the word that it sends."""
    if question.value is not None:
        return {f"Use {_amount(question, question.value)}": ACCEPT, "Keep it as it is": DECLINE}
    return (EFFORT_CHOICES if question.kind == "effort" else FOCUS_CHOICES) | {"Don't ask": DECLINE}


def question_reply(question: CoachQuestion, units: Units) -> Reply:
    buttons = (Button(label, Clarify.of(question, word)) for label, word in choices_of(question).items())
    return Reply(
        _question_text(question) if question.value is None else _offer_text(question, question.value, units),
        rows(buttons),
    )


def answered_reply(result: Answered, answer: Answer) -> Reply:
    question = result.question
    if question is None or result.outcome == "out_of_date":
        return Reply(
            "Things have moved on since I asked that, so nothing was changed. /zones shows what I use now."
        )
    if result.outcome == "already_settled":
        return Reply("You already answered that, so nothing was changed.")
    if result.outcome == "declined":
        return Reply("Nothing was changed, and I won't ask about that again.")
    if answer.focus:
        return Reply(f"Noted: your {_sport(question)} counts as {FOCUS_WORDS[answer.focus]} work.")
    if answer.rpe:
        return Reply(f"Noted: effort {answer.rpe:g} of 10 for your {_session(question)}.")
    now = f"Your {THRESHOLD_NAMES[question.kind]} is now {_amount(question, question.value or 0)}."
    text = lines(f"{now} Your zones and upcoming workouts follow it.", *result.warnings)
    return Reply(text, rows([Button("My zones", "/zones")]))


def _question_text(question: CoachQuestion) -> str:
    if question.kind == "effort":
        return f"Your heart rate and your words disagree about your {_session(question)}. How hard was it?"
    if question.kind == "leg_work":
        return (
            f"You have a key run soon after your {_session(question)}. What do those sessions usually work? "
            "I'll remember, unless a session's notes say otherwise."
        )
    return (
        f"You logged {_sport(question)} on {day_text(question.date)}. What does it work most? I'll remember."
    )


def _offer_text(question: CoachQuestion, value: float, units: Units) -> str:
    when, new = day_text(question.date), _amount(question, value)
    old = f"I have {_amount(question, question.current)}" if question.current else "I have none for you yet"
    if question.kind == "ftp":
        return f"Your best 20 minutes on {when} point to an FTP of {new}; {old}. Use it for your power zones?"
    if question.kind == "max_hr":
        return f"Your heart rate held {new} on {when}; as your max HR {old}. Use it, if the reading was real?"
    race, paces = question.race, offered_paces(question)
    effort = f"{race_name(race.distance_km, units)} in {clock_text(race.time_s)}" if race else "run"
    hills = ", adjusted for its hills," if question.grade_adjusted else ""
    is_lower = value < (question.current or 0)
    return lines(
        f"Your {effort} on {when}{hills} points to a VDOT of {new}; {old}.",
        None if question.current else MEANINGS["vdot"],
        f"Easy pace would be {pace_range_text(paces.easy.low, paces.easy.high, units)}, "
        f"and threshold {pace_range_text(paces.threshold.low, paces.threshold.high, units)}.",
        "Use it, if that was a full effort on a fair course?" if is_lower else "Use it for your paces?",
    )


def _amount(question: CoachQuestion, value: float) -> str:
    return {"ftp": f"{value:.0f} W", "max_hr": f"{value:.0f} bpm"}.get(question.kind, f"{value:.1f}")


def _sport(question: CoachQuestion) -> str:
    return short_line(sport_text(question.sport))


def _session(question: CoachQuestion) -> str:
    noun = NOUNS.get(question.sport, f"{_sport(question)} session")
    return f"{noun} on {day_text(question.date)}"


def ask_next(turn: Turn) -> bool:
    """Ask the next question that is due, unless another awaits its answer. Says whether it asked."""
    if turn.state.mode == "onboarding" or awaits_answer(turn):
        return False
    question = take_next_question(turn.context)
    if question is None:
        return False
    if question.kind == "duplicate":
        ask_about_pair(turn, _pair_in(turn, question))
    elif question.value is None:
        turn.ask(question_reply(question, turn.units), Question(on_text=Clarify.of(question, TYPED)))
    else:
        ask_about_offer(turn, question)
    return True


def ask_about_offer(turn: Turn, offer: CoachQuestion) -> None:
    answers = Question(on_yes=Clarify.of(offer, ACCEPT), on_no=Clarify.of(offer, DECLINE))
    turn.ask(question_reply(offer, turn.units), answers)


def _pair_in(turn: Turn, question: CoachQuestion) -> Pair:
    ids = question.activity_id, question.other_activity_id
    return next(
        pair for pair in possible_duplicates(turn.context).pairs if (pair.first.id, pair.second.id) == ids
    )


@handles(Clarify)
def on_answer(turn: Turn, action: Clarify) -> None:
    question_id, choice = action.question_id, action.choice
    if choice == TYPED:
        asked = asked_question(turn.context, question_id)
        typed = _typed_choice(asked.question, action.text) if asked else None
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
