"""/profile and /settings."""
