"""Readiness and the check-in, in words."""

from datetime import date

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from coach.ops.checkin import CheckedIn
from coach.records.metrics import Readiness, ReadinessBand, ReadinessInput

ADVICE: dict[ReadinessBand, str] = {
    "primed": "primed: train as planned",
    "as_planned": "train as planned",
    "hold_back": "hold back a little",
    "easy_only": "easy training only",
    "rest": "rest today",
}
INPUT_NAMES: dict[ReadinessInput, str] = {
    "form": "form",
    "recent_load": "the last three days",
    "sleep": "sleep",
    "wellness": "energy and soreness",
    "hrv": "HRV",
}
DRAGS_UNDER = 55
SORE_ENOUGH_TO_ASK = 4

CHECK_IN = {
    "sleep": ("How did you sleep?", ("Awful", "Poor", "OK", "Good", "Great")),
    "energy": ("How is your energy?", ("Drained", "Low", "OK", "Good", "Great")),
    "soreness": ("How sore are you?", ("Not at all", "A little", "Somewhat", "Very", "Severely")),
}


def readiness_line(readiness: Readiness) -> str | None:
    """`Readiness 74, train as planned.`"""
    if readiness.score is None or readiness.band is None:
        return None
    is_rough = readiness.confidence == "low" and readiness.limited_by != "health"
    return (
        f"Readiness {readiness.score:.0f}{' (a rough guess)' if is_rough else ''}, {ADVICE[readiness.band]}."
    )


def readiness_reason(readiness: Readiness) -> str | None:
    """What holds the score down, if anything does."""
    if readiness.limited_by == "health":
        return "It stays low until your health flag ends."
    if readiness.limited_by == "load_ratio":
        return "It is held down by this week's jump in load."
    low = [INPUT_NAMES[name] for name, score in readiness.inputs.items() if score < DRAGS_UNDER]
    return f"Pulling it down: {', '.join(low)}." if low else None


def check_in_action(day: date, ratings: list[int]) -> str:
    return " ".join(["checkin", day.isoformat(), *map(str, ratings)])


def check_in_question(day: date, ratings: list[int]) -> Reply:
    """The question after the ones that `ratings` answer."""
    question, labels = list(CHECK_IN.values())[len(ratings)]
    buttons = (
        Button(label, check_in_action(day, [*ratings, rating]))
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
