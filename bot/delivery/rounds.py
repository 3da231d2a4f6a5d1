"""Looks over the athletes' folders for stored work and changed settings, a share of them at a time."""

import logging
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from bot.delivery import queues
from bot.delivery.inbox import INBOX
from bot.delivery.outbox import OUTBOX
from bot.delivery.pushing import upcoming_push
from bot.delivery.station import Station
from bot.delivery.timetable import Push
from bot.delivery.turns import JOBS
from bot.session.message import Address
from bot.session.people import PERSON
from coach.ops.context import Athlete
from coach.records.errors import CoachError
from coach.store.athlete_files import PROFILE
from coach.store.errors import StorageError
from coach.store.transaction import Transaction

ATHLETES_PER_ROUND = 250

Stamp = tuple[int, int, int] | None

log = logging.getLogger(__name__)


@dataclass
class Findings:
    with_messages: list[str] = field(default_factory=list)
    with_jobs: list[str] = field(default_factory=list)
    with_replies: set[tuple[str, Address]] = field(default_factory=set)
    upcoming: dict[str, Push | None] = field(default_factory=dict)
    """For the athletes whose timetable was worked out afresh."""


class Rounds:
    """This is how a restart, the command line and a hand edit reach a running server."""

    def __init__(self, station: Station) -> None:
        self._station = station
        self._to_visit: deque[str] = deque()
        self._stamps: dict[str, tuple[Stamp, Stamp]] = {}

    def forget(self, athlete_id: str) -> None:
        """Work out this athlete's timetable again on the next visit."""
        self._stamps.pop(athlete_id, None)

    def make(self) -> Findings:
        findings = Findings()
        if not self._to_visit:
            self._to_visit.extend(self._station.settings.folder.athlete_ids())
        for _ in range(min(ATHLETES_PER_ROUND, len(self._to_visit))):
            athlete = self._station.athlete(self._to_visit.popleft())
            try:
                self._find_work(athlete, findings)
                self._check_timetable(athlete, findings)
            except CoachError as error:
                log.error("Athlete %s gets no pushes for now. %s", athlete.id, error)
                if isinstance(error, StorageError):
                    self.forget(athlete.id)
            except Exception:
                log.exception("Athlete %s gets no pushes for now", athlete.id)
        return findings

    def _find_work(self, athlete: Athlete, findings: Findings) -> None:
        files = Transaction(athlete.folder)
        if queues.names_in(files, INBOX):
            findings.with_messages.append(athlete.id)
        if queues.names_in(files, JOBS):
            findings.with_jobs.append(athlete.id)
        for outgoing in queues.waiting(athlete.folder, OUTBOX).values():
            findings.with_replies.add((athlete.id, outgoing.address))

    def _check_timetable(self, athlete: Athlete, findings: Findings) -> None:
        person = athlete.data.server.root / PERSON.named(athlete.id).path
        stamps = _stamp(athlete.folder.root / PROFILE.path), _stamp(person)
        if self._stamps.get(athlete.id) != stamps:
            self._stamps[athlete.id] = stamps
            findings.upcoming[athlete.id] = upcoming_push(athlete, self._station.channels)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
