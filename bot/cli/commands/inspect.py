"""`inspect`: shows what is read from activity files."""

import typer

from bot.cli.program import AsJson, GivenPaths, named_paths, open_app, print_json, print_reply, program, warn
from bot.core.reply import lines
from bot.features.imports.cards import NOTHING_FOUND, inspected_text, problem_text, remark_text
from coach.ops.imports import inspect_files


@program.command()
def inspect(cli: typer.Context, paths: GivenPaths, as_json: AsJson = False) -> None:
    """Read activity files and print them, storing nothing."""
    inspection, profile = inspect_files(open_app(cli).athlete(), named_paths(paths))
    several = len(inspection.activities) + len(inspection.problems) > 1
    remarks = (remark_text(remark, named=several) for remark in inspection.remarks)
    for text in (*remarks, *map(problem_text, inspection.problems)):
        warn(text)
    if not inspection.activities:
        if not inspection.problems:
            warn(NOTHING_FOUND)
        raise typer.Exit(1)
    if as_json:
        print_json([activity.model_dump(mode="json") for activity in inspection.activities])
    else:
        print_reply(lines(*(inspected_text(activity, profile.units) for activity in inspection.activities)))
