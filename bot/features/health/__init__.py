"""Injury and illness."""
