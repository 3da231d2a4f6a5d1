"""Syncing with outside services."""
