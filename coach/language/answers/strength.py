"""Answers about strength sessions: how many a week, and with what."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError

MOST_A_WEEK = 2
_WITHOUT = pattern(
    r"\b(?:(?:no|without|(?:don['’]?t|do not) have)(?: an?y?)? (?:gym|weights|equipment|kit)"
    r"|body[ _-]?weight|(?:^|at )home(?! gym))\b|^(?:no|none)$"
)
_WITH = pattern(r"\b(?:gym|weights?|barbells?|dumbbells?|kettlebells?|rack)\b|^yes$")


def equipment_in(text: str) -> str | None:
    """`At home with dumbbells` has weights."""
    if _WITH.search(_WITHOUT.sub(" ", text)):
        return "gym"
    return "none" if _WITHOUT.search(text) else None


def count_in(text: str) -> int:
    text = pattern(r"\bonce\b|^weekly\b").sub("1", pattern(r"\btwice\b|\ba couple\b").sub("2", text))
    if pattern(r"^(?:off|stop|false|no|zero|no more)$").search(text):
        return 0
    counts = [
        each.value
        for each in vocabulary.find_numbers(vocabulary.without(text, *vocabulary.find_durations(text)))
    ]
    if not counts or max(counts) not in range(MOST_A_WEEK + 1) or text.startswith("-"):
        raise CoachError(
            "I plan strength once or twice a week; more would take from your other training. "
            "Say once, twice or none."
        )
    return int(max(counts))


def sessions(answer: Answer) -> Changes:
    kit = equipment_in(answer.text)
    if kit and answer.profile.strength_per_week and not answer.says(r"\d|once|twice|one|two|couple"):
        return {"strength_equipment": kit}
    return {"strength_per_week": count_in(answer.text)} | ({"strength_equipment": kit} if kit else {})


def equipment(answer: Answer) -> Changes:
    if kit := equipment_in(answer.text):
        return {"strength_equipment": kit}
    raise CoachError("Say gym if you have weights, or body weight.")
