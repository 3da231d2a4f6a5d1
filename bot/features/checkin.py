"""/checkin: sleep, energy and soreness. Each button carries the answers so far."""

import re
from datetime import date
from typing import Annotated

from pydantic import Field

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import readiness_line, readiness_reason
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import NotAnAnswerError, Question, Turn
from coach.language.symptoms.wording import plain
from coach.ops.health import CheckedIn, CheckIn, check_in
from coach.records.base import CoachError

SORE_ENOUGH_TO_ASK = 4

CHECK_IN = {
    "sleep": ("How did you sleep?", ("Awful", "Poor", "OK", "Good", "Great")),
    "energy": ("How is your energy?", ("Drained", "Low", "OK", "Good", "Great")),
    "soreness": ("How sore are you?", ("Not at all", "A little", "Somewhat", "Very", "Severely")),
}
NAMED_RATING = re.compile(rf"(?i)({'|'.join(CHECK_IN)})[ :=]*(\d+)(?:/5)?")
HOW_TO = (
    "A check-in is three numbers from 1 to 5: sleep, energy and soreness, as in /checkin 4 3 1. "
    "Or send /checkin and tap."
)
# Other words for the ratings 1 to 5.
QUALITY_WORDS = (
    "awful|terrible|terribly|exhausted|very bad",
    "poor|poorly|bad|badly|low|tired|not great|not good|not well",
    "okay|fine|normal|average|alright|meh",
    "well",
    "excellent|very good|very well|high",
)
SORENESS_WORDS = (
    "no|not|none|nope|fine",
    "a bit|little|slightly",
    "some|sore|moderately",
    "really",
    "extremely",
)


class CheckInAnswer(Action):
    wire = "checkin {day} {ratings} {typed:typed:} {text...}"
    day: date
    ratings: tuple[Annotated[int, Field(ge=1, le=5)], ...] = Field((), max_length=len(CHECK_IN))
    typed: bool = False
    """Whether `text` gives one more rating, or else is a message of its own."""
    text: str = ""


def check_in_question(day: date, ratings: list[int]) -> Reply:
    """The question after the ones that `ratings` answer."""
    question, labels = list(CHECK_IN.values())[len(ratings)]
    buttons = (
        Button(label, CheckInAnswer(day=day, ratings=[*ratings, rating]))
        for rating, label in enumerate(labels, start=1)
    )
    return Reply(f"{len(ratings) + 1}/{len(CHECK_IN)} · {question}", rows(buttons))


def checked_in_reply(result: CheckedIn) -> Reply:
    given = result.answers.model_dump(exclude_none=True)
    noted = ", ".join(f"{name}: {CHECK_IN[name][1][rating - 1].lower()}" for name, rating in given.items())
    sore = (result.answers.soreness or 0) >= SORE_ENOUGH_TO_ASK
    text = paragraphs(
        f"Checked in ({noted}).",
        lines(readiness_line(result.readiness), readiness_reason(result.readiness)),
        "If it is pain in one spot rather than tired muscles, tell me with /injured." if sore else None,
    )
    return Reply(text, rows([Button("Today's workout", "/today")]))


def on_check_in(turn: Turn, words: str) -> None:
    ratings = _ratings(words)
    if len(ratings) == 1:
        turn.say(f"Noted (sleep: {CHECK_IN['sleep'][1][ratings[0] - 1].lower()}).")
    _go_on(turn, ratings)


@handles(CheckInAnswer)
def on_answer(turn: Turn, action: CheckInAnswer) -> None:
    ratings = list(action.ratings)
    if action.typed:
        rating = _typed_rating(action.text, len(ratings))
        if rating is None:
            raise NotAnAnswerError
        ratings.append(rating)
    if action.day != turn.context.today:
        turn.say("That check-in was for another day. Here is today's.")
        ratings = []
    _go_on(turn, ratings)


def _go_on(turn: Turn, ratings: list[int]) -> None:
    # Each answer is saved as it comes, so a check-in left half-way still counts.
    if ratings:
        result = check_in(turn.context, CheckIn(**dict(zip(CHECK_IN, ratings, strict=False))))
        if len(ratings) == len(CHECK_IN):
            turn.say(checked_in_reply(result))
            return
    today = turn.context.today
    turn.ask(
        check_in_question(today, ratings),
        Question(on_text=CheckInAnswer(day=today, ratings=ratings, typed=True)),
    )


def _ratings(words: str) -> list[int]:
    named = {name.lower(): rating for name, rating in NAMED_RATING.findall(words)}
    in_order = [named.get(name, "") for name in list(CHECK_IN)[: len(named)]]
    given = NAMED_RATING.sub(" ", words).replace(",", " ").split()
    if named and given:
        raise CoachError(HOW_TO)
    given += in_order
    if len(given) > len(CHECK_IN) or not all(re.fullmatch("[1-5]", word) for word in given):
        raise CoachError(HOW_TO)
    return [int(word) for word in given]


def _typed_rating(text: str, step: int) -> int | None:
    """None when the athlete has moved on to something else."""
    if text.isdigit():
        return _ratings(text)[0]
    _, labels = list(CHECK_IN.values())[step]
    answer = re.sub(r"^(?:i |im |slept |feel |pretty |quite )+| sore$", "", plain(text).strip(" .!"))
    others = SORENESS_WORDS if list(CHECK_IN)[step] == "soreness" else QUALITY_WORDS
    ratings = {word: rating for rating, words in enumerate(others, start=1) for word in words.split("|")}
    return (ratings | {label.lower(): rating for rating, label in enumerate(labels, start=1)}).get(answer)


feature(check_in, chat=ChatCommand("checkin", "Training", 7, example="/checkin 4 3 1", handler=on_check_in))
