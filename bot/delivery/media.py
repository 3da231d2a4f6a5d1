"""Voice notes and photos. They are fetched into memory when their message's turn comes, and never stored."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.agent import speech
from bot.agent.choice import Choice
from bot.agent.data_access import is_withheld
from bot.agent.errors import ModelError
from bot.agent.models import model_for
from bot.chat.photos import LARGEST_PHOTO_MB, MOST_PHOTOS
from bot.core.turn import Turn
from bot.delivery.channel import Channel, RefusedError, RemoteFile
from bot.delivery.inbox import INBOX, Received, download
from bot.delivery.runtime import Runtime
from bot.delivery.turns import commit_turn
from bot.features.imports.uploads import MEBIBYTE
from bot.features.services.keys import hide_secrets
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.records.base import CoachError
from coach.store.errors import ConflictError, StorageError

LARGEST_NOTE_MB = 10
# A note under which the process keeps ending, as for lack of memory, must not hold up the chat for ever.
MOST_STARTS = 3
NOT_TURNED_ON = (
    "I can't hear voice notes, so please type it. "
    f"To turn them on, the bot's owner can {speech.HOW_TO_TURN_ON}."
)
WITHHELD = "I send nothing to a model's provider while your log holds Strava's data, so please type it."
TOO_LONG = (
    f"I take voice notes up to {speech.LONGEST_NOTE_S // 60} minutes and {LARGEST_NOTE_MB} MB, so I did not "
    "listen to that one. Send a shorter one, or type it."
)
NOT_TRANSCRIBED = (
    "I could not transcribe that voice note, so I don't know what it says. Send it again, or type it."
)
USED_UP = "Today's allowance for voice notes is used up, so I did not listen to that one. Please type it."
NO_WORDS = "I heard no words in that voice note. Try again, or type it."

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class VoiceNote:
    """It keeps its place in the inbox until its words replace it, so a restart hears it again."""

    runtime: Runtime
    athlete: Athlete
    name: str
    received: Received

    async def hear(self, channel: Channel, note: RemoteFile) -> None:
        words, failure, run = "", None, self.runtime.run_turn
        try:
            choice = await run(lambda: self.athlete.transact(lambda context: self._begin(context, note)))
            audio = await download(channel, note)
            words = await run(lambda: self._transcribe(choice, audio, note.seconds))
        except (StorageError, ConflictError):
            raise
        except (CoachError, RefusedError) as error:
            failure = error
        address, settings = self.received.message.address, self.runtime.settings
        await run(
            lambda: commit_turn(self.athlete, settings, address, lambda turn: self._end(turn, words, failure))
        )

    def _begin(self, context: Context, note: RemoteFile) -> Choice:
        choice = speech.chosen_transcriber(self.runtime.settings)
        if choice is None:
            raise CoachError(NOT_TURNED_ON)
        if choice.provider != speech.LOCAL and is_withheld(context, self.runtime.settings):
            raise CoachError(WITHHELD)
        if note.seconds > speech.LONGEST_NOTE_S or note.size_bytes > LARGEST_NOTE_MB * MEBIBYTE:
            raise CoachError(TOO_LONG)
        received = context.files.read(INBOX.named(self.name))
        if received is None or received.starts >= MOST_STARTS:
            raise CoachError(NOT_TRANSCRIBED)
        context.files.write(INBOX.named(self.name), received.replace(starts=received.starts + 1))
        return choice

    def _transcribe(self, choice: Choice, audio: bytes, seconds: float) -> str:
        today = self.athlete.read_only().today
        return speech.transcribe(self.athlete, self.runtime.settings, today, choice, audio, max(seconds, 1))

    def _end(self, turn: Turn, words: str, failure: Exception | None) -> None:
        received = turn.context.files.read(INBOX.named(self.name))
        if received is None or received.voice is None:
            return
        if any(sign.isalnum() for sign in words):
            words = hide_secrets(turn.context, words)
            turn.say(f"I heard: “{words}”")
            text = f"{received.message.text}\n{words}".strip()
            received = received.replace(message=received.message.replace(text=text))
        else:
            received = received.replace(canned_reply=_why_unheard(turn, failure))
        turn.context.files.write(INBOX.named(self.name), received.replace(voice=None))


def _why_unheard(turn: Turn, failure: Exception | None) -> str:
    if isinstance(failure, ModelError):
        log.warning("A voice note was not transcribed: %s %s", failure.failure, failure.detail)
        if failure.for_owner:
            turn.tell_owner(failure.for_owner)
        return USED_UP if failure.failure == "budget" else NOT_TRANSCRIBED
    return str(failure) if isinstance(failure, CoachError) else NOT_TRANSCRIBED if failure else NO_WORDS


async def fetch_photos(
    channel: Channel, settings: Settings, entries: Iterable[Received]
) -> tuple[bytes, ...]:
    """One that cannot be fetched is empty, and so is one that no model would look at."""
    photos = [photo for received in entries for photo in received.photos]
    contents = [b""] * len(photos)
    if len(photos) <= MOST_PHOTOS and model_for(settings):
        for place, photo in enumerate(photos):
            if photo.size_bytes <= LARGEST_PHOTO_MB * MEBIBYTE:
                with suppress(RefusedError):
                    contents[place] = await download(channel, photo)
    return tuple(contents)
