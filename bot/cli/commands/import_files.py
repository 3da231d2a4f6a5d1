"""`import`: adds activity files to the log."""

import datetime as dt
import sys
from typing import Annotated

import typer

from bot.cli.list_options import Dates, Pace, Pool, Sports, Times, Units, Year, list_answers, question_text
from bot.cli.program import AsJson, GivenPaths, named_paths, open_app, print_json, print_reply, program, warn
from bot.core.reply import lines
from bot.features.health.cards import flag_notice
from bot.features.imports.cards import (
    import_notes,
    import_summary,
    progress_text,
    undated_text,
)
from coach.ops.imports import import_files
from coach.records.base import CoachError
from coach.records.imports import Choices, ImportReport


@program.command("import")
def import_(
    cli: typer.Context,
    paths: GivenPaths,
    date: Annotated[
        dt.datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The day of any file that has no date."
        ),
    ] = None,
    restore_deleted: Annotated[
        bool, typer.Option("--restore-deleted", help="Let deleted activities come back.")
    ] = False,
    units: Units = None,
    pool: Pool = None,
    dates: Dates = None,
    times: Times = None,
    year: Year = None,
    pace: Pace = None,
    sport: Sports = None,
    as_json: AsJson = False,
) -> None:
    """Import FIT, TCX and GPX files, logs in CSV or xlsx, folders and zip archives."""
    athlete = open_app(cli).athlete()
    profile, today = athlete.transact(lambda context: (context.profile_or_default, context.today))
    if date and date.date() > today:
        raise CoachError(f"--date {date:%Y-%m-%d} is in the future. Give the day of the activity.")
    answers = list_answers(sport, units=units, pool=pool, dates=dates, times=times, year=year, pace=pace)
    choices = Choices(date.date() if date else None, restore_deleted, answers)
    report = import_files(athlete, named_paths(paths), choices, _show_progress)
    if warnings := _warnings(report):
        warn(warnings)
    if as_json:
        print_json(report.model_dump(mode="json"))
    elif report.read or report.wellness_days:
        print_reply(import_summary(report, profile.units))
    if report.flags:
        (warn if as_json else print_reply)(flag_notice(report.flags).text)
    if not (report.read or report.wellness_days):
        raise typer.Exit(1)


def _warnings(report: ImportReport) -> str:
    advice = "Import it again with --date YYYY-MM-DD."
    return lines(
        import_notes(report),
        *(f"{undated_text(undated)} {advice}" for undated in report.undated),
        *map(question_text, report.questions),
    )


def _show_progress(done: int, total: int) -> None:
    in_place = sys.stderr.isatty() and done < total
    print(progress_text(done, total), end="\r" if in_place else "\n", file=sys.stderr, flush=True)
