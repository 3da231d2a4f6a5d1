"""A reply as Telegram messages: text with entities, then files, with the buttons under the text."""

from contextlib import suppress
from functools import partial

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    MessageEntity,
)
from telegram.error import BadRequest, InvalidToken

from bot.channels.styled import Styled, split, styled, utf16_length
from bot.channels.telegram.errors import translated
from bot.core.reply import Attachment, Button, ButtonRows, Reply, rows
from bot.delivery.channel import Send, TooLargeError

MAX_TEXT = 4096
MAX_ENTITIES = 100
MAX_BUTTONS_IN_ROW = 8
# About what a phone shows across one row before it cuts labels short.
ROW_CHARACTERS = 44
MAX_PHOTO_BYTES = 10_000_000
MAX_UPLOAD_BYTES = 50_000_000
UPLOAD_TIMEOUT_S = 120


def sends_of(bot: Bot, chat_id: str, reply: Reply) -> list[Send]:
    parts = split(styled(reply), _fits) or ([Styled("Choose:")] if reply.buttons else [])
    last = len(parts) - 1
    texts = [
        partial(_send_text, bot, chat_id, part, _keyboard(reply.buttons) if number == last else None)
        for number, part in enumerate(parts)
    ]
    return [*texts, *(partial(_send_file, bot, chat_id, attachment) for attachment in reply.attachments)]


def _fits(part: Styled) -> bool:
    return utf16_length(part.text) <= MAX_TEXT and len(part.spans) <= MAX_ENTITIES


def _keyboard(buttons: ButtonRows) -> InlineKeyboardMarkup | None:
    if not buttons:
        return None
    fitted = [short for row in buttons for short in rows(row, _per_row(row))]
    return InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(button.label, callback_data=button.action) for button in row]
            for row in fitted
        ]
    )


def _per_row(row: tuple[Button, ...]) -> int:
    widest = max((len(button.label) for button in row), default=1)
    return min(max(ROW_CHARACTERS // (widest + 1), 1), MAX_BUTTONS_IN_ROW)


async def _send_text(bot: Bot, chat_id: str, part: Styled, keyboard: InlineKeyboardMarkup | None) -> str:
    no_preview = LinkPreviewOptions(is_disabled=True)
    send = partial(
        bot.send_message, chat_id, part.text, reply_markup=keyboard, link_preview_options=no_preview
    )
    with translated():
        try:
            return _id_of(await send(entities=_entities(part)))
        except BadRequest:
            if not part.spans:
                raise
            return _id_of(await send())


def _entities(part: Styled) -> list[MessageEntity]:
    return [
        MessageEntity(
            span.style,
            offset=utf16_length(part.text[: span.start]),
            length=utf16_length(part.text[span.start : span.end]),
            url=span.url,
        )
        for span in part.spans
    ]


async def _send_file(bot: Bot, chat_id: str, file: Attachment) -> str:
    if len(file.content) > MAX_UPLOAD_BYTES:
        raise TooLargeError("the file is over Telegram's limit")
    with translated():
        if file.is_picture and len(file.content) <= MAX_PHOTO_BYTES:
            # A picture of an odd shape is refused as a photo, and still goes as a file.
            with suppress(BadRequest, InvalidToken):
                return _id_of(await bot.send_photo(chat_id, file.content, filename=file.name))
        sent = await bot.send_document(
            chat_id, file.content, filename=file.name, read_timeout=UPLOAD_TIMEOUT_S
        )
        return _id_of(sent)


def _id_of(sent: Message | bool) -> str:
    """A server may answer with a bare `true`. Failing on that would send the message again and again."""
    return str(sent.message_id) if isinstance(sent, Message) else ""
