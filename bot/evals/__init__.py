"""Scores a model on scenarios, each run through the real router in a throwaway folder."""
