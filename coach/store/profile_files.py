"""The files kept beside the profile."""

from coach.records.profile_changes import Draft, ProfileChanges, ProfileSource
from coach.store.document import Document

DRAFT = Document("chat/onboarding.yaml", "onboarding", Draft)
PROFILE_CHANGES = Document("athlete/profile_changes.yaml", "profile_changes", ProfileChanges)
PROFILE_SOURCE = Document("athlete/profile_source.yaml", "profile_source", ProfileSource)
