"""The conversation state machine."""
