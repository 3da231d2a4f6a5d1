"""Changes to a plan: proposed, and logged once made."""

import datetime as dt
from typing import Literal

from pydantic import AwareDatetime, Field, JsonValue

from coach.records.base import CoachError, Record
from coach.records.workout import Workout

Author = Literal["athlete", "coach", "model", "mcp"]
ChangeKind = Literal["downgrade", "skip", "move", "substitute", "keep", "edit", "away", "new_plan", "undo"]
ProposalStatus = Literal["pending", "accepted", "declined", "expired", "superseded"]


class Edit(Record):
    """One workout before and after. With no `before` it is added; with no `after` it is removed."""

    before: Workout | None = None
    after: Workout | None = None

    @property
    def workouts(self) -> list[Workout]:
        return [workout for workout in (self.before, self.after) if workout]

    @property
    def is_move(self) -> bool:
        return self.before is not None and self.after is not None and self.before.date != self.after.date

    @property
    def reverse(self) -> "Edit":
        return Edit(before=self.after, after=self.before)


class FieldEdit(Record):
    """One profile field before and after. A limit is named like `constraints.rest_days`."""

    field: str
    before: JsonValue = None
    after: JsonValue = None

    @property
    def reverse(self) -> "FieldEdit":
        return FieldEdit(field=self.field, before=self.after, after=self.before)


class Change(Record):
    """Everything that one tap does."""

    kind: ChangeKind = "edit"
    what: tuple[str, ...] = Field((), description="The change in words, a line for each part.")
    edits: tuple[Edit, ...] = ()
    fields: tuple[FieldEdit, ...] = ()
    plan_id: str | None = Field(None, description="A whole plan, kept aside under this id, that takes over.")
    label: str | None = Field(None, description="Its button, when it is one of several options.")
    trade_off: str | None = None

    @property
    def dates(self) -> list[dt.date]:
        return sorted({workout.date for edit in self.edits for workout in edit.workouts})

    @property
    def workout_ids(self) -> set[str]:
        return {workout.id for edit in self.edits for workout in edit.workouts}


class Cause(Record):
    """Why a change is wanted."""

    reason: str
    trigger: str | None = None
    value: float | None = None
    policy: str | None = None
    evidence: str | None = Field(None, description="Stands for the data behind it, so it is raised once.")
    figures: str | None = Field(None, description="A digest of the figures that `reason` quotes.")
    workout_id: str | None = Field(None, description="The workout that the trigger is about.")


class Proposal(Record):
    """A change that awaits a tap. A settled one keeps only its words."""

    id: str
    revision: str = Field(description="Tells it from any earlier proposal that had the same id.")
    status: ProposalStatus = "pending"
    by: Author
    made_at: AwareDatetime
    last_day: dt.date = Field(description="It expires when this local day ends.")
    plan_id: str | None = Field(None, description="The plan that it was made for.")
    cause: Cause
    options: tuple[Change, ...] = Field(min_length=1)
    outcome: str | None = Field(None, description="Why it ended, when the athlete did not end it.")

    @property
    def workout_ids(self) -> set[str]:
        edited = {workout_id for option in self.options for workout_id in option.workout_ids}
        return edited | ({self.cause.workout_id} if self.cause.workout_id else set())


class LoggedChange(Record):
    id: str
    revision: str
    at: AwareDatetime
    by: Author = Field(description="Who thought of it.")
    approved: bool = Field(False, description="Whether the athlete accepted it as a proposal.")
    cause: Cause
    change: Change
    plan_id: str | None = Field(None, description="The plan that was in force before it.")
    despite: tuple[str, ...] = Field((), description="The warnings that the athlete chose to go past.")
    undone: bool = False

    @property
    def stands(self) -> bool:
        """Whether it changed something, and has not been undone."""
        return not self.undone and self.change.kind not in ("undo", "keep")


class Outcome(Record):
    """What came of asking for a change: it was made, it needs a second tap, or `note` says why not."""

    made: LoggedChange | None = None
    warnings: tuple[str, ...] = ()
    note: str | None = None


class RefusedChangeError(CoachError):
    """A change that the rules or a flag do not allow."""
