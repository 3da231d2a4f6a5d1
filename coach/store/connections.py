"""Connections to services, what has been seen at each, and their rate limits."""

from coach.records.connections import Connections, RateLimit, SeenActivities
from coach.store.document import Document

CONNECTIONS = Document("athlete/connections.yaml", "connections", Connections)
SEEN = Document("sync/seen/*.yaml", "seen_activities", SeenActivities)
# In the server's folder for a limit that all athletes share, otherwise in the athlete's.
RATE_LIMIT = Document("sync/limits/*.yaml", "rate_limit", RateLimit)
