"""`doctor` and `healthcheck`."""

from typing import Annotated

import typer

from bot.cli.program import AsJson, agrees, print_json, program
from bot.settings import given_settings
from coach.records.base import CoachError
from coach.records.units import count_text


@program.command()
def doctor(
    cli: typer.Context,
    repair: Annotated[bool, typer.Option("--repair", help="Set broken files aside, and rebuild.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Agree to each repair that asks first.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Leave out the tokens and the model.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check the settings, tokens, model and every stored file."""
    from bot.cli.doctor.checks import examine

    consent = (lambda question: yes or agrees(question)) if repair else None
    report = examine(cli.obj, consent, offline=offline)
    if as_json:
        print_json(report.model_dump(mode="json"))
    else:
        for done in report.repairs:
            print(f"{'repair':<8} {done}")
        for finding in report.checks:
            about = f"{finding.area} of {finding.athlete}" if finding.athlete else finding.area
            print(f"{finding.status:<8} {about}: {finding.message}")
    if not report.ok:
        problems = count_text(sum(finding.status == "problem" for finding in report.checks), "problem")
        raise CoachError(f"Found {problems}. The report says what to do.")


@program.command()
def healthcheck(cli: typer.Context) -> None:
    """Succeed only if a server is running with a channel connected."""
    from bot.delivery.heartbeat import health_of

    fault = health_of(given_settings(**cli.obj).folder)
    if fault:
        raise CoachError(fault)
    print("The server is running.")
