"""Dated thresholds, and wellness by month."""

from coach.records.training_history import TrainingHistory
from coach.records.wellness import WellnessMonth
from coach.store.document import Document

TRAINING_HISTORY = Document("athlete/training_history.yaml", "training_history", TrainingHistory)
WELLNESS = Document("athlete/wellness/*.yaml", "wellness", WellnessMonth)
