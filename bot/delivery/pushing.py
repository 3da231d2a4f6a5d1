"""Makes a due push. One commit holds its text and the note that it was made."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass

from bot.delivery.post import push_address
from bot.delivery.timetable import Push, PushLog, next_push
from bot.delivery.turns import commit_turn
from bot.session import pushes
from bot.session.message import Address
from bot.session.turn import Turn
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.records.base import CoachError
from coach.store.document import Document
from coach.store.errors import BrokenFileError, ConflictError, NewerFormatError, StorageError
from coach.store.recent import in_passing

REMEMBERED_PUSHES = 12
APOLOGY = "Sorry, I could not prepare your update. Send /today to see your workout."
PUSH_LOG = Document("chat/pushes.yaml", "push_log", PushLog)

# A new kind of push is a line here and a time in the timetable.
PUSHES: dict[str, Callable[[Turn], None]] = {
    "morning": pushes.morning,
    "nudge": pushes.nudge,
    "week_review": pushes.week_review,
}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Made:
    address: Address
    has_replies: bool
    has_jobs: bool


@in_passing()
def upcoming_push(athlete: Athlete, channels: Collection[str]) -> Push | None:
    if push_address(athlete, channels) is None:
        return None
    return _owed(athlete.glance())


@in_passing()
def make_due_push(athlete: Athlete, settings: Settings, channels: Collection[str]) -> Made | None:
    """What is owed is read again here, since settings may have changed while the push waited."""
    try:
        address, push = push_address(athlete, channels), _owed(athlete.glance())
    except (BrokenFileError, NewerFormatError):
        return None  # The scheduler's next round names the file.
    if address is None or push is None or athlete.clock.now() < push.at:
        return None

    def work(turn: Turn) -> None:
        if _owed(turn.context) == push:
            _compose(turn, push)
            _drop_buried_question(turn)
            earlier = turn.context.files.read_or_new(PUSH_LOG)
            done = (*earlier.done, push.key)[-REMEMBERED_PUSHES:]
            turn.context.files.write(PUSH_LOG, earlier.replace(done=done))

    turn = commit_turn(athlete, settings, address, work, push.until)
    return Made(address, has_replies=bool(turn.replies), has_jobs=bool(turn.jobs))


def start_pushes_from_now(context: Context) -> None:
    """Onboarding ends with today's card, so this morning's push is not owed."""
    context.files.write(PUSH_LOG, context.files.read_or_new(PUSH_LOG).replace(since=context.now))


def _owed(context: Context) -> Push | None:
    if not context.has_profile:
        return None
    return next_push(context.profile, context.files.read_or_new(PUSH_LOG), context.now)


def _drop_buried_question(turn: Turn) -> None:
    """An "ok" to this push must not pass for a yes to what was asked before it. Its buttons still work."""
    state = turn.state
    if turn.replies and state.question and state.question.on_yes and state.asked_at != turn.handled_at:
        turn.drop_question()


def _compose(turn: Turn, push: Push) -> None:
    """Word of a fault takes the card's place, so that silence never means a rest day."""
    try:
        with turn.all_or_nothing():
            PUSHES[push.kind](turn)
    except (ConflictError, StorageError):
        raise
    except Exception as error:
        log.exception("Athlete %s: the %s push failed", turn.context.athlete.id, push.kind)
        turn.say(str(error) if isinstance(error, CoachError) else APOLOGY)
