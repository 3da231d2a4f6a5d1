"""A Telegram update as what delivery takes in."""

from functools import partial

from telegram import CallbackQuery, Chat, Document, Message, PhotoSize, Update, Voice
from telegram.error import TelegramError

from bot.channels.telegram.rich_text import text_of
from bot.core.message import Address
from bot.delivery.channel import OTHER_KINDS, PHOTO_TYPES, Incoming, RemoteFile

NAME = "telegram"
_UNSUPPORTED = {
    "video": "videos",
    "video_note": "videos",
    "animation": "videos",
    "audio": "audio files",
    "sticker": "stickers",
    "location": "locations",
    "contact": "contacts",
    "poll": "polls",
}
# Telegram's own notes in the chat, which say nothing to the coach.
_SERVICE_NOTES = (
    "pinned_message",
    "message_auto_delete_timer_changed",
    "chat_background_set",
    "write_access_allowed",
)


def incoming_of(update: Update) -> Incoming | None:
    if update.callback_query:
        return _of_press(update.callback_query)
    if edit := update.edited_message:
        # A live location is edited every few seconds.
        says_nothing = edit.location or ((edit.photo or edit.voice) and not edit.caption)
        incoming = None if says_nothing else _of_message(edit)
        return incoming.edited(edit.edit_date) if incoming else None
    return _of_message(update.message) if update.message else None


def _of_press(press: CallbackQuery) -> Incoming:
    """A press has no time of its own, but Telegram keeps one for only 150 s."""
    # The Bot API marks the message as optional. A person's private chat has their own id.
    chat = press.message.chat if press.message else Chat(press.from_user.id, Chat.PRIVATE)
    return Incoming(
        f"press-{press.id}", _address(chat), button=press.data or "unknown", private=chat.type == Chat.PRIVATE
    )


def _of_message(message: Message) -> Incoming | None:
    if any(getattr(message, field) for field in _SERVICE_NOTES):
        return None
    text = message.text or message.caption or text_of(message.api_kwargs.get("rich_message"))
    unsupported = next((kind for field, kind in _UNSUPPORTED.items() if getattr(message, field)), None)
    files: tuple[RemoteFile, ...] = ()
    photos = (_remote(max(message.photo, key=lambda size: size.width)),) if message.photo else ()
    if (document := message.document) and not unsupported:
        sent = (_remote(document).replace(name=document.file_name or "file"),)
        files, photos = ((), sent) if document.mime_type in PHOTO_TYPES else (sent, ())
    # The library's own attribute is changing from seconds to a timedelta.
    voice = (
        _remote(message.voice).replace(seconds=message.voice.to_dict()["duration"]) if message.voice else None
    )
    if not (text or files or photos or voice or unsupported):
        unsupported = OTHER_KINDS
    return Incoming(
        # A new bot numbers the same chat's messages from 1 again.
        f"{message.message_id}-{message.date.timestamp():.0f}",
        _address(message.chat),
        text,
        files=files,
        private=message.chat.type == Chat.PRIVATE,
        unsupported=unsupported,
        more_may_follow=message.media_group_id is not None,
        erase=partial(_erase, message),
        sent_at=message.date,
        forwarded=message.forward_origin is not None,
        voice=voice,
        photos=photos,
    )


def _remote(file: Document | PhotoSize | Voice) -> RemoteFile:
    return RemoteFile(name="file", reference=file.file_id, size_bytes=file.file_size or 0)


async def _erase(message: Message) -> bool:
    try:
        return await message.delete()
    except TelegramError:
        return False


def _address(chat: Chat) -> Address:
    return Address(channel=NAME, chat_id=str(chat.id))
