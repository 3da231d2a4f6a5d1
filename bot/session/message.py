"""What reaches the coach from a chat, whatever the channel."""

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
