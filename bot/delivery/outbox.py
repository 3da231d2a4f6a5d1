"""Replies and notices that were committed and not yet sent, and which chat they go to."""

import logging
from collections.abc import Collection
from datetime import datetime, timedelta
from secrets import token_hex

from pydantic import AwareDatetime, Field

from bot.core.message import Address
from bot.core.reply import Attachment, Button, Reply
from bot.core.turn import OWNER_ID
from bot.delivery import queues
from bot.delivery.channel import TERMINAL
from bot.features.account.people import athlete_at, person_of
from bot.features.services.keys import without_secrets
from coach.athlete.context import Athlete, Context
from coach.records.base import CoachError, Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError
from coach.store.folder import Folder
from coach.store.transaction import Transaction

ANY_TERMINAL = Address(channel=TERMINAL, chat_id="any")
NOTICE_REPEATS_AFTER = timedelta(hours=6)

log = logging.getLogger(__name__)


class StoredButton(Record):
    label: str
    action: str


class StoredAttachment(Record):
    name: str
    path: str


class Outgoing(Record):
    address: Address
    text: str
    buttons: tuple[tuple[StoredButton, ...], ...] = ()
    attachments: tuple[StoredAttachment, ...] = ()
    heading: bool = False
    markdown: bool = False
    push_until: AwareDatetime | None = Field(
        None, description="Set on a push, which yields to replies and is dropped after this."
    )


OUTBOX = Document("chat/outbox/*.yaml", "outbox_reply", Outgoing)


def put(files: Transaction, address: Address, reply: Reply, push_until: datetime | None = None) -> None:
    key = token_hex(6)
    attachments = []
    for number, attachment in enumerate(reply.attachments):
        attachments.append(StoredAttachment(name=attachment.name, path=f"chat/outbox/{key}-{number}.bin"))
        files.write_bytes(attachments[-1].path, attachment.content)
    outgoing = stored_form(address, reply).replace(attachments=attachments, push_until=push_until)
    queues.append(files, OUTBOX, key, outgoing)


def stored_form(address: Address, reply: Reply) -> Outgoing:
    """All of a reply but its attachments."""
    buttons = tuple(
        tuple(StoredButton(label=button.label, action=button.action) for button in row)
        for row in reply.buttons
    )
    return Outgoing(
        address=address, text=reply.text, buttons=buttons, heading=reply.heading, markdown=reply.markdown
    )


def reply_of(folder: Folder, outgoing: Outgoing) -> Reply:
    files = Transaction(folder)
    attachments = tuple(
        Attachment(stored.name, content)
        for stored in outgoing.attachments
        if (content := files.read_bytes(stored.path)) is not None
    )
    buttons = tuple(tuple(Button(button.label, button.action) for button in row) for row in outgoing.buttons)
    return Reply(outgoing.text, buttons, attachments, outgoing.heading, outgoing.markdown)


def remove(folder: Folder, name: str, outgoing: Outgoing) -> None:
    """This skips the journal: it works on a full disk, and a power cut can at worst repeat the reply."""
    with folder.locked():
        for path in _paths_of(name, outgoing):
            (folder.root / path).unlink(missing_ok=True)


def park(folder: Folder, name: str, outgoing: Outgoing) -> None:
    queues.park_now(folder, *_paths_of(name, outgoing))


def _paths_of(name: str, outgoing: Outgoing) -> list[str]:
    return [OUTBOX.named(name).path, *(stored.path for stored in outgoing.attachments)]


class Notices(Record):
    told_at: dict[str, AwareDatetime] = Field(default_factory=dict)


NOTICES = Document("chat/notices.yaml", "owner_notices", Notices)


def notify(context: Context, reply: Reply, channels: Collection[str] | None = None) -> None:
    """Queue a reply for the chat that gets the athlete's pushes, or else for their next terminal chat."""
    put(context.files, push_address(context.athlete, channels) or ANY_TERMINAL, reply)


def push_address(athlete: Athlete, channels: Collection[str] | None = None) -> Address | None:
    """The athlete's first choice among `channels`, unless they have blocked the bot there."""
    person = person_of(athlete.data, athlete.id)
    chosen = next((chat for chat in person.chats if channels is None or chat.channel in channels), None)
    return None if chosen in person.blocked else chosen


def is_linked(athlete: Athlete, address: Address) -> bool:
    """False for a chat that was removed while its message or job waited."""
    try:
        return (
            address.channel == TERMINAL or athlete_at(Transaction(athlete.data.server), address) == athlete.id
        )
    except BrokenFileError:
        return True


def tell_owner(anyone: Athlete, text: str, channels: Collection[str] | None = None) -> None:
    """Notify the owner. The same text is sent at most once in six hours, and a failure is only logged."""
    owner, text = Athlete(anyone.data, OWNER_ID, anyone.clock), without_secrets(text)

    def tell(context: Context) -> None:
        told_at = context.files.read_or_new(NOTICES).told_at
        recent = {told: at for told, at in told_at.items() if context.now - at < NOTICE_REPEATS_AFTER}
        if text not in recent:
            context.files.write(NOTICES, Notices(told_at=recent | {text: context.now}))
            notify(context, Reply(text), channels)

    try:
        owner.transact(tell, "coach")
    except CoachError as error:
        log.warning("The owner could not be told of a fault. %s", error)
