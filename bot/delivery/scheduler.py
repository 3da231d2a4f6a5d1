"""Scans the athletes' folders every second, and starts the stored work, pushes and syncs that are due."""

import asyncio
import logging
import os
from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta
from functools import partial
from time import monotonic
from typing import Any

from apscheduler.schedulers.asyncio import AsyncIOScheduler

from bot.core.message import Address
from bot.core.turn import OWNER_ID, Turn
from bot.delivery import queues
from bot.delivery.answering import Dispatcher
from bot.delivery.forecasts import ForecastKeeper
from bot.delivery.heartbeat import write_heartbeat
from bot.delivery.inbox import INBOX
from bot.delivery.jobs import JobRunner
from bot.delivery.outbox import OUTBOX, push_address
from bot.delivery.pushes import (
    PUSH_LOG,
    Push,
    note_pushes_resumed,
    queue_due_push,
    report_pushes_stopped,
    upcoming_push,
)
from bot.delivery.queues import expire_parked_files
from bot.delivery.runtime import KeyedTasks, Runtime
from bot.delivery.sender import Sender
from bot.delivery.turns import JOBS, commit_turn
from bot.features.account.people import PERSON, person_of
from bot.features.services.setup import SYNC, SyncRequest, setup_of
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.ops.connections import connections
from coach.ops.sync import WhichServices, sync
from coach.records.base import CoachError
from coach.records.connections import Connection
from coach.store.document import Document
from coach.store.documents import CONNECTIONS, PROFILE
from coach.store.errors import BrokenFileError, NewerFormatError, StorageError
from coach.store.files import Stamp, stamp_of
from coach.store.journal import JOURNAL

SYNC_BEFORE_PUSH = timedelta(minutes=5)
# Only the owner can mend a refused application, so asking often would help nobody.
SYNC_AFTER_APP_REFUSED = timedelta(days=1)
SYNC_CHECK_WITHOUT_A_CHAT = timedelta(minutes=10)

ATHLETES_PER_SCAN = 250
# Finding an athlete's next push reads three files. This many a scan stays ahead of the pushes going out.
PUSH_TIMES_PER_SCAN = 80
# Checking an athlete's syncs may load their plan.
SYNC_CHECKS_PER_SCAN = 20
RETRY_SYNC_CHECK_AFTER = timedelta(minutes=10)
EXPIRE_EVERY = timedelta(hours=6)

TICK_S = 1.0
# Pushes are made no faster than they leave, so few ever wait in an outbox.
PUSHES_IN_FLIGHT = 16
# One computes while the other waits for the disk. More would only slow down the replies in chats.
PUSHES_COMPOSED_AT_ONCE = 2
WAIT_FOR_MESSAGES_S = 10.0
WAIT_FOR_SENDER_S = 5.0
# After a start, last night's messages may change this morning's card.
WAIT_FOR_MISSED_MESSAGES_S = 15.0

log = logging.getLogger(__name__)


def start_due_syncs(athlete: Athlete, settings: Settings, channels: Collection[str]) -> datetime:
    """Queue the automatic syncs that are due. Returns when to check again, if nothing changes before then.

    A sync is a job of its own ahead of the morning push, so the push never waits for a service.
    """
    address = push_address(athlete, channels)
    if address is None:
        if chats := person_of(athlete.data, athlete.id).chats:
            # Every turn ends by checking on the services, which may have been revoked as well.
            commit_turn(athlete, settings, chats[0], lambda turn: None)
        return athlete.clock.now() + SYNC_CHECK_WITHOUT_A_CHAT
    checks: list[datetime] = []

    def work(turn: Turn) -> None:
        context = turn.context
        # At midnight another day's workout belongs on the calendar.
        checks[:] = [_next_local_time(context, time(0), context.now)]
        for service, connection in connections(context).services.items():
            due = _sync_due_at(context, connection, settings) if setup_of(settings).allows(service) else None
            if due and due <= context.now:
                sync(context, WhichServices(services=(service,)))
                turn.start_job(SYNC, SyncRequest(service=service, asked=False))
            elif due:
                checks.append(due)

    commit_turn(athlete, settings, address, work)
    return min(checks)


def _sync_due_at(context: Context, connection: Connection, settings: Settings) -> datetime | None:
    failure = connection.failure.kind if connection.failure else None
    if not connection.automatic or failure == "key":
        return None
    if connection.tried_at is None:
        return context.now
    if failure == "app":
        return connection.tried_at + SYNC_AFTER_APP_REFUSED
    push_time = time.fromisoformat(context.profile_or_default.push_time)
    next_push = _next_local_time(context, push_time, connection.tried_at + SYNC_BEFORE_PUSH)
    return min(next_push - SYNC_BEFORE_PUSH, connection.tried_at + timedelta(minutes=settings.sync_every_min))


def _next_local_time(context: Context, clock: time, after: datetime) -> datetime:
    zone = context.profile_or_default.zone
    day = after.astimezone(zone).date()
    instants = (datetime.combine(day + timedelta(days=ahead), clock, zone) for ahead in range(3))
    return next(instant for instant in instants if instant.timestamp() > after.timestamp())


@dataclass
class ScanResult:
    with_messages: list[str] = field(default_factory=list)
    with_jobs: list[str] = field(default_factory=list)
    with_replies: set[tuple[str, Address]] = field(default_factory=set)
    upcoming: dict[str, Push | None] = field(default_factory=dict)
    """The next push of each athlete whose settings or push log changed."""
    sync_checks: int = 0


class FolderScanner:
    """Finds stored work and changed settings, left by a restart, the command line or a hand edit."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._root = str(runtime.athlete(OWNER_ID).folder.root.parent)
        self._server = str(runtime.settings.folder.server.root)
        self._to_visit: deque[str] = deque()
        self._stamps: dict[str, list[Stamp | None]] = {}
        self._sync_checks: dict[str, tuple[Stamp | None, datetime]] = {}
        self._expired_at: dict[str, datetime] = {}

    def forget(self, athlete_id: str) -> None:
        """Find this athlete's next push again in the next scan."""
        self._stamps[athlete_id] = []

    def scan(self, *, pushes_are_waiting: bool = False) -> ScanResult:
        """Visit the next batch of athletes.

        While pushes are waiting, no push time is read a second time: a new push would only join the queue.
        """
        found = ScanResult()
        if not self._to_visit:
            self._to_visit.extend(self._runtime.settings.folder.athlete_ids())
        for _ in range(min(ATHLETES_PER_SCAN, len(self._to_visit))):
            if len(found.upcoming) == PUSH_TIMES_PER_SCAN or found.sync_checks == SYNC_CHECKS_PER_SCAN:
                break
            athlete_id = self._to_visit.popleft()
            try:
                self._expire(athlete_id)
                self._find_work(athlete_id, found)
                if not (pushes_are_waiting and athlete_id in self._stamps):
                    self._check_push_time(athlete_id, found)
                self._check_syncs(athlete_id, found)
            except CoachError as error:
                log.error("Athlete %s gets no pushes for now. %s", athlete_id, error)
                if isinstance(error, StorageError):
                    self.forget(athlete_id)
            except Exception:
                log.exception("Athlete %s gets no pushes for now", athlete_id)
        return found

    def _expire(self, athlete_id: str) -> None:
        now, last = self._runtime.clock.now(), self._expired_at.get(athlete_id)
        if last is None or now - last >= EXPIRE_EVERY:
            self._expired_at[athlete_id] = now
            expire_parked_files(self._runtime.athlete(athlete_id).folder, now)

    def _find_work(self, athlete_id: str, found: ScanResult) -> None:
        root = f"{self._root}/{athlete_id}"
        if stamp_of(f"{root}/{JOURNAL}"):
            self._runtime.athlete(athlete_id).folder.settle()
        if _holds_entries(root, INBOX):
            found.with_messages.append(athlete_id)
        if _holds_entries(root, JOBS):
            found.with_jobs.append(athlete_id)
        if _holds_entries(root, OUTBOX):
            for outgoing in queues.waiting(self._runtime.athlete(athlete_id).folder, OUTBOX).values():
                found.with_replies.add((athlete_id, outgoing.address))

    def _check_push_time(self, athlete_id: str, found: ScanResult) -> None:
        person = f"{self._server}/{PERSON.path.replace('*', athlete_id)}"
        root = f"{self._root}/{athlete_id}"
        stamps = [stamp_of(path) for path in (f"{root}/{PROFILE.path}", f"{root}/{PUSH_LOG.path}", person)]
        if self._stamps.get(athlete_id) == stamps:
            return
        self._stamps[athlete_id] = stamps
        athlete, channels = self._runtime.athlete(athlete_id), self._runtime.channels
        try:
            found.upcoming[athlete_id] = upcoming_push(athlete, channels)
        except (BrokenFileError, NewerFormatError) as error:
            report_pushes_stopped(athlete, error, channels)
        else:
            note_pushes_resumed(athlete)

    def _check_syncs(self, athlete_id: str, found: ScanResult) -> None:
        """Every commit writes a temporary file in the athlete's folder, which changes that folder's stamp."""
        root, runtime = f"{self._root}/{athlete_id}", self._runtime
        if stamp_of(f"{root}/{CONNECTIONS.path}") is None:
            return
        stamp, now = stamp_of(root), runtime.clock.now()
        known, check_at = self._sync_checks.get(athlete_id, (None, now))
        if stamp != known or check_at <= now:
            found.sync_checks += 1
            self._sync_checks[athlete_id] = stamp, now + RETRY_SYNC_CHECK_AFTER
            check_at = start_due_syncs(runtime.athlete(athlete_id), runtime.settings, runtime.channels)
            self._sync_checks[athlete_id] = stamp, check_at


# Nearly every visit finds nothing, so this uses plain strings: building paths would be most of its cost.
def _holds_entries(root: str, queue: Document[Any]) -> bool:
    try:
        return bool(os.listdir(f"{root}/{queue.path.rpartition('/')[0]}"))  # noqa: PTH208
    except FileNotFoundError:
        return False


class Scheduler:
    def __init__(self, runtime: Runtime, sender: Sender, dispatcher: Dispatcher, jobs: JobRunner) -> None:
        self._runtime = runtime
        self._sender = sender
        self._dispatcher = dispatcher
        self._jobs = jobs
        self._scanner = FolderScanner(runtime)
        self._forecasts = ForecastKeeper(runtime)
        self._upcoming: dict[str, Push] = {}
        self._in_flight = asyncio.Semaphore(PUSHES_IN_FLIGHT)
        self._composing = asyncio.Semaphore(PUSHES_COMPOSED_AT_ONCE)
        self._timer = AsyncIOScheduler(timezone=UTC)
        self._ticks: KeyedTasks[str] = KeyedTasks(lambda _: self._tick())
        self._pushes: KeyedTasks[str] = KeyedTasks(self._push)
        self._pushes_wait_until = 0.0

    def start(self) -> None:
        if not self._timer.running:
            self._pushes_wait_until = monotonic() + WAIT_FOR_MISSED_MESSAGES_S
            self._timer.add_job(self._on_timer, "interval", seconds=TICK_S, misfire_grace_time=None)
            self._timer.start()
            self._ticks.wake("tick")

    async def stop(self, grace_s: float) -> bool:
        self._forecasts.stop()
        if self._timer.running:
            self._timer.shutdown(wait=False)
        return all(await asyncio.gather(self._ticks.stop(grace_s), self._pushes.stop(grace_s)))

    async def _on_timer(self) -> None:
        self._ticks.wake("tick")

    async def _tick(self) -> None:
        self._forecasts.start_if_due()
        await asyncio.to_thread(write_heartbeat, self._runtime)
        waiting = len(self._pushes) > PUSHES_IN_FLIGHT
        found = await asyncio.to_thread(self._scanner.scan, pushes_are_waiting=waiting)
        for athlete_id in found.with_messages:
            self._dispatcher.tasks.wake_if_idle(athlete_id)
        for athlete_id in found.with_jobs:
            self._jobs.tasks.wake(athlete_id)
        for athlete_id, address in found.with_replies:
            self._sender.wake(athlete_id, address, urgent=False)
        for athlete_id, push in found.upcoming.items():
            self._upcoming.pop(athlete_id, None)
            if push:
                self._upcoming[athlete_id] = push
        if self._may_push():
            self._start_due_pushes(self._runtime.clock.now())

    def _may_push(self) -> bool:
        caught_up = all(channel.caught_up for channel in self._runtime.channels.values())
        return caught_up or monotonic() > self._pushes_wait_until

    def _start_due_pushes(self, now: datetime) -> None:
        for athlete_id in [athlete_id for athlete_id, push in self._upcoming.items() if push.at <= now]:
            del self._upcoming[athlete_id]
            self._pushes.wake(athlete_id)

    async def _push(self, athlete_id: str) -> None:
        runtime = self._runtime
        queue_push = partial(
            queue_due_push, runtime.athlete(athlete_id), runtime.settings, tuple(runtime.channels)
        )
        await self._dispatcher.tasks.idle(athlete_id, WAIT_FOR_MESSAGES_S)
        async with self._in_flight:
            async with self._composing:
                if self._pushes.stopping:
                    return
                queued = await self._runtime.run_turn(queue_push)
            self._scanner.forget(athlete_id)
            if queued and queued.has_jobs:
                self._jobs.tasks.wake(athlete_id)
            if queued and queued.has_replies:
                self._sender.wake(athlete_id, queued.address, urgent=False)
                await self._sender.tasks.idle((athlete_id, queued.address), WAIT_FOR_SENDER_S)
