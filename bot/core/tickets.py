"""One-use tickets that expire, for buttons that destroy something: a button stays in a chat for ever."""

from contextlib import suppress
from datetime import timedelta
from secrets import token_hex

from pydantic import AwareDatetime

from coach.athlete.context import Context
from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError, NewerFormatError

TICKET_LASTS = timedelta(hours=1)


class Ticket(Record):
    word: str
    until: AwareDatetime


TICKET = Document("chat/ticket.yaml", "ticket", Ticket)


def issue(context: Context) -> str:
    """A word to put in the action of the question now being asked. Any earlier ticket ends."""
    ticket = Ticket(word=f"#{token_hex(3)}", until=context.athlete.clock.now() + TICKET_LASTS)
    context.files.write(TICKET, ticket)
    return ticket.word


def redeem(context: Context, word: str) -> bool:
    """Whether this is the latest ticket, in time. It is good once; without it, ask again."""
    with suppress(BrokenFileError, NewerFormatError):
        ticket = context.files.read(TICKET)
        if ticket and ticket.word == word and context.now < ticket.until:
            withdraw(context)
            return True
    return False


def withdraw(context: Context) -> None:
    context.files.delete(TICKET.path)
