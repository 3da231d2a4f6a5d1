"""Frozen records and units, shared by every layer."""
