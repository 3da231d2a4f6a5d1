"""Messages that were received and not yet answered, and the record of those that were."""

from dataclasses import replace

from pydantic import Field

from bot.delivery import queues
from bot.delivery.channel import TERMINAL, RemoteFile
from bot.session.message import Message, Upload
from bot.session.secrets import hide_secrets
from bot.session.turn import Turn
from coach.athlete.context import Context
from coach.records.base import Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.transaction import Transaction

# A platform repeats at most its last batch, which is 100 messages.
REMEMBERED_MESSAGES = 200


class Received(Record):
    message: Message
    to_fetch: tuple[RemoteFile, ...] = ()
    more_may_follow: bool = False
    canned_reply: str | None = Field(None, description="The whole answer, unless a file came with it.")
    screened: bool = False


class Handled(Record):
    keys: tuple[str, ...] = ()
    newest: dict[str, str] = Field(default_factory=dict, description="A message id for each `channel chat`.")


INBOX = Document("chat/inbox/*.yaml", "inbox_message", Received)
HANDLED = Document("chat/handled.yaml", "handled_messages", Handled)


def put(context: Context, received: Received) -> bool:
    """Store a message with its keys taken out, and say whether it had any. A repeat changes nothing."""
    files, key = context.files, received.message.key
    # Reading the record first means that a turn which commits in between is noticed as a conflict.
    try:
        handled = files.read_or_new(HANDLED)
    except (BrokenFileError, NewerFormatError):
        # A repeat after a crash does less harm than refusing every message.
        handled = Handled()
    if key in handled.keys or any(name.endswith(key) for name in queues.names_in(files, INBOX)):
        return False
    as_sent = replace(context, now=received.message.sent_at or context.now)
    message = received.message.replace(text=hide_secrets(as_sent, received.message.text))
    queues.append(files, INBOX, key, received.replace(message=message))
    return message.text != received.message.text


def attach(files: Transaction, name: str, fetched: RemoteFile, path: str) -> None:
    """Keep a file that was fetched to `path` with its message."""
    received = files.read(INBOX.named(name))
    if received is None:
        files.delete(path)
    if received is None or fetched not in received.to_fetch:
        return
    upload = Upload(name=fetched.name, path=path)
    message = received.message.replace(uploads=(*received.message.uploads, upload))
    files.write(INBOX.named(name), received.replace(message=message, to_fetch=_others(received, fetched)))


def give_up_on(files: Transaction, name: str, missed: RemoteFile, explanation: str) -> None:
    received = files.read(INBOX.named(name))
    if received is not None:
        reply = "\n\n".join(filter(None, [received.canned_reply, explanation]))
        files.write(
            INBOX.named(name), received.replace(to_fetch=_others(received, missed), canned_reply=reply)
        )


def note_handled(turn: Turn, message: Message) -> None:
    # The terminal never repeats a message, and must not crowd out those that may come again.
    if message.address.channel == TERMINAL:
        return
    files = turn.context.files
    try:
        handled = files.read_or_new(HANDLED)
    except (BrokenFileError, NewerFormatError) as error:
        turn.tell_owner(f"After a crash, athlete {turn.context.athlete.id} may be answered twice. {error}")
        return
    keys = (*handled.keys, message.key)[-REMEMBERED_MESSAGES:]
    chat = f"{message.address.channel} {message.address.chat_id}"
    newest = handled.newest if message.edit_of else handled.newest | {chat: message.id}
    files.write(HANDLED, Handled(keys=keys, newest=newest))


def _others(received: Received, file: RemoteFile) -> tuple[RemoteFile, ...]:
    return tuple(other for other in received.to_fetch if other != file)
