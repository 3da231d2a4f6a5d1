"""What an operation is handed: one athlete's data, in one transaction, at one instant."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from tzlocal import get_localzone_name

from coach.ops.clock import Clock
from coach.ops.stored_profile import EDITABLE_PROFILE
from coach.records.change import Author
from coach.records.errors import CoachError
from coach.records.profile import Profile
from coach.store.activities import ActivityLog
from coach.store.folder import DataFolder, Folder
from coach.store.transaction import Transaction, transact

R = TypeVar("R")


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

    def glance(self) -> "Context":
        """For reading. Nothing that is written through it is committed."""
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
    """See `once_between_writes`."""
    _activities: ActivityLog | None = field(default=None, init=False, repr=False)

    @property
    def has_profile(self) -> bool:
        return self.files.read_bytes(EDITABLE_PROFILE.path) is not None

    @property
    def profile(self) -> Profile:
        profile = self.files.read(EDITABLE_PROFILE)
        if profile is None:
            raise NoProfileError
        return profile

    @property
    def profile_or_default(self) -> Profile:
        """For what works before onboarding, such as importing."""
        return self.files.read(EDITABLE_PROFILE) or blank_profile()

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

    def afresh(self) -> "Context":
        """The same transaction and activities, with nothing derived from them yet."""
        fresh = replace(self)
        fresh._activities = self.activities
        return fresh


def once_between_writes(derive: Callable[[Context], R]) -> Callable[[Context], R]:
    """Keep a result that follows from the files and the time alone, until the transaction next writes."""

    @wraps(derive)
    def kept(context: Context) -> R:
        state, known = (context.files.revision, context.now), context.derived.get(derive)
        if known is None or known[0] != state:
            known = context.derived[derive] = state, derive(context)
        return cast(R, known[1])

    return kept


def blank_profile() -> Profile:
    """The defaults, on this machine's clock."""
    return Profile(timezone=machine_timezone())


def machine_timezone() -> str:
    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError, OSError):
        return "UTC"
