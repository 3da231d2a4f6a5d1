"""A reply as Discord messages: text with its buttons, then files."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from io import BytesIO
from itertools import zip_longest
from typing import Any

import discord

from bot.channels.discord.markdown import markdown_of
from bot.channels.styled import Styled, split, styled, utf16_length
from bot.core.reply import Attachment, ButtonRows, Reply, rows
from bot.delivery.channel import RefusedError, Send, SlowDownError, TooLargeError, UnreachableError

MAX_TEXT = 2000
MAX_LABEL = 80
MAX_BUTTONS_IN_ROW = 5
MAX_ROWS = 5
MAX_NONCE = 25
MAX_UPLOAD_BYTES = 10 * 1024 * 1024
WAIT_AFTER_429_S = 30
UNKNOWN_CHANNEL = 10003


@contextmanager
def translated() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.status == HTTPStatus.FORBIDDEN or error.code == UNKNOWN_CHANNEL:
            raise UnreachableError from None
        if error.status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            raise TooLargeError("the file is over Discord's limit") from None
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise SlowDownError(WAIT_AFTER_429_S) from None
        if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
            raise RefusedError(f"Discord's error {error.code}") from None
        raise


def sends_of(chat: discord.PartialMessageable, reply: Reply, key: str) -> list[Send]:
    texts = [markdown_of(part) for part in split(styled(reply), _fits)]
    pads = _pads(reply.buttons)
    # The first pad goes under the last text; any others need messages of their own.
    messages: list[tuple[str | None, ButtonRows | None]] = [(text, ()) for text in texts[:-1]]
    messages += zip_longest(texts[-1:], pads)
    sends: list[Send] = [
        partial(_send_text, chat, text, pad, _nonce(key, f"text {number}"))
        for number, (text, pad) in enumerate(messages)
    ]
    for number, file in enumerate(reply.attachments):
        sends.append(partial(_send_file, chat, file, _nonce(key, f"file {number}")))
    return sends


def action_of(custom_id: str) -> str:
    return custom_id.partition("|")[2]


def _fits(part: Styled) -> bool:
    return utf16_length(markdown_of(part)) <= MAX_TEXT


def _pads(buttons: ButtonRows) -> list[ButtonRows]:
    """The buttons as they fit on messages, repacked if there are too many rows for one."""
    fitted = tuple(short for row in buttons for short in rows(row, MAX_BUTTONS_IN_ROW))
    if len(fitted) > MAX_ROWS:
        fitted = rows((button for row in buttons for button in row), MAX_BUTTONS_IN_ROW)
    return [fitted[first : first + MAX_ROWS] for first in range(0, len(fitted), MAX_ROWS)]


def _view(pad: ButtonRows) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row_number, row in enumerate(pad):
        for place, button in enumerate(row):
            # Ids must differ within a message, even where two buttons do the same.
            custom_id = f"{row_number}{place}|{button.action}"
            view.add_item(
                discord.ui.Button(label=button.label[:MAX_LABEL], custom_id=custom_id, row=row_number)
            )
    # A stopped view is not kept in memory. Presses are read from their ids, so they work after a restart.
    view.stop()
    return view


async def _send_text(
    chat: discord.PartialMessageable, text: str | None, pad: ButtonRows | None, nonce: str
) -> str:
    options: dict[str, Any] = {"view": _view(pad)} if pad else {}
    with translated():
        return str((await chat.send(text, nonce=nonce, suppress_embeds=True, **options)).id)


async def _send_file(chat: discord.PartialMessageable, file: Attachment, nonce: str) -> str:
    if len(file.content) > MAX_UPLOAD_BYTES:
        raise TooLargeError("the file is over Discord's limit")
    with translated():
        return str((await chat.send(file=discord.File(BytesIO(file.content), file.name), nonce=nonce)).id)


def _nonce(key: str, part: str) -> str:
    """Discord drops a message whose nonce it saw in the last minutes, so a retry does not repeat it."""
    return hashlib.sha256(f"{key} {part}".encode()).hexdigest()[:MAX_NONCE]
