"""Looks over the athletes' folders for stored work and changed settings, a share of them at a time."""

import logging
import os
from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from bot.delivery import queues
from bot.delivery.expiry import expire_parked_files
from bot.delivery.inbox import INBOX
from bot.delivery.outbox import OUTBOX
from bot.delivery.pushing import PUSH_LOG, upcoming_push
from bot.delivery.station import Station
from bot.delivery.stoppage import end_stoppage, tell_of_stoppage
from bot.delivery.sync_rounds import start_due_syncs
from bot.delivery.timetable import Push
from bot.delivery.turns import JOBS
from bot.session.message import Address
from bot.session.people import OWNER_ID, PERSON
from coach.records.base import CoachError
from coach.store.document import Document
from coach.store.documents import CONNECTIONS, PROFILE
from coach.store.errors import BrokenFileError, NewerFormatError, StorageError
from coach.store.journal import JOURNAL
from coach.store.reading import Stamp, stamp_of

ATHLETES_PER_ROUND = 250
# Working out a timetable reads three files. This many a round stays ahead of the pushes going out.
TIMETABLES_PER_ROUND = 80
# A look at an athlete's services may work out their plan.
SERVICE_LOOKS_PER_ROUND = 20
LOOK_AFTER_A_FAULT = timedelta(minutes=10)
EXPIRE_EVERY = timedelta(hours=6)

log = logging.getLogger(__name__)


@dataclass
class Findings:
    with_messages: list[str] = field(default_factory=list)
    with_jobs: list[str] = field(default_factory=list)
    with_replies: set[tuple[str, Address]] = field(default_factory=set)
    upcoming: dict[str, Push | None] = field(default_factory=dict)
    """For the athletes whose timetable was worked out afresh."""
    service_looks: int = 0


class Rounds:
    """This is how a restart, the command line and a hand edit reach a running server."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._root = str(station.athlete(OWNER_ID).folder.root.parent)
        self._server = str(station.settings.folder.server.root)
        self._to_visit: deque[str] = deque()
        self._stamps: dict[str, list[Stamp | None]] = {}
        self._service_looks: dict[str, tuple[Stamp | None, datetime]] = {}
        self._expired_at: dict[str, datetime] = {}

    def forget(self, athlete_id: str) -> None:
        """Work out this athlete's timetable again on the next visit."""
        self._stamps.pop(athlete_id, None)

    def make(self) -> Findings:
        findings = Findings()
        if not self._to_visit:
            self._to_visit.extend(self._station.settings.folder.athlete_ids())
        for _ in range(min(ATHLETES_PER_ROUND, len(self._to_visit))):
            if (
                len(findings.upcoming) == TIMETABLES_PER_ROUND
                or findings.service_looks == SERVICE_LOOKS_PER_ROUND
            ):
                break
            athlete_id = self._to_visit.popleft()
            try:
                self._expire(athlete_id)
                self._find_work(athlete_id, findings)
                self._check_timetable(athlete_id, findings)
                self._check_services(athlete_id, findings)
            except CoachError as error:
                log.error("Athlete %s gets no pushes for now. %s", athlete_id, error)
                if isinstance(error, StorageError):
                    self.forget(athlete_id)
            except Exception:
                log.exception("Athlete %s gets no pushes for now", athlete_id)
        return findings

    def _expire(self, athlete_id: str) -> None:
        now, last = self._station.clock.now(), self._expired_at.get(athlete_id)
        if last is None or now - last >= EXPIRE_EVERY:
            self._expired_at[athlete_id] = now
            expire_parked_files(self._station.athlete(athlete_id).folder, now)

    def _find_work(self, athlete_id: str, findings: Findings) -> None:
        root = f"{self._root}/{athlete_id}"
        if stamp_of(f"{root}/{JOURNAL}"):
            self._station.athlete(athlete_id).folder.settle()
        if _holds_entries(root, INBOX):
            findings.with_messages.append(athlete_id)
        if _holds_entries(root, JOBS):
            findings.with_jobs.append(athlete_id)
        if _holds_entries(root, OUTBOX):
            for outgoing in queues.waiting(self._station.athlete(athlete_id).folder, OUTBOX).values():
                findings.with_replies.add((athlete_id, outgoing.address))

    def _check_timetable(self, athlete_id: str, findings: Findings) -> None:
        person = f"{self._server}/{PERSON.path.replace('*', athlete_id)}"
        root = f"{self._root}/{athlete_id}"
        stamps = [stamp_of(path) for path in (f"{root}/{PROFILE.path}", f"{root}/{PUSH_LOG.path}", person)]
        if self._stamps.get(athlete_id) == stamps:
            return
        self._stamps[athlete_id] = stamps
        athlete, channels = self._station.athlete(athlete_id), self._station.channels
        try:
            findings.upcoming[athlete_id] = upcoming_push(athlete, channels)
        except (BrokenFileError, NewerFormatError) as error:
            tell_of_stoppage(athlete, error, channels)
        else:
            end_stoppage(athlete)

    def _check_services(self, athlete_id: str, findings: Findings) -> None:
        """Every commit passes a draft through the athlete's folder, which changes that folder's stamp."""
        root, station = f"{self._root}/{athlete_id}", self._station
        if stamp_of(f"{root}/{CONNECTIONS.path}") is None:
            return
        stamp, now = stamp_of(root), station.clock.now()
        known, look_at = self._service_looks.get(athlete_id, (None, now))
        if stamp != known or look_at <= now:
            findings.service_looks += 1
            self._service_looks[athlete_id] = stamp, now + LOOK_AFTER_A_FAULT
            look_at = start_due_syncs(station.athlete(athlete_id), station.settings, station.channels)
            self._service_looks[athlete_id] = stamp, look_at


# Nearly every visit finds nothing, so this uses plain strings: building paths would be most of its cost.
def _holds_entries(root: str, queue: Document[Any]) -> bool:
    try:
        return bool(os.listdir(f"{root}/{queue.path.rpartition('/')[0]}"))  # noqa: PTH208
    except FileNotFoundError:
        return False
