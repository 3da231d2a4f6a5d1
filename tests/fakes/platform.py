"""What the fake chat platforms share: a loopback server, and each chat's history as its user sees it."""

import asyncio
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field

from aiohttp import web

PATIENCE_S = 30


@dataclass
class Shown:
    """One message from the bot."""

    id: int
    text: str = ""
    buttons: dict = field(default_factory=dict)
    """Each button's data, by label."""
    styles: list = field(default_factory=list)
    file: tuple | None = None
    """The kind, name and content of its attachment."""
    edits: list = field(default_factory=list)
    raw: dict = field(default_factory=dict)


async def until(condition, what=lambda: "a condition"):
    """Wait for something to become true. The limit only keeps a broken test from hanging."""
    deadline = asyncio.get_running_loop().time() + PATIENCE_S
    while not (result := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"gave up waiting for {what()}"
        await asyncio.sleep(0.005)
    return result


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


class FakePlatform:
    def __init__(self):
        self.now = time.time
        """What dates each message."""
        self.shown = defaultdict(list)
        self.blocked = set()
        self.typing = []
        self.refusals = []
        """Every request that broke one of the platform's limits."""
        self.failures = defaultdict(deque)
        """By method: the statuses to answer its next calls with."""
        self.app = web.Application(client_max_size=64 * 1024 * 1024)

    async def __aenter__(self):
        self._runner = web.AppRunner(
            self.app, access_log=None, shutdown_timeout=0.05, handler_cancellation=True
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()


class User:
    """A person in one chat. Subclasses say how typing, pressing and sending a file reach the bot."""

    def __init__(self, platform, chat_id):
        self.platform = platform
        self.chat_id = chat_id
        self._read = 0

    @property
    def shown(self):
        return self.platform.shown[self.chat_id]

    @property
    def texts(self):
        return [message.text for message in self.shown]

    async def sees(self, words=""):
        """The next unread message that holds these words."""

        def find():
            return next((message for message in self.shown[self._read :] if words in message.text), None)

        message = await until(find, lambda: f"{words!r} among {self.texts[self._read :]}")
        self._read = self.shown.index(message) + 1
        return message

    async def asks(self, text, expecting=""):
        self._read = len(self.shown)
        await self.types(text)
        return await self.sees(expecting)

    async def presses(self, label):
        """Press the newest button whose label starts with `label`."""
        for message in reversed(self.shown):
            for shown_label, data in message.buttons.items():
                if shown_label.startswith(label):
                    self._read = len(self.shown)
                    return await self._press(message, data)
        raise AssertionError(f"no button {label!r} in {self.shown[-3:]}")
