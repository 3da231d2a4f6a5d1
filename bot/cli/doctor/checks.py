"""Runs every check, with the repairs in between when they are wanted."""

from collections.abc import Callable
from typing import Any

from bot.app import App
from bot.cli.doctor import config, files, services
from bot.cli.doctor.findings import Finding, fine, problem
from bot.cli.doctor.repairs import repair
from bot.delivery.access import check_known
from bot.settings import given_settings, load_settings
from coach.records.base import CoachError, Record
from coach.store.restore import refuse_if_unfinished


class Report(Record):
    ok: bool
    checks: tuple[Finding, ...]
    """As things stand after the repairs."""
    repairs: tuple[str, ...]


def examine(flags: dict[str, Any], consent: Callable[[str], bool] | None, *, offline: bool) -> Report:
    """Run every check.

    With no `consent`, nothing is repaired. The `athlete` flag narrows the files to that athlete's.
    """
    app = App.of(given_settings(**flags))
    try:
        app = App.of(load_settings(**flags))
    except CoachError as error:
        checks, offline = [problem("settings", str(error))], True
    else:
        checks = [fine("settings", f"The data folder is {app.settings.data}.")]
    data = app.settings.folder
    refuse_if_unfinished(data)
    checks += [*config.check_variables(), *config.check_disk(data)]
    if not offline:
        checks += [*services.check_tokens(app), model := services.check_model(app.settings)]
        checks += services.check_verifier(app.settings) if model.status == "ok" else []
        checks += [services.check_voice(app.settings)] if app.has_channels else []
    stored = _check_files(app, flags["athlete"])
    repairs = tuple(repair(app, stored, consent)) if consent else ()
    if repairs:
        stored = _check_files(app, flags["athlete"])
    checks += [*services.check_server(data), *config.check_permissions(data), *stored]
    return Report(
        ok=all(check.status != "problem" for check in checks), checks=tuple(checks), repairs=repairs
    )


def _check_files(app: App, only: str | None) -> list[Finding]:
    data = app.settings.folder
    if only and data.athlete_ids():
        check_known(data, only)
    athletes = [app.athlete(each) for each in data.athlete_ids() if only in (None, each)]
    return [
        *files.check_server_files(data),
        *(found for each in athletes for found in files.check_athlete(each)),
    ]
