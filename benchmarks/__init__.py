"""Measures the speed targets, each beside a baseline from the same run."""
