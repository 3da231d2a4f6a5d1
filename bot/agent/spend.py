"""What the model has cost, by athlete and day.

It is read and written in transactions of its own: it outlives a failed turn, and never makes one run again.
"""

from collections.abc import Iterable
from datetime import date, timedelta

from coach.athlete.context import Athlete, Context
from coach.records.base import Record
from coach.store.document import Document
from coach.store.transaction import Transaction

SPEND_FOLDER = "chat/spend"
KEPT_FOR = timedelta(days=92)


class Spend(Record):
    calls: int = 0
    failures: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    voice_seconds: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


SPEND = Document(f"{SPEND_FOLDER}/*.yaml", "model_spend", Spend)


def total_of(spends: Iterable[Spend]) -> Spend:
    listed = list(spends)
    return Spend(**{name: sum(getattr(spend, name) for spend in listed) for name in Spend.model_fields})


def spend_on(athlete: Athlete, day: date) -> Spend:
    return Transaction(athlete.folder).read_or_new(SPEND.named(day.isoformat()))


def spend_since(athlete: Athlete, first: date) -> Spend:
    files = Transaction(athlete.folder)
    days = (day for day in _days_stored(files) if day >= first.isoformat())
    return total_of(files.read_or_new(SPEND.named(day)) for day in days)


def record_spend(athlete: Athlete, day: date, more: Spend) -> Spend:
    """Add to a day's spend, and return its total."""

    def add(context: Context) -> Spend:
        files, document = context.files, SPEND.named(day.isoformat())
        so_far = files.read(document)
        if so_far is None:
            for old in _days_stored(files):
                if old < (day - KEPT_FOR).isoformat():
                    files.delete(SPEND.named(old).path)
        total = total_of([so_far, more]) if so_far else more
        files.write(document, total)
        return total

    return athlete.transact(add)


def _days_stored(files: Transaction) -> list[str]:
    return [name.removesuffix(".yaml") for name in files.names(SPEND_FOLDER) if name.endswith(".yaml")]
