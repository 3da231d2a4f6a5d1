"""The background job that imports files sent in chat, and asks for the date of any that has none."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from pathlib import Path

from pydantic import Field

from bot.core import dispatch
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.jobs import RunningJob, job
from bot.core.message import Upload
from bot.core.reply import Button, Reply, paragraphs, rows
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.features.health.commands import announce
from bot.features.imports.cards import (
    import_notes,
    import_summary,
    progress_text,
    too_many_undated_text,
    undated_text,
)
from bot.features.imports.questions import ask_about_a_list, hold_lists
from bot.features.imports.uploads import IMPORT, ImportRequest, OverQuotaError, check_quota
from bot.features.race.courses import course_among, offer_course
from bot.features.review import follow_up
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.ops.imports import ImportStep, import_report, import_steps
from coach.records.activity import ORIGINALS
from coach.records.base import Record, UnreadableFileError
from coach.records.imports import MOST_UNDATED_KEPT, SPORT_NAMED, Choices, Tally, Undated
from coach.records.race import Course
from coach.store.document import Document
from coach.store.errors import NoRoomError

KEY_LENGTH = 12
# A longer message that mentions a day, such as "what should I do today?", is not an answer.
MOST_WORDS_BESIDE_THE_DATE = 3
NOTES_SHOWN = 5


class Held(Record):
    upload: Upload
    description: str


class UndatedFiles(Record):
    files: dict[str, Held] = Field(default_factory=dict)


UNDATED_FILES = Document("chat/undated_files.yaml", "undated_files", UndatedFiles)


class ImportSoFar(Record):
    """Lets an import that resumes after a restart report all that it added."""

    added_ids: tuple[str, ...] = ()


SO_FAR = Document("chat/imports/*.yaml", "import_so_far", ImportSoFar)


class DateFile(Action):
    wire = "file_date {key} {text...}"
    key: str
    text: str = ""


def hold(turn: Turn, recordings: Sequence[Undated]) -> None:
    """Keep recordings that have no date until the athlete gives one.

    Only a few can wait, so older ones make room. The athlete hears of those that are let go.
    """
    if not recordings:
        return
    files = turn.context.files
    held = dict(files.read_or_new(UNDATED_FILES).files)
    let_go = [recording.name for recording in recordings if recording.content is None]
    for recording in recordings:
        if recording.content is not None:
            key = hashlib.sha256(recording.content).hexdigest()[:KEY_LENGTH]
            upload = Upload(name=recording.name, path=f"chat/undated/{key}")
            files.write_bytes(upload.path, recording.content)
            held.pop(key, None)
            held[key] = Held(upload=upload, description=undated_text(recording))
    for key in list(held)[:-MOST_UNDATED_KEPT]:
        oldest = held.pop(key).upload
        files.delete(oldest.path)
        let_go.append(oldest.name)
    files.write(UNDATED_FILES, UndatedFiles(files=held))
    if let_go:
        turn.say(too_many_undated_text(let_go))


def ask_for_a_date(turn: Turn) -> None:
    """Ask about the newest recording that is held, if any."""
    held = turn.context.files.read_or_new(UNDATED_FILES).files
    if not held:
        return
    key = next(reversed(held))
    today = turn.context.today
    answers = {"Today": today, "Yesterday": today - timedelta(days=1), "Leave it out": "skip"}
    buttons = rows(Button(label, DateFile(key=key, text=str(answer))) for label, answer in answers.items())
    text = f"{held[key].description} Which day was it? You can type one, like 3 March 2024."
    turn.ask(Reply(text, buttons), Question(on_text=DateFile(key=key)))


@handles(DateFile)
def on_date(turn: Turn, action: DateFile) -> None:
    key, text = action.key, action.text
    held = dict(turn.context.files.read_or_new(UNDATED_FILES).files)
    file = held.pop(key, None)
    if file is None:
        turn.say("That file is already dealt with.")
        return
    if text.lower() in ("skip", "no", "cancel", "leave it out"):
        turn.context.files.write(UNDATED_FILES, UndatedFiles(files=held))
        turn.context.files.delete(file.upload.path)
        turn.say(f"I left {file.upload.name} out.")
        ask_for_a_date(turn)
        return
    found = vocabulary.find_date(text, turn.context.today, "past")
    if len((vocabulary.without(text, found) if found else text).split()) > MOST_WORDS_BESIDE_THE_DATE:
        raise NotAnAnswerError
    if found is None or found.value > turn.context.today:
        turn.say("I need a day that is not in the future.")
        ask_for_a_date(turn)
    else:
        turn.context.files.write(UNDATED_FILES, UndatedFiles(files=held))
        turn.start_job(IMPORT, ImportRequest(uploads=(file.upload,), date=found.value))


@job(IMPORT)
def import_uploads(running: RunningJob) -> None:
    request = ImportRequest.model_validate_json(running.details)
    so_far = SO_FAR.named(hashlib.sha256(running.details.encode()).hexdigest()[:16])
    earlier = running.athlete.transact(lambda context: context.files.read_or_new(so_far))
    paths = [(upload.name, running.athlete.folder.root / upload.path) for upload in request.uploads]
    tally = Tally(added_ids=earlier.added_ids)

    def store(step: ImportStep, turn: Turn) -> None:
        stored[:] = [step.store(turn.context, tally)]
        added = sum(len(content or b"") for content in turn.context.files.written(f"{ORIGINALS}/").values())
        if added and turn.address.channel != "terminal":
            # An archive may hold more than its own size.
            check_quota(running.athlete, running.settings, added, with_waiting=False)
        if step.is_last:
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
        if request.course_for and _took_a_course(running, request, paths):
            return
        for step in import_steps(
            running.athlete,
            paths,
            Choices(date=request.date, answers=request.answers),
            lambda *counts: running.progress(progress_text(*counts)),
        ):
            if step.is_refusal and _took_a_course(running, request, paths):
                return
            # A turn may run twice, so only its last result may become the tally.
            stored: list[Tally] = []
            (running.finish if step.is_last else running.turn)(partial(store, step))
            tally = stored[0]
    except (NoRoomError, OverQuotaError, UnreadableFileError) as refusal:
        running.finish(partial(give_up, str(refusal)))


def _took_a_course(running: RunningJob, request: ImportRequest, paths: Sequence[tuple[str, Path]]) -> bool:
    def take(course: Course, turn: Turn) -> None:
        _delete_uploads(turn.context, request)
        offer_course(turn, course, request.course_for)

    has_profile = running.athlete.read_only().has_profile
    course = course_among(paths, awaited=bool(request.course_for)) if has_profile else None
    if course:
        running.finish(partial(take, course))
    return course is not None


def _conclude(turn: Turn, request: ImportRequest, tally: Tally) -> None:
    _delete_uploads(turn.context, request)
    report = import_report(turn.context, tally)
    reviewed = len(tally.new_ids) == 1 and turn.context.has_profile
    if request.answers and report.read and report.read == report.unchanged:
        turn.say("Noted. Your log already has it that way.")
    elif text := paragraphs(
        import_summary(report, turn.units, reviewed=reviewed), import_notes(report, NOTES_SHOWN)
    ):
        turn.say(text)
    if tally.flags:
        announce(turn, tally.flags)
    if tally.new_ids and turn.context.has_profile:
        follow_up.after_new_activities(turn, tally.new_ids)
    hold(turn, tally.undated)
    if tally.undated or request.date:
        ask_for_a_date(turn)
    # A sport's name is asked for when its sessions arrive, and not each time that the list is sent.
    is_news = request.answers or tally.new_ids
    questions = [asked for asked in tally.questions if is_news or not asked.topic.startswith(SPORT_NAMED)]
    if questions:
        hold_lists(turn, questions, request.answers)
    if questions or request.answers:
        ask_about_a_list(turn)
    elif turn.state.mode == "onboarding" and not (tally.undated or tally.flags):
        dispatch.run(turn, "/start")


def _delete_uploads(context: Context, request: ImportRequest) -> None:
    for upload in request.uploads:
        # An absolute path is the athlete's own file, named in the terminal.
        if not Path(upload.path).is_absolute():
            context.files.delete(upload.path)
