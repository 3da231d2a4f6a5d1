"""Results as channel-neutral replies."""
