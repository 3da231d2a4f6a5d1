"""Profile files as people write them, read into a profile."""
