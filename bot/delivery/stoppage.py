"""Says, once, that an unreadable file has stopped an athlete's pushes: silence would pass for rest days."""

import logging
from collections.abc import Collection

from bot.delivery.post import post, push_address, tell_owner
from bot.session.people import OWNER_ID
from bot.views.reply import Reply
from coach.athlete.context import Athlete, Context
from coach.store.errors import BrokenFileError, NewerFormatError
from coach.store.transaction import Transaction

# Only its presence counts, so it cannot itself be broken.
TOLD = "chat/pushes_stopped.txt"
STOPPED = "Your daily messages have stopped, so silence does not mean a rest day."
FOR_THE_ATHLETE = (
    "One of your files cannot be read. I have told the bot's owner, and will carry on once it is mended."
)

log = logging.getLogger(__name__)


def tell_of_stoppage(
    athlete: Athlete, error: BrokenFileError | NewerFormatError, channels: Collection[str]
) -> None:
    log.error("Athlete %s gets no pushes for now. %s", athlete.id, error)
    if _was_told(athlete):
        return
    is_owner, reachable = athlete.id == OWNER_ID, _can_be_reached(athlete, channels)
    if not (is_owner and reachable):
        tell_owner(athlete, f"Athlete {athlete.id} gets no pushes for now. {error}", channels)

    def tell(context: Context) -> None:
        context.files.write_bytes(TOLD, f"{error}\n".encode(errors="replace"))
        if reachable:
            post(context, Reply(f"{STOPPED} {error if is_owner else FOR_THE_ATHLETE}"), channels)

    athlete.transact(tell, "coach")


def end_stoppage(athlete: Athlete) -> None:
    """The files can be read again, so the next fault is news."""
    if _was_told(athlete):
        athlete.transact(lambda context: context.files.delete(TOLD), "coach")


def _was_told(athlete: Athlete) -> bool:
    return Transaction(athlete.folder).read_bytes(TOLD) is not None


def _can_be_reached(athlete: Athlete, channels: Collection[str]) -> bool:
    try:
        return push_address(athlete, channels) is not None
    except (BrokenFileError, NewerFormatError):
        return False
