"""The interface between delivery and a chat platform: its protocols, messages and errors."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Protocol

from bot.core.message import Address
from bot.core.reply import Reply
from coach.records.base import CoachError, Record

TERMINAL = "terminal"
PRIVATE_ONLY = "I coach in private chats only. Message me directly."
PHOTO_TYPES = ("image/jpeg", "image/png", "image/webp")
OTHER_KINDS = "messages of that kind"

Send = Callable[[], Awaitable[str]]
"""Sends one message of the platform's, and gives its id."""


class BadProxyError(CoachError):
    """The environment names a proxy that the channel cannot use."""


class BadTokenError(CoachError):
    """The platform refuses the bot itself. Trying again cannot help."""


class UnreachableError(Exception):
    """The athlete blocked the bot, or their account is gone."""


class RefusedError(Exception):
    """The platform will never take this request."""


class TooLargeError(RefusedError):
    """A file is over the platform's limit."""


class SlowDownError(Exception):
    def __init__(self, wait_s: float) -> None:
        super().__init__(f"wait {wait_s} s")
        self.wait_s = wait_s


class RemoteFile(Record):
    """A file that is still on the platform. `reference` means something to its channel alone."""

    name: str
    reference: str
    size_bytes: int = 0
    seconds: float = 0
    """The length of a voice note."""


@dataclass(frozen=True)
class Incoming:
    id: str
    """The same whenever the platform repeats this message."""
    address: Address
    text: str = ""
    button: str | None = None
    files: tuple[RemoteFile, ...] = ()
    private: bool = True
    unsupported: str | None = None
    """What it is, in the plural, when it is something that the coach cannot read: `stickers`."""
    more_may_follow: bool = False
    erase: Callable[[], Awaitable[bool]] | None = None
    """Removes it from the chat, where the platform allows, and says whether that worked."""
    sent_at: datetime | None = None
    """By the platform's clock. For an edit, when it was edited."""
    forwarded: bool = False
    edit_of: str | None = None
    """For an edit: the id of the first version, which was sent at `first_sent_at`."""
    first_sent_at: datetime | None = None
    voice: RemoteFile | None = None
    photos: tuple[RemoteFile, ...] = ()

    def edited(self, at: datetime | None) -> "Incoming":
        """This message as an edit of itself. Two edits may fall in the same second.

        Its voice note or photos were read with the first version.
        """
        version = sha256(f"{at} {self.text} {self.files}".encode(errors="replace")).hexdigest()[:8]
        edit = replace(self, id=f"{self.id}-{version}", sent_at=at, voice=None, photos=())
        return replace(edit, edit_of=self.id, first_sent_at=self.sent_at)


class Receiver(Protocol):
    async def receive(self, incoming: Incoming) -> bool:
        """Whether the message is dealt with for good. If not, offer it again later."""

    async def last_handled(self, channel: str) -> Mapping[str, str]:
        """The id of each known chat's newest handled message."""


class Channel(Protocol):
    """Any error that is not one of those above is taken to be temporary, and is retried."""

    name: str
    messages_per_s: float
    max_download_bytes: int
    caught_up: bool
    """Whether the messages that waited for the server to start have been handed over."""

    @property
    def online(self) -> bool: ...

    async def connect(self) -> str:
        """Check the token, and give the bot's name."""

    async def listen(self, receiver: Receiver) -> None:
        """Hand over messages until cancelled."""

    async def close(self) -> None: ...

    def sends(self, chat_id: str, reply: Reply, key: str) -> list[Send]:
        """The reply as the messages that it takes. `key` is the same when a reply is tried again."""

    async def edit(self, chat_id: str, message_id: str, text: str) -> None: ...

    async def show_typing(self, chat_id: str) -> None: ...

    async def download(self, file: RemoteFile) -> bytes: ...
