"""`inspect`: shows what is read from activity files."""

import typer

from bot.cli.list_options import Dates, Pace, Pool, Sports, Times, Units, Year, list_answers, question_text
from bot.cli.program import AsJson, GivenPaths, named_paths, open_app, print_json, print_reply, program, warn
from bot.core.reply import lines
from bot.features.imports.cards import NOTHING_FOUND, inspected_text, problem_text, remark_text
from coach.ops.imports import inspect_files
from coach.records.imports import Choices


@program.command()
def inspect(
    cli: typer.Context,
    paths: GivenPaths,
    units: Units = None,
    pool: Pool = None,
    dates: Dates = None,
    times: Times = None,
    year: Year = None,
    pace: Pace = None,
    sport: Sports = None,
    as_json: AsJson = False,
) -> None:
    """Read activity files and print them, storing nothing."""
    answers = list_answers(sport, units=units, pool=pool, dates=dates, times=times, year=year, pace=pace)
    inspection, profile = inspect_files(open_app(cli).athlete(), named_paths(paths), Choices(answers=answers))
    several = len(inspection.activities) + len(inspection.problems) > 1
    remarks = (remark_text(remark, named=several) for remark in inspection.remarks)
    for text in (
        *remarks,
        *map(problem_text, inspection.problems),
        *map(question_text, inspection.questions),
    ):
        warn(text)
    if not inspection.activities:
        if not (inspection.problems or inspection.questions):
            warn(NOTHING_FOUND)
        raise typer.Exit(1)
    if as_json:
        print_json([activity.model_dump(mode="json") for activity in inspection.activities])
    else:
        print_reply(lines(*(inspected_text(activity, profile.units) for activity in inspection.activities)))
