"""`generate`: the three HTML reports."""

import sys
import time
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.commands.profile import open_profile_file, report_loading
from bot.cli.program import AsJson, ModelId, Provider, open_app, print_json, print_reply, program, warn
from bot.core.reply import lines, paragraphs
from coach.athlete.context import Athlete

if TYPE_CHECKING:
    from bot.features.report.run import Order
    from coach.records.report import Report

COUNTS_EVERY_S = 2


@program.command()
def generate(
    cli: typer.Context,
    profile: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Report on this file's athlete, kept apart from yours."),
    ] = None,
    output: Annotated[Path, typer.Option(metavar="DIR", help="Where the pages go.")] = Path("reports"),
    period: Annotated[str, typer.Option(metavar="WORDS", help="The recent period to analyse.")] = "6 months",
    provider: Provider = None,
    model: ModelId = None,
    skip_training_plan: Annotated[
        bool, typer.Option("--skip-training-plan", help="Leave the plan out.")
    ] = False,
    agent_definitions: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of prompts to use for the phases.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write the summary, coaching report and dashboard as HTML."""
    from bot.features.report.briefs import advice_text
    from bot.features.report.narrator import read_definitions
    from bot.features.report.run import Order, make_report
    from coach.ops.report import separate_pages
    from coach.records.report import PAGES
    from coach.records.step_text import steps_text
    from coach.store.report_folder import require_writable, write_pages

    app, folder = open_app(cli, provider=provider, model=model), output.expanduser()
    require_writable(folder, (f"{name}.html" for name in PAGES))
    prompts = read_definitions(agent_definitions.expanduser()) if agent_definitions else {}
    athlete, order = (
        app.athlete(),
        Order(period=period, with_plan=not skip_training_plan, prompts=prompts, warn=warn),
    )
    if profile:
        athlete, order = _from_file(athlete, order, profile, separate=cli.obj["athlete"] is None)

    def write(report: "Report") -> tuple["Report", list[Path]]:
        return report, write_pages(folder, separate_pages(report, steps_text))

    report, paths = make_report(athlete, app.settings, order, _Progress(), write)
    if as_json:
        print_json({"pages": list(map(str, paths)), **report.model_dump(mode="json")})
    else:
        print_reply(paragraphs(advice_text(report.advice), lines(*map(str, paths))))


def _from_file(athlete: Athlete, order: "Order", file: Path, *, separate: bool) -> tuple[Athlete, "Order"]:
    from coach.ops.report import require_data_path

    athlete, loaded = open_profile_file(athlete, file, separate=separate)
    if loaded.data_path:
        require_data_path(loaded.data_path)
    report_loading(loaded)
    warn(f"Reporting on the athlete {athlete.id}.")
    # A file's own athlete follows the file. Anyone else's plan is theirs to replace.
    return athlete, replace(order, data_path=loaded.data_path, renew_plan=separate and loaded.shapes_the_plan)


@dataclass
class _Progress:
    """Every new stage is printed; a count within a stage only now and then."""

    stage: str = ""
    next_at: float = 0.0

    def __call__(self, text: str) -> None:
        stage = text.partition(":")[0]
        if stage != self.stage or time.monotonic() >= self.next_at:
            print(text, file=sys.stderr, flush=True)
            self.stage, self.next_at = stage, time.monotonic() + COUNTS_EVERY_S
