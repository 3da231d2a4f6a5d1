"""Where an athlete's memories are kept."""

from coach.records.memory import Memories
from coach.store.document import Document

MEMORIES = Document("athlete/memories.yaml", "memories", Memories)
