"""/plan: the whole plan as an outline, and making a new one."""

from datetime import date
from itertools import groupby
from typing import Any

from bot.core import dispatch, tickets
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import place_text
from bot.core.json_output import workout_json
from bot.core.proposals import undo_button
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import LeavePlan, MakeNewPlan
from bot.core.turn import Question, Turn
from bot.features.today import say_day
from bot.features.week import no_plan
from coach.athlete.context import Context, NoProfileError
from coach.language.sports import sport_in
from coach.ops.plan import advised_plan, new_plan, plan_chart, show_plan
from coach.ops.undo import recent_changes
from coach.records.base import CoachError
from coach.records.calendar import day_text, monday_of, short_day_text
from coach.records.plan import Phase, Plan
from coach.records.profile import Goal
from coach.records.schedule import Outline, WeekLine
from coach.records.step_text import steps_text, workout_heading
from coach.records.units import Units, clock_text, count_text, distance_text, duration_text, height_text

PHASE_AIMS: dict[Phase, str] = {
    "base": "Base: build endurance",
    "build": "Build: do more, and harder",
    "peak": "Peak: closest to your goal",
    "taper": "Taper: arrive fresh",
}
MOST_WEEKS_LISTED = 26
MOST_WEEK_BUTTONS = 4


class ShowNextWorkout(Action):
    wire = "next_workout {words...}"
    words: str = ""
    """They may name its sport."""


def plan_card(outline: Outline, context: Context, heading: str = "Your plan") -> Reply:
    weeks, units = _listed(outline), context.units
    phases = [
        lines(PHASE_AIMS[phase], *(_week_line(week, outline, units) for week in group))
        for phase, group in groupby(weeks, key=lambda week: week.phase)
    ]
    lifts = sum(week.strength_sessions for week in outline.weeks)
    later = outline.weeks[-1].number - weeks[-1].number
    text = paragraphs(
        lines(
            f"{heading} · {goal_text(outline.goal)}",
            f"{count_text(len(outline.weeks), 'week')} from {day_text(_first_day(outline))}"
            + ("" if outline.goal.date else ", then it rolls on"),
        ),
        *phases,
        f"… and {count_text(later, 'more week')}." if later else None,
        f"Strength comes on top: {count_text(lifts, 'session')}, to improve your economy." if lifts else None,
        lines(*(f"Note: {warning}" for warning in outline.warnings)),
        "Open any week by its number: /week 3" if len(outline.weeks) >= 3 else None,
    )
    ahead = [week for week in weeks if week.start >= monday_of(outline.today)][:MOST_WEEK_BUTTONS]
    buttons = rows((Button(f"Wk {week.number}", f"/week {week.start}") for week in ahead), per_row=5)
    return Reply(text, buttons, heading=True)


def goal_text(goal: Goal) -> str:
    """`Half marathon in 1:42:00, Sunday 11 April`."""
    target = f" in {clock_text(goal.target_time_s)}" if goal.target_time_s else ""
    return f"{goal.name or goal.spec.title}{target}" + (f", {day_text(goal.date)}" if goal.date else "")


def _first_day(outline: Outline) -> date:
    """A plan that took over on a Monday counts the week before, which it kept."""
    first = outline.weeks[0].start
    return first if first < monday_of(outline.starts) else outline.starts


def _listed(outline: Outline) -> tuple[WeekLine, ...]:
    """A very long plan is listed from this week on."""
    past = sum(week.start < monday_of(outline.today) for week in outline.weeks)
    first = max(0, min(past, len(outline.weeks) - MOST_WEEKS_LISTED))
    return outline.weeks[first : first + MOST_WEEKS_LISTED]


def _week_line(week: WeekLine, outline: Outline, units: Units) -> str:
    # Counted in, a race would make its taper week look bigger than the one before.
    minutes, run_km = week.planned.duration_min, week.planned.run_km or 0
    if week.race:
        minutes -= week.race.duration_min
        run_km -= (week.race.distance_km or 0) if week.race.sport == "running" else 0
    parts = [duration_text(minutes) if round(minutes) else "no training"]
    if round(run_km) > 0:
        parts.append(distance_text(run_km, units, 0))
    if week.planned.ascent_m and not week.race:
        parts.append(f"{height_text(week.planned.ascent_m, units)} up")
    if week.race:
        race = f"{week.race.title} on {short_day_text(week.race.date)}"
        parts = [*parts, f"plus {race}"] if round(minutes) else [race]
    elif week.recovery:
        parts.append("recovery")
    elif week.longest:
        parts.append(f"longest {duration_text(week.longest.duration_min)}")
    now = " ← now" if week.start == monday_of(outline.today) else ""
    return f"{week.number}. {short_day_text(week.start)[4:]}: {' · '.join(parts)}{now}"


def on_plan(turn: Turn, words: str) -> None:
    if words.lower() == "new":
        on_new_plan(turn, MakeNewPlan())
    elif not turn.context.has_profile:
        raise NoProfileError
    elif not turn.context.has_plan:
        turn.say(no_plan())
    elif words:
        dispatch.run(turn, f"/week {words}")
    else:
        outline = plan_card(show_plan(turn.context), turn.context)
        turn.say(outline.with_chart("plan", plan_chart(turn.context)))


@handles(MakeNewPlan)
def on_new_plan(turn: Turn, action: MakeNewPlan) -> None:
    context = turn.context
    replacing = context.has_plan
    if replacing and not tickets.redeem(context, action.ticket):
        text = "Replace your plan with a new one, built from your recent training? The old one is archived."
        yes = MakeNewPlan(ticket=tickets.issue(context))
        answers = [Button("Replace it", yes), Button("Leave it", LeavePlan())]
        turn.ask(Reply(text, rows(answers)), Question(on_yes=yes, on_no=LeavePlan()))
        return
    new_plan(context)
    outline = _new_plan_card(context)
    undo = rows([undo_button(recent_changes(context).changes[0])]) if replacing else ()
    turn.say(Reply(outline.text, (*outline.buttons, *undo), heading=True))
    say_day(turn)


def _whole_plan_text(outline: Outline, context: Context) -> str:
    profile = context.profile
    parts = [plan_card(outline, context).text]
    for line, week in zip(outline.weeks, advised_plan(context).weeks, strict=True):
        parts.append(f"== {place_text(line)} ==")
        for workout in week.workouts:
            status = "" if workout.status == "scheduled" else f" ({workout.status})"
            heading = f"{day_text(workout.date)}: {workout_heading(workout, profile.units)}{status}"
            parts.append(lines(heading, *(f"  {step}" for step in steps_text(workout, profile).splitlines())))
    return paragraphs(*parts)


def _plan_json(shown: Plan) -> dict[str, Any]:
    weeks = [
        week.model_dump(mode="json", exclude={"workouts"})
        | {"workouts": list(map(workout_json, week.workouts))}
        for week in shown.weeks
    ]
    return shown.model_dump(mode="json", exclude={"weeks"}) | {"weeks": weeks}


def _new_plan_card(context: Context) -> Reply:
    return plan_card(show_plan(context), context, "Your new plan")


@handles(ShowNextWorkout)
def on_next_workout(turn: Turn, action: ShowNextWorkout) -> None:
    kind, plan = sport_in(action.words), advised_plan(turn.context)
    for workout in plan.workouts:
        is_meant = kind is None or kind.sport == workout.sport
        if is_meant and workout.is_open and workout.date >= turn.context.today:
            say_day(turn, workout.date)
            return
    raise CoachError("Your plan has no such workout ahead. /plan shows all of it.")


feature(
    show_plan,
    plan_card,
    chat=ChatCommand("plan", "Training", 4, handler=on_plan),
    cli=CliCommand(
        "plan show",
        "Show the outline of the plan, then every workout",
        text=_whole_plan_text,
        json=lambda _, context: _plan_json(advised_plan(context)),
    ),
)


feature(
    new_plan,
    lambda _, context: _new_plan_card(context),
    cli=CliCommand(
        "plan new",
        "Make a plan from your goal and recent training. The old one is archived",
        json=lambda plan, _: _plan_json(plan),
    ),
)
