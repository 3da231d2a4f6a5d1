"""The first conversation, which ends with a profile and a plan."""
