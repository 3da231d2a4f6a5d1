"""Made-up athletes, for an empty data folder."""

from datetime import UTC, datetime

from coach.athlete.context import Context
from coach.athlete.demo import create_sample_athlete
from coach.athlete.eval_athlete import create_scenario_athlete
from coach.ops import NoArguments, operation
from coach.records.profile import Profile

EVAL_NOW = datetime(2027, 1, 6, 8, tzinfo=UTC)


@operation("write", frozenset({"cli"}))
def create_demo_athlete(context: Context, arguments: NoArguments) -> Profile:
    """Make the athlete of `coachline demo`, some weeks into a plan"""
    create_sample_athlete(context)
    return context.profile


@operation("write", frozenset({"cli"}))
def create_eval_athlete(context: Context, arguments: NoArguments) -> Profile:
    """Make the athlete of `coachline eval`, for a clock that reads `EVAL_NOW`"""
    create_scenario_athlete(context)
    return context.profile
