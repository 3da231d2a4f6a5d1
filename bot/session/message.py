"""What reaches the coach from a chat, whatever the channel."""

import hashlib

from coach.records.base import Record


class Address(Record):
    """One private chat on one channel."""

    channel: str
    chat_id: str


class Upload(Record):
    """A file that came with a message. `name` is the sender's, and is only ever shown."""

    name: str
    path: str
    """Relative to the athlete's folder; absolute only for a path typed in the terminal."""


class Message(Record):
    """Typed `text`, a pressed `button`'s action, or `uploads` with `text` as their caption."""

    id: str
    address: Address
    text: str = ""
    button: str | None = None
    uploads: tuple[Upload, ...] = ()

    @property
    def key(self) -> str:
        """An id is unique only within its chat."""
        identity = f"{self.address.channel} {self.address.chat_id} {self.id}"
        return hashlib.sha256(identity.encode()).hexdigest()[:16]
