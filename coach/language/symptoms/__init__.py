"""Injury and illness: reading cues from words, and what a flag does to training."""
