"""The plan: a week of it, its outline, and making a new one."""

from datetime import date

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.new_plans import make_plan
from coach.athlete.schedule import (
    current_plan,
    require_plan,
    schedule_of,
)
from coach.athlete.weeks import review_week, week_line, week_view
from coach.ops import EVERYWHERE, NoArguments, operation
from coach.planning.adaptation.conditions import plan_notes
from coach.planning.adaptation.other_sports import advice_for_days, fixed_sessions_near_races
from coach.records.calendar import days_between, sunday_of
from coach.records.plan import Plan
from coach.records.schedule import Outline, WeekView, WhichDay
from coach.records.season import WeekReview
from coach.records.sports import PLANNED_SPORTS
from coach.records.wording import sentence


@operation("read", EVERYWHERE)
def show_week(context: Context, which: WhichDay) -> WeekView:
    """See this week, planned against done

    Give any date in the week that is wanted, past or future.
    """
    return week_view(context, which.date or context.today)


@operation("read", EVERYWHERE)
def show_plan(context: Context, arguments: NoArguments) -> Outline:
    """See your whole plan, week by week"""
    plan, today = schedule_of(context).lasting, context.today
    weeks = tuple(week_line(plan, week) for week in plan.weeks)
    ahead = days_between(max(today, plan.starts), sunday_of(plan.weeks[-1].start))
    limits = plan_notes(plan, context.profile.allowance)
    # A plan's own warnings are about reaching its goal, which the conditions have put second.
    warnings = (
        *(map(sentence, limits) if limits else plan.warnings),
        *map(sentence, advice_for_days(fixed_sessions_near_races(plan, context.profile, ahead))),
    )
    return Outline(today=today, goal=plan.goal, starts=plan.starts, warnings=warnings, weeks=weeks)


@operation("write")
def new_plan(context: Context, arguments: NoArguments) -> Plan:
    """Make a new plan from your goal and recent training

    The old plan is archived, and what was done this week is kept.
    """
    return make_plan(context)


@operation("read")
def advised_plan(context: Context, arguments: NoArguments) -> Plan:
    """Every workout, with what is done `completed` and what a flag forbids `skipped`"""
    return require_plan(context)


@operation("read")
def week_in_review(context: Context, arguments: NoArguments) -> WeekReview:
    """How this week went against its plan"""
    return review_week(context)


def plan_chart(context: Context) -> bytes:
    from coach.outputs.charts import plan_picture

    plan, history = schedule_of(context).lasting, history_of(context)
    done_hours = {
        week.start: sum(
            session.duration_min / 60
            for session in history.between(week.start, sunday_of(week.start))
            if session.sport in PLANNED_SPORTS
        )
        for week in plan.weeks
    }
    return plan_picture(plan, done_hours)


def week_chart(context: Context, monday: date) -> bytes | None:
    days, plan = days_between(monday, sunday_of(monday)), current_plan(context)
    done = history_of(context).between(days[0], days[-1])
    workouts = [workout for day in days for workout in (plan.workouts_on(day) if plan else [])]
    planned = [each for each in workouts if each.stays_planned]
    if not planned and not any(session.duration_min for session in done):
        return None
    from coach.outputs.charts import week_picture

    return week_picture(days, planned, done)
