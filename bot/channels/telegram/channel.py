"""Telegram, through a polling loop of our own that confirms an update only once it is stored."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

import httpx
from telegram import Bot, Update
from telegram.constants import ChatAction
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.request import HTTPXRequest

from bot.channels.telegram.errors import translated, wait_s_of
from bot.channels.telegram.incoming import NAME, incoming_of
from bot.channels.telegram.outgoing import UPLOAD_TIMEOUT_S, sends_of
from bot.core.registry import menu
from bot.core.reply import Reply
from bot.delivery.channel import BadProxyError, BadTokenError, Incoming, Receiver, RemoteFile, Send

CONNECTIONS = 32
TIMEOUTS_S: dict[str, Any] = {
    "connect_timeout": 20,
    "read_timeout": 20,
    "write_timeout": 20,
    "media_write_timeout": 600,
    "pool_timeout": None,
}
POLL_S = 30
FULL_BATCH = 100
# A server or proxy that ignores long polls answers at once, and would be asked without a pause.
SHORTEST_IDLE_POLL_S = 0.25
FIRST_RETRY_S = 0.5
LONGEST_RETRY_S = 15.0
RETRY_UNSTORED_S = 2.0
LAST_CONFIRMATION_S = 2.0
MAX_MENU_TEXT = 256
BAD_TOKEN = "Telegram refused the bot token. Copy it again from @BotFather into TELEGRAM_BOT_TOKEN."
BAD_PROXY = (
    "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used for Telegram. "
    "Give one that starts with http://, https:// or socks5://."
)

log = logging.getLogger(__name__)


class _ShieldedRequest(HTTPXRequest):
    """Finishes a call whose caller is cancelled, as a typing indicator is when its reply is ready.

    httpx can lose the connection of a cancelled call, and once its pool is used up, nothing is ever sent.
    """

    async def do_request(self, *arguments: Any, **options: Any) -> tuple[int, bytes]:
        return await asyncio.shield(super().do_request(*arguments, **options))


class TelegramChannel:
    name = NAME
    max_download_bytes = 20 * 1024 * 1024

    def __init__(self, token: str, api_url: str, messages_per_s: float) -> None:
        self.messages_per_s = messages_per_s
        self.online = False
        self.caught_up = False
        self._token = token
        self._offset = 0
        self._stored: set[int] = set()
        self._answers: set[asyncio.Task[None]] = set()
        self._api_url = api_url.rstrip("/")
        self._requests: list[HTTPXRequest] = []

    @cached_property
    def _bot(self) -> Bot:
        """httpx reads HTTPS_PROXY and its kin here, and refuses a kind of proxy that it does not know."""
        try:
            # Polling has a connection pool of its own, so that it never waits behind replies.
            calls, polls = self._requests = [
                _ShieldedRequest(CONNECTIONS, **TIMEOUTS_S),
                HTTPXRequest(2, **TIMEOUTS_S),
            ]
        except (ValueError, httpx.InvalidURL):
            raise BadProxyError(BAD_PROXY) from None
        return Bot(self._token, f"{self._api_url}/bot", f"{self._api_url}/file/bot", calls, polls)

    async def connect(self) -> str:
        if not (self._token.isascii() and self._token.isprintable()):
            raise BadTokenError(BAD_TOKEN)
        try:
            me = await self._bot.get_me()
        except InvalidToken:
            raise BadTokenError(BAD_TOKEN) from None
        self.online = True
        return f"@{me.username}"

    async def listen(self, receiver: Receiver) -> None:
        # The library reads a server's lack of this method as a bad token, which the first poll would show.
        with suppress(InvalidToken):
            await self._bot.delete_webhook()
        entries = [(entry.name, entry.summary[:MAX_MENU_TEXT]) for entry in menu()]
        await _ignoring_failure(self._bot.set_my_commands(entries))
        while True:
            offset, began = self._offset, time.monotonic()
            updates = await self._poll()
            await self._hand_over(updates, receiver)
            self.caught_up |= len(updates) < FULL_BATCH
            if self._offset == offset:
                await asyncio.sleep(max(began + SHORTEST_IDLE_POLL_S - time.monotonic(), 0))

    async def close(self) -> None:
        if self._offset:
            with suppress(TelegramError, TimeoutError):
                await asyncio.wait_for(self._bot.get_updates(self._offset, 1, 0), LAST_CONFIRMATION_S)
        self.online = False
        for request in self._requests:
            await request.shutdown()

    def sends(self, chat_id: str, reply: Reply, key: str) -> list[Send]:
        return sends_of(self._bot, chat_id, reply)

    async def edit(self, chat_id: str, message_id: str, text: str) -> None:
        with translated():
            await self._bot.edit_message_text(text, chat_id, int(message_id))

    async def show_typing(self, chat_id: str) -> None:
        await self._bot.send_chat_action(chat_id, ChatAction.TYPING)

    async def download(self, file: RemoteFile) -> bytes:
        with translated():
            located = await self._bot.get_file(file.reference)
            return bytes(await located.download_as_bytearray(read_timeout=UPLOAD_TIMEOUT_S))

    async def _poll(self) -> Sequence[Update]:
        wait_s, kinds = FIRST_RETRY_S, (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)
        while True:
            try:
                # After an outage a short poll shows at once that Telegram is back.
                timeout_s = POLL_S if self.online and self.caught_up else 0
                updates = await self._bot.get_updates(self._offset, timeout=timeout_s, allowed_updates=kinds)
            except InvalidToken:
                raise BadTokenError(BAD_TOKEN) from None
            except RetryAfter as error:
                await asyncio.sleep(wait_s_of(error))
            except TelegramError as error:
                self._note_outage(error)
                await asyncio.sleep(wait_s)
                wait_s = min(2 * wait_s, LONGEST_RETRY_S)
            else:
                self.online = True
                return updates

    def _note_outage(self, error: TelegramError) -> None:
        if isinstance(error, Conflict):
            log.error(
                "Another program is reading this bot's messages. Stop it, or give this one its own token"
            )
        elif self.online:
            log.warning("Telegram cannot be reached (%s). Trying again", type(error).__name__)
        self.online = False

    async def _hand_over(self, updates: Sequence[Update], receiver: Receiver) -> None:
        """Chats go side by side, each in order. The offset stops at the first update that is not stored."""
        by_chat: dict[str, list[tuple[int, Incoming]]] = defaultdict(list)
        for update in (update for update in updates if update.update_id not in self._stored):
            if update.callback_query:
                self._stop_spinner(update.callback_query.id)
            if incoming := incoming_of(update):
                by_chat[incoming.address.chat_id].append((update.update_id, incoming))
            else:
                self._stored.add(update.update_id)
        await asyncio.gather(*(self._hand_over_chat(queue, receiver) for queue in by_chat.values()))
        for update in updates:
            if update.update_id not in self._stored:
                await asyncio.sleep(RETRY_UNSTORED_S)
                return
            self._offset = update.update_id + 1
        self._stored.clear()

    async def _hand_over_chat(self, queue: list[tuple[int, Incoming]], receiver: Receiver) -> None:
        for update_id, incoming in queue:
            if not await receiver.receive(incoming):
                return
            self._stored.add(update_id)

    def _stop_spinner(self, press_id: str) -> None:
        task = asyncio.create_task(_ignoring_failure(self._bot.answer_callback_query(press_id)))
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)


async def _ignoring_failure(call: Awaitable[object]) -> None:
    with suppress(TelegramError):
        await call
