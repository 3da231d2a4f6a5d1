"""Discord DMs: the gateway's events, and the messages that were missed while it was down."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from bot.channels.discord.incoming import NAME, of_edit, of_interaction, of_message, slash_command
from bot.channels.discord.markdown import markdown_of
from bot.channels.discord.outgoing import sends_of, translated
from bot.channels.styled import Styled
from bot.core.registry import commands
from bot.core.reply import Reply
from bot.delivery.channel import (
    PRIVATE_ONLY,
    BadTokenError,
    Incoming,
    Receiver,
    RefusedError,
    RemoteFile,
    Send,
)

RETRY_UNSTORED_S = 2.0
MAX_MISSED_MESSAGES = 200
CATCH_UP_WAITS_S = (0, 1, 10, 60, 600)
BAD_TOKEN = "Discord refused the bot token. Reset it in the Developer Portal, and set DISCORD_BOT_TOKEN."

log = logging.getLogger(__name__)


class DiscordChannel:
    name = NAME
    messages_per_s = 40.0
    # Discord allows paying users more; this bounds what is held in memory.
    max_download_bytes = 100 * 1024 * 1024

    def __init__(self, token: str) -> None:
        self._token = token
        self._client = _new_client()
        self.caught_up = False
        self._logged_in = False
        self._gateway_down = False
        self._in_order: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._missed_since: dict[str, str] = {}

    @property
    def online(self) -> bool:
        return self._logged_in and not self._gateway_down

    @property
    def install_link(self) -> str:
        """Adds the bot to a server. Known once connected."""
        return discord.utils.oauth_url(self._client.application_id or 0)

    async def connect(self) -> str:
        await self.close()
        self._client = _new_client()
        try:
            await self._client.login(self._token)
        except discord.LoginFailure:
            raise BadTokenError(BAD_TOKEN) from None
        self._logged_in, self._gateway_down = True, False
        return str(self._client.user)

    async def listen(self, receiver: Receiver) -> None:
        client = self._client
        self._missed_since = dict(await receiver.last_handled(NAME))

        @client.event
        async def on_message(message: discord.Message) -> None:
            if incoming := of_message(message):
                await self._hand_over(incoming, receiver)

        @client.event
        async def on_raw_message_edit(update: discord.RawMessageUpdateEvent) -> None:
            if incoming := of_edit(update.message):
                await self._hand_over(incoming, receiver)

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            await self._take_interaction(interaction, receiver)

        @client.event
        async def on_disconnect() -> None:
            if not self._gateway_down:
                self._gateway_down = True
                self._missed_since = {**await receiver.last_handled(NAME), **self._missed_since}

        @client.event
        async def on_connect() -> None:
            self._gateway_down = False
            await self._catch_up_all(receiver)

        @client.event
        async def on_resumed() -> None:
            await on_connect()

        await self._register_commands()
        await client.connect()

    async def close(self) -> None:
        self._logged_in = False
        await self._client.close()

    def sends(self, chat_id: str, reply: Reply, key: str) -> list[Send]:
        return sends_of(self._chat(chat_id), reply, key)

    async def edit(self, chat_id: str, message_id: str, text: str) -> None:
        with translated():
            message = self._chat(chat_id).get_partial_message(int(message_id))
            await message.edit(content=markdown_of(Styled(text)))

    async def show_typing(self, chat_id: str) -> None:
        await self._chat(chat_id).typing()

    async def download(self, file: RemoteFile) -> bytes:
        try:
            return await self._client.http.get_from_cdn(file.reference)
        except (discord.NotFound, discord.Forbidden):
            raise RefusedError("the link has expired") from None

    async def _register_commands(self) -> None:
        """Typed commands work without the menu, so its failure stops nothing."""
        payload: list[Any] = [slash_command(command) for command in commands().values()]
        with suppress(discord.HTTPException):
            await self._client.http.bulk_upsert_global_commands(self._client.application_id or 0, payload)

    async def _take_interaction(self, interaction: discord.Interaction, receiver: Receiver) -> None:
        """Discord wants an answer within 3 s. The real reply follows as an ordinary message."""
        incoming = of_interaction(interaction)
        if incoming is None:
            await interaction.response.send_message(PRIVATE_ONLY, ephemeral=True)
            return
        acknowledged = _acknowledge(interaction, incoming)
        await asyncio.gather(self._hand_over(replace(incoming, erase=_never_shown), receiver), acknowledged)

    async def _hand_over(self, incoming: Incoming, receiver: Receiver) -> None:
        async with self._in_order[incoming.address.chat_id]:
            await self._catch_up(incoming.address.chat_id, receiver)
            await _store(incoming, receiver)

    async def _catch_up_all(self, receiver: Receiver) -> None:
        for wait_s in CATCH_UP_WAITS_S:
            await asyncio.sleep(wait_s)
            for chat_id in list(self._missed_since):
                async with self._in_order[chat_id]:
                    await self._catch_up(chat_id, receiver)
            self.caught_up = True
            if not (self._missed_since and self.online):
                return

    async def _catch_up(self, chat_id: str, receiver: Receiver) -> None:
        """A chat's missed messages go in before any new one, so their order holds."""
        since = self._missed_since.pop(chat_id, None)
        if since is None:
            return
        try:
            after = discord.Object(int(since))
            async for message in self._chat(chat_id).history(limit=MAX_MISSED_MESSAGES, after=after):
                if incoming := of_message(message):
                    await _store(incoming, receiver)
        except (discord.Forbidden, discord.NotFound):
            return
        except Exception as error:
            # The next try reads them again, and those that were stored change nothing.
            self._missed_since[chat_id] = since
            log.warning("A Discord chat's missed messages could not be read yet (%s)", type(error).__name__)

    def _chat(self, chat_id: str) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(chat_id), type=discord.ChannelType.private)


def _new_client() -> discord.Client:
    return discord.Client(
        intents=discord.Intents(dm_messages=True),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        guild_ready_timeout=0.05,
    )


async def _store(incoming: Incoming, receiver: Receiver) -> None:
    while not await receiver.receive(incoming):
        await asyncio.sleep(RETRY_UNSTORED_S)


async def _acknowledge(interaction: discord.Interaction, incoming: Incoming) -> None:
    with suppress(discord.HTTPException):
        if incoming.button:
            await interaction.response.defer()
        else:
            # An ephemeral answer keeps the command's words, which may hold a key, out of the chat's history.
            await interaction.response.send_message(incoming.text.partition(" ")[0], ephemeral=True)


async def _never_shown() -> bool:
    return True
