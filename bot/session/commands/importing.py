"""The background job that imports what was sent in chat."""

import hashlib
from functools import partial
from pathlib import Path

from bot.session import follow_up
from bot.session.commands import undated_files
from bot.session.handlers import RunningJob, job
from bot.session.health_replies import announce
from bot.session.turn import Turn
from bot.session.uploads import IMPORT, ImportRequest, OverQuotaError, check_quota
from bot.views.imports import import_notes, import_summary, progress_text
from bot.views.reply import paragraphs
from coach.athlete.context import Context
from coach.athlete.intake.import_report import Tally, report_of
from coach.athlete.intake.importing import Batch, Choices, read_batches, store_batch
from coach.records.activity import ORIGINALS
from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import NoRoomError

NOTES_SHOWN = 5


class ImportSoFar(Record):
    """Lets an import that resumes after a restart report all that it added."""

    added_ids: tuple[str, ...] = ()


SO_FAR = Document("chat/imports/*.yaml", "import_so_far", ImportSoFar)


@job(IMPORT)
def import_uploads(running: RunningJob) -> None:
    request = ImportRequest.model_validate_json(running.details)
    so_far = SO_FAR.named(hashlib.sha256(running.details.encode()).hexdigest()[:16])
    profile, earlier = running.athlete.transact(lambda c: (c.profile_or_default, c.files.read_or_new(so_far)))
    paths = [(upload.name, running.athlete.folder.root / upload.path) for upload in request.uploads]
    tally = Tally(added_ids=earlier.added_ids)

    def store(batch: Batch, turn: Turn) -> None:
        stored[:] = [store_batch(turn.context, batch, tally, Choices(date=request.date))]
        added = sum(len(content or b"") for content in turn.context.files.written(f"{ORIGINALS}/").values())
        if added and turn.address.channel != "terminal":
            # An archive may hold more than its own size.
            check_quota(running.athlete, running.settings, added, with_waiting=False)
        if batch.last:
            turn.context.files.delete(so_far.path)
            _conclude(turn, request, stored[0])
        else:
            turn.context.files.write(so_far, ImportSoFar(added_ids=stored[0].added_ids))

    def give_up(reason: str, turn: Turn) -> None:
        turn.context.files.delete(so_far.path)
        _delete_uploads(turn.context, request)
        kept = f"Activities imported before that: {len(tally.added_ids)}." if tally.added_ids else None
        turn.say(paragraphs(reason, kept))
        if tally.flags:
            announce(turn, tally.flags)

    try:
        for batch in read_batches(paths, profile, lambda *counts: running.progress(progress_text(*counts))):
            # A turn may run twice, so only its last result may become the tally.
            stored: list[Tally] = []
            (running.finish if batch.last else running.turn)(partial(store, batch))
            tally = stored[0]
    except (NoRoomError, OverQuotaError) as refusal:
        running.finish(partial(give_up, str(refusal)))


def _conclude(turn: Turn, request: ImportRequest, tally: Tally) -> None:
    _delete_uploads(turn.context, request)
    report = report_of(turn.context, tally)
    reviewed = len(tally.new_ids) == 1 and turn.context.has_profile
    if text := paragraphs(
        import_summary(report, turn.units, reviewed=reviewed), import_notes(report, NOTES_SHOWN)
    ):
        turn.say(text)
    if tally.flags:
        announce(turn, tally.flags)
    if tally.new_ids and turn.context.has_profile:
        follow_up.after_new_activities(turn, tally.new_ids)
    undated_files.hold(turn, tally.undated)
    if tally.undated or request.date:
        undated_files.ask_for_a_date(turn)


def _delete_uploads(context: Context, request: ImportRequest) -> None:
    for upload in request.uploads:
        # An absolute path is the athlete's own file, named in the terminal.
        if not Path(upload.path).is_absolute():
            context.files.delete(upload.path)
