"""Files sent in chat start an import."""

import datetime as dt

from bot.session.message import Upload
from bot.session.turn import Turn
from coach.records.base import Record

IMPORT = "import"


class ImportRequest(Record):
    uploads: tuple[Upload, ...]
    date: dt.date | None = None


def receive(turn: Turn, uploads: tuple[Upload, ...]) -> None:
    turn.start_job(IMPORT, ImportRequest(uploads=uploads))
