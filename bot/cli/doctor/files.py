"""Checks every stored file, and whether an athlete's data is up to date."""

from collections.abc import Iterator
from contextlib import suppress

from bot.cli.doctor.findings import Finding, fine, problem, warning
from bot.core.registry import import_tree
from bot.delivery.queues import PARKED
from coach.athlete.context import EDITABLE_PROFILE, Athlete, Context
from coach.ops.status import days_stale
from coach.records.base import CoachError
from coach.records.connections import SERVICE_NAMES
from coach.records.units import count_text
from coach.store.documents import CONNECTIONS
from coach.store.folder import DataFolder, Folder
from coach.store.integrity import Survey, survey
from coach.store.plans import read_plan

PACKAGES_WITH_FILES = ("coach.store", "coach.ops", "bot.core", "bot.features", "bot.chat", "bot.delivery")


def declare_every_document() -> None:
    for package in PACKAGES_WITH_FILES:
        import_tree(package)


def check_server_files(data: DataFolder) -> list[Finding]:
    return _file_findings(_surveyed(data.server), None) if data.server.root.is_dir() else []


def check_athlete(athlete: Athlete) -> list[Finding]:
    found = _surveyed(athlete.folder)
    findings = _file_findings(found, athlete.id)
    if parked := [path for path in found.paths if path.startswith(PARKED) and path.endswith(".yaml")]:
        place = athlete.folder.root / PARKED
        advice = "To try one again, move it back to the folder of that name in chat/; it expires in 30 days."
        findings.append(
            warning("parked", f"{count_text(len(parked), 'message')} in {place}. {advice}", athlete.id)
        )
    # What a broken file hides here is seen once it is repaired. Nothing is committed.
    with suppress(CoachError):
        context = athlete.read_only()
        findings += (warning("data", text, athlete.id) for text in _out_of_date(context, set(found.paths)))
    return findings


def _surveyed(folder: Folder) -> Survey:
    declare_every_document()
    return survey(folder, EDITABLE_PROFILE)


def _file_findings(found: Survey, athlete_id: str | None) -> list[Finding]:
    findings = [
        problem("files", each.message, athlete_id).replace(path=each.path, repairable=each.kind == "broken")
        for each in found.damage
    ]
    if found.finished_a_commit:
        findings.append(fine("journal", "A change that had been interrupted is now complete.", athlete_id))
    if not found.damage:
        whose = "" if athlete_id else "The server's files: "
        findings.append(fine("files", f"{whose}{len(found.paths):,} checked, none broken.", athlete_id))
    return findings


def _out_of_date(context: Context, paths: set[str]) -> Iterator[str]:
    if days := days_stale(context):
        yield f"It is stale: the newest activity is {days} days old. Import or sync."
    if lost := {each.original for each in context.activities.all() if each.original} - paths:
        count = count_text(len(lost), "original")
        yield f"Missing {count}, such as {min(lost)}. Those activities keep their totals, but no charts."
    for service, connection in context.files.read_or_new(CONNECTIONS).services.items():
        if failure := connection.failure:
            since = f"{failure.since:%Y-%m-%d}"
            yield f"Syncing {SERVICE_NAMES[service]} has failed since {since}. `coachline sync` says why."
    plan = read_plan(context.files)
    if plan and plan.goal.date and plan.goal.date < context.today:
        yield f"The plan's goal was on {plan.goal.date}. Send /goal to set the next."
