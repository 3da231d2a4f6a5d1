"""Pushes: when each is due, queueing it exactly once, and the notice that they have stopped."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from pydantic import AwareDatetime, Field

from bot.chat import pushes
from bot.core.message import Address
from bot.core.reply import Reply
from bot.core.turn import OWNER_ID, Turn
from bot.delivery.outbox import notify, push_address, tell_owner
from bot.delivery.turns import commit_turn
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.records.base import CoachError, Record
from coach.records.calendar import weekday_of
from coach.records.profile import Profile
from coach.store.cache import temporary_caching
from coach.store.document import Document
from coach.store.errors import BrokenFileError, ConflictError, NewerFormatError, StorageError
from coach.store.transaction import Transaction

CATCH_UP = timedelta(hours=4)
WEEK_REVIEW_TIME = time(18)
NUDGE_TIME = time(20)
DAYS_AHEAD = 8

REMEMBERED_PUSHES = 12
APOLOGY = "Sorry, I could not prepare your update. Send /today to see your workout."

# A new kind of push is a line here and a time in `_times_on`.
PUSHES: dict[str, Callable[[Turn], None]] = {
    "morning": pushes.morning,
    "nudge": pushes.nudge,
    "week_review": pushes.week_review,
}

# Exists once the athlete was told that pushes have stopped. It is never parsed, so it cannot be unreadable.
STOPPED_MARKER = "chat/pushes_stopped.txt"
STOPPED = "Your daily messages have stopped, so silence does not mean a rest day."
UNREADABLE_FILE = (
    "One of your files cannot be read. I have told the bot's owner, and will carry on once it is mended."
)

log = logging.getLogger(__name__)


class PushLog(Record):
    done: tuple[str, ...] = Field((), description="The latest pushes, as `kind date`.")
    since: AwareDatetime | None = Field(None, description="Nothing that fell due before this is caught up.")


@dataclass(frozen=True)
class Push:
    kind: str
    day: date
    at: datetime
    until: datetime

    @property
    def key(self) -> str:
        return f"{self.kind} {self.day}"


def next_push(profile: Profile, log: PushLog, now: datetime) -> Push | None:
    """The earliest push that is not yet sent or expired. It is due if its time has come."""
    if profile.pushes_paused:
        return None
    today = now.astimezone(profile.zone).date()
    for day in (today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD)):
        for push in sorted(_pushes_on(profile, day), key=lambda push: push.at):
            if now <= push.until and push.key not in log.done and (log.since is None or push.at >= log.since):
                return push
    return None


def _times_on(profile: Profile, day: date) -> dict[str, time]:
    times = {}
    if weekday_of(day) in profile.push_days:
        times["morning"] = time.fromisoformat(profile.push_time)
    if weekday_of(day) == "sunday":
        times["week_review"] = WEEK_REVIEW_TIME
    if profile.evening_nudge:
        times["nudge"] = NUDGE_TIME
    return times


def _pushes_on(profile: Profile, day: date) -> list[Push]:
    """A push is about its own day, so it is not caught up past midnight."""
    midnight = _instant(profile, day + timedelta(days=1), time(0))
    instants = {kind: _instant(profile, day, clock) for kind, clock in _times_on(profile, day).items()}
    return [Push(kind, day, at, min(at + CATCH_UP, midnight)) for kind, at in instants.items()]


def _instant(profile: Profile, day: date, clock: time) -> datetime:
    """A repeated time counts the first time round. A skipped one moves on an hour, if the day has one."""
    local = datetime.combine(day, clock, profile.zone)
    stays_in_the_day = local.astimezone(UTC).astimezone(profile.zone).date() == day
    return (local if stays_in_the_day else local.replace(fold=1)).astimezone(UTC)


PUSH_LOG = Document("chat/pushes.yaml", "push_log", PushLog)


@dataclass(frozen=True)
class QueuedPush:
    address: Address
    has_replies: bool
    has_jobs: bool


@temporary_caching()
def upcoming_push(athlete: Athlete, channels: Collection[str]) -> Push | None:
    if push_address(athlete, channels) is None:
        return None
    return _pending_push(athlete.read_only())


@temporary_caching()
def queue_due_push(athlete: Athlete, settings: Settings, channels: Collection[str]) -> QueuedPush | None:
    """One commit holds the push and the note that it was made, keyed by its kind and local date.

    What is due is read again here, since settings may have changed while the push waited.
    """
    try:
        address, push = push_address(athlete, channels), _pending_push(athlete.read_only())
    except (BrokenFileError, NewerFormatError):
        return None  # The scheduler's next scan names the file.
    if address is None or push is None or athlete.clock.now() < push.at:
        return None

    def work(turn: Turn) -> None:
        if _pending_push(turn.context) == push:
            _compose(turn, push)
            _drop_earlier_question(turn)
            earlier = turn.context.files.read_or_new(PUSH_LOG)
            done = (*earlier.done, push.key)[-REMEMBERED_PUSHES:]
            turn.context.files.write(PUSH_LOG, earlier.replace(done=done))

    turn = commit_turn(athlete, settings, address, work, push.until)
    return QueuedPush(address, has_replies=bool(turn.replies), has_jobs=bool(turn.jobs))


def start_pushes_from_now(context: Context) -> None:
    """Onboarding ends with today's card, so this morning's push is skipped."""
    context.files.write(PUSH_LOG, context.files.read_or_new(PUSH_LOG).replace(since=context.now))


def _pending_push(context: Context) -> Push | None:
    if not context.has_profile:
        return None
    return next_push(context.profile, context.files.read_or_new(PUSH_LOG), context.now)


def _drop_earlier_question(turn: Turn) -> None:
    """An "ok" to this push must not pass for a yes to what was asked before it. Its buttons still work."""
    state = turn.state
    if turn.replies and state.question and state.question.on_yes and state.asked_at != turn.handled_at:
        turn.drop_question()


def _compose(turn: Turn, push: Push) -> None:
    """On a failure an apology is sent instead, because the athlete would take silence for a rest day."""
    try:
        with turn.all_or_nothing():
            PUSHES[push.kind](turn)
    except (ConflictError, StorageError):
        raise
    except Exception as error:
        log.exception("Athlete %s: the %s push failed", turn.context.athlete.id, push.kind)
        turn.say(str(error) if isinstance(error, CoachError) else APOLOGY)


def report_pushes_stopped(
    athlete: Athlete, error: BrokenFileError | NewerFormatError, channels: Collection[str]
) -> None:
    """Tell the athlete and the owner, once each, that an unreadable file has stopped the pushes."""
    log.error("Athlete %s gets no pushes for now. %s", athlete.id, error)
    if _was_told(athlete):
        return
    is_owner, reachable = athlete.id == OWNER_ID, _can_be_reached(athlete, channels)
    if not (is_owner and reachable):
        tell_owner(athlete, f"Athlete {athlete.id} gets no pushes for now. {error}", channels)

    def tell(context: Context) -> None:
        context.files.write_bytes(STOPPED_MARKER, f"{error}\n".encode(errors="replace"))
        if reachable:
            notify(context, Reply(f"{STOPPED} {error if is_owner else UNREADABLE_FILE}"), channels)

    athlete.transact(tell, "coach")


def note_pushes_resumed(athlete: Athlete) -> None:
    """The files can be read again, so the next failure is reported again."""
    if _was_told(athlete):
        athlete.transact(lambda context: context.files.delete(STOPPED_MARKER), "coach")


def _was_told(athlete: Athlete) -> bool:
    return Transaction(athlete.folder).read_bytes(STOPPED_MARKER) is not None


def _can_be_reached(athlete: Athlete, channels: Collection[str]) -> bool:
    try:
        return push_address(athlete, channels) is not None
    except (BrokenFileError, NewerFormatError):
        return False
