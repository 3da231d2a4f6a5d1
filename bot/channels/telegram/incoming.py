"""A Telegram update as what delivery takes in."""

from functools import partial

from telegram import CallbackQuery, Chat, Message, Update
from telegram.error import TelegramError

from bot.delivery.channel import Incoming, RemoteFile
from bot.session.message import Address

NAME = "telegram"
_UNSUPPORTED = {
    "voice": "voice notes",
    "photo": "photos",
    "video": "videos",
    "video_note": "videos",
    "animation": "videos",
    "audio": "audio",
    "sticker": "stickers",
    "location": "locations",
    "contact": "contacts",
    "poll": "polls",
}


def incoming_of(update: Update) -> Incoming | None:
    if update.callback_query:
        return _of_press(update.callback_query)
    return _of_message(update.message) if update.message else None


def _of_press(press: CallbackQuery) -> Incoming | None:
    if not press.data:
        return None
    # The Bot API marks the message as optional. A person's private chat has their own id.
    chat = press.message.chat if press.message else Chat(press.from_user.id, Chat.PRIVATE)
    return Incoming(f"press-{press.id}", _address(chat), button=press.data, private=chat.type == Chat.PRIVATE)


def _of_message(message: Message) -> Incoming | None:
    text = message.text or message.caption or ""
    unsupported = next((kind for field, kind in _UNSUPPORTED.items() if getattr(message, field)), None)
    files: tuple[RemoteFile, ...] = ()
    if (document := message.document) and not unsupported:
        name = document.file_name or "file"
        files = (RemoteFile(name=name, reference=document.file_id, size_bytes=document.file_size or 0),)
    if not (text or files or unsupported):
        return None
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
    )


async def _erase(message: Message) -> bool:
    try:
        return await message.delete()
    except TelegramError:
        return False


def _address(chat: Chat) -> Address:
    return Address(channel=NAME, chat_id=str(chat.id))
