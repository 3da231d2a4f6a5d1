"""Takes stored messages through their two turns: the safety screen, then the answer."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from bot.delivery import inbox, queues
from bot.delivery.inbox import INBOX, Received
from bot.delivery.post import is_linked
from bot.delivery.pushing import start_pushes_from_now
from bot.delivery.turns import commit_turn
from bot.session import machine, screening
from bot.session.message import Address, Message
from bot.session.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete
from coach.records.base import CoachError
from coach.store.errors import ConflictError, StorageError

ATTEMPTS = 3
APOLOGY = (
    "Sorry, something went wrong on my side and I could not handle that. "
    "Your data is safe. Try again, or send /help."
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Answering:
    """One message, or several files that were sent together. A StorageError leaves them in the inbox."""

    athlete: Athlete
    settings: Settings
    address: Address
    names: tuple[str, ...]

    def screen_and_answer(self) -> bool | None:
        """As `answer`. None when the screen had something to say: send that first, then call `answer`."""
        return None if self.screen() else self.answer()

    def screen(self) -> bool:
        """Whether the screen had something to say. If it fails, the message is still answered."""
        try:
            return bool(self._commit(self._screen).replies)
        except StorageError:
            raise
        except Exception:
            log.exception("Athlete %s: the safety screen failed", self.athlete.id)
            return False

    def answer(self) -> bool:
        """Whether it started a job. A message that keeps failing is parked, with an apology."""
        excuse = APOLOGY
        for _ in range(ATTEMPTS):
            try:
                return bool(self._commit(self._answer).jobs)
            except StorageError:
                raise
            except Exception as error:
                log.exception("Athlete %s: a turn failed", self.athlete.id)
                if isinstance(error, CoachError) and not isinstance(error, ConflictError):
                    excuse = str(error)
                    break
        self._commit(lambda turn: self._park(turn, excuse))
        return False

    def _screen(self, turn: Turn) -> None:
        entries = self._entries(turn)
        if not entries or any(received.screened for received in entries.values()):
            return
        if not is_linked(self.athlete, self.address):
            return
        screening.screen(turn, _joined(list(entries.values())))
        # Most messages raise nothing, and cost no second commit.
        if turn.replies or turn.context.files.written(""):
            name, received = next(iter(entries.items()))
            turn.context.files.write(INBOX.named(name), received.replace(screened=True))

    def _answer(self, turn: Turn) -> None:
        entries = self._entries(turn)
        if not entries:
            return
        message = _joined(list(entries.values()))
        canned = list(dict.fromkeys(entry.canned_reply for entry in entries.values() if entry.canned_reply))
        if is_linked(self.athlete, self.address):
            if message.uploads or not canned:
                _respond(turn, message)
            for reply in canned:
                turn.say(reply)
        for name, received in entries.items():
            turn.context.files.delete(INBOX.named(name).path)
            inbox.note_handled(turn, received.message)

    def _park(self, turn: Turn, excuse: str) -> None:
        for name, received in self._entries(turn).items():
            queues.park(turn.context.files, INBOX.named(name).path)
            inbox.note_handled(turn, received.message)
        turn.say(excuse)

    def _entries(self, turn: Turn) -> dict[str, Received]:
        """Read inside the turn, so that a message which someone else has handled is not handled again."""
        found = {name: turn.context.files.read(INBOX.named(name)) for name in self.names}
        return {name: received for name, received in found.items() if received}

    def _commit(self, work: Callable[[Turn], None]) -> Turn:
        return commit_turn(self.athlete, self.settings, self.address, work)


def _respond(turn: Turn, message: Message) -> None:
    had_profile, was_onboarding = turn.context.has_profile, turn.state.mode == "onboarding"
    machine.respond(turn, message)
    left_onboarding = was_onboarding and turn.state.mode != "onboarding"
    if turn.context.has_profile and (left_onboarding or not had_profile):
        start_pushes_from_now(turn.context)


def _joined(entries: list[Received]) -> Message:
    messages = [received.message for received in entries]
    text = "\n".join(message.text for message in messages if message.text)
    return messages[0].replace(text=text, uploads=[upload for each in messages for upload in each.uploads])
