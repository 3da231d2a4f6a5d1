"""What reaches the coach from a chat, whatever the channel."""

import hashlib

from pydantic import AwareDatetime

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
    sent_at: AwareDatetime | None = None
    forwarded: bool = False
    edit_of: str | None = None
    """For an edit: the id of the first version, which was sent at `first_sent_at`."""
    first_sent_at: AwareDatetime | None = None

    @property
    def key(self) -> str:
        """Identifies the message among all chats, since its id is unique only within its own."""
        return self._key_of(self.id)

    @property
    def first_key(self) -> str:
        """The same for a message and for every edit of it."""
        return self._key_of(self.edit_of or self.id)

    def _key_of(self, message_id: str) -> str:
        identity = f"{self.address.channel} {self.address.chat_id} {message_id}"
        return hashlib.sha256(identity.encode()).hexdigest()[:16]
