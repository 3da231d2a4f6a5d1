"""Delivery without a server, for the terminal: a message and its jobs finish in the calling thread."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex

from bot.chat.onboarding import flow as onboarding
from bot.core.message import Address, Message, Upload
from bot.core.reply import Reply
from bot.core.turn import CHAT_STATE
from bot.delivery import inbox, outbox, queues
from bot.delivery.answering import Answering
from bot.delivery.channel import TERMINAL
from bot.delivery.inbox import INBOX, Received
from bot.delivery.jobs import JobRun
from bot.delivery.outbox import ANY_TERMINAL, OUTBOX, Outgoing
from bot.delivery.queues import expire_parked_files
from bot.delivery.turns import JOBS, commit_turn
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.store.document import Document
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.transaction import Transaction

LONGEST_WAIT_FOR_A_JOB_S = 30
OPEN_QUESTION = Document("chat/terminal_question.yaml", "terminal_question", Outgoing)


@dataclass(frozen=True)
class Screen:
    show: Callable[[Reply], None]
    show_progress: Callable[[str], None]


@dataclass
class DirectChat:
    """Each has an address of its own, so that two terminals do not print each other's replies."""

    athlete: Athlete
    settings: Settings
    address: Address = field(default_factory=lambda: Address(channel=TERMINAL, chat_id=token_hex(4)))
    _adopted: set[Address] = field(default_factory=lambda: {ANY_TERMINAL})

    @property
    def is_onboarded(self) -> bool:
        context = self.athlete.read_only()
        try:
            return context.has_profile and context.files.read_or_new(CHAT_STATE).mode != "onboarding"
        except (BrokenFileError, NewerFormatError):
            return context.has_profile

    def skip_onboarding(self) -> None:
        commit_turn(self.athlete, self.settings, self.address, onboarding.skip)

    def resume(self, screen: Screen) -> None:
        """Repeat a question that is still open, and finish what an earlier terminal left undone."""
        folder = self.athlete.folder
        expire_parked_files(folder, self.athlete.clock.now())
        if self.is_onboarded and (question := self._open_question()):
            screen.show(outbox.reply_of(folder, question))
        left = [
            *(received.message.address for received in queues.waiting(folder, INBOX).values()),
            *(outgoing.address for outgoing in queues.waiting(folder, OUTBOX).values()),
            *(job.address for job in queues.waiting(folder, JOBS).values()),
        ]
        self._adopted.update(address for address in left if address.channel == TERMINAL)
        self._work(screen)

    def send(
        self, screen: Screen, text: str = "", button: str | None = None, uploads: tuple[Upload, ...] = ()
    ) -> None:
        message = Message(
            id=token_hex(8),
            address=self.address,
            text=text,
            button=button,
            uploads=uploads,
            sent_at=self.athlete.clock.now(),
        )
        self.athlete.transact(lambda context: inbox.put(context, Received(message=message)))
        self._work(screen)

    def _work(self, screen: Screen) -> None:
        for name, received in queues.waiting(self.athlete.folder, INBOX).items():
            if self._is_mine(received.message.address):
                answering = Answering(self.athlete, self.settings, received.message.address, (name,))
                if answering.screen():
                    self._flush(screen)
                answering.answer()
        self._flush(screen)
        while self._run_next_job(screen):
            self._flush(screen)

    def _run_next_job(self, screen: Screen) -> bool:
        """A job that must wait long stays stored, and runs after a later message."""
        for name, job in queues.waiting(self.athlete.folder, JOBS).items():
            wait_s = (job.not_before - self.athlete.clock.now()).total_seconds() if job.not_before else 0
            if self._is_mine(job.address) and wait_s <= LONGEST_WAIT_FOR_A_JOB_S:
                time.sleep(max(wait_s, 0))
                JobRun(
                    self.athlete, self.settings, name, job, screen.show_progress, lambda: self._flush(screen)
                ).run()
                return True
        return False

    def _flush(self, screen: Screen) -> None:
        folder = self.athlete.folder
        for name, outgoing in queues.waiting(folder, OUTBOX).items():
            if self._is_mine(outgoing.address):
                screen.show(outbox.reply_of(folder, outgoing))
                outbox.remove(folder, name, outgoing)
                self._remember(outgoing)

    def _remember(self, latest: Outgoing) -> None:
        def keep_if_open(context: Context) -> None:
            if context.files.read_or_new(CHAT_STATE).mode in ("approval", "confirm"):
                context.files.write(OPEN_QUESTION, latest.replace(attachments=()))
            elif context.files.read_bytes(OPEN_QUESTION.path):
                context.files.delete(OPEN_QUESTION.path)

        with suppress(BrokenFileError, NewerFormatError):
            self.athlete.transact(keep_if_open)

    def _open_question(self) -> Outgoing | None:
        files = Transaction(self.athlete.folder)
        with suppress(BrokenFileError, NewerFormatError):
            return files.read(OPEN_QUESTION) if files.read_or_new(CHAT_STATE).question else None
        return None

    def _is_mine(self, address: Address) -> bool:
        return address == self.address or address in self._adopted
