"""The plan: a week of it, its outline, and making a new one."""

import datetime as dt

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.new_plans import make_plan
from coach.athlete.schedule import (
    schedule_of,
)
from coach.athlete.weeks import week_line, week_view
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning.adaptation.other_sports import advice_for_days
from coach.records.base import Record
from coach.records.calendar import EARLIEST_DAY, LATEST_DAY, days_between, sunday_of
from coach.records.plan import Plan
from coach.records.schedule import Outline, WeekView
from coach.records.wording import sentence


class WhichDay(Record):
    date: dt.date | None = Field(None, ge=EARLIEST_DAY, le=LATEST_DAY, description="Today when left out.")


@operation("read", EVERYWHERE)
def show_week(context: Context, which: WhichDay) -> WeekView:
    """See this week, planned against done

    Give any date in the week that is wanted, past or future.
    """
    return week_view(context, which.date or context.today)


@operation("read", EVERYWHERE)
def show_plan(context: Context, arguments: NoArguments) -> Outline:
    """See your whole plan, week by week"""
    plan, today = schedule_of(context).written, context.today
    weeks = tuple(week_line(plan, week, today) for week in plan.weeks)
    ahead = days_between(max(today, plan.starts), sunday_of(plan.weeks[-1].start))
    warnings = (*plan.warnings, *map(sentence, advice_for_days(plan, context.profile, ahead)))
    return Outline(today=today, goal=plan.goal, starts=plan.starts, warnings=warnings, weeks=weeks)


@operation("write")
def new_plan(context: Context, arguments: NoArguments) -> Plan:
    """Make a new plan from your goal and recent training

    The old plan is archived, and what was done this week is kept.
    """
    return make_plan(context)
