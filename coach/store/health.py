"""Where an athlete's health flags are kept."""

from coach.records.health import Health
from coach.store.document import Document

HEALTH = Document("athlete/health.yaml", "health", Health)
