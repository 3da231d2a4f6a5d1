"""The context of an operation: one athlete's data, in one transaction, at one instant."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from tzlocal import get_localzone_name

from coach.language.conditions import with_noted_conditions
from coach.records.base import CoachError
from coach.records.change import Author
from coach.records.profile import Profile
from coach.records.units import Units
from coach.store.activities import ActivityLog
from coach.store.documents import DRAFT, PROFILE
from coach.store.folder import DataFolder, Folder
from coach.store.plans import OUTLINE
from coach.store.transaction import Transaction, transact

R = TypeVar("R")

# How far this machine's clock and a chat platform's may differ.
CLOCK_SKEW = timedelta(minutes=5)
OLDEST_BELIEVED = timedelta(days=120)


class Clock:
    """The real time, or a replay that starts at a given instant and runs on."""

    def __init__(self, starts_at: datetime | None = None) -> None:
        self._starts_at = starts_at
        self._started = time.monotonic()

    def now(self) -> datetime:
        if self._starts_at is None:
            return datetime.now(UTC)
        return self._starts_at.astimezone(UTC) + timedelta(seconds=time.monotonic() - self._started)

    def reading_at(self, instant: datetime | None) -> datetime | None:
        """What this clock read at a time that a chat platform gives. None if that cannot be right.

        A platform keeps the real time during a replay, so its "just now" is this clock's too.
        """
        if instant is None:
            return None
        now = self.now()
        if self._starts_at and abs(age := datetime.now(UTC) - instant) <= CLOCK_SKEW:
            instant = now - age
        return min(instant, now) if -CLOCK_SKEW <= now - instant <= OLDEST_BELIEVED else None

    def jump_to(self, instant: datetime) -> None:
        self._starts_at, self._started = instant, time.monotonic()


def _respell(fields: dict[str, Any]) -> dict[str, Any] | None:
    # Few profiles need the readers, and every command would pay for importing them.
    from coach.sources.profile_file.fields import respelled

    return respelled(fields)


EDITABLE_PROFILE = replace(PROFILE, respell=_respell)


class NoProfileError(CoachError):
    def __init__(self) -> None:
        super().__init__(
            "There is no profile yet. Send /start in chat, or run `coachline profile load FILE`, to make one."
        )


class RemovedError(CoachError):
    def __init__(self, athlete_id: str) -> None:
        super().__init__(f"Athlete {athlete_id} has been removed, so nothing more was saved.")


@dataclass(frozen=True)
class Athlete:
    """A handle on one athlete's data. It holds no lock, so it may be kept across slow work."""

    data: DataFolder
    id: str
    clock: Clock
    _found: set[Folder] = field(default_factory=set, init=False, repr=False, compare=False)
    """Holds the folder once this handle has found it on the disk."""

    @cached_property
    def folder(self) -> Folder:
        return self.data.athlete(self.id)

    def read_only(self) -> "Context":
        """A context that is never committed."""
        return Context(self, Transaction(self.folder), self.clock.now())

    def transact(self, work: Callable[["Context"], R], actor: Author = "athlete") -> R:
        """Run `work` and commit. It runs again after a conflict, so it must have no other effects."""

        def in_context(files: Transaction) -> R:
            if not self._found:
                self._check_not_removed()
            result = work(Context(self, files, self.clock.now(), actor))
            if files.revision:
                files.expect(self.id, self._check_not_removed)
            return result

        return transact(self.folder, in_context)

    def _check_not_removed(self) -> bool:
        """Slow work, such as an import or a model's answer, must not bring an erased folder back."""
        if self.folder.root.is_dir():
            self._found.add(self.folder)
        elif self._found:
            raise RemovedError(self.id)
        return True


@dataclass
class Context:
    athlete: Athlete
    files: Transaction
    now: datetime
    actor: Author = "athlete"
    derived: dict[object, tuple[object, Any]] = field(default_factory=dict, init=False, repr=False)
    """See `cached_until_write`."""
    _activities: ActivityLog | None = field(default=None, init=False, repr=False)
    _noted: tuple[Profile, Profile] | None = field(default=None, init=False, repr=False)

    @property
    def has_profile(self) -> bool:
        return self.files.read_bytes(EDITABLE_PROFILE.path) is not None

    @property
    def has_plan(self) -> bool:
        return self.files.read_bytes(OUTLINE.path) is not None

    @property
    def profile(self) -> Profile:
        profile = self.files.read(EDITABLE_PROFILE)
        if profile is None:
            raise NoProfileError
        return self._with_noted_conditions(profile)

    @property
    def profile_or_default(self) -> Profile:
        """For what works before onboarding, such as importing."""
        return self._with_noted_conditions(self.files.read(EDITABLE_PROFILE) or blank_profile())

    def _with_noted_conditions(self, stored: Profile) -> Profile:
        """Notes count however they got there, by a hand edit or an earlier version too."""
        if self._noted is None or self._noted[0] is not stored:
            self._noted = stored, with_noted_conditions(stored, self.now.year)
        return self._noted[1]

    @property
    def units(self) -> Units:
        """While onboarding, those that the athlete has just chosen."""
        draft = None if self.has_profile else self.files.read(DRAFT)
        return (draft.profile if draft else self.profile_or_default).units

    @property
    def local_now(self) -> datetime:
        return self.now.astimezone(self.profile_or_default.zone)

    @property
    def today(self) -> date:
        return self.local_now.date()

    @property
    def activities(self) -> ActivityLog:
        # Python 3.11's `cached_property` has one lock for all instances, so everyone would wait for this.
        if self._activities is None:
            self._activities = ActivityLog(self.files)
        return self._activities


def cached_until_write(derive: Callable[[Context], R]) -> Callable[[Context], R]:
    """Caches a result that depends only on the files and the time, until the transaction next writes."""

    @wraps(derive)
    def cached(context: Context) -> R:
        state, known = (context.files.revision, context.now), context.derived.get(derive)
        if known is None or known[0] != state:
            known = context.derived[derive] = state, derive(context)
        return cast(R, known[1])

    return cached


def blank_profile() -> Profile:
    """The defaults, on this machine's clock."""
    return Profile(timezone=machine_timezone())


def machine_timezone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError, OSError):
        return "UTC"
