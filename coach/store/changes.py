"""The files of proposals and of the change log."""

import datetime as dt

from pydantic import Field

from coach.records.base import Record
from coach.records.change import LoggedChange, Proposal
from coach.store.document import Document


class Proposals(Record):
    count: int = Field(0, description="How many were ever made.")
    proposals: tuple[Proposal, ...] = ()
    trained_unlogged_after: tuple[dt.date, ...] = Field(
        (), description="The last activity before each gap in which the athlete says they kept training."
    )


class ChangeLog(Record):
    changes: tuple[LoggedChange, ...] = ()
    archived: int | None = Field(None, description="How many others have moved to `older_changes/`.")


PROPOSALS = Document("plans/pending_suggestions.yaml", "suggestions", Proposals)
CHANGES = Document("plans/changes.yaml", "plan_changes", ChangeLog)
OLDER_CHANGES = Document("plans/older_changes/*.yaml", "older_plan_changes", ChangeLog)
