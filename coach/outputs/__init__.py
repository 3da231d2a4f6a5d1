"""Records, turned into files."""
