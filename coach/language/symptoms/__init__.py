"""Reads what an athlete writes about injury and illness."""
