"""The morning check-in."""

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.readiness import readiness_of, record_wellness
from coach.ops.registry import operation
from coach.records.base import CoachError, Record
from coach.records.health import Rating, Wellness
from coach.records.metrics import Readiness


class CheckIn(Record):
    sleep: Rating | None = Field(None, description="1 is awful, 5 is great.")
    energy: Rating | None = Field(None, description="1 is drained, 5 is great.")
    soreness: Rating | None = Field(None, description="1 is none, 5 is severe.")


class CheckedIn(Record):
    answers: CheckIn
    readiness: Readiness


# Ratings can lift readiness past an overload, so a model does not give them.
@operation("write")
def check_in(context: Context, answers: CheckIn) -> CheckedIn:
    """Sleep, energy and soreness in three taps"""
    entry = Wellness(date=context.today, **answers.model_dump())
    if not entry.checked_in:
        raise CoachError("A check-in needs at least one of sleep, energy and soreness, from 1 to 5.")
    record_wellness(context, [entry])
    return CheckedIn(answers=answers, readiness=readiness_of(context))
