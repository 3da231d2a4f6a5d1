"""`today`, `suggestions`, `plan new` and `plan show`."""

from typing import Any

import typer

from bot.cli.program import AsJson, open_app, perform, print_json, print_reply, program
from bot.core.formatting import place_text
from bot.core.proposals import proposal_text
from bot.core.reply import Reply, lines, paragraphs
from bot.core.steps import steps_text, workout_heading
from bot.features.plan import plan_card
from bot.features.today import day_card, reasons_of
from coach.athlete.context import Context
from coach.athlete.schedule import require_plan
from coach.ops import NoArguments
from coach.ops.plan import WhichDay, show_plan
from coach.ops.proposals import suggestions
from coach.ops.today import today
from coach.records.calendar import day_text
from coach.records.change import Proposal
from coach.records.plan import Plan
from coach.records.workout import Workout

plan = typer.Typer(
    help="Make, show and export the training plan.", no_args_is_help=True, rich_markup_mode=None
)
program.add_typer(plan, name="plan")


@program.command("today")
def today_command(cli: typer.Context, as_json: AsJson = False) -> None:
    """Show what to do today."""
    card, profile = open_app(cli).athlete().transact(lambda c: (today(c, WhichDay()), c.profile))
    if as_json:
        print_json(
            {
                "date": card.day.date,
                "workouts": [_workout_json(workout) for workout in card.workouts],
                "reasons": reasons_of(card),
                "suggestions": [_proposal_json(proposal) for proposal in card.pending],
            }
        )
    else:
        hint = "Run `coachline plan new` to make one." if card.stage == "no_plan" else None
        print_reply(paragraphs(day_card(card, profile).text, hint))


@program.command("suggestions")
def suggestions_command(cli: typer.Context, as_json: AsJson = False) -> None:
    """List the changes that await your decision."""
    pending = perform(cli, suggestions, NoArguments()).proposals
    if as_json:
        print_json([_proposal_json(proposal) for proposal in pending])
    elif pending:
        print_reply(
            paragraphs(*map(proposal_text, pending), "To decide, send /suggestions in `coachline chat`.")
        )
    else:
        print_reply("Nothing awaits your decision.")


@plan.command("new")
def new_command(cli: typer.Context, as_json: AsJson = False) -> None:
    """Make a plan from your goal and recent training. The old one is archived."""
    from coach.ops.plan import new_plan

    def make(context: Context) -> tuple[Plan, Reply]:
        made = new_plan(context, NoArguments())
        return made, plan_card(show_plan(context, NoArguments()), context.profile.units, "Your new plan")

    made, outline = open_app(cli).athlete().transact(make)
    if as_json:
        print_json(_plan_json(made))
    else:
        print_reply(outline)


@plan.command("show")
def show_command(cli: typer.Context, as_json: AsJson = False) -> None:
    """Show the outline of the plan, then every workout."""
    athlete = open_app(cli).athlete()
    if as_json:
        print_json(_plan_json(athlete.transact(require_plan)))
    else:
        print_reply(athlete.transact(_whole_plan_text))


def _whole_plan_text(context: Context) -> str:
    outline, profile = show_plan(context, NoArguments()), context.profile
    parts = [plan_card(outline, profile.units).text]
    for line, week in zip(outline.weeks, require_plan(context).weeks, strict=True):
        parts.append(f"== {place_text(line)} ==")
        for workout in week.workouts:
            status = "" if workout.status == "scheduled" else f" ({workout.status})"
            heading = f"{day_text(workout.date)}: {workout_heading(workout, profile.units)}{status}"
            parts.append(lines(heading, *(f"  {step}" for step in steps_text(workout, profile).splitlines())))
    return paragraphs(*parts)


def _plan_json(shown: Plan) -> dict[str, Any]:
    weeks = [
        week.model_dump(mode="json", exclude={"workouts"})
        | {"workouts": list(map(_workout_json, week.workouts))}
        for week in shown.weeks
    ]
    return shown.model_dump(mode="json", exclude={"weeks"}) | {"weeks": weeks}


def _workout_json(workout: Workout) -> dict[str, Any]:
    sums = {name: round(getattr(workout, name), 1) for name in ("duration_min", "easy_min", "load")}
    return workout.model_dump(mode="json") | {"hard": workout.hard} | sums


def _proposal_json(proposal: Proposal) -> dict[str, Any]:
    """The first option, which is the one the coach prefers, is also given at the top."""
    options = [
        {
            "kind": option.kind,
            "what": option.what,
            "original": [_workout_json(edit.before) for edit in option.edits if edit.before],
            "proposal": [_workout_json(edit.after) for edit in option.edits if edit.after],
        }
        for option in proposal.options
    ]
    about = proposal.model_dump(mode="json", include={"id", "status", "by", "last_day"})
    return about | proposal.cause.model_dump(exclude={"evidence"}) | options[0] | {"options": options}
