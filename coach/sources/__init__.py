"""Outside data, turned into records."""
