"""What health flags and very low readiness allow on a day."""

from datetime import date

from coach.ops.context import Context
from coach.ops.health import restriction_on
from coach.ops.readiness import readiness_before_flags
from coach.records.health import Restriction
from coach.training.readiness import EASY_ONLY


def restriction_of(context: Context, day: date) -> Restriction:
    """What flags allow on a day; up to today, readiness in the band of rest counts too."""
    score = readiness_before_flags(context, day) if day <= context.today else None
    return restriction_on(context, day, overloaded=score is not None and score < EASY_ONLY)
