"""Scores a model on scenarios, each run through the real state machine in a throwaway folder."""
