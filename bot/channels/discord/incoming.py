"""Discord's messages, slash commands and button presses as what delivery takes in."""

from dataclasses import replace
from typing import Any, cast

import discord

from bot.channels.discord.outgoing import action_of
from bot.core.message import Address
from bot.core.registry import Command
from bot.delivery.channel import OTHER_KINDS, PHOTO_TYPES, Incoming, RemoteFile

NAME = "discord"
MAX_DESCRIPTION = 100
_TEXT_OPTION = 3
_DM_WITH_THE_BOT = 1
_UNSUPPORTED = {"image": "pictures of that kind", "video": "videos", "audio": "audio files"}


def slash_command(command: Command) -> dict[str, Any]:
    """Each command takes its words as one optional text, just as they are typed on the other channels."""
    hint = f"For example: {command.example}" if command.example else "Anything to add"
    words = {"type": _TEXT_OPTION, "name": "words", "description": hint[:MAX_DESCRIPTION], "required": False}
    return {
        "name": command.name,
        "description": command.summary[:MAX_DESCRIPTION],
        "options": [words],
        "contexts": [_DM_WITH_THE_BOT],
    }


def of_message(message: discord.Message) -> Incoming | None:
    if message.author.bot or message.is_system() or message.guild:
        return None
    # What was forwarded is in the snapshots.
    parts: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    text = "\n".join(part.content for part in parts if part.content)
    kinds: dict[str, list[RemoteFile]] = {}
    for each in (attachment for part in parts for attachment in part.attachments):
        file = RemoteFile(
            name=each.filename, reference=each.url, size_bytes=each.size, seconds=each.duration or 0
        )
        kinds.setdefault(_kind_of(each), []).append(file)
    files, photos, notes = (tuple(kinds.pop(kind, ())) for kind in ("file", "photo", "voice"))
    unsupported = next(iter(kinds), "stickers" if message.stickers else None)
    if not (text or files or photos or notes or unsupported):
        unsupported = OTHER_KINDS
    address = Address(channel=NAME, chat_id=str(message.channel.id))
    private = not isinstance(message.channel, discord.GroupChannel)
    return Incoming(
        str(message.id),
        address,
        text,
        None,
        files,
        private,
        unsupported,
        sent_at=message.created_at,
        forwarded=bool(message.message_snapshots),
        voice=notes[0] if notes else None,
        photos=photos,
    )


def of_edit(message: discord.Message) -> Incoming | None:
    """None for an update that is no edit, such as a link's preview. An edit cannot add a file."""
    incoming = of_message(message) if message.edited_at and message.content else None
    return replace(incoming, files=()).edited(message.edited_at) if incoming else None


def of_interaction(interaction: discord.Interaction) -> Incoming | None:
    """None for one that is not from a private chat with the bot."""
    if interaction.guild_id or interaction.context.private_channel or not interaction.channel_id:
        return None
    data = cast(dict[str, Any], interaction.data or {})
    address = Address(channel=NAME, chat_id=str(interaction.channel_id))
    incoming = Incoming(str(interaction.id), address, sent_at=interaction.created_at)
    if interaction.type == discord.InteractionType.component:
        return replace(incoming, button=action_of(data["custom_id"]) or "unknown")
    words = [str(option["value"]) for option in data.get("options", ())]
    return replace(incoming, text=" ".join([f"/{data['name']}", *words]))


def _kind_of(attachment: discord.Attachment) -> str:
    """`file`, `photo`, `voice`, or what to call something that the coach cannot read."""
    # FIT shares its ending with an image format, and may be labelled as one.
    if attachment.filename.lower().endswith(".fit"):
        return "file"
    if attachment.is_voice_message():
        return "voice"
    if attachment.content_type in PHOTO_TYPES:
        return "photo"
    return _UNSUPPORTED.get((attachment.content_type or "").partition("/")[0], "file")
