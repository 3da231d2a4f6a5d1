"""Dated thresholds, wellness by month, and the questions that the coach has asked."""

from coach.records.questions import AskedQuestions
from coach.records.training_history import TrainingHistory
from coach.records.wellness import WellnessMonth
from coach.store.document import Document

TRAINING_HISTORY = Document("athlete/training_history.yaml", "training_history", TrainingHistory)
WELLNESS = Document("athlete/wellness/*.yaml", "wellness", WellnessMonth)
QUESTIONS = Document("athlete/questions.yaml", "questions", AskedQuestions)
