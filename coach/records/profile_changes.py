"""A profile in the making, and the changes made to a finished one."""

from typing import Any, Literal

from pydantic import Field

from coach.records.base import Record
from coach.records.profile import Profile
from coach.records.training_history import DatedValues

Step = Literal["collecting_core", "collecting_optional", "reviewing"]


class Draft(Record):
    """The answers so far. The rest of onboarding happens in one transaction, so it has no stored step."""

    profile: Profile
    step: Step = "collecting_core"
    settled: tuple[str, ...] = ()
    """The topics answered or skipped, oldest first."""
    to_estimate: tuple[str, ...] = ()
    reopened: str | None = None
    """A topic being asked out of turn, after `back` or a correction."""
    underage: bool = False


class ProfileChange(Record):
    """The fields that one change touched, as they were and as they became."""

    id: int
    before: dict[str, Any]
    after: dict[str, Any]
    undone: bool = False

    dated_before: DatedValues = Field(default_factory=dict)
    dated_after: DatedValues = Field(default_factory=dict)
    """The history of each threshold that was given for a past period."""

    @property
    def revision(self) -> str:
        """Tells it from a change that had the same id before a reset or a restore."""
        return self.model_dump_json(exclude={"undone"})


class ProfileChanges(Record):
    changes: tuple[ProfileChange, ...] = ()


class ProfileSource(Record):
    """The content of the profile file that was loaded last."""

    sha256: str
