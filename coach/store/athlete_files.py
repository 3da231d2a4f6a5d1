"""The athlete's own files."""

from coach.records.profile import Profile
from coach.store.document import Document

PROFILE = Document("athlete/profile.yaml", "profile", Profile)
