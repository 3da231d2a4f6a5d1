"""`plan export`. The group's other commands are generated from their features."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.program import AsJson, command_group, open_app, print_json, print_reply
from bot.features.workout import calendar_notes
from coach.athlete.context import Context
from coach.ops.workout_files import WantedFiles, WorkoutFiles, calendar_file, workout_files
from coach.records.units import count_text

plan = command_group("plan", "Make, show and export the training plan.")


class Format(StrEnum):
    FIT = "fit"
    ZWO = "zwo"
    ICS = "ics"


@plan.command("export")
def export_command(
    cli: typer.Context,
    file_format: Annotated[Format, typer.Option("--format", case_sensitive=False, help="fit, zwo or ics.")],
    output: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("workouts"),
    as_json: AsJson = False,
) -> None:
    """Write the plan as a FIT file per workout, a ZWO file per ride, or one calendar."""

    def files(context: Context) -> WorkoutFiles:
        if file_format is Format.ICS:
            return calendar_file(context, lambda workout: calendar_notes(workout, context.profile))
        return workout_files(context, WantedFiles.model_validate({"formats": [file_format.value]}))

    contents = open_app(cli).athlete().transact(files).contents
    output = output.expanduser()
    output.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        (output / name).write_bytes(content)
    if as_json:
        print_json({"files": [output / name for name in contents]})
    else:
        print_reply(f"Wrote {count_text(len(contents), 'file')} to {output}.")
