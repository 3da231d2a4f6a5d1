"""Repairs what the checks found, one file at a time, each in a commit of its own."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from bot.app import App
from bot.cli.doctor.config import exposed_secrets
from bot.cli.doctor.findings import Finding
from bot.core.reply import Reply
from bot.delivery.outbox import notify
from bot.delivery.pushes import PUSH_LOG, start_pushes_from_now
from bot.features.account import people
from coach.athlete.context import Context
from coach.ops.repair import BrokenFile, is_of_the_plan, question_before, repair_file
from coach.records.base import CoachError
from coach.store.documents import HEALTH
from coach.store.folder import Folder
from coach.store.integrity import fits
from coach.store.journal import JOURNAL
from coach.store.salvage import SET_ASIDE, set_aside, set_journal_aside
from coach.store.transaction import Transaction, transact

HEALTH_REBUILT = (
    "My record of your injuries and illnesses was damaged, and has been rebuilt. /status shows what it "
    "says now. Where I could not tell, I assumed that you need rest: send /recovered if you are well. "
    "If something is missing, send /sick or /injured before you train."
)
NEW_PLAN = "Your plan's files were damaged, so I made a new plan. Send /plan to see it."


def repair(app: App, findings: list[Finding], agrees: Callable[[str], bool]) -> Iterator[str]:
    """A sentence for each thing that was done, or that could not be."""
    data = app.settings.folder
    for file in exposed_secrets(data):
        with suppress(OSError):
            file.chmod(0o600)
            yield f"Only its owner can now read {file}."
    for finding in _in_order(findings):
        path = finding.path or ""
        folder = data.athlete(finding.athlete) if finding.athlete else data.server
        question = question_before(path)
        if question and not agrees(f"{folder.root / path} is broken. {question}"):
            yield f"Left {folder.root / path} as it is. Fix it by hand, or agree with --yes."
            continue
        try:
            outcome = _repair_one(app, finding.athlete, folder, path)
        except CoachError as error:
            yield f"Left {folder.root / path} as it is. {error}"
        else:
            yield f"Moved {folder.root / path} to {SET_ASIDE}/. {outcome}"


def _in_order(findings: list[Finding]) -> list[Finding]:
    """A plan is rebuilt once however many of its files are broken, and last, since it reads the others."""
    broken = [finding for finding in findings if finding.repairable]
    plans = {finding.athlete: finding for finding in broken if is_of_the_plan(finding.path or "")}
    others = [finding for finding in broken if not is_of_the_plan(finding.path or "")]
    others.sort(
        key=lambda finding: (finding.athlete is not None, (finding.path or "").startswith("activities/"))
    )
    return [*others, *plans.values()]


def _repair_one(app: App, athlete_id: str | None, folder: Folder, path: str) -> str:
    if path == JOURNAL:
        set_journal_aside(folder)
        return "The files behind it can be checked now."
    if athlete_id is None:
        return transact(folder, partial(_repair_server_file, path=path))
    return app.athlete(athlete_id).transact(partial(_repair_athlete_file, path=path), "coach")


def _repair_athlete_file(context: Context, path: str) -> str:
    outcome = repair_file(context, BrokenFile(path=path)).note
    if path == PUSH_LOG.path:
        start_pushes_from_now(context)
    elif path == HEALTH.path:
        notify(context, Reply(HEALTH_REBUILT))
    elif is_of_the_plan(path) and context.has_profile:
        notify(context, Reply(NEW_PLAN))
    return outcome


def _repair_server_file(files: Transaction, path: str) -> str:
    set_aside(files, path)
    if not (fits(path, people.PERSON.path) or fits(path, people.CHAT_HOLDER.path)):
        return "Codes that were not used yet no longer work. `coachline invite` makes new ones."
    people.rebuild_ties(files)
    if files.read_bytes(path) is None:
        return "Tie that chat to its athlete again with `coachline invite --athlete ID`."
    return "It was rebuilt from the other record of who has which chat."
