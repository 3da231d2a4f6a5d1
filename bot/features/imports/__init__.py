"""Importing activity files."""
