"""Gets each message handled once and each reply sent."""
