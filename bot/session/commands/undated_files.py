"""Holds recordings that have no date, and asks for it."""

import hashlib
from collections.abc import Sequence
from datetime import timedelta

from pydantic import Field

from bot.session.handlers import action
from bot.session.message import Upload
from bot.session.state import NotAnAnswerError, Question
from bot.session.turn import Turn
from bot.session.uploads import IMPORT, ImportRequest
from bot.views.imports import too_many_undated_text, undated_text
from bot.views.reply import Button, Reply, rows
from coach.athlete.intake.import_report import MOST_UNDATED_KEPT, Undated
from coach.language import vocabulary
from coach.records.base import Record
from coach.store.document import Document

KEY_LENGTH = 12
# A longer message that mentions a day, such as "what should I do today?", is not an answer.
MOST_WORDS_BESIDE_THE_DATE = 3


class Held(Record):
    upload: Upload
    description: str


class UndatedFiles(Record):
    files: dict[str, Held] = Field(default_factory=dict)


UNDATED_FILES = Document("chat/undated_files.yaml", "undated_files", UndatedFiles)


def hold(turn: Turn, recordings: Sequence[Undated]) -> None:
    """Only a few can wait, so older ones make room. The athlete hears of those that are let go."""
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
    buttons = rows(Button(label, f"file_date {key} {answer}") for label, answer in answers.items())
    text = f"{held[key].description} Which day was it? You can type one, like 3 March 2024."
    turn.ask(Reply(text, buttons), Question(on_text=f"file_date {key}"))


@action("file_date")
def take_date(turn: Turn, words: str) -> None:
    key, _, text = words.partition(" ")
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
