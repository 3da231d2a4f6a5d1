"""The conversation: routing a message by the chat's state, screening it, onboarding and pushes."""
