"""Replies that were committed and not yet sent."""

from datetime import datetime
from secrets import token_hex

from pydantic import AwareDatetime, Field

from bot.delivery import queues
from bot.session.message import Address
from bot.views.reply import Attachment, Button, Reply
from coach.records.base import Record
from coach.store.document import Document
from coach.store.folder import Folder
from coach.store.transaction import Transaction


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
