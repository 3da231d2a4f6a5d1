"""Messages that answer nothing: a proposal made from another process, or a notice for the owner."""

import logging
from collections.abc import Collection
from datetime import timedelta

from pydantic import AwareDatetime, Field

from bot.delivery import outbox
from bot.delivery.channel import TERMINAL
from bot.session.message import Address
from bot.session.people import OWNER_ID, athlete_at, person_of
from bot.session.secrets import without_secrets
from bot.views.reply import Reply
from coach.athlete.context import Athlete, Context
from coach.records.base import CoachError, Record
from coach.store.document import Document
from coach.store.errors import BrokenFileError
from coach.store.transaction import Transaction

ANY_TERMINAL = Address(channel=TERMINAL, chat_id="any")
NOTICE_REPEATS_AFTER = timedelta(hours=6)

log = logging.getLogger(__name__)


class Notices(Record):
    told_at: dict[str, AwareDatetime] = Field(default_factory=dict)


NOTICES = Document("chat/notices.yaml", "owner_notices", Notices)


def post(context: Context, reply: Reply, channels: Collection[str] | None = None) -> None:
    """Queue a reply for the chat that gets the athlete's pushes, or else for their next terminal chat."""
    outbox.put(context.files, push_address(context.athlete, channels) or ANY_TERMINAL, reply)


def push_address(athlete: Athlete, channels: Collection[str] | None = None) -> Address | None:
    """The athlete's first choice among `channels`, unless they have blocked the bot there."""
    person = person_of(athlete.data, athlete.id)
    chosen = next((chat for chat in person.chats if channels is None or chat.channel in channels), None)
    return None if chosen in person.blocked else chosen


def is_linked(athlete: Athlete, address: Address) -> bool:
    """False for a chat that was removed while its message or job waited."""
    try:
        return (
            address.channel == TERMINAL or athlete_at(Transaction(athlete.data.server), address) == athlete.id
        )
    except BrokenFileError:
        return True


def tell_owner(anyone: Athlete, text: str, channels: Collection[str] | None = None) -> None:
    """A fault that meets every athlete is told once, and failing to tell it fails nothing else."""
    owner, text = Athlete(anyone.data, OWNER_ID, anyone.clock), without_secrets(text)

    def tell(context: Context) -> None:
        told_at = context.files.read_or_new(NOTICES).told_at
        recent = {told: at for told, at in told_at.items() if context.now - at < NOTICE_REPEATS_AFTER}
        if text not in recent:
            context.files.write(NOTICES, Notices(told_at=recent | {text: context.now}))
            post(context, Reply(text), channels)

    try:
        owner.transact(tell, "coach")
    except CoachError as error:
        log.warning("The owner could not be told of a fault. %s", error)
